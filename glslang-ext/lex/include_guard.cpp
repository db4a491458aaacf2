#include "glslang-ext/lex/include_guard.h"

#include "glslang-ext/lex/lexer.h"

namespace glslx {
namespace {

std::string_view read_directive_name(Lexer& lexer, const Names& names) {
  lexer.begin_directive();
  const Token name = lexer.next();
  return name.kind == TokenKind::Identifier ? names[name.name()] : "";
}

/// Reads the first directive. The file has been included before, so that has reported any unbalanced parenthesis.
NameId read_guard_test(Lexer& lexer, const Names& names) {
  if (!starts_directive(lexer.next())) return {};
  const std::string_view directive = read_directive_name(lexer, names);
  const auto next = [&] {
    Token token = lexer.next();
    while (token.kind == TokenKind::LeftParen || token.kind == TokenKind::RightParen) token = lexer.next();
    return token;
  };
  const auto is_defined = [&](Token token) {
    return token.kind == TokenKind::Identifier && names[token.name()] == "defined";
  };
  if (directive != "ifndef" && (directive != "if" || next().kind != TokenKind::Bang || !is_defined(next()))) return {};
  const Token macro = next();
  if (macro.kind != TokenKind::Identifier || next().kind != TokenKind::End) return {};
  lexer.end_directive();
  return macro.name();
}

/// Passes over the group as the reader would if it were inactive. False if no `#endif` is the next to end it.
bool skip_to_endif(Lexer& lexer, const Names& names) {
  for (size_t depth = 0; lexer.skip_to_directive();) {
    const std::string_view directive = read_directive_name(lexer, names);
    if (directive == "if" || directive == "ifdef" || directive == "ifndef") {
      ++depth;
    } else if (depth != 0) {
      if (directive == "endif") --depth;
    } else if (directive == "endif" || directive == "else" || directive == "elif") {
      return directive == "endif";
    }
  }
  return false;
}

}  // namespace

NameId find_include_guard(std::string_view text, Names& names) {
  Diagnostics diagnostics;
  Lexer lexer({text, SourceLoc{1}}, names, diagnostics);
  const NameId macro = read_guard_test(lexer, names);
  if (!macro || !skip_to_endif(lexer, names) || lexer.next().kind != TokenKind::End) return {};
  lexer.end_directive();
  return lexer.next().kind == TokenKind::End && !diagnostics.has_errors() ? macro : NameId();
}

}  // namespace glslx
