// The rules are those of "Offset and Stride Assignment" in the Vulkan specification.

#include "SPIRV/reflect/block_rules.h"

#include <bit>
#include <map>

#include "SPIRV/module/opcodes.h"

namespace glslx::spirv::reflection {
namespace {

constexpr Word kLineBytes = 16;

uint16_t starts_without_straddling(uint64_t size) {
  return size >= kLineBytes ? 1 : static_cast<uint16_t>((2U << (kLineBytes - size)) - 1);
}

/// The starts of a whole, if a part at `offset` in it may have these.
uint16_t starts_before(uint16_t starts, uint64_t offset) {
  return std::rotr(starts, static_cast<int>(offset % kLineBytes));
}

}  // namespace

BlockRuleCheck::BlockRuleCheck(const Module& module, const TypeTable& types, BlockRule rule)
    : module_(module), types_(types), rule_(rule) {
  for (const InstId id : module.section(Section::Globals)) {
    if (module[id].opcode != Op::TypeStruct) continue;
    const Placement placement = of_struct(module[id].result);
    structs_[module[id].result] = placement;
  }
}

BlockRuleCheck::Placement BlockRuleCheck::placement_of(ResultId type, const MemberLayout& member) const {
  const TypeFacts& facts = types_[type];
  const TypeFacts& innermost = types_[facts.innermost];
  const Op opcode = module_.opcode_of(facts.innermost);
  Placement placement{.alignment = innermost.natural.alignment};
  if (const auto found = structs_.find(facts.innermost); found != structs_.end()) placement = found->second;
  if (member.is_row_major) placement.alignment = vector_alignment(innermost.scalar_bytes, innermost.length);
  if (rule_.is_extended && (type != facts.innermost || opcode == Op::TypeMatrix || opcode == Op::TypeStruct)) {
    placement.alignment = aligned_up(placement.alignment, kLineBytes);
  }
  if ((facts.stride_bits | member.matrix_stride) % placement.alignment != 0) placement.starts = 0;
  const uint16_t of_element = placement.starts;
  for (uint64_t index = 1; index < (facts.has_runtime_count ? kLineBytes : std::min<uint64_t>(facts.count, kLineBytes));
       ++index) {
    placement.starts &= starts_before(of_element, index * facts.stride_bits);
  }
  return placement;
}

BlockRuleCheck::Placement BlockRuleCheck::of_struct(ResultId structure) const {
  Placement whole;
  // Where the padding after each member ends, by the member's offset.
  std::map<Word, uint64_t> ends;
  const Operands members = module_.operands_of(structure);
  for (Word index = 0; index < members.size(); ++index) {
    const MemberLayout layout = types_.member(structure, index);
    if (!layout.offset) continue;
    const Op opcode = module_.opcode_of(members[index]);
    Placement part = placement_of(members[index], layout);
    whole.alignment = std::max(whole.alignment, part.alignment);
    if (rule_.is_relaxed && is_vector_type(opcode)) {
      part = {vector_alignment(types_[members[index]].scalar_bytes, 1), starts_without_straddling(layout.size)};
    }
    whole.starts &= *layout.offset % part.alignment == 0 ? starts_before(part.starts, *layout.offset) : 0;
    const bool is_padded = is_array_type(opcode) || opcode == Op::TypeMatrix || opcode == Op::TypeStruct;
    ends[*layout.offset] = aligned_up(*layout.offset + layout.size, is_padded ? part.alignment : 1);
  }
  uint64_t taken = 0;
  for (const auto& [offset, end] : ends) {
    if (offset < taken) whole.starts = 0;
    taken = end;
  }
  return whole;
}

}  // namespace glslx::spirv::reflection
