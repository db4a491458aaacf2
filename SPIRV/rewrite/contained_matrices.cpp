#include "SPIRV/rewrite/contained_matrices.h"

#include "SPIRV/matrix/view.h"
#include "SPIRV/module/inspect.h"
#include "glslang-ext/base/limits.h"

namespace glslx::spirv {

ContainedMatrices::ContainedMatrices(const Module& module, std::optional<MatrixDialect> dialect, Findings& findings)
    : module_(module) {
  IdTable<uint32_t> depths(module);
  for (const InstId id : module.section(Section::Globals)) {
    const Instruction& inst = module[id];
    Operands parts = module.operands(inst);
    std::vector<ResultId> matrices;
    if (matrix_type(module, inst.result) && (!dialect || dialect == classify(inst.opcode).dialect)) {
      matrices.push_back(inst.result);
    } else if (inst.opcode == Op::TypeArray || inst.opcode == Op::TypeStruct || inst.opcode == Op::TypePointer) {
      for (const ResultId part : parts.subspan(inst.opcode == Op::TypePointer ? 1 : 0)) {
        if (has_other_data(part) || (inst.opcode == Op::TypeStruct && of(part).empty())) mixed_.insert(inst.result);
        if (of(part).empty() || matrices.size() > limits::kMatricesInType) continue;
        matrices.insert(matrices.end(), of(part).begin(), of(part).end());
        depths[inst.result] = std::max(depths[inst.result], depths.get(part) + 1);
      }
    }
    if (matrices.size() > limits::kMatricesInType || depths.get(inst.result) > limits::kNesting) {
      findings.report(FindingId::CannotConvert, id, {"this type holds too many matrices, or nests them too deeply"});
      return;
    }
    if (!matrices.empty()) by_type_[inst.result] = std::move(matrices);
  }
}

std::span<const ResultId> ContainedMatrices::of(ResultId type) const {
  const auto found = by_type_.find(type);
  return found != by_type_.end() ? std::span<const ResultId>(found->second) : std::span<const ResultId>();
}

bool ContainedMatrices::in_value(ResultId id) const { return !of(module_.type_of(id)).empty(); }

bool ContainedMatrices::selects_part(Op opcode) {
  return is_access_chain(opcode) || opcode == Op::PtrAccessChain || opcode == Op::InBoundsPtrAccessChain ||
         opcode == Op::CompositeExtract || opcode == Op::CompositeInsert;
}

ContainedMatrices::Path ContainedMatrices::follow(const Instruction& inst) const {
  const bool has_literals = inst.opcode == Op::CompositeExtract || inst.opcode == Op::CompositeInsert;
  Path path{.first_index = is_access_chain(inst.opcode) || inst.opcode == Op::CompositeExtract ? 1U : 2U,
            .base = inst.opcode == Op::CompositeInsert ? 1U : 0U};
  ResultId type = module_.type_of(module_.operands(inst)[path.base]);
  if (!has_literals) type = pointee_of(module_, type);
  for (size_t at = path.first_index; at < inst.operands.count && !of(type).empty(); ++at) {
    const Instruction& whole = module_.definition_of(type);
    if (matrix_type(module_, type)) {
      path.matrix = type;
      break;
    }
    const Word index = module_.operands(inst)[at];
    const Word member = whole.opcode != Op::TypeStruct ? 0
                        : has_literals                 ? index
                                                       : integer_constant(module_, index).value_or(0);
    for (Word earlier = 0; earlier < std::min(member, whole.operands.count); ++earlier) {
      path.first_matrix += of(module_.operands(whole)[earlier]).size();
    }
    type = module_.operands(whole)[member];
  }
  return path;
}

bool moves_whole_matrices(const Module& module, const Instruction& inst) {
  switch (inst.opcode) {
    case Op::Function:
    case Op::FunctionParameter:
    case Op::FunctionCall:
    case Op::ReturnValue:
    case Op::Variable:
    case Op::Load:
    case Op::Store:
    case Op::Phi:
    case Op::Undef:
    case Op::CopyObject: return true;
    case Op::CompositeConstruct:
    case Op::CompositeConstructReplicateEXT: return !matrix_type(module, inst.type);
    default: return is_non_semantic(module, inst);
  }
}

}  // namespace glslx::spirv
