#pragma once

#include "glslang-ext/sema/sema.h"

// The lengths of `gl_ClipDistance` and `gl_CullDistance`.

namespace glslx {

/// Upstream lets a shader use all clip or cull distances at once before they have a length. They then get that of
/// `source`, if it has one, or else what has been indexed so far. Gives any other place back as it is.
ExprId size_distances(Sema& sema, ExprId place, TypeId source = kErrorType);
/// Once every array has its length.
void check_distances(Sema& sema);

}  // namespace glslx
