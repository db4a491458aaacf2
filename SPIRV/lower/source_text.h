#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "glslang-ext/base/limits.h"

namespace glslx::spirv {

/// The text in one or more pieces that each fit an instruction, cut between UTF-8 characters.
inline std::vector<std::string_view> split_source(std::string_view text) {
  text = text.substr(0, text.find('\0'));
  std::vector<std::string_view> pieces;
  do {
    size_t size = std::min<size_t>(text.size(), size_t{4} * (limits::kInstructionWords - 6));
    for (int step = 0; step < 3 && size < text.size() && (text[size] & 0xC0) == 0x80; ++step) --size;
    pieces.push_back(text.substr(0, size));
    text.remove_prefix(size);
  } while (!text.empty());
  return pieces;
}

}  // namespace glslx::spirv
