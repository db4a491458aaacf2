#include "SPIRV/module/attachments.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/passes/fold_rules.h"
#include "SPIRV/passes/passes.h"
#include "SPIRV/passes/replacements.h"

namespace glslx::spirv {
namespace {

/// The one value, besides its own, that reaches a phi; or zero.
ResultId only_incoming(const Module& module, const Instruction& phi) {
  ResultId only = 0;
  const Operands operands = module.operands(phi);
  for (size_t i = 0; i < operands.size(); i += 2) {
    if (operands[i] == phi.result) continue;
    if (only != 0 && only != operands[i]) return 0;
    only = operands[i];
  }
  return only;
}

ResultId fold_once(SpvBuilder& builder, InstId id) {
  const Instruction& inst = builder.module()[id];
  if (is_computation(inst.opcode)) return fold_scalar(builder, id);
  if (inst.opcode == Op::Phi) return only_incoming(builder.module(), inst);
  if (inst.opcode == Op::CopyObject) return builder.module().operands(inst)[0];
  return fold_composite(builder, id);
}

}  // namespace

bool fold(SpvBuilder& builder) {
  Module& module = builder.module();
  const Attachments attachments(module);
  Replacements replacements(module);
  bool changed = false;
  const auto goes_away = [&](InstId inst) {
    replacements.apply(inst);
    const ResultId result = module[inst].result;
    if (is_access_chain(module[inst].opcode)) {
      for (uint32_t at = 1; at < module[inst].operands.count; ++at) {
        const ResultId index = builder.as_index(module.operands(inst)[at]);
        module.edit_operands(inst)[at] = index;
      }
    }
    if (result == 0) return false;
    ResultId value = fold_once(builder, inst);
    changed |= value == result;
    if (value == result) value = fold_once(builder, inst);
    if (value == 0 || value == result) return false;
    // The mark would be lost with the instruction. Only a constant needs none.
    if (attachments.has(result, Decoration::NonUniform) && !builder.is_constant(value)) return false;
    replacements.add(result, value);
    changed = true;
    return true;
  };
  for (Function& function : module.functions()) {
    if (function.has_unknown_instruction) continue;
    for (Block& block : function.blocks) std::erase_if(block.instructions, goes_away);
    replacements.apply_to_phis(function);
  }
  return changed;
}

}  // namespace glslx::spirv
