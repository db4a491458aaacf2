#include "glslang-ext/base/resource_limits.h"

namespace glslx {

std::span<const int32_t> values_of(const ResourceLimits& limits, ResourceLimit limit) {
  switch (limit) {
// clang-format off
#define LIMIT(constant, field, ...) case ResourceLimit::constant: return {&limits.field, 1};
#define LIMIT_XYZ(constant, field, ...) case ResourceLimit::constant: return limits.field;
// clang-format on
#include "glslang-ext/base/resource_limits.def"
#undef LIMIT_XYZ
#undef LIMIT
  }
  return {};
}

}  // namespace glslx
