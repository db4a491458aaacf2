#pragma once

#include <map>
#include <set>

#include "SPIRV/rewrite/contained_matrices.h"

namespace glslx::spirv {

/// For a matrix type whose registers are words with several components each, the axis along which those lie.
using PackedTypes = std::map<ResultId, size_t>;

/// Picks, among `types`, the narrow ones that are only loaded, moved and multiplied. No shader can tell where their
/// components are, so neighbours along the inner dimension can share a word, and be loaded and exchanged at once. The
/// two factors of a multiply-add are both picked or both left.
PackedTypes choose_packed_types(const Module& module, const ContainedMatrices& contained,
                                const std::set<ResultId>& types);

}  // namespace glslx::spirv
