#include "SPIRV/module/grammar.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {

void mark_opaque_functions(Module& module) {
  for (Function& function : module.functions()) {
    bool is_understood = true;
    for_each_in_blocks(function,
                       [&](InstId inst) { is_understood &= for_each_id_operand(module, inst, [](ResultId) {}); });
    function.is_opaque = !is_understood;
  }
}

}  // namespace glslx::spirv
