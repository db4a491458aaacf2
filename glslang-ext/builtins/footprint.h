#pragma once

#include "glslang-ext/base/names.h"
#include "glslang-ext/tree/type.h"

namespace glslx {

/// Makes the structs of GL_NV_shader_texture_footprint, unless `types` has them.
void declare_footprints(Names& names, Types& types);

}  // namespace glslx
