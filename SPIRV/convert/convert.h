#pragma once

#include "SPIRV/matrix/inspector.h"

namespace glslx::spirv {

/// Takes the matrices of a module that passes `verify_matrices` to KHR or NV. After an error the module is of no use.
/// `subgroup_size` may be zero unless a value with two uses must pass through workgroup memory.
void convert_matrices(Module& module, MatrixDialect to, const Assumptions& assumptions, Word subgroup_size,
                      Findings& findings);

/// Reports the first instruction that the grammar does not describe, since that may touch a matrix unseen, or else
/// a use that its definition does not reach. Returns whether there is neither.
bool is_understood(const Module& module, Findings& findings);

/// Takes out the capabilities and extensions of a dialect, and of all that builds on it.
void withdraw_declarations(Module& module, MatrixDialect dialect);

}  // namespace glslx::spirv
