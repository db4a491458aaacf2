#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "glslang-ext/base/diagnostic.h"
#include "glslang-ext/base/eight_bytes.h"
#include "glslang-ext/base/names.h"
#include "glslang-ext/lex/characters.h"
#include "glslang-ext/lex/directive_cache.h"
#include "glslang-ext/lex/token.h"

namespace glslx {

// The bits of `Token::flags` inside the preprocessor.
inline constexpr uint8_t kSpaceBefore = 1;
inline constexpr uint8_t kStartsLine = 2;
/// Marks the name of a macro that was met inside its own expansion.
inline constexpr uint8_t kNeverExpand = 4;
/// In a macro's body: `value` is the index of a parameter.
inline constexpr uint8_t kIsParameter = 8;

constexpr bool starts_directive(Token token) {
  return token.kind == TokenKind::Hash && (token.flags & kStartsLine) != 0;
}

/// Whether `name()` gives the token's text.
constexpr bool has_name(TokenKind kind) {
  return kind == TokenKind::Identifier || kind == TokenKind::Number || kind == TokenKind::String ||
         kind == TokenKind::Stray;
}

/// The text of any token; for a string, without the quotes.
inline std::string_view spelling_of(Token token, const Names& names) {
  return has_name(token.kind) ? names[token.name()] : spelling_of(token.kind);
}

/// Appends the token as it would be written.
inline void append_spelling(std::string& text, Token token, const Names& names) {
  const std::string_view quote = token.kind == TokenKind::String ? "\"" : "";
  text.append(quote).append(spelling_of(token, names)).append(quote);
}

struct Lexeme {
  TokenKind kind;
  const char* end;
};

/// The longest token at the start of `text`, which a NUL follows. It does not look past a line continuation.
Lexeme scan_lexeme(const char* text);

/// A stretch of text and the location of its first byte.
struct PlacedText {
  std::string_view text;
  SourceLoc loc;
};

/// Splits text into tokens, or passes over it without doing so.
class Lexer {
 public:
  /// The text has line feeds for line ends. A NUL follows it, or a line feed if it is the rest of a directive.
  Lexer(PlacedText source, Names& names, Diagnostics& diagnostics);

  /// Gives `End` at the end of the text, and inside a directive at the end of the line.
  Token next() {
    Token token;
    read(token);
    return token;
  }
  /// As `next`, in place. Copying a token whole just after its fields were written stalls the processor.
  void read(Token& token);
  /// Whether `next` would give a left parenthesis.
  bool is_at_left_paren();
  /// Whether a left parenthesis follows with no white space before it.
  bool touches_left_paren() const { return *skip_continuations(cursor_) == '('; }
  /// The location just past what has been read.
  SourceLoc loc() const { return loc_of(cursor_); }
  /// The same place, in bytes from the start of the text.
  uint32_t offset() const { return static_cast<uint32_t>(cursor_ - begin_); }

  void begin_directive() {
    in_directive_ = true;
    pending_flags_ = 0;
  }
  /// Passes over what is left of the directive and returns it.
  PlacedText end_directive();
  /// Reads `"path"` or `<path>`, in which a backslash is an ordinary character. The name includes the delimiters.
  std::optional<Token> next_header_name();

  /// Passes over an inactive group, to just after the next `#` that starts a line. False at the end of the text.
  bool skip_to_directive();
  /// Goes forward to an offset at which `skip_to_directive` stopped in an earlier reading of the text.
  void skip_to_known_directive(uint32_t target);
  /// Lets `skip_to_directive` jump. They may be null.
  void set_directives(const DirectiveOffsets* offsets) { directives_ = offsets; }
  /// Whether to warn of code that a comment swallows. It is off at first, and stays so for text that is read twice.
  void check_comments(bool checks) { checks_comments_ = checks; }

 private:
  SourceLoc loc_of(const char* at) const { return {base_.offset + static_cast<uint32_t>(at - begin_)}; }
  bool has_eight_bytes(const char* at) const { return end_ - at >= ptrdiff_t{EightBytes::kSize}; }
  bool read_short_word(Token& token);
  void start_token(Token& token, TokenKind kind, const char* start, const char* end);
  void name_token(Token& token, std::string_view spelling);
  void read_continued_token(Token& token, const char* start);
  void report_too_long(Token token);
  void skip_white_space();
  bool jump_to_directive();
  const char* skip_comment(const char* slash);
  const char* skip_line_comment(const char* content);
  const char* skip_block_comment(const char* slash, const char* content);
  const char* skip_string(const char* quote) const;
  const char* find(const char* from, char wanted) const;
  const char* find_line_end(const char* from) const;

  const char* begin_;
  const char* end_;
  const char* cursor_;
  SourceLoc base_;
  Names& names_;
  Diagnostics& diagnostics_;
  /// What the white space passed so far says about the next token.
  uint8_t pending_flags_ = kStartsLine;
  bool in_directive_ = false;
  bool checks_comments_ = false;
  /// The next place of each character that matters in an inactive group. Stale once the cursor has passed it.
  const char* next_slash_ = nullptr;
  const char* next_quote_ = nullptr;
  const DirectiveOffsets* directives_ = nullptr;
  size_t next_directive_ = 0;
};

}  // namespace glslx
