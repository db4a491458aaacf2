// The `?:` operator.

#include <optional>

#include "SPIRV/lower/function.h"

namespace glslx::spirv {

/// A `?:` whose last side is being emitted, or a conversion between two of a chain.
struct FunctionLowering::OpenChoice {
  const Expr* expr;
  std::optional<Place> result{};  ///< Larger values meet in memory, which every driver handles for every type.
  Words sources{};
};

void FunctionLowering::begin_choice(std::vector<OpenChoice>& open, const Expr& expr, Value condition) {
  OpenChoice& choice = open.emplace_back(OpenChoice{&expr});
  if (!types_[expr.type].is_scalar_or_vector() && expr.type != kVoidType) choice.result = memory_.temporary(expr.type);
  flow_.begin_if(condition.id, 0, true);
}

void FunctionLowering::end_side(OpenChoice& choice, Value chosen) {
  if (choice.result) memory_.store(*choice.result, chosen);
  choice.sources.append({chosen.id, flow_.label()});
}

Value FunctionLowering::end_choice(OpenChoice& choice, Value last) {
  const Expr& expr = *choice.expr;
  if (expr.operation == Operation::Convert) return apply(expr, {last});
  end_side(choice, last);
  flow_.end_selection();
  if (choice.result) return {memory_.load(*choice.result).id, expr.type};
  return {expr.type == kVoidType ? 0 : builder_.emit(Op::Phi, type_ids_.of(expr.type), choice.sources), expr.type};
}

/// `a ? x : b ? y : ...` grows to the right without bound, so it is walked in a loop.
ResultId FunctionLowering::select(const Expr& first) {
  std::vector<OpenChoice> open;
  Value result;
  for (const Expr* link = &first;;) {
    const Arguments operands = program_.operands(*link);
    const Value condition = value(operands[0]);
    if (types_[link->type].is_scalar_or_vector() && may_speculate(operands[1]) && may_speculate(operands[2])) {
      result = apply(*link, {condition, value(operands[1]), value(operands[2])});
      break;
    }
    begin_choice(open, *link, condition);
    end_side(open.back(), value(operands[1]));
    flow_.begin_else();
    if (!program_.next_choice(*link)) {
      result = value(operands[2]);
      break;
    }
    link = enter_conversions(open, operands[2]);
  }
  for (; !open.empty(); open.pop_back()) result = end_choice(open.back(), result);
  return result.id;
}

/// Gives what is converted.
const Expr* FunctionLowering::enter_conversions(std::vector<OpenChoice>& open, ExprId id) {
  const Expr* expr = &program_.exprs[id];
  for (; expr->operation == Operation::Convert; expr = &program_.exprs[program_.operand(*expr, 0)])
    open.push_back({expr});
  return expr;
}

}  // namespace glslx::spirv
