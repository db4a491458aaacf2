#include "glslang-ext/parse/parser.h"
#include "glslang-ext/sema/access.h"
#include "glslang-ext/sema/call.h"
#include "glslang-ext/sema/constructor.h"
#include "glslang-ext/sema/nonuniform.h"
#include "glslang-ext/sema/operator.h"
#include "glslang-ext/sema/primary.h"
#include "glslang-ext/sema/struct_handles.h"

namespace glslx {
namespace {

struct Infix {
  Operation operation = Operation::None;
  int precedence = 0;
};

constexpr int kShiftPrecedence = 9;

constexpr Infix infix_of(TokenKind kind) {
  switch (kind) {
    case TokenKind::PipePipe: return {Operation::LogicalOr, 1};
    case TokenKind::CaretCaret: return {Operation::LogicalXor, 2};
    case TokenKind::AmpAmp: return {Operation::LogicalAnd, 3};
    case TokenKind::Pipe: return {Operation::BitOr, 4};
    case TokenKind::Caret: return {Operation::BitXor, 5};
    case TokenKind::Amp: return {Operation::BitAnd, 6};
    case TokenKind::EqualEqual: return {Operation::Equal, 7};
    case TokenKind::BangEqual: return {Operation::NotEqual, 7};
    case TokenKind::Less: return {Operation::Less, 8};
    case TokenKind::Greater: return {Operation::Greater, 8};
    case TokenKind::LessEqual: return {Operation::LessEqual, 8};
    case TokenKind::GreaterEqual: return {Operation::GreaterEqual, 8};
    case TokenKind::LessLess: return {Operation::ShiftLeft, kShiftPrecedence};
    case TokenKind::GreaterGreater: return {Operation::ShiftRight, kShiftPrecedence};
    case TokenKind::Plus: return {Operation::Add, 10};
    case TokenKind::Minus: return {Operation::Subtract, 10};
    case TokenKind::Star: return {Operation::Multiply, 11};
    case TokenKind::Slash: return {Operation::Divide, 11};
    case TokenKind::Percent: return {Operation::Modulo, 11};
    default: return {};
  }
}

constexpr std::optional<Operation> assignment_of(TokenKind kind) {
  switch (kind) {
    case TokenKind::Equal: return Operation::None;
    case TokenKind::PlusEqual: return Operation::Add;
    case TokenKind::MinusEqual: return Operation::Subtract;
    case TokenKind::StarEqual: return Operation::Multiply;
    case TokenKind::SlashEqual: return Operation::Divide;
    case TokenKind::PercentEqual: return Operation::Modulo;
    case TokenKind::AmpEqual: return Operation::BitAnd;
    case TokenKind::PipeEqual: return Operation::BitOr;
    case TokenKind::CaretEqual: return Operation::BitXor;
    case TokenKind::LessLessEqual: return Operation::ShiftLeft;
    case TokenKind::GreaterGreaterEqual: return Operation::ShiftRight;
    default: return std::nullopt;
  }
}

constexpr std::optional<Operation> prefix_of(TokenKind kind) {
  switch (kind) {
    case TokenKind::Plus: return Operation::None;
    case TokenKind::Minus: return Operation::Negate;
    case TokenKind::Bang: return Operation::Not;
    case TokenKind::Tilde: return Operation::Complement;
    case TokenKind::PlusPlus: return Operation::Add;
    case TokenKind::MinusMinus: return Operation::Subtract;
    default: return std::nullopt;
  }
}

constexpr bool ends_item(TokenKind kind) {
  return kind == TokenKind::Comma || kind == TokenKind::Semicolon || kind == TokenKind::RightParen ||
         kind == TokenKind::RightBracket;
}

constexpr bool short_circuits(Operation operation) {
  return operation == Operation::LogicalAnd || operation == Operation::LogicalOr;
}

}  // namespace

ExprId Parser::expression() {
  const SourceRange start = cursor_.peek().range();
  ExprId result = assignment();
  while (cursor_.accept(TokenKind::Comma)) {
    const ExprId next = assignment();
    result = sequence(sema_, result, next, cursor_.range_from(start));
  }
  return result;
}

ExprId Parser::assignment() { return right_associative(true); }

ExprId Parser::conditional_expression() { return right_associative(false); }

/// Gives the latest waiting operator its last operand. `start` becomes that of the result.
ExprId Parser::complete_operator(ExprId last, SourceRange& start) {
  const WaitingOperator waiting = waiting_.back();
  waiting_.pop_back();
  start = waiting.start;
  const SourceRange range = cursor_.range_from(start);
  switch (waiting.form) {
    case Form::Prefix:
      return is_binary(waiting.operation) ? increment(sema_, waiting.operation, last, false, range)
                                          : unary(sema_, waiting.operation, last, range);
    case Form::Binary:
      if (short_circuits(waiting.operation)) --sema_.function.open_choices;
      return binary(sema_, waiting.operation, waiting.first, last, range);
    case Form::Assignment: return assign(sema_, waiting.operation, waiting.first, last, range);
    case Form::Sequence: return sequence(sema_, waiting.first, last, range);
    case Form::Question:
    case Form::Choice: break;
  }
  --sema_.function.open_choices;
  return conditional(sema_, waiting.first, waiting.second, last, range);
}

/// `?:` and assignments. Between `?` and `:` any expression may stand, and after `:` an assignment.
ExprId Parser::right_associative(bool may_assign) {
  // A table has thousands of lone numbers.
  if (cursor_.at(TokenKind::Number) && ends_item(cursor_.peek(1).kind)) return primary_expression();
  const size_t base = waiting_.size();
  for (;; may_assign = true) {
    SourceRange start = cursor_.peek().range();
    ExprId value = binary_expression(1);
    if (cursor_.accept(TokenKind::Question)) {
      ++sema_.function.open_choices;
      waiting_.push_back({.form = Form::Question, .first = value, .start = start});
      continue;
    }
    if (const std::optional<Operation> operation = assignment_of(cursor_.peek().kind); operation && may_assign) {
      cursor_.take();
      waiting_.push_back({.form = Form::Assignment, .operation = *operation, .first = value, .start = start});
      continue;
    }

    while (waiting_.size() > base && waiting_.back().form != Form::Question) value = complete_operator(value, start);
    if (waiting_.size() == base) return value;
    if (cursor_.accept(TokenKind::Comma)) {
      waiting_.push_back({.form = Form::Sequence, .first = value, .start = start});
    } else {
      cursor_.expect(TokenKind::Colon);
      waiting_.back().form = Form::Choice;
      waiting_.back().second = value;
    }
  }
}

ExprId Parser::binary_expression(int lowest_precedence) {
  const size_t base = waiting_.size();
  for (;;) {
    SourceRange start = cursor_.peek().range();
    ExprId value = unary_expression();
    const Infix infix = infix_of(cursor_.peek().kind);
    while (waiting_.size() > base && waiting_.back().precedence >= infix.precedence) {
      value = complete_operator(value, start);
    }
    if (infix.precedence < lowest_precedence) return value;
    cursor_.take();
    if (short_circuits(infix.operation)) ++sema_.function.open_choices;
    waiting_.push_back({Form::Binary, infix.operation, infix.precedence, value, {}, start});
  }
}

ExprId Parser::type_operand() { return binary_expression(kShiftPrecedence); }

ExprId Parser::unary_expression() {
  const size_t base = waiting_.size();
  while (const std::optional<Operation> operation = prefix_of(cursor_.peek().kind)) {
    waiting_.push_back({.form = Form::Prefix, .operation = *operation, .start = cursor_.take().range()});
  }
  ExprId value = postfix_expression();
  for (SourceRange start; waiting_.size() > base;) value = complete_operator(value, start);
  return value;
}

ExprId Parser::postfix_expression() {
  const SourceRange start = cursor_.peek().range();
  ExprId result = primary_expression();
  for (;;) {
    if (cursor_.at(TokenKind::LeftBracket)) {
      const Cursor::Nested nested(cursor_);
      cursor_.take();
      const ExprId index = expression();
      cursor_.expect(TokenKind::RightBracket);
      result = subscript(sema_, result, index, cursor_.range_from(start));
    } else if (cursor_.accept(TokenKind::Dot)) {
      result = field_or_method(result, start);
    } else if (cursor_.at(TokenKind::PlusPlus) || cursor_.at(TokenKind::MinusMinus)) {
      const Operation operation = cursor_.take().kind == TokenKind::PlusPlus ? Operation::Add : Operation::Subtract;
      result = increment(sema_, operation, result, true, cursor_.range_from(start));
    } else {
      return sema_.gathered.has_handle_slots ? resolve_handle(sema_, result) : result;
    }
  }
}

ExprId Parser::field_or_method(ExprId whole, SourceRange start) {
  const SourceRange name_range = cursor_.peek().range();
  const NameId name = cursor_.expect_name();
  if (!cursor_.accept(TokenKind::LeftParen))
    return select_field(sema_, whole, name, name_range, cursor_.range_from(start));
  cursor_.expect(TokenKind::RightParen);
  return call_method(sema_, whole, name, cursor_.range_from(start));
}

ExprId Parser::primary_expression() {
  const Token token = cursor_.peek();
  switch (token.kind) {
    case TokenKind::Identifier: return word_expression();
    case TokenKind::Number: return number_literal(sema_, cursor_.take().name(), token.range());
    case TokenKind::String:
      return make_expr(
          sema_,
          {.kind = ExprKind::String, .type = kStringType, .payload = string_literal().index, .range = token.range()});
    case TokenKind::LeftParen: return parenthesized();
    default: cursor_.fail("an expression"); return kErrorExpr;
  }
}

ExprId Parser::parenthesized() {
  const Cursor::Nested nested(cursor_);
  const SourceRange start = cursor_.take().range();
  if (cursor_.peek(1).kind == TokenKind::RightParen && at_type()) return cast_expression(start);
  if (sema_.has(Feature::Typecast) && cursor_.at(KeywordKind::GenericType) && !at_constructor())
    return cast_expression(start);
  const ExprId inner = expression();
  cursor_.expect(TokenKind::RightParen);
  return inner;
}

/// What follows the `(` of `(type) value`.
ExprId Parser::cast_expression(SourceRange start) {
  if (!sema_.has(Feature::Typecast)) {
    const NameId type = cursor_.take().name();
    sema_.report(Diag::CastSyntax, start.to(cursor_.take().range()), {type});
    unary_expression();
    return kErrorExpr;
  }
  const TypeId type = type_name();
  cursor_.expect(TokenKind::RightParen);
  const ExprId value = unary_expression();
  return cast(sema_, type, value, cursor_.range_from(start));
}

ExprId Parser::word_expression() {
  const Token token = cursor_.peek();
  const Keyword keyword = cursor_.keyword(token);
  if (at_type() || (cursor_.peek(1).kind == TokenKind::Less && at_unknown_type())) {
    const TypeId type = type_specifier();
    const Exprs arguments = call_arguments();
    return construct(sema_, type, arguments, cursor_.range_from(token.range()));
  }
  if (keyword.kind == KeywordKind::Intrinsic) return decorated_expression();
  if (keyword.kind == KeywordKind::Bool) {
    const SourceRange range = cursor_.take().range();
    return make_constant(sema_, sema_.program.constants.boolean(keyword.value != 0), range);
  }
  if (keyword.kind == KeywordKind::Qualifier && static_cast<Qualifier>(keyword.value) == Qualifier::NonUniform) {
    sema_.require(keyword.feature, token.range(), cursor_.take().name());
    const Cursor::Nested nested(cursor_);
    cursor_.expect(TokenKind::LeftParen);
    const ExprId operand = assignment();
    cursor_.expect(TokenKind::RightParen);
    return mark_nonuniform(sema_, operand, cursor_.range_from(token.range()));
  }
  if (keyword.kind != KeywordKind::None && !cursor_.at_name()) {
    cursor_.fail("an expression");
    return kErrorExpr;
  }
  cursor_.take();
  if (!cursor_.at(TokenKind::LeftParen)) return name_reference(sema_, token.name(), token.range());
  Exprs arguments = call_arguments();
  if (sema_.gathered.has_handle_slots) arguments = with_handles(sema_, arguments);
  return call(sema_, token.name(), token.range(), arguments, cursor_.range_from(token.range()));
}

Exprs Parser::call_arguments() {
  const Cursor::Nested nested(cursor_);
  Exprs arguments;
  cursor_.expect(TokenKind::LeftParen);
  const Keyword first = cursor_.keyword(cursor_.peek());
  if (first.kind == KeywordKind::Type && TypeId(first.value) == kVoidType &&
      cursor_.peek(1).kind == TokenKind::RightParen)
    cursor_.take();
  if (cursor_.accept(TokenKind::RightParen)) return arguments;
  do {
    arguments.push_back(assignment());
  } while (cursor_.accept(TokenKind::Comma));
  cursor_.expect(TokenKind::RightParen);
  return arguments;
}

ExprId Parser::initializer(TypeId type) {
  const SourceRange start = cursor_.peek().range();
  if (!cursor_.accept(TokenKind::LeftBrace)) return assignment();
  const Cursor::Nested nested(cursor_);
  Exprs items;
  while (!cursor_.at(TokenKind::RightBrace)) {
    items.push_back(initializer(list_item_type(sema_, type, items.size())));
    if (!cursor_.accept(TokenKind::Comma)) break;
  }
  cursor_.expect(TokenKind::RightBrace);
  return initializer_list(sema_, type, items, cursor_.range_from(start));
}

}  // namespace glslx
