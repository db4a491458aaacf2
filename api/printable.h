#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Text from a shader, a module or a path, in a form that can send no command to a terminal.

namespace glslang_ext {

inline bool is_trailing_byte(char byte) { return (static_cast<uint8_t>(byte) & 0xC0) == 0x80; }

/// `column` is where the text starts; returns where it ends.
size_t append_printable(std::string& out, std::string_view text, size_t column = 0);

/// Keeps the line ends.
std::string printable_lines(std::string_view text);

}  // namespace glslang_ext
