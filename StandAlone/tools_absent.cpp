#include "StandAlone/tools.h"

namespace glslx::command {

const SpirvTools* available_spirv_tools() { return nullptr; }

}  // namespace glslx::command
