#include "glslang-ext/lex/token.h"

#include <cstddef>
#include <iterator>

namespace glslx {

std::string_view spelling_of(TokenKind kind) {
  // clang-format off
  static constexpr char kSpellings[][4] = {
      "(", ")", "[", "]", "{", "}",
      ".", ",", ":", ";", "?",
      "+", "-", "*", "/", "%", "++", "--",
      "!", "~", "&", "|", "^", "&&", "||", "^^", "<<", ">>",
      "<", ">", "<=", ">=", "==", "!=",
      "=", "+=", "-=", "*=", "/=", "%=",
      "&=", "|=", "^=", "<<=", ">>=",
      "#", "##",
  };
  // clang-format on
  constexpr auto kFirst = static_cast<size_t>(TokenKind::LeftParen);
  static_assert(kFirst + std::size(kSpellings) == static_cast<size_t>(TokenKind::Stray));
  const size_t index = static_cast<size_t>(kind) - kFirst;
  return index < std::size(kSpellings) ? kSpellings[index] : "";
}

}  // namespace glslx
