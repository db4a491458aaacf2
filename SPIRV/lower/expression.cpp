#include "SPIRV/lower/function.h"

namespace glslx::spirv {
namespace {

/// About a comparison of two small sums.
constexpr uint32_t kSpeculatedHeight = 5;

/// Whether it has an operation whose result is undefined for some operands, such as `sqrt(x)` or `1 << n`.
bool may_be_poison(const Program& program, ExprId root) {
  return program.any_node(root, [&](const Expr& expr) {
    const bool is_partial = expr.operation == Operation::ShiftLeft || expr.operation == Operation::ShiftRight ||
                            (expr.operation == Operation::Divide && is_float(program.types[expr.type].scalar));
    return expr.kind == ExprKind::BuiltinCall || (is_partial && !program[program.operand(expr, 1)].is_constant());
  });
}

}  // namespace

bool FunctionLowering::may_speculate(ExprId id) const {
  return !program_[id].traits.has(ExprTrait::Guarded) && program_[id].height <= kSpeculatedHeight;
}

void FunctionLowering::evaluate_for_effects(ExprId id) {
  if (!program_[id].is_place()) {
    value(id);
  } else if (has_address(id)) {
    place(id);
  }
}

ResultId FunctionLowering::evaluate(const Expr& expr) {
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
      parts_.intrinsics.decorate(id, {IntrinsicId(expr.payload)});
      return id;
    }
    case ExprKind::ArrayLength: return array_length(expr);
    case ExprKind::FunctionName: return parts_.functions.request(expr.function());
    case ExprKind::String: return builder_.string(program_.names[NameId(expr.payload)]);
    case ExprKind::Variable:
    case ExprKind::Member:
    case ExprKind::Index:
    case ExprKind::Swizzle: return named_value(expr);
    // A program with an error is not lowered, and a block has no value.
    case ExprKind::Error:
    case ExprKind::Dereference:
    case ExprKind::Count: break;
  }
  return 0;
}

/// A constant of a type that the device may only be able to store is made by converting a wide one at run time.
ResultId FunctionLowering::static_value(const Expr& expr) {
  const Type shape = types_[expr.type];
  const bool is_storage_only = shape.is_scalar_or_vector() && program_.storage_only_scalars.has(shape.scalar);
  if (!expr.is_constant()) {
    const SpecExprId id = expr.spec_expr();
    if (!is_storage_only || program_.spec_exprs[id].operation != Operation::Convert)
      return parts_.constants.specialized(id);
    const SpecExprId wide = program_.spec_exprs.operands(id)[0];
    return ops_.convert({parts_.constants.specialized(wide), program_.spec_exprs[wide].type}, expr.type).id;
  }
  if (!is_storage_only) return parts_.constants.of(expr.constant());

  const Scalar wide = widened(shape.scalar);
  Words components;
  for (uint32_t i = 0; i < shape.rows; ++i) {
    const Constant part =
        program_.constants[shape.is_scalar() ? expr.constant() : program_.constants.parts(expr.constant())[i]];
    components.push_back(
        parts_.constants.scalar(wide, is_float(wide) ? encode_float(part.as_real(), wide) : part.bits));
  }
  const TypeId wide_type = vector_type(wide, shape.rows);
  return ops_
      .convert({shape.is_scalar() ? components[0] : parts_.constants.composite(wide_type, components), wide_type},
               expr.type)
      .id;
}

ResultId FunctionLowering::read(const Expr& expr) {
  const ExprId source = program_.operand(expr, 0);
  if (!has_address(source)) return value(source).id;
  Place from = place(source);
  builder_.set_range(expr.range);
  const ResultId loaded = memory_.load(from).id;
  if (types_[expr.type].is_basic()) mark_precision(loaded, expr.precision);
  return loaded;
}

/// A place in a variable without an address is a part of that variable's value. Its indices are all constants.
ResultId FunctionLowering::named_value(const Expr& place) {
  if (place.kind == ExprKind::Variable) return local(place.variable()).id;
  const Value whole = value(program_.operand(place, 0));
  if (place.kind == ExprKind::Swizzle) return ops_.operate(Operation::Swizzle, place.type, {whole}, place.payload).id;
  if (place.kind == ExprKind::Member) return ops_.extract(whole, place.payload).id;
  return ops_.extract(whole, static_cast<uint32_t>(known_bits(program_.operand(place, 1)).value_or(0))).id;
}

