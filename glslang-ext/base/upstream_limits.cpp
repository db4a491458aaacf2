#include "glslang-ext/base/upstream_limits.h"

#include <algorithm>
#include <charconv>

#include "glslang-ext/base/outside_text.h"

namespace glslx {
namespace {

constexpr UpstreamLimitInfo kUpstreamLimits[] = {
#define UPSTREAM_LIMIT(name, field, value) {#name, false, value},
#define UPSTREAM_SWITCH(name, field, value) {#name, true, value},
#include "glslang-ext/base/upstream_limits.def"
#undef UPSTREAM_SWITCH
#undef UPSTREAM_LIMIT
};

/// Empty at the end of the text.
std::string_view take_limit_word(std::string_view& text) {
  constexpr std::string_view kSpace = " \t\r\n\v\f";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kSpace));
  text.remove_prefix(word.size());
  return word;
}

}  // namespace

const UpstreamLimitInfo& info(UpstreamLimit limit) { return kUpstreamLimits[static_cast<size_t>(limit)]; }

std::string write_limits(const UpstreamLimits& limits, bool with_switches) {
  std::string text;
  for (uint8_t index = 0; index < static_cast<uint8_t>(UpstreamLimit::Count); ++index) {
    const UpstreamLimitInfo& row = kUpstreamLimits[index];
    if (row.is_switch && !with_switches) continue;
    text.append(row.name).append(" ").append(std::to_string(limits[UpstreamLimit{index}])).append("\n");
  }
  return text;
}

LimitFaults read_limits(std::string_view text, UpstreamLimits& limits) {
  LimitFaults faults;
  text = without_byte_order_mark(text);
  for (std::string_view name = take_limit_word(text); !name.empty(); name = take_limit_word(text)) {
    const std::string_view number = take_limit_word(text);
    int32_t value = 0;
    const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), value);
    if (error != std::errc() || end != number.data() + number.size()) {
      faults.name_without_number = name;
      break;
    }
    const auto* row = std::ranges::find_if(kUpstreamLimits, [&](const auto& each) { return name == each.name; });
    if (row == std::end(kUpstreamLimits)) {
      faults.unknown_names.push_back(name);
    } else {
      limits[static_cast<UpstreamLimit>(row - kUpstreamLimits)] = value;
    }
  }
  return faults;
}

}  // namespace glslx
