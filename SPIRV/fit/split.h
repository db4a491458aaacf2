#pragma once

#include "SPIRV/fit/tiling.h"

namespace glslx::spirv {

/// Turns the KHR matrix types of the tiling into arrays of their tiles, ordered row by row. No instruction may have an
/// `obstacle_to_split`. The new types may equal old ones until `merge_equal_types`.
void split_matrices(Module& module, const Assumptions& assumptions, const Tiling& tiling, Findings& findings);

}  // namespace glslx::spirv
