#include <array>

#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {

bool limit_mesh_counts(Module& module) {
  // In the order of the instruction's operands.
  std::array<Word, 2> limits{};
  for (const InstId inst : module.section(Section::ExecutionModes)) {
    const Operands operands = module.operands(inst);
    if (operands[1] == word(ExecutionMode::OutputVertices)) limits[0] = operands[2];
    if (operands[1] == word(ExecutionMode::OutputPrimitivesEXT)) limits[1] = operands[2];
  }
  if (limits[1] == 0) return false;

  SpvBuilder builder(module);
  builder.adopt_globals();
  bool changed = false;
  for (const Function& function : module.functions()) {
    for_each_in_blocks(function, [&](InstId inst) {
      if (module[inst].opcode != Op::SetMeshOutputsEXT) return;
      for (size_t index = 0; index < limits.size(); ++index) {
        if (integer_constant(module, module.operands(inst)[index]).value_or(0) <= limits[index]) continue;
        const ResultId limit = builder.uint_constant(limits[index]);
        module.edit_operands(inst)[index] = limit;
        changed = true;
      }
    });
  }
  return changed;
}

}  // namespace glslx::spirv
