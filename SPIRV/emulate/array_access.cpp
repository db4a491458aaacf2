#include "SPIRV/emulate/array_access.h"

#include <algorithm>

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

/// The instruction that derives a pointer from an earlier one, or none.
InstId step_back(const Module& module, ResultId pointer) {
  const Instruction& inst = module.definition_of(pointer);
  if (!is_access_chain(inst.opcode) && inst.opcode != Op::CopyObject) return {};
  return module.operands(inst)[0] != pointer ? module.definition(pointer) : InstId();
}

/// The type that the last index goes into.
ResultId last_container(const Module& module, ResultId type, std::span<const ResultId> indices) {
  for (const ResultId index : indices.first(indices.size() - 1)) {
    const Instruction& whole = module.definition_of(type);
    type = module.operands(whole)[whole.opcode == Op::TypeStruct ? integer_constant(module, index).value_or(0) : 0];
  }
  return type;
}

}  // namespace

ResultId root_of(const Module& module, ResultId pointer) {
  // The bound ends a cycle, which no valid module has.
  for (Word steps = 0; step_back(module, pointer) && steps < module.id_bound(); ++steps)
    pointer = module.operands_of(pointer)[0];
  return pointer;
}

std::optional<ArrayAccess> ArrayAccess::trace(Editor& editor, InstId inst, const MatrixAccess& access) {
  const Module& module = editor.module();
  const auto refuse = [&](std::string_view reason) {
    editor.refuse(inst, {reason});
    return std::nullopt;
  };
  ArrayAccess array;
  array.storage_ = storage_of(module, module.type_of(access.pointer));
  const Instruction& element = module.definition_of(pointee_of(module, module.type_of(access.pointer)));
  if (element.opcode == Op::TypeVector) array.vector_size_ = module.operands(element)[1];
  array.scalar_ = element.opcode == Op::TypeVector ? module.operands(element)[0] : element.result;
  array.scalar_bytes_ = width_of(module, array.scalar_) / 8;
  if (array.scalar_bytes_ == 0 || array.vector_size_ == 0 || encoding_of(module, module.definition_of(array.scalar_))) {
    return refuse("an array of bfloat16 or of smaller floats, or an untyped pointer, is not emulated");
  }
  array.memory_ = access.memory;
  if (!access.memory.empty() && (access.memory[0] & MemoryAccess::Aligned) != 0)
    array.memory_[1] = std::min(access.memory[1], array.scalar_bytes_);

  array.root_ = array.is_physical() ? access.pointer : root_of(module, access.pointer);
  if (array.is_physical()) return array;
  if (module.opcode_of(array.root_) != Op::Variable) return refuse("a variable pointer is not emulated");
  for (ResultId pointer = access.pointer; pointer != array.root_; pointer = module.operands_of(pointer)[0]) {
    Words longer(module.operands_of(pointer).subspan(1));
    longer.append(array.indices_);
    array.indices_ = longer;
    array.is_nonuniform_ |= editor.attachments().has(pointer, Decoration::NonUniform);
  }
  const auto is_integer = [&](ResultId index) { return module.opcode_of(module.type_of(index)) == Op::TypeInt; };
  if (!std::ranges::all_of(array.indices_, is_integer)) return refuse("an index of its pointer is no known integer");
  const ResultId container =
      array.indices_.empty() ? 0
                             : last_container(module, pointee_of(module, module.type_of(array.root_)), array.indices_);
  if (const Op kind = module.opcode_of(container); kind != Op::TypeArray && kind != Op::TypeRuntimeArray) {
    return refuse("its pointer must point into an array");
  }
  const Word element_bytes = array.scalar_bytes_ * array.vector_size_;
  if (editor.attachments().find(container, Decoration::ArrayStride).value_or(element_bytes) != element_bytes) {
    return refuse("an array with padding between its elements is not emulated");
  }
  for (uint32_t at = 0; at < array.indices_.size(); ++at) {
    if (at + 1 == array.indices_.size() || !is_constant(module.opcode_of(array.indices_[at])))
      array.passed_.push_back(at);
  }
  return array;
}

Words ArrayAccess::key() const {
  Words key = indices_;
  for (const uint32_t at : passed_) key[at] = 0;
  key.append({is_physical() ? 0 : root_, indices_.size(), is_nonuniform_, memory_.size()});
  key.append(memory_);
  return key;
}

Words ArrayAccess::arguments() const {
  if (is_physical()) return {root_};
  Words arguments;
  for (const uint32_t at : passed_) arguments.push_back(indices_[at]);
  return arguments;
}

void ArrayAccess::bind(Editor& editor, std::span<const ResultId> parameters) {
  for (uint32_t i = 0; i < passed_.size(); ++i) indices_[passed_[i]] = parameters[i];
  if (!is_physical()) return;
  const ResultId type = editor.builder().add_global(Op::TypePointer, 0, {word(storage_), scalar_});
  editor.builder().decorate(type, Decoration::ArrayStride, {scalar_bytes_});
  root_ = editor.builder().emit(Op::Bitcast, type, {parameters[0]});
}

ResultId ArrayAccess::pointer_to(Editor& editor, ResultId elements, ResultId scalars) const {
  SpvBuilder& builder = editor.builder();
  Module& module = editor.module();
  if (is_physical()) {
    const ResultId offset = editor.add(editor.multiply(elements, editor.number(vector_size_)), scalars);
    return builder.emit(Op::PtrAccessChain, module.type_of(root_), {root_, offset});
  }
  Words chain{root_};
  chain.append(indices_);
  const ResultId offset = editor.add(elements, editor.divide(scalars, vector_size_));
  const ResultId index_type = module.type_of(chain.back());
  chain.back() = width_of(module, index_type) == 64
                     ? builder.emit(Op::IAdd, index_type,
                                    {chain.back(), builder.emit(Op::UConvert, builder.int_type(64, false), {offset})})
                     : editor.add(editor.as_uint(chain.back()), offset);
  if (vector_size_ > 1) chain.push_back(editor.remainder(scalars, vector_size_));
  const ResultId pointer = builder.emit(Op::AccessChain, builder.pointer_type(storage_, scalar_), chain);
  if (is_nonuniform_) builder.decorate(pointer, Decoration::NonUniform);
  return pointer;
}

ResultId ArrayAccess::load(Editor& editor, ResultId elements, ResultId scalars) const {
  Words operands{pointer_to(editor, elements, scalars)};
  operands.append(memory_);
  // A store reads too, where it fills only part of a scalar.
  if (!memory_.empty() && (memory_[0] & MemoryAccess::MakePointerAvailable) != 0) {
    operands[1] ^= MemoryAccess::MakePointerAvailable | MemoryAccess::MakePointerVisible;
  }
  return editor.builder().emit(Op::Load, scalar_, operands);
}

void ArrayAccess::store(Editor& editor, ResultId elements, ResultId scalars, ResultId value) const {
  Words operands{pointer_to(editor, elements, scalars), value};
  operands.append(memory_);
  editor.builder().emit_void(Op::Store, operands);
}

}  // namespace glslx::spirv
