#include "StandAlone/word_format.h"

#include "api/hex_text.h"

namespace glslx::command {
std::string format_words(std::span<const uint32_t> words, WordFormat format, std::string_view array_name) {
  switch (format) {
    case WordFormat::Numbers: return glslang_ext::hex_lines(words, 4, "").append("\n");
    case WordFormat::Initializer: return std::string("{").append(glslang_ext::hex_lines(words, 4, "")).append("}\n");
    case WordFormat::Hex: return glslang_ext::as_hex_text(words, array_name);
    case WordFormat::Binary: break;
  }
  return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

}  // namespace glslx::command
