#include "glslang-ext/sema/ray_types.h"

#include <algorithm>
#include "glslang-ext/sema/node.h"

namespace glslx {
namespace {

/// The first one that the type holds.
std::string_view describe_ray_state(const Types& types, TypeId type) {
  for (type = types.innermost(type); types[type].is_struct();) {
    const auto holds_state = [&](const Member& member) { return types[member.type].contains.has(Contains::RayState); };
    type = types.innermost(std::ranges::find_if(types.struct_of(type).members, holds_state)->type);
  }
  return types.opaque_of(type).is_hit_object() ? "a hit object" : "a ray query";
}

}  // namespace

void report_misplaced_opaque(Sema& sema, TypeId type, SourceRange range) {
  if (sema.types[type].contains.has(Contains::RayState)) {
    sema.report(Diag::MisplacedRayState, range, {describe_ray_state(sema.types, type)});
  } else {
    sema.report(Diag::OpaqueVariable, range, {type});
  }
}

ExprId report_copied_ray_state(Sema& sema, ExprId state) {
  return sema.report(Diag::CopiedRayState, sema[state].range, {describe_ray_state(sema.types, sema[state].type)});
}

bool check_opaque_variable(Sema& sema, const Variable& variable) {
  const TypeId element = sema.types.innermost(variable.type);
  if (sema.types[element].kind == TypeKind::Opaque && sema.types.opaque_of(element).is_ray_state()) return true;
  report_misplaced_opaque(sema, variable.type, variable.range);
  return false;
}

void check_opaque_result(Sema& sema, const Declarator& result) {
  if (!sema.types.is_opaque(result.type, OpaqueKind::AccelerationStructure))
    return report_misplaced_opaque(sema, result.type, result.range);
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

void declare_primitive_culling(Sema& sema, const Qualifiers& qualifiers) {
  qualifiers.allow_only(sema, Qualifier::PrimitiveCulling, "a declaration of primitive_culling");
  sema.program.modes.add(Mode::PrimitiveCulling);
}

}  // namespace glslx
