#include "glslang-ext/sema/convert.h"

#include "glslang-ext/sema/matrix_seams.h"

namespace glslx {
namespace {

bool is_narrow(Scalar scalar) { return bits_of(scalar) < 32; }

/// AMD's and NV's extensions have narrow types too, with fewer conversions than the explicit arithmetic types.
bool has_vendor_conversion(const Sema& sema, Scalar from, Scalar to) {
  if (sema.is_storage_only(from) || (is_integer(to) && is_signed(to) && !is_signed(from))) return false;
  return !is_narrow(to) || (bits_of(from) == 16 && sema.has(Feature::Int16Conversions) && !sema.is_storage_only(to));
}

}  // namespace

bool has_nv_conversions(const Sema& sema) { return sema.has(Feature::ConversionsNv) && !sema.has(Feature::SizedTypes); }

bool converts_implicitly(const Sema& sema, Scalar from, Scalar to) {
  if (from == to) return true;
  if (from == Scalar::Bool || to == Scalar::Bool) return false;
  if (!kArithmeticScalars.has(from)) return is_float(to) && bits_of(to) > 8 && bits_of(to) > bits_of(from);
  if (!kArithmeticScalars.has(to) || (is_float(from) && !is_float(to))) return false;

  const bool fits = bits_of(to) > bits_of(from) || (bits_of(to) == bits_of(from) && !is_signed(to));
  if (!fits) return false;
  if (from == Scalar::Int32 && to == Scalar::Uint32 && !sema.has(Feature::IntToUint))
    return sema.has(Feature::SizedTypes);
  if (from == Scalar::Uint32 && to == Scalar::Int64 && has_nv_conversions(sema)) return false;
  if (!is_narrow(from)) return sema.has(Feature::ImplicitConversions) || sema.has(Feature::SizedTypes);
  return sema.has(Feature::SizedTypes) || sema.was_missed(arithmetic_feature(from)) ||
         sema.was_missed(feature_of(BasicName{from})) || has_vendor_conversion(sema, from, to);
}

bool converts_implicitly(const Sema& sema, TypeId from, TypeId to) {
  if (from == to) return true;
  return sema.types.have_one_shape(from, to) &&
         converts_implicitly(sema, sema.types[from].scalar, sema.types[to].scalar);
}

std::optional<Scalar> common_scalar(const Sema& sema, Scalar a, Scalar b) {
  if (converts_implicitly(sema, a, b)) return b;
  if (converts_implicitly(sema, b, a)) return a;
  // Where a vendor's integers convert to neither, both are widened.
  if (!is_integer(a) || !is_integer(b) || (!is_narrow(a) && !is_narrow(b) && !has_nv_conversions(sema)))
    return std::nullopt;
  for (const Scalar wide : {Scalar::Int32, Scalar::Uint32, Scalar::Uint64}) {
    if (converts_implicitly(sema, a, wide) && converts_implicitly(sema, b, wide)) return wide;
  }
  return std::nullopt;
}

ExprId convert_components(Sema& sema, ExprId value, Scalar scalar) {
  if (value == kErrorExpr || sema.type_of(value).scalar == scalar) return value;
  const Expr expr = sema[value];
  return make_operation(sema, Operation::Convert, sema.types.with_scalar(expr.type, scalar), {value}, expr.range);
}

ExprId coerce(Sema& sema, ExprId id, TypeId type, std::string_view role) {
  const ExprId value = load(sema, id);
  const Expr expr = sema[value];
  if (expr.type == type) return value;
  if (expr.is_error() || type == kErrorType) return kErrorExpr;
  if (converts_implicitly(sema, expr.type, type)) return convert_components(sema, value, sema.types[type].scalar);

  sema.report(Diag::TypeMismatch, expr.range, {role, type, expr.type});
  if (sema.types.have_one_shape(expr.type, type)) sema.note(Diag::ConvertExplicitly, {}, {type});
  note_matrix_difference(sema, type, expr.type);
  return kErrorExpr;
}

}  // namespace glslx
