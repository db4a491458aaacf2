#include "glslang-ext/lex/evaluate.h"

#include <string>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/lex/number.h"

namespace glslx {
namespace {

/// Zero for a token that is no binary operator of the preprocessor.
int precedence_of(TokenKind kind) {
  using enum TokenKind;
  switch (kind) {
    case PipePipe: return 1;
    case AmpAmp: return 2;
    case Pipe: return 3;
    case Caret: return 4;
    case Amp: return 5;
    case EqualEqual:
    case BangEqual: return 6;
    case Less:
    case Greater:
    case LessEqual:
    case GreaterEqual: return 7;
    case LessLess:
    case GreaterGreater: return 8;
    case Plus:
    case Minus: return 9;
    case Star:
    case Slash:
    case Percent: return 10;
    default: return 0;
  }
}

bool is_prefix(TokenKind kind) {
  return kind == TokenKind::Plus || kind == TokenKind::Minus || kind == TokenKind::Tilde || kind == TokenKind::Bang;
}

int64_t as_signed(uint64_t bits) { return static_cast<int64_t>(bits); }

uint64_t truth(bool value) { return value ? 1 : 0; }

}  // namespace

std::optional<int64_t> Evaluator::evaluate() {
  const Value value = binary(true);
  if (has_failed_) return std::nullopt;
  return as_signed(value.bits);
}

/// `is_live` is false on the side of `&&` or `||` that does not count, where only the syntax is checked.
/// Operators wait on a stack for their right sides, so that only parentheses recurse.
Evaluator::Value Evaluator::binary(bool is_live) {
  const size_t base = waiting_.size();
  for (;;) {
    Value value = unary(is_live);
    const int precedence = has_failed_ ? 0 : precedence_of(peek().kind);
    for (; waiting_.size() > base && precedence_of(waiting_.back().operation.kind) >= precedence; waiting_.pop_back()) {
      is_live = waiting_.back().is_live;
      value = apply(waiting_.back().operation, waiting_.back().left, value, is_live);
    }
    if (precedence == 0 || has_failed_) return value;
    const Token operation = tokens_[at_++];
    waiting_.push_back({value, operation, is_live});
    if (operation.kind == (value.bits != 0 ? TokenKind::PipePipe : TokenKind::AmpAmp)) is_live = false;
  }
}

Evaluator::Value Evaluator::unary(bool is_live) {
  const size_t first = at_;
  while (is_prefix(peek().kind)) ++at_;
  size_t prefix = at_;
  Value value = primary(is_live);
  while (prefix != first) {
    const TokenKind kind = tokens_[--prefix].kind;
    if (kind == TokenKind::Minus) value.bits = 0 - value.bits;
    if (kind == TokenKind::Tilde) value.bits = ~value.bits;
    if (kind == TokenKind::Bang) value = {truth(value.bits == 0)};
  }
  return value;
}

Evaluator::Value Evaluator::primary(bool is_live) {
  const Token token = peek();
  switch (token.kind) {
    case TokenKind::Number: ++at_; return literal(token);
    case TokenKind::Identifier:
      ++at_;
      if (names_are_zero_ || !is_live) return {};
      if (!diagnostics_.is_relaxed())
        return fail(Diag::DirectiveUndefinedName, token, {names_[token.name()], directive_});
      diagnostics_.report_or_relax(Diag::DirectiveUndefinedName, token.range(), {names_[token.name()], directive_});
      return {};
    case TokenKind::LeftParen: {
      if (depth_ == limits::kNesting) {
        return fail(Diag::DirectiveNestedTooDeep, token, {directive_, std::to_string(limits::kNesting)});
      }
      ++at_;
      ++depth_;
      const Value value = binary(is_live);
      --depth_;
      if (peek().kind != TokenKind::RightParen) return fail(Diag::DirectiveExpected, peek(), {"')'", directive_});
      ++at_;
      return value;
    }
    default: return fail(Diag::DirectiveExpected, token, {"a value", directive_});
  }
}

Evaluator::Value Evaluator::literal(Token token) {
  const std::string_view spelling = names_[token.name()];
  Number number = parse_number(spelling);
  const bool is_unsigned =
      number.kind == NumberKind::Uint16 || number.kind == NumberKind::Uint32 || number.kind == NumberKind::Uint64;
  if (number.fault == NumberFault::TooLarge &&
      (number.kind == NumberKind::Int32 || number.kind == NumberKind::Uint32)) {
    number = parse_number(std::string(spelling) + 'l');
  }
  const bool is_real =
      number.kind == NumberKind::Float16 || number.kind == NumberKind::Float32 || number.kind == NumberKind::Float64;
  if (number.fault != NumberFault::None || is_real) {
    return fail(Diag::DirectiveNumberNotInteger, token, {spelling});
  }
  return {number.integer, is_unsigned || as_signed(number.integer) < 0};
}

Evaluator::Value Evaluator::apply(Token operation, Value left, Value right, bool is_live) {
  const bool is_unsigned = left.is_unsigned || right.is_unsigned;
  const uint64_t a = left.bits;
  const uint64_t b = right.bits;
  const bool is_less = is_unsigned ? a < b : as_signed(a) < as_signed(b);
  switch (operation.kind) {
    case TokenKind::PipePipe: return {truth(a != 0 || b != 0)};
    case TokenKind::AmpAmp: return {truth(a != 0 && b != 0)};
    case TokenKind::Pipe: return {a | b, is_unsigned};
    case TokenKind::Caret: return {a ^ b, is_unsigned};
    case TokenKind::Amp: return {a & b, is_unsigned};
    case TokenKind::EqualEqual: return {truth(a == b)};
    case TokenKind::BangEqual: return {truth(a != b)};
    case TokenKind::Less: return {truth(is_less)};
    case TokenKind::Greater: return {truth(!is_less && a != b)};
    case TokenKind::LessEqual: return {truth(is_less || a == b)};
    case TokenKind::GreaterEqual: return {truth(!is_less)};
    case TokenKind::Plus: return {a + b, is_unsigned};
    case TokenKind::Minus: return {a - b, is_unsigned};
    case TokenKind::Star: return {a * b, is_unsigned};
    case TokenKind::LessLess:
    case TokenKind::GreaterGreater: return shift(operation, left, right, is_live);
    default: return divide(operation, left, right, is_live);
  }
}

Evaluator::Value Evaluator::divide(Token operation, Value left, Value right, bool is_live) {
  const bool is_unsigned = left.is_unsigned || right.is_unsigned;
  const bool is_quotient = operation.kind == TokenKind::Slash;
  if (right.bits == 0) {
    return is_live ? fail(Diag::DirectiveDivisionByZero, operation, {directive_}) : Value{0, is_unsigned};
  }
  if (is_unsigned) return {is_quotient ? left.bits / right.bits : left.bits % right.bits, true};

  const int64_t a = as_signed(left.bits);
  const int64_t b = as_signed(right.bits);
  // The processor traps when the smallest value is divided by -1.
  if (b == -1) return {is_quotient ? 0 - left.bits : 0};
  return {static_cast<uint64_t>(is_quotient ? a / b : a % b)};
}

Evaluator::Value Evaluator::shift(Token operation, Value left, Value right, bool is_live) {
  if (right.bits >= 64) return is_live ? fail(Diag::DirectiveShiftOutOfRange, operation, {directive_}) : left;
  if (operation.kind == TokenKind::LessLess) return {left.bits << right.bits, left.is_unsigned};
  if (left.is_unsigned) return {left.bits >> right.bits, true};
  return {static_cast<uint64_t>(as_signed(left.bits) >> right.bits)};
}

/// Reports only the first fault of an expression.
Evaluator::Value Evaluator::fail(Diag id, Token token, List<std::string_view> arguments) {
  if (!has_failed_) diagnostics_.report(id, token.range(), arguments);
  has_failed_ = true;
  return {};
}

}  // namespace glslx
