#pragma once

#include "SPIRV/rewrite/contained_matrices.h"
#include "SPIRV/rewrite/disjoint_sets.h"

namespace glslx::spirv {

/// Groups the ids that are no matrices by whether data can flow between them, in either direction. Constants and
/// read-only variables relate nothing.
DisjointSets find_related_scalars(const Module& module, const ContainedMatrices& contained);

}  // namespace glslx::spirv
