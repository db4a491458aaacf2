#pragma once

#include "SPIRV/matrix/inspector.h"

namespace glslx::spirv {

/// Replaces the KHR and NV matrices of a module that passes `verify_matrices` by arrays and subgroup shuffles. After an
/// error the module is of no use. Its new requirements are still to be declared.
void emulate_matrices(Module& module, const Assumptions& assumptions, Word subgroup_size, Findings& findings);

}  // namespace glslx::spirv
