#include "SPIRV/rewrite/understood.h"

#include "SPIRV/matrix/view.h"
#include "SPIRV/module/grammar.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {

bool is_understood(const Module& module, Findings& findings) {
  InstId unknown;
  // An unknown instruction in any section may define an id, which then has no definition here.
  for_each_instruction(module, [&](InstId inst) {
    // No extended instruction set, and no unknown mask of another instruction, can take a matrix.
    const Op opcode = module[inst].opcode;
    const bool may_hide_matrix = !info_of(opcode).is_known || is_matrix_opcode(opcode) || opcode == Op::SpecConstantOp;
    if (!unknown && may_hide_matrix && !for_each_id_operand(module, inst, [](ResultId) {})) unknown = inst;
  });
  if (unknown) {
    findings.report(FindingId::CannotConvert, unknown, {"this instruction, or one of its operands, is not known"});
    return false;
  }
  // The passes that a conversion runs rely on it.
  const std::string fault = find_broken_form(module);
  if (!fault.empty()) findings.report(FindingId::CannotConvert, {}, {"the module is not valid: ", fault});
  return fault.empty();
}

}  // namespace glslx::spirv
