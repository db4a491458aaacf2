#pragma once

#include "SPIRV/matrix/inspector.h"

namespace glslx::spirv {

/// Takes the matrices of a module that passes `verify_matrices` to KHR or NV. After an error the module is of no use.
/// `subgroup_size` may be zero unless a value with two uses must pass through workgroup memory.
/// Returns whether it changed the module, whose new requirements are then still to be declared.
bool convert_matrices(Module& module, MatrixDialect to, const Assumptions& assumptions, Word subgroup_size,
                      Findings& findings);

}  // namespace glslx::spirv
