#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace glslang_ext {

/// None unless all of the text is a number that the type can hold.
template <class Number>
std::optional<Number> whole_number(std::string_view text, int base = 10) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

}  // namespace glslang_ext
