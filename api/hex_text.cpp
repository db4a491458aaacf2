#include "api/hex_text.h"

#include <array>
#include <charconv>

#include "glslang_ext/compile.h"

namespace glslang_ext {

std::string hex_lines(std::span<const uint32_t> words, size_t words_per_line, std::string_view indent) {
  std::string text;
  for (size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i % words_per_line == 0 ? ",\n" : ",";
    if (i % words_per_line == 0) text += indent;
    std::array<char, 8> digits{};
    const size_t count = std::to_chars(digits.data(), digits.data() + digits.size(), words[i], 16).ptr - digits.data();
    text.append("0x").append(digits.size() - count, '0').append(digits.data(), count);
  }
  return text;
}

std::string as_hex_text(std::span<const uint32_t> words, std::string_view array_name) {
  std::string text = "\t// glslang-ext ";
  text.append(version()).append("\n");
  if (!array_name.empty()) text.append("\t #pragma once\nconst uint32_t ").append(array_name).append("[] = {\n");
  text.append(hex_lines(words, 8, "\t")).append("\n");
  if (!array_name.empty()) text.append("};\n");
  return text;
}

}  // namespace glslang_ext
