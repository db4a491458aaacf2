#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Resource limits as text, which upstream's configuration files and glslc's -flimit share.

namespace glslx {

enum class UpstreamLimit : uint8_t {
#define UPSTREAM_LIMIT(name, ...) name,
#define UPSTREAM_SWITCH UPSTREAM_LIMIT
#include "glslang-ext/base/upstream_limits.def"
#undef UPSTREAM_SWITCH
#undef UPSTREAM_LIMIT
  Count,
};

/// A row of upstream_limits.def. It holds no pointers, so that the table needs no relocation at start-up.
struct UpstreamLimitInfo {
  char name[43];
  bool is_switch;
  int32_t default_value;
};

const UpstreamLimitInfo& info(UpstreamLimit limit);

/// A value for each row of upstream_limits.def, at first its default.
class UpstreamLimits {
 public:
  int32_t& operator[](UpstreamLimit limit) { return values_[static_cast<size_t>(limit)]; }
  int32_t operator[](UpstreamLimit limit) const { return values_[static_cast<size_t>(limit)]; }

 private:
  std::array<int32_t, static_cast<size_t>(UpstreamLimit::Count)> values_{
#define UPSTREAM_LIMIT(name, field, value) value,
#define UPSTREAM_SWITCH UPSTREAM_LIMIT
#include "glslang-ext/base/upstream_limits.def"
#undef UPSTREAM_SWITCH
#undef UPSTREAM_LIMIT
  };
};

/// A line with the name and the value of each limit. glslc leaves the switches out.
std::string write_limits(const UpstreamLimits& limits, bool with_switches = true);

/// Its strings are parts of the text that was read.
struct LimitFaults {
  std::vector<std::string_view> unknown_names;  ///< They were skipped.
  std::string_view name_without_number;         ///< Unless it is empty, reading stopped there.
};

/// Sets the limits that the text names. It is pairs of a name and a 32-bit number, between white space.
LimitFaults read_limits(std::string_view text, UpstreamLimits& limits);

}  // namespace glslx
