#include <algorithm>

#include "SPIRV/module/inspect.h"
#include "SPIRV/passes/fold_rules.h"

namespace glslx::spirv {
namespace {

/// How many instructions the search for a part passes, which keeps the pass linear.
constexpr int kLongestSearch = 16;

/// How many parts a construct of the type takes one by one. Zero if that is not fixed.
Word part_count(const Module& module, ResultId type) {
  const Instruction& inst = module.definition_of(type);
  if (inst.opcode == Op::TypeVector || inst.opcode == Op::TypeMatrix) return module.operands(inst)[1];
  if (inst.opcode == Op::TypeArray) return integer_constant(module, module.operands(inst)[1]).value_or(0);
  return inst.opcode == Op::TypeStruct ? inst.operands.count : 0;
}

/// A part of a composite, or the whole once there are no indices left.
struct Part {
  ResultId whole;
  Words indices;

  void drop_indices(size_t count) {
    std::copy(indices.begin() + count, indices.end(), indices.begin());
    for (; count != 0; --count) indices.pop_back();
  }
};

bool look_into_construct(const Module& module, const Instruction& source, Part& part) {
  const Operands operands = module.operands(source);
  if (part.indices[0] >= part_count(module, source.type)) return false;
  if (operands.size() == part_count(module, source.type)) {
    part.whole = operands[part.indices[0]];
    part.drop_indices(1);
    return true;
  }
  // A vector can be made of smaller ones.
  for (const ResultId piece : operands) {
    const Word size = part_count(module, module.type_of(piece));
    if (part.indices[0] < std::max(size, 1U)) {
      part.whole = piece;
      if (size == 0) part.indices.clear();
      return true;
    }
    part.indices[0] -= std::max(size, 1U);
  }
  return false;
}

/// Moves to the same part of an earlier value, if the instruction that made the whole tells which.
bool look_further(const Module& module, Part& part) {
  const Instruction& source = module.definition_of(part.whole);
  const Operands operands = module.operands(source);
  if (source.opcode == Op::CompositeConstruct || source.opcode == Op::ConstantComposite) {
    return look_into_construct(module, source, part);
  }
  if (source.opcode == Op::CompositeInsert) {
    const Operands written = operands.subspan(2);
    const auto [in_written, in_wanted] = std::ranges::mismatch(written, part.indices);
    if (in_written != written.end() && in_wanted == part.indices.end()) return false;
    part.whole = operands[in_written == written.end() ? 0 : 1];
    if (in_written == written.end()) part.drop_indices(written.size());
    return true;
  }
  if (source.opcode != Op::VectorShuffle || module.operands(source)[2 + part.indices[0]] == UINT32_MAX) return false;
  const Word component = module.operands(source)[2 + part.indices[0]];
  const Word first_size = part_count(module, module.type_of(operands[0]));
  if (first_size == 0) return false;
  part.whole = operands[component < first_size ? 0 : 1];
  part.indices[0] = component < first_size ? component : component - first_size;
  return true;
}

void trace(const Module& module, Part& part) {
  for (int step = 0; step < kLongestSearch && !part.indices.empty() && look_further(module, part); ++step) {
  }
}

ResultId fold_extract(Module& module, InstId id) {
  const Operands operands = module.operands(id);
  Part part{operands[0], Words(operands.subspan(1))};
  trace(module, part);
  if (part.indices.empty()) return part.whole;
  if (part.whole == operands[0]) return 0;
  Words shorter{part.whole};
  shorter.append(part.indices);
  module.rewrite(id, Op::CompositeExtract, shorter);
  return module[id].result;
}

ResultId fold_construct(SpvBuilder& builder, InstId id) {
  const Module& module = builder.module();
  const Instruction inst = module[id];
  const Words parts(module.operands(inst));
  if (parts.empty() || parts.size() != part_count(module, inst.type)) return 0;
  if (std::ranges::all_of(parts, [&](ResultId part) { return builder.is_constant(part); })) {
    return builder.composite(inst.type, parts);
  }
  // It may put a value together again that was just taken apart.
  const ResultId whole = module.operands_of(parts[0])[0];
  for (uint32_t i = 0; i < parts.size(); ++i) {
    const Instruction& part = module.definition_of(parts[i]);
    if (part.opcode != Op::CompositeExtract || !std::ranges::equal(module.operands(part), Words{whole, i})) return 0;
  }
  return module.type_of(whole) == inst.type ? whole : 0;
}

/// The last of the inserts that fill a vector becomes a construct.
ResultId fold_insert(Module& module, InstId id) {
  const Instruction inst = module[id];
  if (module.opcode_of(inst.type) != Op::TypeVector) return 0;
  Words components;
  for (Word i = 0; i < part_count(module, inst.type); ++i) {
    Part part{inst.result, {i}};
    trace(module, part);
    if (!part.indices.empty()) return 0;
    components.push_back(part.whole);
  }
  module.rewrite(id, Op::CompositeConstruct, components);
  return inst.result;
}

ResultId fold_dynamic_index(Module& module, InstId id) {
  const Words operands(module.operands(id));
  const uint64_t index = integer_constant(module, operands.back()).value_or(UINT64_MAX);
  if (index >= part_count(module, module.type_of(operands[0]))) return 0;
  if (module[id].opcode == Op::VectorExtractDynamic) {
    module.rewrite(id, Op::CompositeExtract, {operands[0], static_cast<Word>(index)});
  } else {
    module.rewrite(id, Op::CompositeInsert, {operands[1], operands[0], static_cast<Word>(index)});
  }
  return module[id].result;
}

}  // namespace

ResultId fold_composite(SpvBuilder& builder, InstId id) {
  Module& module = builder.module();
  switch (module[id].opcode) {
    case Op::CompositeExtract: return fold_extract(module, id);
    case Op::CompositeConstruct: return fold_construct(builder, id);
    case Op::CompositeInsert: return fold_insert(module, id);
    case Op::VectorExtractDynamic:
    case Op::VectorInsertDynamic: return fold_dynamic_index(module, id);
    default: return 0;
  }
}

}  // namespace glslx::spirv
