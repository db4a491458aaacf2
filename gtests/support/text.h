#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace glslx::test {

/// `count` copies of a piece of source. In each, `@` becomes the number of the copy, from 0, and `$` the next number.
inline std::string numbered(std::string_view piece, size_t count) {
  std::string text;
  for (size_t copy = 0; copy < count; ++copy) {
    for (const char letter : piece) {
      if (letter == '@' || letter == '$') {
        text += std::to_string(letter == '@' ? copy : copy + 1);
      } else {
        text += letter;
      }
    }
  }
  return text;
}

}  // namespace glslx::test
