#pragma once

#include <string>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// One line of assembly with numeric ids. Strings, and words that the grammar does not explain, are written as `!N`.
std::string assembly_of(const Module& module, const Instruction& inst);

}  // namespace glslx::spirv
