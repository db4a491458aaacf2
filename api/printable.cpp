#include "api/printable.h"

#include <algorithm>

namespace glslang_ext {
namespace {

constexpr size_t kTabStop = 4;

struct Character {
  char32_t code = 0;
  size_t size = 0;  ///< Zero for bytes that are not UTF-8.
};

Character first_character(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || size > text.size()) return {};
  char32_t code = lead & (0x7FU >> size);
  for (size_t at = 1; at < size; ++at) {
    if (!is_trailing_byte(text[at])) return {};
    code = code << 6 | (static_cast<uint8_t>(text[at]) & 0x3FU);
  }
  const char32_t smallest = size == 4 ? 0x10000 : size == 3 ? 0x800 : 0x80;
  const bool is_valid = code >= smallest && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return is_valid ? Character{code, size} : Character{};
}

/// Control characters, and those that are invisible or that break or reorder a line.
bool is_unprintable(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0xA0) || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF;
}

/// The columns that a terminal gives a character. `wcwidth` would depend on the locale of the host program.
size_t width_of(char32_t code) {
  const auto in = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
  if (in(0x300, 0x36F) || in(0xFE00, 0xFE0F)) return 0;
  const bool is_wide = in(0x1100, 0x115F) || in(0x2E80, 0xA4CF) || in(0xAC00, 0xD7A3) || in(0xF900, 0xFAFF) ||
                       in(0xFE30, 0xFE6F) || in(0xFF00, 0xFF60) || in(0xFFE0, 0xFFE6) || in(0x1F300, 0x1FAFF) ||
                       in(0x20000, 0x3FFFD);
  return is_wide ? 2 : 1;
}

std::string hexadecimal(uint32_t value, size_t digits) {
  std::string text(digits, '0');
  for (size_t at = digits; at-- != 0; value >>= 4) text[at] = "0123456789ABCDEF"[value & 0xF];
  return text;
}

}  // namespace

size_t append_printable(std::string& out, std::string_view text, size_t column) {
  while (!text.empty()) {
    const Character character = first_character(text);
    const size_t start = out.size();
    if (character.size == 0) {
      out.append("<").append(hexadecimal(static_cast<uint8_t>(text[0]), 2)).append(">");
      column += out.size() - start;
    } else if (character.code == '\t') {
      out.append(kTabStop - column % kTabStop, ' ');
      column += out.size() - start;
    } else if (is_unprintable(character.code)) {
      out.append("<U+").append(hexadecimal(character.code, 4)).append(">");
      column += out.size() - start;
    } else {
      out.append(text.substr(0, character.size));
      column += width_of(character.code);
    }
    text.remove_prefix(std::max<size_t>(character.size, 1));
  }
  return column;
}

std::string printable_lines(std::string_view text) {
  std::string out;
  for (size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    append_printable(out, text.substr(0, end));
    out += '\n';
    text.remove_prefix(end + 1);
  }
  append_printable(out, text);
  return out;
}

}  // namespace glslang_ext
