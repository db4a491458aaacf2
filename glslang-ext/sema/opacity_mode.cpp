#include "glslang-ext/sema/opacity_mode.h"

#include "glslang-ext/sema/node.h"

namespace glslx {

ExprId opacity_mode(Sema& sema, SourceRange range) {
  ExprId& value = sema.program.entry_point.uses_opacity_micromaps;
  if (!value) {
    value = make_number(sema, Scalar::Bool, 0, range);
    sema.declared.opacity_mode_use = range;
  }
  return with_range(sema, value, range);
}

bool declare_opacity_mode(Sema& sema, const Qualifiers& qualifiers, const Declarator& declarator, ExprId value) {
  if (!sema.has(Feature::OpacityMode) || !declarator.name || !sema.scopes.is_global() ||
      sema.program.names[declarator.name] != "gl_EnableOpacityMicromapEXT")
    return false;
  const Qualifier wanted = declarator.type ? Qualifier::Const : Qualifier::ConstantId;
  const bool has_value = declarator.type == kBoolType && value && sema[value].is_constant();
  if (value == kErrorExpr) return true;
  if (qualifiers.uses().size() != 1 || !qualifiers.has(wanted) || (declarator.type && !has_value)) {
    sema.report(Diag::BadOpacityMode, declarator.range);
    return true;
  }
  ExprId& declared = sema.program.entry_point.uses_opacity_micromaps;
  if (declared) {
    sema.report(Diag::OpacityModeTooLate, declarator.range);
    sema.note(Diag::EarlierUse, sema.declared.opacity_mode_use);
    return true;
  }
  if (!has_value) {
    const Variable parameter{.name = declarator.name, .type = kBoolType, .range = declarator.range};
    value = specialization_parameter(sema, qualifiers, parameter, make_number(sema, Scalar::Bool, 0, declarator.range));
    sema.program.spec_exprs.offer_name(sema[value].spec_expr(), declarator.name);
  }
  declared = value;
  sema.declared.opacity_mode_use = declarator.range;
  return true;
}

void settle_opacity_mode(Sema& sema) {
  if (sema.program.line_asking_for(Extension::EXT_opacity_micromap_ray_query_mode)) opacity_mode(sema, {});
}

}  // namespace glslx
