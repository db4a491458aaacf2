#pragma once

#include "glslang-ext/base/resource_limits.h"
#include "glslang_ext/resource_limits.h"

namespace glslang_ext {

constexpr glslx::ResourceLimits to_internal(const ResourceLimits& given) {
  glslx::ResourceLimits limits;
#define LIMIT(constant, field, ...) limits.field = given.field;
#define LIMIT_XYZ LIMIT
#include "glslang-ext/base/resource_limits.def"
#undef LIMIT_XYZ
#undef LIMIT
  return limits;
}

static_assert(sizeof(ResourceLimits) == sizeof(glslx::ResourceLimits) &&
                  to_internal(ResourceLimits()) == glslx::ResourceLimits(),
              "the public limits must be those of resource_limits.def");

}  // namespace glslang_ext
