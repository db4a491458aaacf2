#include "StandAlone/tools.h"

namespace glslx::command {

const SpirvTools* linked_spirv_tools() {
  namespace tools = glslang_ext::spirv_tools;
  static constexpr SpirvTools kTools = {tools::validate, tools::optimise, tools::disassemble};
  return &kTools;
}

}  // namespace glslx::command
