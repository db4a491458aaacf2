#include "glslang-ext/sema/static_value.h"

#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/fold.h"

namespace glslx {

ExprId report_not_static(Sema& sema, ExprId value, std::string_view role) {
  const Program& program = sema.program;
  sema.report(Diag::NotConstant, sema[value].range, {role});
  if (program.any_node(value, [](const Expr& expr) { return expr.operation == Operation::MatrixLength; })) {
    sema.note(Diag::MatrixLengthIsRunTime, {});
  } else if (!program.any_node(value,
                               [](const Expr& expr) { return expr.is_place() || expr.kind == ExprKind::Call; }) &&
             program.any_node(value, [](const Expr& expr) { return expr.kind == ExprKind::Specialized; })) {
    sema.note(Diag::NotSpecializable, {});
  }
  sema.note_declaration(value);
  return kErrorExpr;
}

ExprId require_static_integer(Sema& sema, ExprId id, std::string_view role) {
  const ExprId value = load(sema, id);
  const Expr expr = sema[value];
  if (expr.is_error()) return kErrorExpr;
  if (!sema.types[expr.type].is_integer_scalar()) {
    return sema.report(Diag::NotAnInteger, expr.range, {role, expr.type});
  }
  return expr.is_static() ? value : report_not_static(sema, value, role);
}

std::optional<int64_t> require_integer_constant(Sema& sema, ExprId id, std::string_view role) {
  const ExprId value = require_static_integer(sema, id, role);
  if (sema[value].kind == ExprKind::Specialized) {
    sema.report(Diag::SpecializedTooLate, sema[value].range, {role});
  }
  return integer_value(sema, value);
}

bool check_component_range(Sema& sema, ExprId value, std::string_view role, int64_t lowest, int64_t highest) {
  if (!sema[value].is_constant()) return true;
  for (const ConstantId component : components_of(sema.program, sema[value].constant())) {
    const int64_t number = sema.program.constants[component].as_signed();
    if (number >= lowest && number <= highest) continue;
    sema.report(Diag::ValueOutOfRange, sema[value].range, {role, lowest, highest, number});
    return false;
  }
  return true;
}

std::optional<Extent> to_extent(Sema& sema, ExprId id, uint32_t minimum, std::string_view role) {
  ExprId value = require_static_integer(sema, id, role);
  if (value == kErrorExpr) return std::nullopt;
  if (const std::optional<int64_t> number = integer_value(sema, value)) {
    if (*number >= minimum && *number <= INT32_MAX) return Extent::literal(static_cast<uint32_t>(*number));
    sema.report(Diag::ExtentOutOfRange, sema[value].range, {role, minimum, *number});
    return std::nullopt;
  }

  if (bits_of(sema.type_of(value).scalar) != 32) value = convert_components(sema, value, Scalar::Uint32);
  // An extent is a number whatever its signedness, so `N` and `uint(N)` give one type.
  const SpecExprs& table = sema.program.spec_exprs;
  SpecExprId extent = sema[value].spec_expr();
  while (table[extent].operation == Operation::Convert) {
    const SpecExprId source = table.operands(extent)[0];
    if (table[source].type != kIntType && table[source].type != kUintType) break;
    extent = source;
  }
  return Extent::specialized(extent);
}

}  // namespace glslx
