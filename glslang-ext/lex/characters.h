#pragma once

#include <array>
#include <cstdint>

/// Character classes and line continuations. All text here has line feeds for line ends and a NUL after its end.
namespace glslx {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\v' || c == '\f'; }

inline constexpr auto kWordCharacters = [] {
  std::array<bool, 256> table{};
  for (uint8_t c = 'a'; c <= 'z'; ++c) table[c] = table[c - 'a' + 'A'] = true;
  for (uint8_t c = '0'; c <= '9'; ++c) table[c] = true;
  table['_'] = true;
  return table;
}();

/// A letter, a digit or an underscore.
constexpr bool is_word_character(char c) { return kWordCharacters[static_cast<uint8_t>(c)]; }

constexpr bool is_continuation(const char* at) { return at[0] == '\\' && at[1] == '\n'; }

constexpr const char* skip_continuations(const char* at) {
  while (is_continuation(at)) at += 2;
  return at;
}

}  // namespace glslx
