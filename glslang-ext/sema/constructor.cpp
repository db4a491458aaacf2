#include "glslang-ext/sema/constructor.h"

#include <algorithm>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/sema/access.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/long_vector.h"
#include "glslang-ext/sema/matrix_seams.h"
#include "glslang-ext/sema/ray_types.h"
#include "glslang-ext/sema/reference.h"

namespace glslx {
namespace {

constexpr TypeId kUvec2Type = vector_type(Scalar::Uint32, 2);

ExprId report_argument(Sema& sema, TypeId type, ExprId argument) {
  return sema.report(Diag::BadConstructorArgument, sema[argument].range, {type, sema[argument].type});
}

ExprId report_count(Sema& sema, TypeId type, size_t wanted, size_t given, SourceRange range) {
  return sema.report(Diag::ConstructorCount, range, {type, wanted, given});
}

/// The first `count` components of a scalar, vector or matrix, as a scalar or a vector.
ExprId leading_components(Sema& sema, ExprId value, uint32_t count) {
  const Type type = sema.type_of(value);
  const SourceRange range = sema[value].range;
  if (type.is_matrix()) {
    if (count == 1)
      return leading_components(sema, make_operation(sema, Operation::Extract, type.element, {value}, range, 0), 1);
    return make_operation(sema, Operation::Construct, vector_type(type.scalar, count), {value}, range);
  }
  if (type.rows == count || value == kErrorExpr) return value;
  Swizzle leading;
  for (uint32_t i = 0; i < count; ++i) leading.push_back(i);
  return select_components(sema, value, leading, range);
}

/// A vector or a matrix from the components of several arguments, or of one that is no scalar.
ExprId construct_from_components(Sema& sema, TypeId id, List<ExprId> arguments, SourceRange range) {
  const Type type = sema.types[id];
  uint32_t missing = type.component_count();
  Exprs operands;
  for (const ExprId argument : arguments) {
    const Type given = sema.type_of(argument);
    if (missing == 0) return sema.report(Diag::UnusedConstructorArgument, sema[argument].range, {id});
    if (type.is_matrix() && given.is_matrix()) {
      return sema.report(Diag::MatrixArgumentNotAlone, sema[argument].range);
    }
    const uint32_t used = std::min(missing, given.component_count());
    missing -= used;
    // A narrow vector is converted first, because storage-only types cannot be swizzled.
    const ExprId source =
        given.is_vector() && bits_of(given.scalar) < 32 ? convert_components(sema, argument, type.scalar) : argument;
    operands.push_back(convert_components(sema, leading_components(sema, source, used), type.scalar));
  }
  if (missing != 0) {
    return sema.report(Diag::MissingComponents, range, {id, type.component_count(), type.component_count() - missing});
  }
  if (operands.size() == 1 && sema[operands[0]].type == id) return with_range(sema, operands[0], range);
  return make_operation(sema, Operation::Construct, id, operands, range);
}

ExprId construct_basic(Sema& sema, TypeId id, List<ExprId> arguments, SourceRange range) {
  const Type type = sema.types[id];
  for (const ExprId argument : arguments) {
    const Type given = sema.type_of(argument);
    if (given.is_basic() && can_convert(sema[argument], given.scalar, type.scalar)) continue;
    // A constant bool needs no instruction to become a special float.
    if (!given.is_basic() || given.scalar != Scalar::Bool || !sema[argument].is_constant())
      return report_argument(sema, id, argument);
    if (!sema.tolerate(Diag::BadConstructorArgument, sema[argument].range, {id, sema[argument].type}))
      return kErrorExpr;
  }
  const Type first = sema.type_of(arguments[0]);
  // A vector of a storage-only type cannot be put together, only converted as a whole.
  if (type.is_vector() && sema.is_storage_only(type.scalar) && (arguments.size() > 1 || first.rows != type.rows)) {
    return convert_components(
        sema, construct_basic(sema, vector_type(widened(type.scalar), type.rows), arguments, range), type.scalar);
  }
  if (arguments.size() > 1 || (!first.is_scalar() && !(first.is_matrix() && type.is_matrix()))) {
    return construct_from_components(sema, id, arguments, range);
  }
  const ExprId source = convert_components(sema, arguments[0], type.scalar);
  if (sema[source].type == id) return with_range(sema, source, range);
  const Operation operation = first.is_matrix()  ? Operation::Resize
                              : type.is_matrix() ? Operation::Diagonal
                                                 : Operation::Splat;
  return make_operation(sema, operation, id, {source}, range);
}

/// A value from its direct parts, each of which must convert implicitly.
ExprId construct_from_parts(Sema& sema, TypeId type, List<ExprId> parts, SourceRange range) {
  if (sema.types[type].is_array()) {
    const TypeId element = complete_array_type(sema.types, sema.types[type].element, sema[parts[0]].type);
    const Extent length = sema.types.length(type);
    type =
        sema.types.array(element, length.is_unsized() ? Extent::literal(static_cast<uint32_t>(parts.size())) : length);
  }
  const std::optional<uint32_t> count = sema.types.part_count(type);
  if (!count) return sema.report(Diag::SpecializedArrayList, range, {type});
  if (*count != parts.size()) return report_count(sema, type, *count, parts.size(), range);
  if (*count > limits::kConstituents) {
    return sema.report(Diag::TooManyConstituents, range, {limits::kConstituents});
  }
  if (sema.types[type].contains.has(Contains::Opaque)) return report_argument(sema, type, parts[0]);
  if (!sema.require_arithmetic(type, range)) return kErrorExpr;

  const std::string_view role = sema.types[type].is_struct() ? "this member" : "this element";
  Exprs operands;
  for (uint32_t i = 0; i < *count; ++i) operands.push_back(coerce(sema, parts[i], sema.types.part(type, i), role));
  return make_operation(sema, Operation::Construct, type, operands, range);
}

/// Between references, and between a reference and its address.
ExprId convert_reference(Sema& sema, TypeId type, List<ExprId> arguments, SourceRange range) {
  if (arguments.size() != 1) return report_count(sema, type, 1, arguments.size(), range);
  const TypeId given = sema[arguments[0]].type;
  if (given == type) return with_range(sema, arguments[0], range);
  const TypeId other = sema.types[type].is_reference() ? given : type;
  if (other == kUvec2Type) {
    if (!sema.require(Feature::ReferenceUvec2, range, "a conversion between a reference and uvec2")) return kErrorExpr;
  } else if (other != kUint64Type && !sema.types[other].is_reference()) {
    return report_argument(sema, type, arguments[0]);
  }
  if (const ExprId address = other == type ? static_address(sema, arguments[0]) : ExprId();
      address && type == kUint64Type)
    return with_range(sema, address, range);
  return make_operation(sema, Operation::Convert, type, arguments, range);
}

/// `sampler2D(texture, sampler)`
ExprId combine_sampler(Sema& sema, TypeId type, List<ExprId> arguments, SourceRange range) {
  OpaqueType texture = sema.types.opaque_of(type);
  if (texture.kind == OpaqueKind::Texture && arguments.size() > 1) {
    report_argument(sema, type, arguments[0]);
    sema.note(Diag::OldTextureFunction, {}, {type});
    return kErrorExpr;
  }
  if (texture.kind != OpaqueKind::CombinedSampler) return report_argument(sema, type, arguments[0]);
  if (arguments.size() != 2) return report_count(sema, type, 2, arguments.size(), range);
  texture.kind = OpaqueKind::Texture;
  texture.is_shadow = false;
  if (sema[arguments[0]].type != sema.types.opaque(texture)) return report_argument(sema, type, arguments[0]);
  if (sema.type_of(arguments[1]).kind != TypeKind::Opaque ||
      sema.types.opaque_of(sema[arguments[1]].type).kind != OpaqueKind::Sampler) {
    return report_argument(sema, type, arguments[1]);
  }
  return make_operation(sema, Operation::Construct, type, arguments, range);
}

ExprId null_initializer(Sema& sema, TypeId type, SourceRange range) {
  if (!sema.require(Feature::NullInitializer, range, "{}")) return kErrorExpr;
  if (sema.types[type].contains.has_any(
          {Contains::Opaque, Contains::Reference, Contains::UnsizedArray, Contains::Intrinsic, Contains::Tensor})) {
    return sema.report(Diag::NoNullValue, range, {type});
  }
  return make_operation(sema, Operation::Zero, type, {}, range);
}

}  // namespace

bool can_convert(const Expr& value, Scalar from, Scalar to) {
  if (from == to) return true;
  if (from == Scalar::Bool || to == Scalar::Bool) return kArithmeticScalars.has(from) || kArithmeticScalars.has(to);
  return !kMicroscalingScalars.has(to) || value.is_constant();
}

TypeId complete_array_type(Types& types, TypeId declared, TypeId given) {
  if (!types[declared].contains.has(Contains::UnsizedArray) || !types[declared].is_array() || !types[given].is_array())
    return declared;
  const Extent length = types.length(types.is_unsized_array(declared) ? given : declared);
  return types.array(complete_array_type(types, types[declared].element, types[given].element), length);
}

ExprId construct(Sema& sema, TypeId id, List<ExprId> given, SourceRange range) {
  Exprs arguments;
  for (const ExprId argument : given) arguments.push_back(load(sema, argument));
  if (id == kErrorType || any_error(arguments)) return kErrorExpr;
  if (arguments.empty()) return sema.report(Diag::EmptyConstructor, range, {id});

  const Type type = sema.types[id];
  if (type.is_aggregate()) return construct_from_parts(sema, id, arguments, range);
  if (involves_long_vector(sema, id, arguments)) return construct_with_long_vectors(sema, id, arguments, range);
  if (type.is_coop_vector()) return construct_coop_vector(sema, id, arguments, range);
  if (type.contains.has(Contains::Cooperative)) return construct_cooperative(sema, id, arguments, range);
  if (sema.types.is_opaque(id, OpaqueKind::AccelerationStructure)) {
    if (arguments.size() != 1) return report_count(sema, id, 1, arguments.size(), range);
    return structure_at_address(sema, id, arguments[0], range);
  }
  if (type.is_reference() || sema.type_of(arguments[0]).is_reference())
    return convert_reference(sema, id, arguments, range);
  if (type.kind == TypeKind::Opaque) return combine_sampler(sema, id, arguments, range);
  return type.is_basic() ? construct_basic(sema, id, arguments, range) : report_argument(sema, id, arguments[0]);
}

ExprId cast(Sema& sema, TypeId type, ExprId value, SourceRange range) {
  if (type == kErrorType || !sema.require(Feature::Typecast, range, "a cast")) return kErrorExpr;
  if (!sema.types[type].has_components() && !sema.types[type].is_reference())
    return sema.report(Diag::BadCastType, range, {type});
  return construct(sema, type, {value}, range);
}

TypeId list_item_type(const Sema& sema, TypeId type, uint32_t index) {
  if (sema.types[type].is_array()) return sema.types[type].element;
  return index < sema.types.part_count(type).value_or(0) ? sema.types.part(type, index) : kErrorType;
}

ExprId initializer_list(Sema& sema, TypeId type, List<ExprId> items, SourceRange range) {
  if (type == kErrorType) return kErrorExpr;
  if (items.empty()) return null_initializer(sema, type, range);
  if (!sema.require(Feature::Glsl420, range, "an initializer list")) return kErrorExpr;
  if (!sema.types[type].is_array() && !sema.types.part_count(type)) {
    return sema.report(Diag::ListForSingleValue, range, {type});
  }
  // A nested list past the end has no type and so was dropped in silence.
  const std::optional<uint32_t> count = sema.types.part_count(type);
  if (count && *count < items.size()) return report_count(sema, type, *count, items.size(), range);
  return any_error(items) ? kErrorExpr : construct_from_parts(sema, type, items, range);
}

}  // namespace glslx
