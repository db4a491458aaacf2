#include "StandAlone/tools.h"

namespace glslx::command {

const SpirvTools* linked_spirv_tools() { return nullptr; }

}  // namespace glslx::command
