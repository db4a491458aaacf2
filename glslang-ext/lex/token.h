#pragma once

#include <cstdint>
#include <string_view>

#include "glslang-ext/base/names.h"
#include "glslang-ext/base/source_loc.h"

namespace glslx {

enum class TokenKind : uint8_t {
  End,
  Identifier,  ///< Keywords too: what is a keyword depends on the extensions, so the parser decides.
  Number,      ///< Any preprocessing number; `parse_number` gives its value.
  String,      ///< The name is the text between the quotes, with escapes as written.

  // Markers for directives that act from their position on.
  Extension,  ///< `value` is an `Extension` and `flags` an `ExtensionBehavior`. `all` marks each supported one.
  Pragma,     ///< `value` is a `Pragma`. Other pragmas leave no marker.

  // clang-format off
  LeftParen, RightParen, LeftBracket, RightBracket, LeftBrace, RightBrace,
  Dot, Comma, Colon, Semicolon, Question,
  Plus, Minus, Star, Slash, Percent, PlusPlus, MinusMinus,
  Bang, Tilde, Amp, Pipe, Caret, AmpAmp, PipePipe, CaretCaret, LessLess, GreaterGreater,
  Less, Greater, LessEqual, GreaterEqual, EqualEqual, BangEqual,
  Equal, PlusEqual, MinusEqual, StarEqual, SlashEqual, PercentEqual,
  AmpEqual, PipeEqual, CaretEqual, LessLessEqual, GreaterGreaterEqual,
  // clang-format on

  Hash,
  HashHash,
  Stray,  ///< A character outside GLSL's set.
};

/// Whether only the preprocessor sees such a token.
constexpr bool is_preprocessor_only(TokenKind kind) {
  return kind == TokenKind::Hash || kind == TokenKind::HashHash || kind == TokenKind::Stray;
}

enum class Pragma : uint8_t {
  UseStorageBuffer,
  UseVulkanMemoryModel,
  UseVariablePointers,
  UseReplicatedComposites,
  PromoteUint32Indices,
  Shader64BitIndexing,
  InvariantAll,
};

struct Token {
  TokenKind kind = TokenKind::End;
  uint8_t flags = 0;  ///< The preprocessor's own, except in an `Extension` marker.
  uint16_t length = 0;
  uint32_t value = 0;
  SourceLoc loc;

  /// The spelling of an identifier, number or string.
  NameId name() const { return NameId(value); }
  SourceRange range() const { return {loc, {loc.offset + length}}; }
};
static_assert(sizeof(Token) == 12);

/// The text of a punctuator.
std::string_view spelling_of(TokenKind kind);

}  // namespace glslx
