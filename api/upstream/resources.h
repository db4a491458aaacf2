#pragma once

#include <glslang/Include/ResourceLimits.h>

#include "glslang_ext/resource_limits.h"

namespace glslang_ext::upstream {

/// Upstream's defaults, with the limits that both compilers know taken from `limits`.
TBuiltInResource resources_for(const ResourceLimits& limits);

}  // namespace glslang_ext::upstream
