#include "api/upstream/resources.h"

#include <glslang/Public/ResourceLimits.h>

#include <tuple>

namespace glslang_ext::upstream {

TBuiltInResource resources_for(const ResourceLimits& limits) {
  struct : TBuiltInResource {
    int maxInputAttachments;  // NOLINT(readability-identifier-naming): the one row that upstream has no field for.
  } resources{*GetDefaultResources(), 0};
#define LIMIT(constant, field, upstream, ...) resources.upstream = limits.field;
#define AXES(before, after) std::tie(resources.before##X##after, resources.before##Y##after, resources.before##Z##after)
#define LIMIT_XYZ(constant, field, upstream, ...) AXES upstream = std::tuple_cat(limits.field);
#include "glslang-ext/base/resource_limits.def"
#undef LIMIT_XYZ
#undef AXES
#undef LIMIT
  return resources;
}

}  // namespace glslang_ext::upstream
