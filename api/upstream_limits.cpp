#include "api/upstream_limits.h"

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "glslang-ext/base/letter_case.h"

namespace glslang_ext {
namespace {

using glslx::UpstreamLimit;
using glslx::UpstreamLimits;

/// Where `ResourceLimits` keeps a field of upstream's.
struct OwnLimit {
  char upstream_field[44];
  uint16_t offset;
};

constexpr OwnLimit kOwnLimits[] = {
#define LIMIT(constant, field, upstream, ...) {#upstream, offsetof(ResourceLimits, field)},
#define NAME_X(before, after) #before "X" #after
#define NAME_Y(before, after) #before "Y" #after
#define NAME_Z(before, after) #before "Z" #after
#define LIMIT_XYZ(constant, field, upstream, ...)                           \
  {NAME_X upstream, offsetof(ResourceLimits, field)},                       \
      {NAME_Y upstream, offsetof(ResourceLimits, field) + sizeof(int32_t)}, \
      {NAME_Z upstream, offsetof(ResourceLimits, field) + 2 * sizeof(int32_t)},
#include "glslang-ext/base/resource_limits.def"
#undef LIMIT_XYZ
#undef NAME_Z
#undef NAME_Y
#undef NAME_X
#undef LIMIT
};

/// The bytes of its value. Null for a limit that we do not have.
char* find_own(UpstreamLimit limit, ResourceLimits& limits) {
  std::string field = info(limit).name;
  field[0] = glslx::to_lower(field[0]);
  const auto* own =
      std::ranges::find_if(kOwnLimits, [&](const OwnLimit& each) { return field == each.upstream_field; });
  return own != std::end(kOwnLimits) ? reinterpret_cast<char*>(&limits) + own->offset : nullptr;
}

}  // namespace

void set_limit(ResourceLimits& limits, UpstreamLimit limit, int32_t value) {
  if (char* own = find_own(limit, limits)) std::memcpy(own, &value, sizeof value);
}

UpstreamLimits to_upstream(ResourceLimits limits) {
  UpstreamLimits values;
  for (uint8_t index = 0; index < static_cast<uint8_t>(UpstreamLimit::Count); ++index) {
    const UpstreamLimit limit{index};
    if (const char* own = find_own(limit, limits)) std::memcpy(&values[limit], own, sizeof(int32_t));
  }
  return values;
}

}  // namespace glslang_ext
