#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "glslang-ext/base/limits.h"

namespace glslx::spirv {

/// The text in one or more pieces that each fit an instruction, cut between UTF-8 characters.
inline std::vector<std::string> split_source(std::string_view source) {
  // A NUL in a comment would end the string.
  std::string cleaned(source);
  std::ranges::replace(cleaned, '\0', ' ');
  std::string_view text = cleaned;
  std::vector<std::string> pieces;
  do {
    size_t size = std::min<size_t>(text.size(), size_t{4} * (limits::kInstructionWords - 6));
    for (int step = 0; step < 3 && size < text.size() && (text[size] & 0xC0) == 0x80; ++step) --size;
    pieces.emplace_back(text.substr(0, size));
    text.remove_prefix(size);
  } while (!text.empty());
  return pieces;
}

}  // namespace glslx::spirv
