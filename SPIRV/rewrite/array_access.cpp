#include "SPIRV/rewrite/array_access.h"

#include <algorithm>

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

/// How many scalars `strays` looks at before it gives up.
constexpr Word kMostProbes = 1 << 18;

/// The instruction that derives a pointer from an earlier one, or none.
InstId step_back(const Module& module, ResultId pointer) {
  const Instruction& inst = module.definition_of(pointer);
  if (!is_access_chain(inst.opcode) && inst.opcode != Op::CopyObject) return {};
  return module.operands(inst)[0] != pointer ? module.definition(pointer) : InstId();
}

/// The type that each index goes into.
Words containers_of(const Module& module, ResultId type, const Words& indices) {
  Words containers;
  for (const ResultId index : indices) {
    containers.push_back(type);
    const bool is_struct = module.opcode_of(type) == Op::TypeStruct;
    type = module.operands_of(type)[is_struct ? integer_constant(module, index).value_or(0) : 0];
  }
  return containers;
}

/// An index of any width, moved by an unsigned 32-bit offset.
ResultId advance(Editor& editor, ResultId index, ResultId offset) {
  SpvBuilder& builder = editor.builder();
  const ResultId type = editor.module().type_of(index);
  if (width_of(editor.module(), type) != 64) return editor.add(editor.as_uint(index), offset);
  return builder.emit(Op::IAdd, type, {index, builder.emit(Op::UConvert, builder.int_type(64, false), {offset})});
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

  array.follow_chains(editor, access.pointer);
  const Words containers = containers_of(module, pointee_of(module, module.type_of(array.root_)), array.indices_);
  array.find_unreadable(editor, containers);
  if (array.is_physical()) {
    array.root_ = access.pointer;
    array.indices_.clear();
    return array;
  }

  if (module.opcode_of(array.root_) != Op::Variable) return refuse("a variable pointer is not emulated");
  const auto is_integer = [&](ResultId index) { return module.opcode_of(module.type_of(index)) == Op::TypeInt; };
  if (!std::ranges::all_of(array.indices_, is_integer)) return refuse("an index of its pointer is no known integer");
  if (containers.empty() || !is_array_type(module.opcode_of(containers.back())))
    return refuse("its pointer must point into an array");
  if (!array.find_outer_arrays(editor, containers))
    return refuse("an array with padding between its elements is not emulated");
  const bool picks_descriptor =
      array.storage_ != StorageClass::Workgroup && is_array_type(module.opcode_of(containers[0]));
  array.is_nonuniform_ |= picks_descriptor && editor.attachments().has(array.indices_[0], Decoration::NonUniform);
  for (uint32_t at = 0; at < array.indices_.size(); ++at) {
    const bool moves =
        at + 1 == array.indices_.size() || std::ranges::count(array.outer_arrays_, at, &OuterArray::position) != 0;
    if (moves || !is_constant(module.opcode_of(array.indices_[at]))) array.passed_.push_back(at);
  }
  return array;
}

void ArrayAccess::follow_chains(Editor& editor, ResultId pointer) {
  const Module& module = editor.module();
  root_ = root_of(module, pointer);
  for (; pointer != root_; pointer = module.operands_of(pointer)[0]) {
    const Operands step = module.operands_of(pointer).subspan(1);
    for (size_t at = step.size(); at-- > 0;) indices_.push_back(step[at]);
    is_nonuniform_ |= !is_physical() && editor.attachments().has(pointer, Decoration::NonUniform);
  }
  std::ranges::reverse(indices_);
}

void ArrayAccess::find_unreadable(Editor& editor, const Words& containers) {
  const Module& module = editor.module();
  const auto note = [&](ResultId target, std::optional<Word> member) {
    if (const InstId inst = editor.attachments().annotation(target, Decoration::NonReadable, member))
      unreadable_.push_back(inst);
  };
  note(root_, std::nullopt);
  // A reference may have its qualifiers on the variable that holds it.
  if (module.opcode_of(root_) == Op::Load) note(root_of(module, module.operands_of(root_)[0]), std::nullopt);
  for (uint32_t at = 0; at < containers.size(); ++at) {
    if (module.opcode_of(containers[at]) == Op::TypeStruct)
      note(containers[at], static_cast<Word>(integer_constant(module, indices_[at]).value_or(0)));
  }
}

/// A matrix may run on from one row of `tile[8][8]` into the next, but an index must stay inside its array. Returns
/// false if the elements of the innermost array have padding.
bool ArrayAccess::find_outer_arrays(Editor& editor, const Words& containers) {
  const Module& module = editor.module();
  const Attachments& attachments = editor.attachments();
  const Word element_bytes = scalar_bytes_ * vector_size_;
  if (attachments.find(containers.back(), Decoration::ArrayStride).value_or(element_bytes) != element_bytes)
    return false;
  const auto length_of = [&](ResultId array) {
    return module.opcode_of(array) == Op::TypeArray ? module.operands_of(array)[1] : 0;
  };
  limits_.push_back(length_of(containers.back()));
  bool has_neighbours = false;  // Whether the outermost array so far shares a struct with other members.
  for (uint32_t at = containers.size() - 1; at-- > 0 && limits_.back() != 0;) {
    const ResultId outer = containers[at];
    if (module.opcode_of(outer) == Op::TypeStruct) {
      has_neighbours |= module.operands_of(outer).size() > 1;
      // The blocks of an array do not follow each other in memory.
      if (attachments.has(outer, Decoration::Block) || attachments.has(outer, Decoration::BufferBlock)) break;
      continue;
    }
    // With a layout the stride decides, since it does not follow a specialized length.
    if (const std::optional<Word> bytes = attachments.find(outer, Decoration::ArrayStride)) {
      if (*bytes == 0 || *bytes % scalar_bytes_ != 0) break;
      outer_arrays_.push_back({at, editor.number(*bytes / scalar_bytes_)});
    } else {
      if (has_neighbours) break;
      const ResultId inner_stride = outer_arrays_.empty() ? editor.number(vector_size_) : outer_arrays_.back().stride;
      outer_arrays_.push_back({at, editor.multiply(editor.as_uint(limits_.back()), inner_stride)});
    }
    limits_.push_back(length_of(outer));
    has_neighbours = false;
  }
  // To run past the end of the whole variable is the shader's own fault, as it is with any index.
  if (!has_neighbours) limits_.back() = 0;
  return true;
}

