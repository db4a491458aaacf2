#pragma once

#include "SPIRV/convert/contained_matrices.h"
#include "SPIRV/convert/disjoint_sets.h"

namespace glslx::spirv {

/// Groups the ids that are no matrices by whether data can flow between them, in either direction. Constants and
/// read-only variables relate nothing.
DisjointSets find_related_scalars(const Module& module, const ContainedMatrices& contained);

}  // namespace glslx::spirv
