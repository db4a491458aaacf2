#include "glslang-ext/matrix/type_rules.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/long_vector.h"
#include "glslang-ext/sema/operator.h"

// The constructors and operators of cooperative vectors.

namespace glslx {
namespace {

/// The components that an operator takes.
ScalarSet scalars_for(Operation operation) {
  switch (operation) {
    case Operation::None:
    case Operation::Negate:
    case Operation::Add:
    case Operation::Subtract:
    case Operation::Multiply:
    case Operation::Divide: return kArithmeticScalars;
    case Operation::Complement:
    case Operation::ShiftLeft:
    case Operation::ShiftRight:
    case Operation::BitAnd:
    case Operation::BitOr:
    case Operation::BitXor: return kIntegerScalars;
    default: return {};
  }
}

ExprId scale_vector(Sema& sema, ExprId left, ExprId right, SourceRange range) {
  const bool is_vector_first = sema.type_of(left).is_coop_vector();
  const TypeId type = sema[is_vector_first ? left : right].type;
  ExprId& factor = is_vector_first ? right : left;
  factor = coerce(sema, factor, sema.types[type].element, "the factor of this vector");
  if (is_float(sema.types[type].scalar)) return make_operation(sema, Operation::Scale, type, {left, right}, range);
  factor = make_operation(sema, Operation::Splat, type, {factor}, range);
  return make_operation(sema, Operation::Multiply, type, {left, right}, range);
}

}  // namespace

ExprId construct_coop_vector(Sema& sema, TypeId type, List<ExprId> arguments, SourceRange range) {
  const Scalar scalar = sema.types[type].scalar;
  const TypeId first = sema[arguments[0]].type;
  if (arguments.size() == 1 && sema.types[first].is_coop_vector() && sema.types.with_scalar(first, scalar) == type) {
    return with_range(sema, convert_components(sema, arguments[0], scalar), range);
  }
  for (const ExprId argument : arguments) {
    const Type given = sema.type_of(argument);
    if (given.is_basic() && (given.scalar != Scalar::Bool || kArithmeticScalars.has(scalar))) continue;
    return sema.report(Diag::BadConstructorArgument, sema[argument].range, {type, sema[argument].type});
  }
  if (arguments.size() > 1 || !sema.types[first].is_scalar()) return construct_from_list(sema, type, arguments, range);
  return make_operation(sema, Operation::Splat, type, {convert_components(sema, arguments[0], scalar)}, range);
}

ExprId coop_vector_unary(Sema& sema, Operation operation, ExprId operand, SourceRange range) {
  const TypeId type = sema[operand].type;
  const bool is_plus = operation == Operation::None;
  if (!scalars_for(operation).has(sema.types[type].scalar)) {
    return sema.report(Diag::BadUnaryOperand, range, {is_plus ? "+" : spelling_of(operation), type});
  }
  return is_plus ? with_range(sema, operand, range) : make_operation(sema, operation, type, {operand}, range);
}

ExprId coop_vector_binary(Sema& sema, Operation operation, ExprId left, ExprId right, SourceRange range) {
  const Type a = sema.type_of(left);
  const Type b = sema.type_of(right);
  if (const TypeId type = sema[left].type;
      operation == Operation::Modulo && type == sema[right].type && is_integer(a.scalar)) {
    if (!sema.tolerate(Diag::BadBinaryOperands, range, {spelling_of(operation), type, type})) return kErrorExpr;
    return make_operation(sema, operation, type, {left, right}, range);
  }
  if (scalars_for(operation).has(a.is_coop_vector() ? a.scalar : b.scalar)) {
    if (operation == Operation::Multiply && (a.is_scalar() || b.is_scalar()))
      return scale_vector(sema, left, right, range);
    const TypeId type = sema[left].type;
    // As for any shift, the count may be of another integer type.
    const bool is_shift = operation == Operation::ShiftLeft || operation == Operation::ShiftRight;
    const bool has_count = is_shift && b.is_coop_vector() && is_integer(b.scalar);
    if (type == (has_count ? sema.types.with_scalar(sema[right].type, a.scalar) : sema[right].type)) {
      return make_operation(sema, operation, type, {left, right}, range);
    }
  }
  return report_operands(sema, operation, left, right, range);
}

}  // namespace glslx
