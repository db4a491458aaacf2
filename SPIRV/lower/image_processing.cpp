#include "SPIRV/lower/image_processing.h"

#include <map>
#include <set>
#include <utility>
#include <vector>

#include "SPIRV/module/function_table.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"

namespace glslx::spirv {
namespace {

using Mark = std::pair<ResultId, Decoration>;

void add_operand_marks(const Module& module, const Instruction& inst, std::vector<Mark>& marks) {
  const auto add = [&](size_t operand, Decoration decoration) {
    marks.emplace_back(module.operands(inst)[operand], decoration);
  };
  switch (inst.opcode) {
    case Op::ImageSampleWeightedQCOM: add(2, Decoration::WeightTextureQCOM); break;
    case Op::ImageBlockMatchWindowSADQCOM:
    case Op::ImageBlockMatchWindowSSDQCOM:
      for (const size_t operand : {0, 2}) add(operand, Decoration::BlockMatchSamplerQCOM);
      [[fallthrough]];
    case Op::ImageBlockMatchSADQCOM:
    case Op::ImageBlockMatchSSDQCOM:
    case Op::ImageBlockMatchGatherSADQCOM:
    case Op::ImageBlockMatchGatherSSDQCOM:
      for (const size_t operand : {0, 2}) add(operand, Decoration::BlockMatchTextureQCOM);
      break;
    default: break;
  }
}

/// What each parameter is given by any call.
std::multimap<ResultId, ResultId> arguments_by_parameter(const Module& module) {
  const FunctionTable functions(module);
  std::multimap<ResultId, ResultId> arguments;
  for_each_in_functions(module, [&](InstId id) {
    if (module[id].opcode != Op::FunctionCall) return;
    const Operands operands = module.operands(id);
    const Function* callee = functions.find(operands[0]);
    for (size_t i = 0; callee != nullptr && i < callee->parameters.size(); ++i)
      arguments.emplace(module[callee->parameters[i]].result, operands[i + 1]);
  });
  return arguments;
}

}  // namespace

ResultId ImageProcessingCall::lower() {
  const auto is_constructor = [&](const Expr& argument) {
    return types_[argument.type].kind == TypeKind::Opaque && argument.kind == ExprKind::Operation &&
           argument.operation == Operation::Construct;
  };
  Words operands;
  Words samplers;
  for (const ExprId id : arguments_) {
    const Expr argument = program_[id];
    if (argument.is_place()) {
      Place handle = place(id);
      operands.push_back(memory_.load(handle).id);
    } else {
      operands.push_back(value(is_constructor(argument) ? program_.operand(argument, 0) : id).id);
    }
    samplers.push_back(is_constructor(argument) ? value(program_.operand(argument, 1)).id : 0);
  }
  // A sampled image must be made in the block that uses it, and the other arguments may have opened new ones.
  builder_.set_range(expr_.range);
  for (uint32_t i = 0; i < operands.size(); ++i) {
    if (samplers[i] == 0) continue;
    const Expr argument = program_[arguments_[i]];
    operands[i] = ops_.combine_sampler(argument.type, operands[i], samplers[i]);
    if (argument.traits.has(ExprTrait::NonUniform)) builder_.decorate(operands[i], Decoration::NonUniform);
  }
  return instruction(how_.opcode(Scalar::Float32), expr_.type, operands);
}

void mark_processed_images(const Module& module, SpvBuilder& builder) {
  std::vector<Mark> pending;
  for_each_in_functions(module, [&](InstId id) { add_operand_marks(module, module[id], pending); });
  const std::multimap<ResultId, ResultId> arguments = arguments_by_parameter(module);
  std::set<Mark> seen;
  while (!pending.empty()) {
    const auto [id, decoration] = pending.back();
    pending.pop_back();
    if (!seen.emplace(id, decoration).second) continue;
    const Op opcode = module.opcode_of(id);
    if (opcode == Op::SampledImage) {
      pending.emplace_back(module.operands_of(id)[decoration == Decoration::BlockMatchSamplerQCOM ? 1 : 0], decoration);
      continue;
    }
    if (opcode == Op::Load || is_access_chain(opcode)) pending.emplace_back(module.operands_of(id)[0], decoration);
    for (auto [entry, end] = arguments.equal_range(id); entry != end; ++entry)
      pending.emplace_back(entry->second, decoration);
    if (opcode != Op::Load) builder.decorate(id, decoration);
  }
}

}  // namespace glslx::spirv
