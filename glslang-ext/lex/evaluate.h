#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "glslang-ext/base/diagnostic.h"
#include "glslang-ext/base/names.h"
#include "glslang-ext/lex/token.h"

namespace glslx {

/// Computes the integer expressions of `#if` and `#line`. GLSL defers to the C++ preprocessor here, so values have
/// 64 bits and are signed unless a literal makes them unsigned.
class Evaluator {
 public:
  /// `tokens` has its macros and `defined` replaced, and closes with `End`. `directive` is for messages.
  Evaluator(std::span<const Token> tokens, std::string_view directive, bool names_are_zero, const Names& names,
            Diagnostics& diagnostics)
      : tokens_(tokens),
        directive_(directive),
        names_are_zero_(names_are_zero),
        names_(names),
        diagnostics_(diagnostics) {}

  /// Reads one expression. Nothing after an error.
  std::optional<int64_t> evaluate();
  /// The first token that has not been read.
  Token peek() const { return tokens_[at_]; }
  /// Passes over that token, which is not `End`.
  void skip() { ++at_; }

 private:
  struct Value {
    uint64_t bits = 0;
    bool is_unsigned = false;
  };

  /// An operator whose right side is being read.
  struct Waiting {
    Value left;
    Token operation;
    bool is_live;
  };

  Value binary(bool is_live);
  Value unary(bool is_live);
  Value primary(bool is_live);
  Value literal(Token token);
  Value apply(Token operation, Value left, Value right, bool is_live);
  Value divide(Token operation, Value left, Value right, bool is_live);
  Value shift(Token operation, Value left, Value right, bool is_live);
  Value fail(Diag id, Token token, List<std::string_view> arguments);

  std::span<const Token> tokens_;
  std::string_view directive_;
  bool names_are_zero_;
  const Names& names_;
  Diagnostics& diagnostics_;
  SmallVector<Waiting> waiting_;
  size_t at_ = 0;
  uint32_t depth_ = 0;
  bool has_failed_ = false;
};

}  // namespace glslx
