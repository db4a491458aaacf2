#include "glslang-ext/sema/node.h"

#include <algorithm>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/sema/fold.h"

namespace glslx {
namespace {

/// Whether a Shader module may do this in OpSpecConstantOp or OpSpecConstantComposite.
bool is_specializable(Operation operation, const Type& result, const Type& first) {
  switch (operation) {
    case Operation::Splat:
    case Operation::Construct:
    case Operation::Diagonal:
    case Operation::Resize:
    case Operation::Swizzle: return true;
    case Operation::Extract: return !first.is_coop_matrix() && !first.is_coop_vector();
    case Operation::Select: return result.is_scalar_or_vector();
    case Operation::Convert:
      if (!result.is_scalar_or_vector() || !first.is_scalar_or_vector()) return false;
      return is_float(result.scalar) == is_float(first.scalar);
    case Operation::Equal:
    case Operation::NotEqual: return first.is_scalar() && !is_float(first.scalar);
    case Operation::DynamicExtract: return false;
    default: return first.is_scalar_or_vector() && !is_float(first.scalar);
  }
}

ExprId specialize(Sema& sema, Operation operation, TypeId type, List<ExprId> operands, SourceRange range,
                  uint32_t payload) {
  SpecExprs& table = sema.program.spec_exprs;
  SmallVector<SpecExprId> inputs;
  SmallVector<ConstantId> defaults;
  for (const ExprId id : operands) {
    const Expr operand = sema[id];
    inputs.push_back(operand.is_constant() ? table.constant(operand.type, operand.constant()) : operand.spec_expr());
    defaults.push_back(table[inputs.back()].default_value);
  }
  // A part of a composite is the operand it was built from, so `gl_WorkGroupSize.x` is the parameter itself.
  if (operation == Operation::Extract && table[inputs[0]].operation == Operation::Construct) {
    const std::span<const SpecExprId> parts = table.operands(inputs[0]);
    const bool is_built_from_parts =
        std::ranges::all_of(parts, [&](SpecExprId one) { return table[one].type == type; }) ||
        sema.type_of(operands[0]).is_struct();
    if (is_built_from_parts) return make_specialized(sema, parts[payload], range);
  }
  const ConstantId default_value = fold(sema.program, operation, type, defaults, payload);
  return make_specialized(sema, table.operation(operation, type, inputs, payload, default_value), range);
}

/// The height that one operand gives to an expression.
inline uint16_t height_through(const Program& program, const Expr& expr, size_t index, const Expr& operand) {
  // Lowering takes a small height for a small cost, so the first links of a chain of `?:` do count.
  constexpr uint16_t kCountedChoices = 8;
  if (index == 0 && (expr.is_binary_operation() || expr.kind == ExprKind::Sequence)) {
    if (operand.kind == expr.kind && is_binary(operand.operation) == is_binary(expr.operation)) return operand.height;
  } else if (index == 2 && expr.operation == Operation::Select) {
    const ExprId next = program.next_choice(expr);
    if (next && program.exprs[next].height >= kCountedChoices) return program.exprs[next].height;
  }
  return operand.height + 1;
}

}  // namespace

Precision precision_of(const Sema& sema, TypeId type, List<ExprId> operands) {
  if (!sema.types[type].has_components() || !kPrecisionScalars.has(sema.types[type].scalar)) return Precision::None;
  Precision precision = Precision::None;
  for (const ExprId id : operands) {
    const Expr operand = sema[id];
    // Only literals and bools take on the precision of what they meet.
    const bool adapts = operand.is_static() || sema.types[operand.type].scalars == Scalar::Bool;
    precision =
        std::max(precision, operand.precision == Precision::None && !adapts ? Precision::High : operand.precision);
  }
  return precision;
}

bool any_error(List<ExprId> exprs) { return std::ranges::find(exprs, kErrorExpr) != exprs.end(); }

ExprId make_expr(Sema& sema, Expr expr, List<ExprId> operands) {
  if (expr.type == kErrorType || any_error(operands)) return kErrorExpr;
  expr.operands = sema.program.expr_lists.add(operands);
  for (size_t i = 0; i < operands.size(); ++i) {
    const Expr& operand = sema.program.exprs[operands[i]];
    expr.height = std::max(expr.height, height_through(sema.program, expr, i, operand));
    expr.traits.add(operand.traits & Flags<ExprTrait, uint8_t>{ExprTrait::Guarded, ExprTrait::NonUniform});
  }
  if (expr.height > limits::kExpressionHeight) {
    return sema.report(Diag::ExpressionTooDeep, expr.range, {limits::kExpressionHeight});
  }
  return sema.program.exprs.add(expr);
}

ExprId with_range(Sema& sema, ExprId expr, SourceRange range) {
  if (expr == kErrorExpr) return kErrorExpr;
  Expr copy = sema[expr];
  copy.range = range;
  return sema.program.exprs.add(copy);
}

ExprId with_precision(Sema& sema, ExprId expr, Precision precision) {
  if (expr != kErrorExpr) sema.program.exprs[expr].precision = precision;
  return expr;
}

ExprId make_constant(Sema& sema, ConstantId value, SourceRange range) {
  const TypeId type = sema.program.constants[value].type;
  return sema.program.exprs.add({.kind = ExprKind::Constant, .type = type, .payload = value.index, .range = range});
}

ExprId make_number(Sema& sema, Scalar type, int value, SourceRange range) {
  return make_constant(sema, sema.program.constants.number(type, value), range);
}

ExprId make_specialized(Sema& sema, SpecExprId value, SourceRange range) {
  const SpecExpr expr = sema.program.spec_exprs[value];
  if (expr.kind == SpecKind::Constant) return make_constant(sema, expr.default_value, range);
  return sema.program.exprs.add(
      {.kind = ExprKind::Specialized, .type = expr.type, .payload = value.index, .range = range});
}

ExprId make_operation(Sema& sema, Operation operation, TypeId type, List<ExprId> operands, SourceRange range,
                      uint32_t payload) {
  if (type == kErrorType || any_error(operands)) return kErrorExpr;
  const auto all_are = [&](bool (Expr::*test)() const) {
    return !operands.empty() &&
           std::ranges::all_of(operands, [&](ExprId id) { return (sema.program.exprs[id].*test)(); });
  };
  // An index, or the count of a shift, lends no precision to the result.
  const bool follows_first =
      operation == Operation::DynamicExtract || operation == Operation::ShiftLeft || operation == Operation::ShiftRight;
  const Precision precision = precision_of(sema, type, operands.first(follows_first ? 1 : operands.size()));
  const auto as_known = [&](ExprId known) {
    for (const ExprId operand : operands.first(sema.deferred.has_nonuniform ? operands.size() : 0))
      sema.program.exprs[known].traits.add(sema[operand].traits & ExprTrait::NonUniform);
    // An array hands the precision of its operands on to its elements.
    if (sema.types[type].is_array())
      return with_precision(sema, known, precision_of(sema, sema.types.innermost(type), operands));
    return with_precision(sema, known, precision);
  };
  if (all_are(&Expr::is_constant)) {
    SmallVector<ConstantId> values;
    for (const ExprId operand : operands) values.push_back(sema[operand].constant());
    if (const ConstantId value = fold(sema.program, operation, type, values, payload))
      return as_known(make_constant(sema, value, range));
  } else if (all_are(&Expr::is_static) && is_specializable(operation, sema.types[type], sema.type_of(operands[0]))) {
    return as_known(specialize(sema, operation, type, operands, range, payload));
  }

  Expr expr{.kind = ExprKind::Operation, .operation = operation, .type = type, .payload = payload, .range = range};
  expr.precision = precision;
  const bool divides = operation == Operation::Divide || operation == Operation::Modulo;
  const bool may_divide_by_zero =
      divides && is_integer(sema.types[type].scalar) && integer_value(sema, operands[1]).value_or(0) <= 0;
  // SPIR-V leaves the behaviour undefined, and not only the value, if a float does not fit the integer.
  const bool may_overflow = operation == Operation::Convert && is_integer(sema.types[type].scalar) &&
                            is_float(sema.type_of(operands[0]).scalar);
  if (may_divide_by_zero || may_overflow || operation == Operation::DynamicExtract) expr.traits.add(ExprTrait::Guarded);
  return make_expr(sema, expr, operands);
}

std::optional<int64_t> integer_value(const Sema& sema, ExprId expr) {
  if (!sema[expr].is_constant() || !sema.type_of(expr).is_integer_scalar()) return std::nullopt;
  const Constant value = sema.constant_of(expr);
  return is_signed(value.scalar) ? value.as_signed() : static_cast<int64_t>(std::min<uint64_t>(value.bits, INT64_MAX));
}

}  // namespace glslx
