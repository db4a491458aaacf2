#pragma once

#include <string>
#include <string_view>

// Text as it comes from files and options.

namespace glslx {

/// By its byte order mark, or by the zero halves of its first two characters.
constexpr bool is_utf16(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return true;
  return text.size() >= 4 && (text[0] == '\0' && text[2] == '\0') != (text[1] == '\0' && text[3] == '\0');
}

constexpr std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

/// Makes a directive from an option one line, whatever it holds, and ends that line.
inline std::string as_one_line(std::string directive) {
  for (char& letter : directive) {
    if (letter == '\n' || letter == '\r') letter = ' ';
  }
  return directive.append(directive.ends_with('\\') ? " \n" : "\n");
}

}  // namespace glslx