Value FunctionLowering::apply(const Expr& expr, List<Value> operands) {
  builder_.set_range(expr.range);
  if (expr.operation == Operation::Equal || expr.operation == Operation::NotEqual)
    return {memory_.compare(expr.operation, operands[0], operands[1]), expr.type};
  if (expr.operation == Operation::DynamicExtract && !types_[operands[0].type].is_any_vector())
    return memory_.load_element(memory_.spill(operands[0]), operands[1]);
  const ResultForm form{.is_relaxed = is_relaxed(expr.precision), .is_precise = expr.traits.has(ExprTrait::Precise)};
  return ops_.with(form).operate(expr.operation, expr.type, operands, expr.payload);
}

ResultId FunctionLowering::operation(const Expr& expr) {
  if (expr.operation == Operation::Select) return select(expr);
  Values operands;
  for (const ExprId operand : program_.operands(expr)) operands.push_back(value(operand));
  if (expr.operation == Operation::Construct && expr.payload == kCountedAtRunTime)
    return memory_.concatenate(expr.type, operands);
  return apply(expr, operands).id;
}

/// `a + b + c + ...` and `a, b, c, ...` grow to the left without bound, so they are walked in a loop.
ResultId FunctionLowering::chain(const Expr& last) {
  SmallVector<const Expr*> links{&last};
  for (;;) {
    const Expr& left = program_.exprs[program_.operand(*links.back(), 0)];
    if (left.kind != last.kind || is_binary(left.operation) != is_binary(last.operation)) break;
    links.push_back(&left);
  }
  const ExprId first = program_.operand(*links.back(), 0);
  Value result;
  if (last.kind == ExprKind::Sequence) {
    evaluate_for_effects(first);
  } else {
    result = value(first);
  }
  for (; !links.empty(); links.pop_back()) {
    const Expr& link = *links.back();
    const ExprId right = program_.operand(link, 1);
    const bool is_lazy = link.operation == Operation::LogicalAnd || link.operation == Operation::LogicalOr;
    if (link.kind == ExprKind::Sequence) {
      result = value(right);
    } else if (is_lazy && !may_speculate(right)) {
      result = short_circuit(link.operation, result, right);
    } else if (is_lazy && may_be_poison(program_, right)) {
      // Poison passes through OpLogicalAnd and OpLogicalOr, but not through the side that OpSelect leaves.
      const Value evaluated = value(right);
      const bool is_and = link.operation == Operation::LogicalAnd;
      const Value decided{builder_.bool_constant(!is_and), kBoolType};
      result = ops_.operate(Operation::Select, kBoolType,
                            {result, is_and ? evaluated : decided, is_and ? decided : evaluated});
    } else {
      result = apply(link, {result, value(right)});
    }
  }
  return result.id;
}

Value FunctionLowering::short_circuit(Operation operation, Value left, ExprId right) {
  const ResultId skipped_from = flow_.label();
  if (operation == Operation::LogicalAnd) {
    flow_.begin_if(left.id, 0, false);
  } else {
    flow_.begin_unless(left.id);
  }
  const ResultId evaluated = value(right).id;
  const ResultId evaluated_in = flow_.label();
  flow_.end_selection();
  return {builder_.emit(Op::Phi, type_ids_.of(kBoolType), {left.id, skipped_from, evaluated, evaluated_in}), kBoolType};
}

ResultId FunctionLowering::assignment(const Expr& expr) {
  Place target = place(program_.operand(expr, 0));
  return finish_assignment(expr, target, value(program_.operand(expr, 1)));
}

ResultId FunctionLowering::finish_assignment(const Expr& expr, Place& target, Value assigned) {
  builder_.set_range(expr.range);
  Value old;
  if (expr.operation != Operation::None) {
    old = memory_.load(target);
    assigned = apply(expr, {old, assigned});
  }
  memory_.store(target, assigned);
  return expr.traits.has(ExprTrait::Postfix) ? old.id : assigned.id;
}

ResultId FunctionLowering::array_length(const Expr& expr) {
  const Expr member = program_[program_.operand(expr, 0)];
  Place block = place(program_.operand(member, 0));
  const TypeId count = expr.type == kIntType ? kUintType : kUint64Type;
  const ResultId address = memory_.pointer(block);
  return ops_
      .convert({builder_.emit(Op::ArrayLength, type_ids_.of(count), {address, member.payload}), count}, expr.type)
      .id;
}

}  // namespace glslx::spirv
