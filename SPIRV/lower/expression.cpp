#include "SPIRV/lower/lowering.h"

namespace glslx::spirv {
namespace {

/// About a comparison of two small sums.
constexpr uint32_t kSpeculatedHeight = 5;

}  // namespace

void Lowering::mark_precision(ResultId id, Precision precision) {
  if (is_relaxed(precision)) builder_.decorate(id, Decoration::RelaxedPrecision);
}

bool Lowering::may_speculate(ExprId id) const {
  return !program_[id].traits.has(ExprTrait::Guarded) && program_[id].height <= kSpeculatedHeight;
}

void Lowering::discard(ExprId id) {
  if (!program_[id].is_place()) {
    value(id);
  } else if (has_address(id)) {
    place(id);
  }
}

ResultId Lowering::evaluate(const Expr& expr) {
  switch (expr.kind) {
    case ExprKind::Constant:
    case ExprKind::Specialized: return static_value(expr);
    case ExprKind::Load: return read(expr);
    case ExprKind::Operation: return expr.is_binary_operation() ? chain(expr) : operation(expr);
    case ExprKind::Sequence: return chain(expr);
    case ExprKind::Assign: return assignment(expr);
    case ExprKind::Call: return call(expr);
    case ExprKind::BuiltinCall: return builtin_call(expr);
    case ExprKind::Decorated: {
      const ResultId id = value(program_.operand(expr, 0)).id;
      decorate(id, {IntrinsicId(expr.payload)});
      return id;
    }
    case ExprKind::ArrayLength: return array_length(expr);
    case ExprKind::FunctionName: return function_id(expr.function());
    case ExprKind::String: return builder_.string(program_.names[NameId(expr.payload)]);
    default: return named_value(expr);
  }
}

ResultId Lowering::read(const Expr& expr) {
  const ExprId source = program_.operand(expr, 0);
  if (!has_address(source)) return value(source).id;
  Place from = place(source);
  builder_.set_location(expr.range.begin);
  const ResultId loaded = load(from).id;
  if (types_[expr.type].is_basic()) mark_precision(loaded, expr.precision);
  return loaded;
}

/// A place in a variable without an address is a part of that variable's value. Its indices are all constants.
ResultId Lowering::named_value(const Expr& place) {
  if (place.kind == ExprKind::Variable) return variables_[place.variable()];
  const Value whole = value(program_.operand(place, 0));
  if (place.kind == ExprKind::Swizzle) return operate(Operation::Swizzle, place.type, {whole}, place.payload).id;
  if (place.kind == ExprKind::Member) return extract(whole, place.payload).id;
  return extract(whole, static_cast<uint32_t>(known_bits(program_.operand(place, 1)).value_or(0))).id;
}

Value Lowering::apply(const Expr& expr, List<Value> operands) {
  builder_.set_location(expr.range.begin);
  is_relaxed_ = is_relaxed(expr.precision);
  is_precise_ = expr.traits.has(ExprTrait::Precise);
  const Value result = operate(expr.operation, expr.type, operands, expr.payload);
  is_relaxed_ = is_precise_ = false;
  return result;
}

Values Lowering::operands_of(const Expr& expr) {
  Values operands;
  for (const ExprId operand : program_.operands(expr)) operands.push_back(value(operand));
  return operands;
}

ResultId Lowering::operation(const Expr& expr) {
  return expr.operation == Operation::Select ? select(expr) : apply(expr, operands_of(expr)).id;
}

/// `a + b + c + ...` and `a, b, c, ...` grow to the left without bound, so they are walked in a loop.
ResultId Lowering::chain(const Expr& last) {
  SmallVector<const Expr*> links{&last};
  for (;;) {
    const Expr& left = program_.exprs[program_.operand(*links.back(), 0)];
    if (left.kind != last.kind || is_binary(left.operation) != is_binary(last.operation)) break;
    links.push_back(&left);
  }
  Value result = value(program_.operand(*links.back(), 0));
  for (; !links.empty(); links.pop_back()) {
    const Expr& link = *links.back();
    const ExprId right = program_.operand(link, 1);
    const bool is_lazy = link.operation == Operation::LogicalAnd || link.operation == Operation::LogicalOr;
    if (link.kind == ExprKind::Sequence) {
      result = value(right);
    } else if (is_lazy && !may_speculate(right)) {
      result = short_circuit(link.operation, result, right);
    } else {
      result = apply(link, {result, value(right)});
    }
  }
  return result.id;
}

Value Lowering::short_circuit(Operation operation, Value left, ExprId right) {
  const ResultId skipped_from = flow_.label();
  if (operation == Operation::LogicalAnd) {
    flow_.begin_if(left.id, 0, false);
  } else {
    flow_.begin_unless(left.id);
  }
  const ResultId evaluated = value(right).id;
  const ResultId evaluated_in = flow_.label();
  flow_.end_selection();
  return {builder_.emit(Op::Phi, type(kBoolType), {left.id, skipped_from, evaluated, evaluated_in}), kBoolType};
}

ResultId Lowering::select(const Expr& expr) {
  const Arguments operands = program_.operands(expr);
  const Value condition = value(operands[0]);
  const bool is_simple = types_[expr.type].is_scalar_or_vector();
  if (is_simple && may_speculate(operands[1]) && may_speculate(operands[2])) {
    return apply(expr, {condition, value(operands[1]), value(operands[2])}).id;
  }

  // Larger values meet in memory, which every driver handles for every type.
  const bool uses_memory = !is_simple && expr.type != kVoidType;
  Place result = uses_memory ? temporary(expr.type) : Place();
  Words sources;
  flow_.begin_if(condition.id, 0, true);
  for (const uint32_t side : {1, 2}) {
    if (side == 2) flow_.begin_else();
    const Value chosen = value(operands[side]);
    if (uses_memory) store(result, chosen);
    sources.append({chosen.id, flow_.label()});
  }
  flow_.end_selection();
  if (uses_memory) return load(result).id;
  return is_simple ? builder_.emit(Op::Phi, type(expr.type), sources) : 0;
}

ResultId Lowering::assignment(const Expr& expr) {
  Place target = place(program_.operand(expr, 0));
  Value assigned = value(program_.operand(expr, 1));
  builder_.set_location(expr.range.begin);
  Value old;
  if (expr.operation != Operation::None) {
    old = load(target);
    assigned = apply(expr, {old, assigned});
  }
  store(target, assigned);
  return expr.traits.has(ExprTrait::Postfix) ? old.id : assigned.id;
}

ResultId Lowering::array_length(const Expr& expr) {
  const Expr member = program_[program_.operand(expr, 0)];
  Place block = place(program_.operand(member, 0));
  const TypeId count = expr.type == kIntType ? kUintType : kUint64Type;
  const ResultId address = pointer(block);
  return convert({builder_.emit(Op::ArrayLength, type(count), {address, member.payload}), count}, expr.type).id;
}

}  // namespace glslx::spirv
