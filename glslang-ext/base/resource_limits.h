#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace glslx {

/// The limits of the device that a shader is meant for. The compiler's own are in limits.h.
struct ResourceLimits {
#define LIMIT(constant, field, upstream, feature, value) int32_t field = value;
#define LIMIT_XYZ(constant, field, upstream, feature, ...) std::array<int32_t, 3> field{__VA_ARGS__};
#include "glslang-ext/base/resource_limits.def"
#undef LIMIT_XYZ
#undef LIMIT

  friend bool operator==(const ResourceLimits&, const ResourceLimits&) = default;
};

/// Names a field of `ResourceLimits` in a table.
enum class ResourceLimit : uint8_t {
#define LIMIT(constant, ...) constant,
#define LIMIT_XYZ LIMIT
#include "glslang-ext/base/resource_limits.def"
#undef LIMIT_XYZ
#undef LIMIT
};

/// One value, or one for each axis.
std::span<const int32_t> values_of(const ResourceLimits& limits, ResourceLimit limit);

}  // namespace glslx
