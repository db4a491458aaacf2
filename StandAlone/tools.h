#pragma once

#include "glslang_ext/spirv_tools.h"

namespace glslx::command {

struct SpirvTools {
  decltype(&glslang_ext::spirv_tools::validate) validate;
  decltype(&glslang_ext::spirv_tools::optimise) optimise;
  decltype(&glslang_ext::spirv_tools::disassemble) disassemble;
};

/// Null in the two commands. They leave such work to a sibling executable, which differs only in this function.
const SpirvTools* linked_spirv_tools();

}  // namespace glslx::command
