#pragma once

namespace glslx {

/// Only for ASCII, so that the host program's locale cannot change it.
constexpr char to_lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace glslx
