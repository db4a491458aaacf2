#pragma once

#include <cstdint>

#include "SPIRV/module/requirements.h"
#include "glslang-ext/base/extension.h"

namespace glslx::spirv {

/// A SPIR-V extension whose specification demands a version. The grammar does not say so, and spirv-val does not check.
struct ExtensionVersion {
  char name[40];
  uint8_t spirv_minor;
  Extension source;  ///< The GLSL extension through which a shader gets it.
};

/// Of the required extensions, the one that demands the newest version. Null if none demands any.
const ExtensionVersion* most_demanding_extension(const Requirements& required);

}  // namespace glslx::spirv
