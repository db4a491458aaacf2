#include <algorithm>
#include <string>
#include <string_view>

#include "api/printable.h"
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
/// A longer line is cut to this many bytes, of which at most `kWindowLead` lie before the caret.
constexpr size_t kWindow = 160;
constexpr size_t kWindowLead = 60;
constexpr size_t kLineNumberWidth = 4;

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
  void add(const Note& note);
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
  const bool is_glslang = style_ != MessageStyle::Glslc;
  if (is_glslang) add_painted(is_error ? kRed : kMagenta, is_error ? "ERROR: " : "WARNING: ");
  add_place(diagnostic.location);
  if (!is_glslang) add_painted(is_error ? kRed : kMagenta, is_error ? "error: " : "warning: ");
  add_painted(kBold, diagnostic.message);
  out_ += '\n';
  add_excerpt(diagnostic.location);

  for (const Note& note : diagnostic.notes) add(note);
}

void Formatter::add(const Note& note) {
  const bool is_glslang = style_ != MessageStyle::Glslc;
  if (is_glslang) add_painted(kCyan, "NOTE: ");
  add_place(note.location);
  if (!is_glslang) add_painted(kCyan, "note: ");
  append_printable(out_, note.message);
  out_ += '\n';
  add_excerpt(note.location);
}

void Formatter::add_painted(std::string_view colour, std::string_view text) {
  if (colour_) out_ += colour;
  append_printable(out_, text);
  if (colour_) out_ += kReset;
}

void Formatter::add_place(const Location& location) {
  if (location.column != 0 || location.line != 0) {
    const std::string column = style_ == MessageStyle::GlslangWithColumn ? ':' + std::to_string(location.column) : "";
    add_painted(kBold, location.file + ':' + std::to_string(location.line) + column + ": ");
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

std::string format_notes(const std::vector<Note>& notes, MessageStyle style, bool colour) {
  Formatter formatter(style, colour);
  for (const Note& note : notes) formatter.add(note);
  return formatter.take();
}

}  // namespace glslang_ext
