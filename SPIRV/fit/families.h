#pragma once

#include <map>

#include "SPIRV/matrix/inspector.h"

namespace glslx::spirv {

/// For each matrix type, the number of its family.
using Families = std::map<ResultId, uint32_t>;

/// A family is a set of matrices that meet in instructions, so that all or none of them can be emulated. This gives
/// each family its own copies of the types of a KHR module, which is then not valid until `merge_equal_types`.
Families separate_families(Module& module, const Assumptions& assumptions, Findings& findings);

}  // namespace glslx::spirv
