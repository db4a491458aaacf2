#include "SPIRV/module/grammar.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {

void mark_unknown_instructions(Module& module) {
  for (Function& function : module.functions()) {
    bool is_understood = true;
    for_each_in_blocks(function,
                       [&](InstId inst) { is_understood &= for_each_id_operand(module, inst, [](ResultId) {}); });
    function.has_unknown_instruction = !is_understood;
  }
}

}  // namespace glslx::spirv