/// `scalar` counts from the start of the outermost array, whose strides must be known.
bool ArrayAccess::can_reach(const Module& module, Word scalar) const {
  for (size_t level = limits_.size(); level-- > 0;) {
    const auto stride = static_cast<Word>(
        level == 0 ? vector_size_ : integer_constant(module, outer_arrays_[level - 1].stride).value_or(1));
    if (scalar / stride >= integer_constant(module, limits_[level]).value_or(UINT64_MAX)) return false;
    scalar %= stride;
  }
  return true;
}

bool ArrayAccess::strays(const Module& module, const Footprint& footprint) const {
  if (std::ranges::all_of(limits_, [](ResultId limit) { return limit == 0; })) return false;
  // An unknown outermost index counts as 0, which leaves the most room. With another, each start must be tried.
  Word stride = vector_size_;
  Word start = 0;
  bool is_start_known = true;
  std::optional<uint64_t> index = integer_constant(module, indices_.back());
  for (const OuterArray& outer : outer_arrays_) {
    is_start_known &= index.has_value();
    start += static_cast<Word>(index.value_or(0)) * stride;
    stride = static_cast<Word>(integer_constant(module, outer.stride).value_or(0));
    if (stride == 0) return false;
    index = integer_constant(module, indices_[outer.position]);
  }
  start = (is_start_known ? start : 0) + static_cast<Word>(index.value_or(0)) * stride;

  const Word line_scalars = (footprint.line_bytes + scalar_bytes_ - 1) / scalar_bytes_;
  Word probes = 0;
  const auto may_fit_at = [&](Word first) {
    for (uint64_t at = 0; at < uint64_t{footprint.lines} * line_scalars && ++probes < kMostProbes; ++at) {
      const uint64_t scalar = first + at / line_scalars * footprint.stride * vector_size_ + at % line_scalars;
      if (!can_reach(module, static_cast<Word>(scalar))) return false;
    }
    return true;
  };
  for (Word shift = 0; shift < (is_start_known ? 1 : stride); ++shift) {
    if (may_fit_at(start + shift)) return false;
  }
  return true;
}

Words ArrayAccess::key() const {
  Words key = indices_;
  for (const uint32_t at : passed_) key[at] = 0;
  key.append({is_physical() ? 0 : root_, indices_.size(), is_nonuniform_, memory_.size()});
  key.append(memory_);
  for (const InstId inst : unreadable_) key.push_back(inst.index);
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

/// Moves the indices of an access chain so that what does not fit an array carries over into the one around it. Returns
/// the scalar's place in the innermost array.
ResultId ArrayAccess::carry(Editor& editor, Words& chain, ResultId elements, ResultId scalars) const {
  const ResultId element = editor.add(editor.as_uint(chain.back()), elements);
  ResultId rest = editor.add(editor.multiply(element, editor.number(vector_size_)), scalars);
  // A stride need not be a multiple of the one inside it, so the offset is summed first and then split.
  const size_t outermost = outer_arrays_.size() - 1;
  for (size_t level = 0; level < outermost; ++level) {
    const OuterArray& outer = outer_arrays_[level];
    rest = editor.add(rest, editor.multiply(editor.as_uint(chain[1 + outer.position]), outer.stride));
  }
  for (size_t level = outer_arrays_.size(); level-- > 0;) {
    const OuterArray& outer = outer_arrays_[level];
    ResultId& index = chain[1 + outer.position];
    const ResultId steps = editor.compute(Op::UDiv, rest, outer.stride);
    index = level == outermost ? advance(editor, index, steps) : steps;
    rest = editor.compute(Op::UMod, rest, outer.stride);
  }
  return rest;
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
  if (outer_arrays_.empty()) {
    chain.back() = advance(editor, chain.back(), editor.add(elements, editor.divide(scalars, vector_size_)));
  } else {
    scalars = carry(editor, chain, elements, scalars);
    chain.back() = editor.divide(scalars, vector_size_);
  }
  if (vector_size_ > 1) chain.push_back(editor.remainder(scalars, vector_size_));
  const ResultId pointer = builder.emit(Op::AccessChain, builder.pointer_type(storage_, scalar_), chain);
  if (is_nonuniform_) builder.decorate(pointer, Decoration::NonUniform);
  return pointer;
}

ResultId ArrayAccess::load(Editor& editor, ResultId elements, ResultId scalars) const {
  Words operands{pointer_to(editor, elements, scalars)};
  operands.append(memory_);
  for (const InstId inst : unreadable_) detach(editor.module(), inst);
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
