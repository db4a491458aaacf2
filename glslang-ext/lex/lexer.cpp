#include "glslang-ext/lex/lexer.h"

#include <algorithm>
#include <array>
#include <string>

#include "glslang-ext/base/eight_bytes.h"
#include "glslang-ext/base/limits.h"
#include "glslang-ext/lex/characters.h"

namespace glslx {
namespace {

const char* skip_digits(const char* at) {
  while (is_digit(*at)) ++at;
  return at;
}

const char* skip_word(const char* at) {
  while (is_word_character(*at)) ++at;
  return at;
}

/// Letters and digits run on as in C, so that `2D` can be pasted. Unlike in C, `0xE+1` and `1.0.xx` are three tokens.
const char* skip_number(const char* at) {
  at = skip_digits(at);
  if (*at == '.') at = skip_digits(at + 1);
  if ((*at == 'e' || *at == 'E') && (at[1] == '+' || at[1] == '-')) at += 2;
  return skip_word(at);
}

/// A string without a closing quote is one stray token that ends with its line.
Lexeme scan_string(const char* quote) {
  bool is_escaped = false;
  for (const char* at = quote + 1;; ++at) {
    if (*at == '\n' || *at == '\0' || is_continuation(at)) return {TokenKind::Stray, at};
    if (*at == '"' && !is_escaped) return {TokenKind::String, at + 1};
    is_escaped = *at == '\\' && !is_escaped;
  }
}

/// Keeps the bytes of one UTF-8 character together.
Lexeme scan_stray(const char* text) {
  const char* at = text + 1;
  if (static_cast<uint8_t>(*text) >= 0xC0) {
    while (at < text + 4 && (static_cast<uint8_t>(*at) & 0xC0) == 0x80) ++at;
  }
  return {TokenKind::Stray, at};
}

Lexeme scan_operator(const char* text, TokenKind alone, TokenKind with_equal) {
  return text[1] == '=' ? Lexeme{with_equal, text + 2} : Lexeme{alone, text + 1};
}

Lexeme scan_operator(const char* text, TokenKind alone, TokenKind with_equal, TokenKind doubled) {
  return text[1] == text[0] ? Lexeme{doubled, text + 2} : scan_operator(text, alone, with_equal);
}

/// The punctuators that start no longer one, and `End` for other characters. They are half of all tokens.
constexpr auto kSimplePunctuators = [] {
  std::array<TokenKind, 256> table{};
  table['('] = TokenKind::LeftParen;
  table[')'] = TokenKind::RightParen;
  table['['] = TokenKind::LeftBracket;
  table[']'] = TokenKind::RightBracket;
  table['{'] = TokenKind::LeftBrace;
  table['}'] = TokenKind::RightBrace;
  table[','] = TokenKind::Comma;
  table[':'] = TokenKind::Colon;
  table[';'] = TokenKind::Semicolon;
  table['?'] = TokenKind::Question;
  table['~'] = TokenKind::Tilde;
  return table;
}();

TokenKind simple_punctuator(char c) { return kSimplePunctuators[static_cast<uint8_t>(c)]; }

Lexeme scan_punctuator(const char* text) {
  switch (*text) {
    case '.':
      return is_digit(text[1]) ? Lexeme{TokenKind::Number, skip_number(text)} : Lexeme{TokenKind::Dot, text + 1};
    case '*': return scan_operator(text, TokenKind::Star, TokenKind::StarEqual);
    case '/': return scan_operator(text, TokenKind::Slash, TokenKind::SlashEqual);
    case '%': return scan_operator(text, TokenKind::Percent, TokenKind::PercentEqual);
    case '!': return scan_operator(text, TokenKind::Bang, TokenKind::BangEqual);
    case '=': return scan_operator(text, TokenKind::Equal, TokenKind::EqualEqual);
    case '+': return scan_operator(text, TokenKind::Plus, TokenKind::PlusEqual, TokenKind::PlusPlus);
    case '-': return scan_operator(text, TokenKind::Minus, TokenKind::MinusEqual, TokenKind::MinusMinus);
    case '&': return scan_operator(text, TokenKind::Amp, TokenKind::AmpEqual, TokenKind::AmpAmp);
    case '|': return scan_operator(text, TokenKind::Pipe, TokenKind::PipeEqual, TokenKind::PipePipe);
    case '^': return scan_operator(text, TokenKind::Caret, TokenKind::CaretEqual, TokenKind::CaretCaret);
    case '<':
      return text[1] == '<' ? scan_operator(text + 1, TokenKind::LessLess, TokenKind::LessLessEqual)
                            : scan_operator(text, TokenKind::Less, TokenKind::LessEqual);
    case '>':
      return text[1] == '>' ? scan_operator(text + 1, TokenKind::GreaterGreater, TokenKind::GreaterGreaterEqual)
                            : scan_operator(text, TokenKind::Greater, TokenKind::GreaterEqual);
    case '#': return text[1] == '#' ? Lexeme{TokenKind::HashHash, text + 2} : Lexeme{TokenKind::Hash, text + 1};
    case '"': return scan_string(text);
    default: return scan_stray(text);
  }
}

inline Lexeme scan_word(const char* text) {
  return is_digit(*text) ? Lexeme{TokenKind::Number, skip_number(text)}
                         : Lexeme{TokenKind::Identifier, skip_word(text + 1)};
}

}  // namespace

Lexeme scan_lexeme(const char* text) {
  if (const TokenKind kind = simple_punctuator(*text); kind != TokenKind::End) return {kind, text + 1};
  return is_word_character(*text) ? scan_word(text) : scan_punctuator(text);
}

Lexer::Lexer(PlacedText source, Names& names, Diagnostics& diagnostics)
    : begin_(source.text.data()),
      end_(begin_ + source.text.size()),
      cursor_(begin_),
      base_(source.loc),
      names_(names),
      diagnostics_(diagnostics) {}

void Lexer::read(Token& token) {
  skip_white_space();
  const char* start = cursor_;
  if (const TokenKind kind = simple_punctuator(*start); kind != TokenKind::End)
    return start_token(token, kind, start, start + 1);
  if (is_word_character(*start) && read_short_word(token)) return;
  if (start == end_ || *start == '\n') {
    token = {.loc = loc()};
    return;
  }

  const Lexeme lexeme = is_word_character(*start) ? scan_word(start) : scan_punctuator(start);
  if (is_continuation(lexeme.end)) return read_continued_token(token, start);
  start_token(token, lexeme.kind, start, lexeme.end);
  if (has_name(lexeme.kind)) name_token(token, {start, lexeme.end});
}

/// Most names and numbers have fewer than eight characters. False for the others.
[[gnu::always_inline]] inline bool Lexer::read_short_word(Token& token) {
  const char* start = cursor_;
  if (!has_eight_bytes(start)) return false;
  const EightBytes bytes = EightBytes::at(start);
  const size_t size = bytes.leading_word_characters();
  if (size == EightBytes::kSize) return false;
  const char next = start[size];
  const bool is_number = is_digit(*start);
  if (next == '\\' || (is_number && (next == '.' || next == '+' || next == '-'))) return false;
  start_token(token, is_number ? TokenKind::Number : TokenKind::Identifier, start, start + size);
  token.value = names_.intern_short({start, size}, bytes.first(size)).index;
  return true;
}

bool Lexer::is_at_left_paren() {
  skip_white_space();
  return *cursor_ == '(';
}

std::optional<Token> Lexer::next_header_name() {
  skip_white_space();
  if (*cursor_ != '"' && *cursor_ != '<') return std::nullopt;
  const char* start = cursor_;
  const char closer = *start == '<' ? '>' : '"';
  std::string spelling(1, *start);
  const char* at = start;
  do {
    at = skip_continuations(at + 1);
    if (*at == '\n' || *at == '\0') return std::nullopt;
    spelling += *at;
  } while (*at != closer);
  Token token;
  start_token(token, TokenKind::Stray, start, at + 1);
  name_token(token, spelling);
  return token;
}

/// Sets all but the name, and moves the cursor to `end`.
inline void Lexer::start_token(Token& token, TokenKind kind, const char* start, const char* end) {
  const auto length = static_cast<uint16_t>(std::min<ptrdiff_t>(end - start, UINT16_MAX));
  token = {kind, pending_flags_, length, 0, loc_of(start)};
  pending_flags_ = 0;
  cursor_ = end;
}

inline void Lexer::name_token(Token& token, std::string_view spelling) {
  if (token.kind == TokenKind::String) spelling = {spelling.data() + 1, spelling.size() - 2};
  if (spelling.size() > limits::kTokenLength) report_too_long(token);
  token.value = names_.intern(spelling).index;
}

[[gnu::cold]] void Lexer::report_too_long(Token token) {
  diagnostics_.fail(Diag::TokenTooLong, token.range(), {std::to_string(limits::kTokenLength)});
  cursor_ = end_;
}

/// Joins lines into a copy and scans that, so that the usual path need not look for continuations.
void Lexer::read_continued_token(Token& token, const char* start) {
  constexpr size_t kLongest = limits::kTokenLength + 3;
  std::string joined;
  for (const char* at = start; at != end_ && *at != '\n' && joined.size() < kLongest; at = skip_continuations(at + 1)) {
    if (is_blank(*at) && *start != '"') break;
    joined += *at;
  }
  const Lexeme lexeme = scan_lexeme(joined.c_str());
  const std::string_view spelling(joined.c_str(), lexeme.end);
  const char* end = start;
  for (size_t count = 0; count < spelling.size(); ++count) end = skip_continuations(end) + 1;
  start_token(token, lexeme.kind, start, end);
  if (has_name(lexeme.kind)) name_token(token, spelling);
}

/// Stops at a line feed only inside a directive.
[[gnu::always_inline]] inline void Lexer::skip_white_space() {
  const char* at = cursor_;
  uint8_t flags = pending_flags_;
  for (;;) {
    if (*at == ' ') {
      flags |= kSpaceBefore;
      while (*++at == ' ') continue;
    }
    if (*at > ' ' && *at != '/' && *at != '\\') break;

    if (*at == '\n' && !in_directive_) {
      flags |= kSpaceBefore | kStartsLine;
      ++at;
      for (size_t indent = EightBytes::kSize; indent == EightBytes::kSize && has_eight_bytes(at); at += indent)
        indent = EightBytes::at(at).leading(' ');
    } else if (is_blank(*at)) {
      flags |= kSpaceBefore;
      ++at;
    } else if (is_continuation(at)) {
      at += 2;
    } else if (const char* after = *at == '/' ? skip_comment(at) : at; after != at) {
      flags |= kSpaceBefore;
      at = after;
    } else {
      break;
    }
  }
  cursor_ = at;
  pending_flags_ = flags;
}

}  // namespace glslx
