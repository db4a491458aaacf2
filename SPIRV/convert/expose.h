#pragma once

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// Takes matrices out of variables and shared functions, where values that have nothing to do with each other would be
/// bound to one use. Each call of a function on matrices is inlined, or gets a copy of its own.
void expose_matrix_values(Module& module);

}  // namespace glslx::spirv
