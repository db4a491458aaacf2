#pragma once

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// Turns local variables into SSA values, and inlines or clones each function on matrices. A variable or a function
/// that unrelated values pass through would force them all to have one use.
void promote_matrices_to_ssa(Module& module);

}  // namespace glslx::spirv
