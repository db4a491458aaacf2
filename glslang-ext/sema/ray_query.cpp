#include "glslang-ext/sema/ray_query.h"

#include "glslang-ext/sema/call.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/node.h"

namespace glslx {
namespace {

void report_misplaced(Sema& sema, TypeId type, SourceRange range) {
  const bool holds_query = sema.types[type].contains.has(Contains::RayQuery);
  sema.report(holds_query ? Diag::MisplacedRayQuery : Diag::OpaqueVariable, range, {type});
}

}  // namespace

bool check_opaque_variable(Sema& sema, const Variable& variable) {
  if (sema.types.is_opaque(sema.types.innermost(variable.type), OpaqueKind::RayQuery)) return true;
  report_misplaced(sema, variable.type, variable.range);
  return false;
}

void check_opaque_result(Sema& sema, const Declarator& result) {
  if (!sema.types.is_opaque(result.type, OpaqueKind::AccelerationStructure))
    return report_misplaced(sema, result.type, result.range);
  sema.report(Diag::ReturnedStructure, result.range);
}

ExprId structure_at_address(Sema& sema, TypeId type, ExprId address, SourceRange range) {
  const Expr given = sema[address];
  if (given.type != kUint64Type && given.type != vector_type(Scalar::Uint32, 2))
    return sema.report(Diag::BadStructureAddress, given.range, {given.type});
  // Even a constant address gives no constant.
  return make_expr(sema, {.kind = ExprKind::Operation, .operation = Operation::Convert, .type = type, .range = range},
                   {address});
}

ExprId ray_query_call(Sema& sema, BuiltinId function, TypeId result, List<ExprId> arguments, SourceRange range) {
  if (!sema[arguments[0]].is_place()) return sema.report(Diag::RayQueryValue, sema[arguments[0]].range);
  Exprs operands(arguments);
  // SPIR-V names the candidate intersection by 0, and the committed one by 1.
  if (builtin_function(function).signature.parameters[1].passing == Passing::Constant)
    operands[1] = convert_components(sema, operands[1], Scalar::Int32);
  return make_builtin_call(sema, function, result, operands, range);
}

void declare_primitive_culling(Sema& sema, const Qualifiers& qualifiers) {
  qualifiers.allow_only(sema, Qualifier::PrimitiveCulling, "a declaration of primitive_culling");
  sema.program.modes.add(Mode::PrimitiveCulling);
}

}  // namespace glslx
