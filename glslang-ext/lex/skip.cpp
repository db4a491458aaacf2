// The part of the lexer that passes over text without making tokens: comments, macro bodies and inactive groups.
// Most of a real shader's text goes this way, so it searches with `memchr` where it can.

#include <algorithm>
#include <cstring>

#include "glslang-ext/lex/characters.h"
#include "glslang-ext/lex/lexer.h"

namespace glslx {
namespace {

/// Whether only white space stands before `at` on its logical line. Text before `floor` is summed up by the flag.
bool starts_line(const char* at, const char* floor, bool floor_starts_line) {
  while (at != floor) {
    --at;
    if (is_blank(*at)) continue;
    if (*at != '\n') return false;
    if (at == floor || at[-1] != '\\') return true;
    --at;
  }
  return floor_starts_line;
}

/// Whether a line has more than white space, whole comments and a final backslash.
bool has_code(std::string_view line) {
  for (;;) {
    while (!line.empty() && is_blank(line[0])) line.remove_prefix(1);
    const size_t close = line.starts_with("/*") ? line.find("*/", 2) : std::string_view::npos;
    if (close == std::string_view::npos) return !line.empty() && line != "\\" && !line.starts_with("//");
    line.remove_prefix(close + 2);
  }
}

}  // namespace

PlacedText Lexer::end_directive() {
  const char* start = cursor_;
  const char* at = start;
  const char* line_end = *at == '\n' ? at : find_line_end(at);
  // Only a block comment can carry the directive beyond the logical line, and strings can hide the start of one.
  if (at != line_end && std::memchr(at, '/', static_cast<size_t>(line_end - at)) != nullptr) {
    while (at < line_end) {
      const char* after = *at == '"' ? skip_string(at) : at;
      if (*at == '/') after = skip_comment(at);
      at = std::max(after, at + 1);
      if (at > line_end) line_end = find_line_end(at);
    }
  }
  cursor_ = line_end;
  in_directive_ = false;
  return {{start, line_end}, loc_of(start)};
}

bool Lexer::jump_to_directive() {
  const DirectiveOffsets& offsets = *directives_;
  while (next_directive_ < offsets.size() && begin_ + offsets[next_directive_] <= cursor_) ++next_directive_;
  in_directive_ = false;
  cursor_ = next_directive_ < offsets.size() ? begin_ + offsets[next_directive_] : end_;
  return next_directive_ < offsets.size();
}

void Lexer::skip_to_known_directive(uint32_t target) {
  in_directive_ = false;
  cursor_ = begin_ + target;
  if (directives_ == nullptr) return;
  next_directive_ = static_cast<size_t>(std::ranges::upper_bound(*directives_, target) - directives_->begin());
}

bool Lexer::skip_to_directive() {
  if (directives_ != nullptr) return jump_to_directive();
  const char* floor = cursor_;
  bool floor_starts_line = (pending_flags_ & kStartsLine) != 0;
  const char* hash = nullptr;
  in_directive_ = false;
  for (const char* at = cursor_;;) {
    if (hash == nullptr || hash < at) hash = find(at, '#');
    if (next_slash_ == nullptr || next_slash_ < at) next_slash_ = find(at, '/');
    if (next_quote_ == nullptr || next_quote_ < at) next_quote_ = find(at, '"');
    at = std::min({hash, next_slash_, next_quote_});
    if (at == end_) break;

    if (at == hash) {
      if (starts_line(at, floor, floor_starts_line)) {
        cursor_ = at + 1;
        return true;
      }
      ++at;
    } else if (at == next_quote_) {
      at = skip_string(at);
    } else if (const char* after = skip_comment(at); after != at) {
      // A line feed follows a line comment, so only a block comment can stand before a directive.
      floor_starts_line = *after != '\n' && starts_line(at, floor, floor_starts_line);
      floor = at = after;
    } else {
      ++at;
    }
  }
  cursor_ = end_;
  return false;
}

/// Returns `slash` if no comment starts there. A line comment ends before its line feed.
const char* Lexer::skip_comment(const char* slash) {
  const char* second = skip_continuations(slash + 1);
  if (*second == '/') return skip_line_comment(second + 1);
  return *second == '*' ? skip_block_comment(slash, second + 1) : slash;
}

const char* Lexer::skip_line_comment(const char* content) {
  const char* line_end = find(content, '\n');
  for (bool may_warn = checks_comments_; line_end != end_ && line_end[-1] == '\\';) {
    const char* backslash = line_end - 1;
    line_end = find(line_end + 1, '\n');
    if (!may_warn || !has_code({backslash + 2, line_end})) continue;
    diagnostics_.report(Diag::CommentContinues, {loc_of(backslash), loc_of(backslash + 1)});
    may_warn = false;
  }
  return line_end;
}

const char* Lexer::skip_block_comment(const char* slash, const char* content) {
  for (const char* star = find(content, '*'); star != end_; star = find(star + 1, '*')) {
    const char* after = skip_continuations(star + 1);
    if (*after == '/') return after + 1;
  }
  diagnostics_.fail(Diag::UnterminatedComment, {loc_of(slash), loc_of(content)});
  return end_;
}

/// A string without a closing quote ends with its line.
const char* Lexer::skip_string(const char* quote) const {
  bool is_escaped = false;
  const char* at = skip_continuations(quote + 1);
  for (; at != end_ && *at != '\n'; at = skip_continuations(at + 1)) {
    if (*at == '"' && !is_escaped) return at + 1;
    is_escaped = *at == '\\' && !is_escaped;
  }
  return at;
}

/// Returns the end of the text if there is no such character.
const char* Lexer::find(const char* from, char wanted) const {
  const void* found = std::memchr(from, wanted, static_cast<size_t>(end_ - from));
  return found != nullptr ? static_cast<const char*>(found) : end_;
}

/// The next line feed that no backslash continues.
const char* Lexer::find_line_end(const char* from) const {
  const char* at = find(from, '\n');
  while (at != end_ && at != from && at[-1] == '\\') at = find(at + 1, '\n');
  return at;
}

}  // namespace glslx
