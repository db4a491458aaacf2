#include "api/upstream/resources.h"

#include <glslang/Public/ResourceLimits.h>

namespace glslang_ext::upstream {

TBuiltInResource resources_for(const ResourceLimits& limits) {
  struct : TBuiltInResource {
    int maxInputAttachments;  // NOLINT(readability-identifier-naming): the one row that upstream has no field for.
  } resources{*GetDefaultResources(), 0};
#define LIMIT(constant, field, upstream, ...) resources.upstream = limits.field;
#define LIMIT_XYZ(constant, field, upstream, ...) \
  resources.upstream##X = limits.field[0];        \
  resources.upstream##Y = limits.field[1];        \
  resources.upstream##Z = limits.field[2];
#include "glslang-ext/base/resource_limits.def"
#undef LIMIT_XYZ
#undef LIMIT
  return resources;
}

}  // namespace glslang_ext::upstream
