#include "glslang-ext/matrix/type_rules.h"
#include "glslang-ext/sema/call.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/operator.h"

namespace glslx {
namespace {

bool check_arithmetic_components(Sema& sema, TypeId type, SourceRange range) {
  if (kArithmeticScalars.has(sema.types[type].scalar)) return true;
  sema.report(Diag::MatrixWithoutArithmetic, range, {sema.types[type].element});
  return false;
}

/// All the invocations that share a matrix must reach an operation on it together.
ExprId make_matrix_operation(Sema& sema, Operation operation, TypeId type, List<ExprId> operands, SourceRange range) {
  const ExprId result = make_operation(sema, operation, type, operands, range);
  if (!sema[result].is_static()) note_tangled_call(sema, range);
  return result;
}

ExprId scale(Sema& sema, ExprId left, ExprId right, SourceRange range) {
  const bool is_matrix_first = sema.type_of(left).is_coop_matrix();
  const TypeId type = sema[is_matrix_first ? left : right].type;
  const Expr factor = sema[is_matrix_first ? right : left];
  const TypeId component = sema.types[type].element;
  if (factor.type != component) {
    sema.report(Diag::TypeMismatch, factor.range, {"the factor of this matrix", component, factor.type});
    sema.note(Diag::ConvertTheFactor, {}, {component});
    return kErrorExpr;
  }
  return make_matrix_operation(sema, Operation::Scale, type, {left, right}, range);
}

}  // namespace

ExprId construct_cooperative(Sema& sema, TypeId type, List<ExprId> arguments, SourceRange range) {
  const ExprId source = arguments[0];
  const Type given = sema.type_of(source);
  const bool is_filler =
      given.is_scalar() && (given.scalar != Scalar::Bool || kArithmeticScalars.has(sema.types[type].scalar));
  if (!sema.types[type].is_coop_matrix())
    return sema.report(Diag::BadConstructorArgument, range, {type, sema[source].type});
  if (arguments.size() != 1) return sema.report(Diag::MatrixConstructorArguments, range, {"several values"});
  if (!is_filler && !given.is_coop_matrix())
    return sema.report(Diag::MatrixConstructorArguments, range, {sema[source].type});
  if (is_filler) {
    return make_matrix_operation(sema, Operation::Splat, type,
                                 {convert_components(sema, source, sema.types[type].scalar)}, range);
  }
  if (sema[source].type == type) return with_range(sema, source, range);
  if (!check_matrix_conversion(sema, source, type)) return kErrorExpr;
  return make_matrix_operation(sema, Operation::Convert, type, {source}, range);
}

ExprId cooperative_unary(Sema& sema, Operation operation, ExprId operand, SourceRange range) {
  const TypeId type = sema[operand].type;
  if (operation != Operation::Negate && operation != Operation::None) {
    return sema.report(Diag::BadUnaryOperand, range, {spelling_of(operation), type});
  }
  if (!check_arithmetic_components(sema, type, range)) return kErrorExpr;
  return operation == Operation::None ? with_range(sema, operand, range)
                                      : make_matrix_operation(sema, operation, type, {operand}, range);
}

ExprId cooperative_binary(Sema& sema, Operation operation, ExprId left, ExprId right, SourceRange range) {
  const Type a = sema.type_of(left);
  const Type b = sema.type_of(right);
  const TypeId type = sema[a.is_coop_matrix() ? left : right].type;
  const bool is_arithmetic = operation == Operation::Add || operation == Operation::Subtract ||
                             operation == Operation::Multiply || operation == Operation::Divide;
  if (is_arithmetic && !check_arithmetic_components(sema, type, range)) return kErrorExpr;
  if (operation == Operation::Multiply && (a.is_scalar() || b.is_scalar())) return scale(sema, left, right, range);

  const bool is_nv_product =
      operation == Operation::Multiply && sema.types.coop_matrix_of(type).dialect == MatrixDialect::Nv;
  if (is_arithmetic && !is_nv_product && sema[left].type == sema[right].type) {
    return make_matrix_operation(sema, operation, type, {left, right}, range);
  }
  report_operands(sema, operation, left, right, range);
  if (!is_arithmetic) {
    sema.note(Diag::MatrixOperators, {});
  } else if (a.is_scalar() || b.is_scalar()) {
    sema.note(Diag::FillAMatrix, {});
  } else if (sema[left].type == sema[right].type) {
    sema.note(Diag::NoNvProduct, {});
  } else {
    note_matrix_difference(sema, sema[left].type, sema[right].type);
  }
  return kErrorExpr;
}

ExprId cooperative_length(Sema& sema, TypeId type, SourceRange range) {
  if (sema.types.coop_matrix_of(type).dialect == MatrixDialect::Khr) {
    return make_operation(sema, Operation::MatrixLength, kUintType, {}, range, type.index);
  }
  // Only the device knows the value, so the default is a placeholder.
  const ConstantId placeholder = sema.program.constants.scalar(Scalar::Uint32, 1);
  return make_specialized(
      sema, sema.program.spec_exprs.operation(Operation::MatrixLength, kUintType, {}, type.index, placeholder), range);
}

}  // namespace glslx
