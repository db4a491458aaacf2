#include "SPIRV/rewrite/buffer_view.h"

#include "SPIRV/module/globals.h"
#include "SPIRV/module/inspect.h"

namespace glslx::spirv {

ResultId BufferAliases::array_like(ResultId descriptors, ResultId block) {
  const Module& module = editor_.module();
  Words lengths;
  for (; is_array_type(module.opcode_of(descriptors)); descriptors = module.operands_of(descriptors)[0])
    lengths.push_back(module.operands_of(descriptors)[1]);
  for (size_t level = lengths.size(); level-- > 0;) block = editor_.builder().array_type(block, lengths[level]);
  return block;
}

ResultId BufferAliases::alias_of(ResultId variable, Word member, ResultId scalar) {
  ResultId& alias = aliases_[{variable, member, scalar}];
  if (alias != 0) return alias;
  Module& module = editor_.module();
  SpvBuilder& builder = editor_.builder();
  Attachments& attachments = editor_.attachments();
  const ResultId declared = pointee_of(module, module.type_of(variable));
  ResultId old_block = declared;
  while (is_array_type(module.opcode_of(old_block))) old_block = module.operands_of(old_block)[0];

  const ResultId block = builder.struct_type({builder.array_type(scalar, 0, width_of(module, scalar) / 8)});
  builder.decorate(block, Decoration::Block);
  builder.decorate_member(block, 0, Decoration::Offset, {0});
  for (const Decoration qualifier :
       {Decoration::NonWritable, Decoration::NonReadable, Decoration::Coherent, Decoration::Volatile}) {
    if (attachments.annotation(old_block, qualifier, member)) builder.decorate_member(block, 0, qualifier);
  }
  // A driver may reorder accesses to two variables unless both say that they overlap.
  const bool is_written = !attachments.has(variable, Decoration::NonWritable) &&
                          !attachments.annotation(old_block, Decoration::NonWritable, member);
  if (is_written) {
    detach(module, attachments.annotation(variable, Decoration::Restrict));
    for (Word each = 0; each < module.operands_of(old_block).size(); ++each)
      detach(module, attachments.annotation(old_block, Decoration::Restrict, each));
    attachments.decorate(module, variable, Decoration::Aliased);
  }
  const ResultId pointer = builder.pointer_type(StorageClass::StorageBuffer, array_like(declared, block));
  alias = builder.add_global(Op::Variable, pointer, {word(StorageClass::StorageBuffer)});
  for (const InstId inst : attachments.annotations(variable)) {
    const Words operands(module.operands(inst));
    if (operands[0] == variable) builder.decorate(alias, Decoration{operands[1]}, std::span(operands).subspan(2));
  }
  add_to_interfaces(module, {alias});
  return alias;
}

std::optional<BufferView> BufferView::trace(const Module& module, const Attachments& attachments, ResultId pointer) {
  BufferView view;
  view.pointer_ = pointer;
  const StorageClass storage = storage_of(module, module.type_of(pointer));
  if (pointee_of(module, module.type_of(pointer)) == 0) return std::nullopt;
  if (storage == StorageClass::PhysicalStorageBuffer) return view;

  const PointerPath path = follow_pointer(module, attachments, pointer);
  if (storage != StorageClass::StorageBuffer || module.opcode_of(path.root) != Op::Variable) return std::nullopt;
  const auto block =
      std::ranges::find(path.containers, Op::TypeStruct, [&](ResultId type) { return module.opcode_of(type); });
  if (block == path.containers.end() || !path.has_integer_indices(module)) return std::nullopt;
  view.variable_ = path.root;
  view.path_ = path;
  view.descriptor_levels_ = static_cast<uint32_t>(block - path.containers.begin());
  for (const ResultId index : std::span(path.indices).first(view.descriptor_levels_))
    view.constant_descriptor_.push_back(is_constant(module.opcode_of(index)) ? index : 0);
  view.member_ = static_cast<Word>(integer_constant(module, path.indices[view.descriptor_levels_]).value_or(0));
  return view;
}

Words BufferView::key() const {
  Words key{variable_, member_, path_.is_nonuniform};
  key.append(constant_descriptor_);
  return key;
}

Words BufferView::arguments(Editor& editor) const {
  if (is_physical()) return {pointer_};
  Words arguments{byte_offset(editor, path_)};
  for (uint32_t at = 0; at < descriptor_levels_; ++at) arguments.push_back(editor.as_uint(path_.indices[at]));
  return arguments;
}

ResultId BufferView::pointer_to(BufferAliases& aliases, ResultId scalar, ResultId index) const {
  Editor& editor = aliases.editor();
  SpvBuilder& builder = editor.builder();
  const Word bytes = width_of(editor.module(), scalar) / 8;
  if (is_physical()) {
    const ResultId type = editor.stepping_pointer_type(scalar, bytes);
    return builder.emit(Op::PtrAccessChain, type, {builder.emit(Op::Bitcast, type, {bound_[0]}), index});
  }
  Words chain{aliases.alias_of(variable_, member_, scalar)};
  for (uint32_t at = 0; at < descriptor_levels_; ++at)
    chain.push_back(constant_descriptor_[at] != 0 ? constant_descriptor_[at] : bound_[1 + at]);
  chain.push_back(editor.number(0));
  chain.push_back(editor.add(editor.divide(bound_[0], bytes), index));
  const ResultId pointer =
      builder.emit(Op::AccessChain, builder.pointer_type(StorageClass::StorageBuffer, scalar), chain);
  if (path_.is_nonuniform) builder.decorate(pointer, Decoration::NonUniform);
  return pointer;
}

ResultId BufferView::load(BufferAliases& aliases, ResultId scalar, ResultId index, const Words& memory) const {
  Words operands{pointer_to(aliases, scalar, index)};
  operands.append(aligned_to(memory, packed_size(aliases.editor().module(), scalar)));
  return aliases.editor().builder().emit(Op::Load, scalar, operands);
}

void BufferView::store(BufferAliases& aliases, ResultId index, ResultId value, const Words& memory) const {
  const Module& module = aliases.editor().module();
  const ResultId scalar = module.type_of(value);
  Words operands{pointer_to(aliases, scalar, index), value};
  operands.append(aligned_to(memory, packed_size(module, scalar)));
  aliases.editor().builder().emit_void(Op::Store, operands);
}

}  // namespace glslx::spirv
