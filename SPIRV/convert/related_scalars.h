#pragma once

#include "SPIRV/convert/disjoint_sets.h"
#include "SPIRV/convert/leaves.h"

namespace glslx::spirv {

/// Groups the ids that are no matrices by whether data can flow between them, in either direction. Constants and
/// read-only variables relate nothing.
DisjointSets find_related_scalars(const Module& module, const Leaves& leaves);

}  // namespace glslx::spirv
