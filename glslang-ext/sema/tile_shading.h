#pragma once

// GL_QCOM_tile_shading.

#include "glslang-ext/sema/qualifier.h"
#include "glslang-ext/sema/sema.h"

namespace glslx {

inline constexpr QualifierSet kTileRateQualifiers{Qualifier::TileRateX, Qualifier::TileRateY, Qualifier::TileRateZ};

/// Gives a uniform with `tile_attachmentQCOM` its storage. `type` is that of its elements.
void make_tile_attachment(Sema& sema, const Qualifiers& qualifiers, Variable& variable, OpaqueType type);

/// A declaration such as `layout(shading_rate_xQCOM = 2) in;`.
void declare_tile_rate(Sema& sema, const Qualifiers& qualifiers);

}  // namespace glslx
