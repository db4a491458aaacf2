#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace glslang_ext {

/// Words as C's hexadecimal numbers, with commas between them. The last line has no line feed.
std::string hex_lines(std::span<const uint32_t> words, size_t words_per_line, std::string_view indent);

/// As `glslangValidator -x` writes a module. With a name, it is a C header that defines that array.
std::string as_hex_text(std::span<const uint32_t> words, std::string_view array_name);

}  // namespace glslang_ext
