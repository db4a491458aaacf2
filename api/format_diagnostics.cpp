#include <algorithm>
#include <string>
#include <string_view>

#include "glslang_ext/compile.h"

namespace glslang_ext {
namespace {

constexpr std::string_view kBold = "\x1b[1m";
constexpr std::string_view kRed = "\x1b[1;31m";
constexpr std::string_view kGreen = "\x1b[1;32m";
constexpr std::string_view kMagenta = "\x1b[1;35m";
constexpr std::string_view kCyan = "\x1b[1;36m";
constexpr std::string_view kReset = "\x1b[0m";

constexpr std::string_view kEllipsis = "...";
constexpr size_t kTabStop = 4;
/// A longer line is cut to this many bytes, of which at most `kWindowLead` lie before the caret.
constexpr size_t kWindow = 160;
constexpr size_t kWindowLead = 60;
constexpr size_t kLineNumberWidth = 4;

struct Character {
  char32_t code = 0;
  size_t size = 0;  ///< Zero for bytes that are not UTF-8.
};

bool is_trailing_byte(char byte) { return (static_cast<uint8_t>(byte) & 0xC0) == 0x80; }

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

/// Appends `text` in a form that is safe for a terminal. `column` is where it starts; returns where it ends.
size_t append_printable(std::string& out, std::string_view text, size_t column = 0) {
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

/// Moves an offset back to the start of its character.
size_t align(std::string_view line, size_t offset) {
  for (int step = 0; step < 3 && offset != 0 && offset < line.size() && is_trailing_byte(line[offset]); ++step)
    --offset;
  return offset;
}

class Formatter {
 public:
  Formatter(MessageStyle style, bool colour) : style_(style), colour_(colour) {}

  void add(const Diagnostic& diagnostic);
  std::string take() { return std::move(out_); }

 private:
  void add_painted(std::string_view colour, std::string_view text);
  void add_place(const Location& location);
  void add_excerpt(const Location& location);

  MessageStyle style_;
  bool colour_;
  std::string out_;
};

void Formatter::add(const Diagnostic& diagnostic) {
  const bool is_error = diagnostic.severity == Severity::Error;
  const bool is_glslang = style_ == MessageStyle::Glslang;
  if (is_glslang) add_painted(is_error ? kRed : kMagenta, is_error ? "ERROR: " : "WARNING: ");
  add_place(diagnostic.location);
  if (!is_glslang) add_painted(is_error ? kRed : kMagenta, is_error ? "error: " : "warning: ");
  add_painted(kBold, diagnostic.message);
  out_ += '\n';
  add_excerpt(diagnostic.location);

  for (const Note& note : diagnostic.notes) {
    if (is_glslang) add_painted(kCyan, "NOTE: ");
    add_place(note.location);
    if (!is_glslang) add_painted(kCyan, "note: ");
    append_printable(out_, note.message);
    out_ += '\n';
    add_excerpt(note.location);
  }
}

void Formatter::add_painted(std::string_view colour, std::string_view text) {
  if (colour_) out_ += colour;
  append_printable(out_, text);
  if (colour_) out_ += kReset;
}

void Formatter::add_place(const Location& location) {
  if (location.column != 0 || location.line != 0) {
    add_painted(kBold, location.file + ':' + std::to_string(location.line) + ": ");
  } else if (!location.file.empty()) {
    add_painted(kBold, location.file + ": ");
  }
}

void Formatter::add_excerpt(const Location& location) {
  if (location.column == 0 || (location.line_text.empty() && location.length != 0)) return;
  const std::string_view line = location.line_text;
  const size_t caret = std::min<size_t>(location.column - 1, line.size());
  size_t first = 0;
  if (line.size() > kWindow && caret > kWindowLead) {
    first = align(line, std::min(caret - kWindowLead, line.size() - kWindow));
  }
  const size_t last = line.size() - first <= kWindow + kEllipsis.size() ? line.size() : align(line, first + kWindow);
  const size_t caret_end = std::min<size_t>(caret + location.length, last);

  const std::string number = std::to_string(location.line);
  const size_t margin = std::max(kLineNumberWidth, number.size());
  out_.append(margin - number.size(), ' ').append(number).append(" | ");
  const size_t lead = first != 0 ? append_printable(out_, kEllipsis) : 0;
  const size_t caret_column = append_printable(out_, line.substr(first, caret - first), lead);
  const size_t end_column = append_printable(out_, line.substr(caret, caret_end - caret), caret_column);
  append_printable(out_, line.substr(caret_end, last - caret_end), end_column);
  if (last != line.size()) out_ += kEllipsis;

  out_.append("\n").append(margin, ' ').append(" | ").append(caret_column, ' ');
  std::string marks(std::max<size_t>(end_column - caret_column, 1), '~');
  marks[0] = '^';
  add_painted(kGreen, marks);
  out_ += '\n';
}

}  // namespace

std::string format_diagnostics(const std::vector<Diagnostic>& diagnostics, MessageStyle style, bool colour) {
  Formatter formatter(style, colour);
  for (const Diagnostic& diagnostic : diagnostics) formatter.add(diagnostic);
  return formatter.take();
}

}  // namespace glslang_ext
