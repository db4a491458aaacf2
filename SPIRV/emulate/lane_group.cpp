#include "SPIRV/emulate/lane_group.h"

#include <algorithm>
#include <set>

#include "SPIRV/emulate/emulate.h"
#include "SPIRV/module/globals.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/workgroup.h"
#include "SPIRV/rewrite/bits.h"

namespace glslx::spirv {
namespace {

constexpr Word kPanelWords = kMostExchangeBytes / 4 / 2;
static_assert(kPanelWords >= kMostInvocations);

/// More would save few barriers, and take memory from small workgroups.
constexpr Word kMostPanelRegisters = 8;

/// It stands in for a size that the pipeline is yet to give, when loops are unrolled or not.
constexpr Word kUsualInvocations = 128;

bool has_one_workgroup_size(const Module& module) {
  std::set<std::vector<Word>> sizes;
  for (const InstId inst : module.section(Section::ExecutionModes)) {
    const Operands mode = module.operands(inst).subspan(1);
    if (mode[0] == word(ExecutionMode::LocalSize) || mode[0] == word(ExecutionMode::LocalSizeId))
      sizes.emplace(mode.begin(), mode.end());
  }
  return sizes.size() <= 1;
}

}  // namespace

/// Eight columns keep a row's loads together and divide most shapes. The grid is never taller than it is wide.
LaneGroup LaneGroup::subgroup(Editor& editor, Word size) {
  LaneGroup group(editor, Scope::Subgroup);
  const Word columns = size > 64 ? 16 : std::min(size, 8U);
  group.lanes_ = {editor.number(size / columns), editor.number(columns)};
  group.expected_size_ = size;
  return group;
}

LaneGroup LaneGroup::workgroup(Editor& editor, const Inspector& facts, InstId user) {
  LaneGroup group(editor, Scope::Workgroup);
  ResultId size = editor.number(1);
  bool is_open = false;
  for (const WorkgroupExtent& extent : workgroup_size(editor.module())) {
    size =
        editor.multiply(size, extent.constant != 0 ? editor.as_uint(extent.constant) : editor.number(extent.literal));
    group.expected_size_ *= std::min<uint64_t>(
        extent.constant != 0 ? facts.values().value(extent.constant).value_or(1) : extent.literal, UINT16_MAX);
    is_open |= extent.constant != 0 && facts.values().is_open(extent.constant);
  }
  if (integer_constant(editor.module(), size) == 0U || !has_one_workgroup_size(editor.module())) {
    editor.refuse(user, {"workgroup scope is emulated only in a module that gives one workgroup size"});
  } else if (group.expected_size_ > kMostInvocations) {
    editor.refuse(user, {"workgroup scope is emulated for up to ", std::to_string(kMostInvocations),
                         " invocations, but the workgroup has ", std::to_string(group.expected_size_)});
  }
  if (group.expected_size_ <= 1) group.expected_size_ = is_open ? kUsualInvocations : 1;

  // The grid is near a square, as far as a power of two that divides the size allows.
  ResultId columns = editor.number(32);
  columns = editor.select_number(editor.with_number(Op::ULessThan, size, 512), 16, columns);
  columns = editor.select_number(editor.with_number(Op::ULessThan, size, 128), 8, columns);
  columns = editor.least(columns, editor.compute(Op::BitwiseAnd, size, editor.subtract(editor.number(0), size)));
  group.lanes_ = {editor.quotient(size, columns), columns};
  return group;
}

ResultId LaneGroup::load_index() {
  return editor_.load_builtin(is_workgroup() ? BuiltIn::LocalInvocationIndex : BuiltIn::SubgroupLocalInvocationId);
}

LaneGroup::Offer LaneGroup::offer(ResultId value, ResultId index) {
  const ResultId type = editor_.module().type_of(value);
  // A shuffle of a narrower type would need a further feature of the device.
  if (!is_workgroup() && width_of(editor_.module(), type) == 32) return {value, type};
  const ResultId bits = to_bits(editor_, value);
  if (is_workgroup()) {
    barrier();
    write_word(index, bits);
    barrier();
  }
  return {bits, type};
}

ResultId LaneGroup::take(const Offer& offer, ResultId from) {
  const ResultId type = editor_.module().type_of(offer.word);
  const ResultId taken = is_workgroup() ? read_word(from)
                                        : editor_.builder().emit(Op::GroupNonUniformShuffle, type,
                                                                 {editor_.number(word(scope_)), offer.word, from});
  return type == offer.type ? taken : from_bits(editor_, taken, offer.type);
}

void LaneGroup::barrier() {
  const ResultId scope = editor_.number(word(scope_));
  const Word semantics = MemorySemantics::AcquireRelease | MemorySemantics::WorkgroupMemory;
  editor_.builder().emit_void(Op::ControlBarrier, {scope, scope, editor_.number(semantics)});
}

ResultId LaneGroup::panel_registers(size_t axis) {
  const ResultId words_for_one = editor_.multiply(lanes_[axis], lanes_[kColumnAxis]);
  const ResultId fitting = editor_.quotient(editor_.number(kPanelWords), words_for_one);
  return editor_.least(fitting, editor_.number(kMostPanelRegisters));
}

/// With an explicit layout all shared variables overlap, so the shader's own must start after the exchanged words.
void LaneGroup::make_room_before_blocks() {
  Module& module = editor_.module();
  std::set<ResultId> blocks;
  for (const InstId inst : module.section(Section::Globals)) {
    const ResultId pointee = pointee_of(module, module[inst].type);
    if (module[inst].opcode != Op::Variable || storage_of(module, module[inst].type) != StorageClass::Workgroup ||
        !editor_.attachments().has(pointee, Decoration::Block))
      continue;
    blocks.insert(pointee);
    editor_.attachments().decorate(module, module[inst].result, Decoration::Aliased);
  }
  for (const InstId inst : module.section(Section::Globals)) {
    const ResultId type = module[inst].result;
    if (blocks.contains(pointee_of(module, type)) && storage_of(module, type) != StorageClass::Workgroup)
      editor_.refuse(inst, {"workgroup scope is not emulated beside a block type that is both shared and in a buffer"});
  }
  for (const InstId inst : module.section(Section::Annotations)) {
    const Operands operands = module.operands(inst);
    if (module[inst].opcode == Op::MemberDecorate && blocks.contains(operands[0]) && operands.size() == 4 &&
        operands[2] == word(Decoration::Offset))
      module.edit_operands(inst)[3] += kMostExchangeBytes;
  }
  is_block_ = !blocks.empty();
}

void LaneGroup::declare_memory() {
  SpvBuilder& builder = editor_.builder();
  make_room_before_blocks();
  ResultId lines = editor_.number(0);
  for (const size_t axis : {kRowAxis, kColumnAxis})
    lines = editor_.add(lines, editor_.multiply(panel_registers(axis), lanes_[axis]));
  const ResultId length = editor_.multiply(lines, lanes_[kColumnAxis]);
  ResultId type = builder.array_type(editor_.uint_type(), length, is_block_ ? 4 : 0);
  if (is_block_) {
    type = builder.struct_type({type});
    builder.decorate(type, Decoration::Block);
    builder.decorate_member(type, 0, Decoration::Offset, {0});
  }
  memory_ = builder.add_global(Op::Variable, builder.pointer_type(StorageClass::Workgroup, type),
                               {word(StorageClass::Workgroup)});
  if (is_block_) builder.decorate(memory_, Decoration::Aliased);
  if (!editor_.module().section(Section::Names).empty()) builder.name(memory_, "matrix_exchange");
  add_to_interfaces(editor_.module(), {memory_});
}

ResultId LaneGroup::word_at(ResultId index) {
  if (memory_ == 0) declare_memory();
  Words chain{memory_};
  if (is_block_) chain.push_back(editor_.number(0));
  chain.push_back(index);
  SpvBuilder& builder = editor_.builder();
  return builder.emit(Op::AccessChain, builder.pointer_type(StorageClass::Workgroup, editor_.uint_type()), chain);
}

/// Under Vulkan's memory model a barrier orders only the accesses that say so.
Words LaneGroup::memory_operands(Word flag) {
  if (!editor_.module().has(Capability::VulkanMemoryModel)) return {};
  return {flag | MemoryAccess::NonPrivatePointer, editor_.number(word(scope_))};
}

ResultId LaneGroup::read_word(ResultId index) {
  Words operands{word_at(index)};
  operands.append(memory_operands(MemoryAccess::MakePointerVisible));
  return editor_.builder().emit(Op::Load, editor_.uint_type(), operands);
}

void LaneGroup::write_word(ResultId index, ResultId bits) {
  Words operands{word_at(index), bits};
  operands.append(memory_operands(MemoryAccess::MakePointerAvailable));
  editor_.builder().emit_void(Op::Store, operands);
}

}  // namespace glslx::spirv
