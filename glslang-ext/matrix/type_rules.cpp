#include "glslang-ext/matrix/type_rules.h"

#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/long_vector.h"
#include "glslang-ext/sema/static_value.h"
#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

constexpr uint32_t kMaxTensorDimensions = 5;
constexpr uint32_t kLastClampMode = 4;

/// An extent whose literal values range from `minimum` to `maximum`, as `allowed` says in words.
std::optional<Extent> enumerated_extent(Sema& sema, ExprId expr, uint32_t minimum, uint32_t maximum,
                                        std::string_view role, std::string_view allowed) {
  const int64_t value = integer_value(sema, expr).value_or(minimum);
  if (value >= minimum && value <= maximum) return to_extent(sema, expr, minimum, role);
  // A built-in constant is better known by its name.
  const bool is_named = sema.sources.text(sema[expr].range).starts_with("gl_");
  sema.report(Diag::BadTypeParameter, sema[expr].range,
              {role, allowed, is_named ? MessageArgument(sema[expr].range) : value});
  return std::nullopt;
}

std::optional<Scalar> component_of(Sema& sema, std::string_view keyword, const TypeArgument& argument) {
  if (argument.type == kErrorType || argument.value == kErrorExpr) return std::nullopt;
  const Type type = sema.types[argument.type ? argument.type : kVoidType];
  if (type.is_scalar() && type.scalar != Scalar::Bool && !kMicroscalingScalars.has(type.scalar)) return type.scalar;
  sema.report(Diag::BadMatrixComponent, argument.range, {keyword, argument.range});
  return std::nullopt;
}

std::optional<Scalar> nv_component(Sema& sema, GenericType generic, ExprId argument) {
  constexpr std::string_view kRole = "the number of bits in a component";
  const std::optional<int64_t> bits = require_integer_constant(sema, argument, kRole);
  if (!bits) return std::nullopt;
  if (generic == GenericType::FloatMatrixNv) {
    if (*bits == 16 || *bits == 32 || *bits == 64)
      return *bits == 16 ? Scalar::Float16 : *bits == 32 ? Scalar::Float32 : Scalar::Float64;
    sema.report(Diag::BadTypeParameter, sema[argument].range, {kRole, "16, 32 or 64", *bits});
  } else {
    if (*bits == 8 || *bits == 16 || *bits == 32)
      return integer_scalar(static_cast<uint32_t>(*bits), generic == GenericType::SignedMatrixNv);
    sema.report(Diag::BadTypeParameter, sema[argument].range, {kRole, "8, 16 or 32", *bits});
  }
  return std::nullopt;
}

TypeId report_parameter_count(Sema& sema, std::string_view expected, size_t given, SourceRange range) {
  sema.report(Diag::TypeParameterCount, range, {expected, given});
  return kErrorType;
}

TypeId matrix_type(Sema& sema, GenericType generic, const TypeArgument& first, List<ExprId> values, SourceRange range) {
  const bool is_khr = generic == GenericType::CoopMat;
  if (values.size() != (is_khr ? 5 : 4)) {
    return report_parameter_count(sema,
                                  is_khr ? "component type, scope, rows, columns, use" : "bits, scope, rows, columns",
                                  values.size(), range);
  }
  const std::optional<Scalar> component =
      is_khr ? component_of(sema, "coopmat", first) : nv_component(sema, generic, values[0]);
  const std::optional<Extent> scope =
      enumerated_extent(sema, values[1], kScopeWorkgroup, kScopeSubgroup, "the scope of a matrix",
                        "gl_ScopeSubgroup or gl_ScopeWorkgroup");
  const std::optional<Extent> rows = to_extent(sema, values[2], 1, "the number of rows");
  const std::optional<Extent> columns = to_extent(sema, values[3], 1, "the number of columns");
  const std::optional<Extent> use =
      is_khr ? enumerated_extent(sema, values[4], 0, static_cast<uint32_t>(MatrixUse::Accumulator),
                                 "the use of a matrix", "gl_MatrixUseA, gl_MatrixUseB or gl_MatrixUseAccumulator")
             : Extent();
  if (!component || !scope || !rows || !columns || !use) return kErrorType;
  sema.require_vulkan_memory_model(range);
  return sema.types.coop_matrix(
      {is_khr ? MatrixDialect::Khr : MatrixDialect::Nv, *component, *scope, *rows, *columns, *use});
}

TypeId coop_vector_type(Sema& sema, const TypeArgument& first, ExprId count, SourceRange range) {
  const std::optional<Scalar> component = component_of(sema, "coopvecNV", first);
  const std::optional<Extent> length = to_extent(sema, count, 1, "the length of a vector");
  if (!component || !length) return kErrorType;
  sema.require_vulkan_memory_model(range);
  return sema.types.coop_vector(*component, *length);
}

std::optional<Extent> tensor_dimensions(Sema& sema, ExprId expr) {
  return enumerated_extent(sema, expr, 1, kMaxTensorDimensions, "the number of tensor dimensions", "1 to 5");
}

std::optional<Extent> view_has_dimensions(Sema& sema, ExprId expr) {
  if (const int64_t number = integer_value(sema, expr).value_or(-1); number == 0 || number == 1) {
    return Extent::literal(static_cast<uint32_t>(number));
  }
  const Expr flag = sema[coerce(sema, expr, kBoolType, "hasDimensions")];
  if (flag.is_constant()) return Extent::literal(static_cast<uint32_t>(sema.program.constants[flag.constant()].bits));
  if (flag.is_static()) return Extent::specialized(flag.spec_expr());
  if (!flag.is_error()) sema.report(Diag::NotConstant, flag.range, {"hasDimensions"});
  return std::nullopt;
}

const char* dialect_name(const CoopMatrix& matrix) {
  return matrix.dialect == MatrixDialect::Khr ? "a KHR matrix" : "an NV matrix";
}

/// Notes the first of dialect, scope and shape in which two matrices differ.
bool note_frame_difference(Sema& sema, const CoopMatrix& a, const CoopMatrix& b) {
  if (a.dialect != b.dialect) {
    sema.note(Diag::MatricesDiffer, {}, {"kinds", dialect_name(a), dialect_name(b)});
  } else if (a.scope != b.scope) {
    sema.note(Diag::MatricesDiffer, {},
              {"scopes", print_scope(sema.program, a.scope), print_scope(sema.program, b.scope)});
  } else if (a.rows != b.rows || a.columns != b.columns) {
    sema.note(Diag::MatricesDiffer, {}, {"shapes", shape_of(sema, a), shape_of(sema, b)});
    note_specialized_extents(sema, a.rows != b.rows ? a.rows : a.columns, a.rows != b.rows ? b.rows : b.columns);
  } else {
    return false;
  }
  return true;
}

}  // namespace

std::string shape_of(const Sema& sema, const CoopMatrix& matrix) {
  const bool is_literal = matrix.rows.is_literal() && matrix.columns.is_literal();
  return print(sema.program, matrix.rows) + (is_literal ? "x" : " x ") + print(sema.program, matrix.columns);
}

void note_specialized_extents(Sema& sema, Extent a, Extent b) {
  if (a.is_literal() && b.is_literal()) return;
  sema.note(Diag::SpecializedExtents, {}, {a, b});
}

void note_matrix_difference(Sema& sema, TypeId first, TypeId second) {
  first = sema.types.innermost(first);
  second = sema.types.innermost(second);
  if (first == second || !sema.types[first].is_coop_matrix() || !sema.types[second].is_coop_matrix()) return;
  const CoopMatrix a = sema.types.coop_matrix_of(first);
  const CoopMatrix b = sema.types.coop_matrix_of(second);
  if (note_frame_difference(sema, a, b)) return;
  if (a.use != b.use)
    return sema.note(Diag::MatricesDiffer, {},
                     {"uses", print_use(sema.program, a.use), print_use(sema.program, b.use)});
  sema.note(Diag::ComponentsDiffer, {}, {scalar_type(a.component), scalar_type(b.component)});
}

bool may_be_equal(Sema& sema, Extent a, Extent b, SourceRange range) {
  if (a == b) return true;
  if (sema.program.default_of(a) != sema.program.default_of(b)) return false;
  sema.report(Diag::EqualByDefault, range, {a, b});
  return true;
}

bool check_matrix_conversion(Sema& sema, ExprId value, TypeId type) {
  const Expr expr = sema[value];
  const CoopMatrix from = sema.types.coop_matrix_of(expr.type);
  const CoopMatrix to = sema.types.coop_matrix_of(type);
  // No instruction changes only a size, so sizes that differ in name need something else to convert.
  const bool converts = from.use != to.use || from.component != to.component;
  const auto agree = [&](Extent a, Extent b) { return converts ? may_be_equal(sema, a, b, expr.range) : a == b; };
  const bool keeps_frame = from.dialect == to.dialect && agree(from.scope, to.scope) && agree(from.rows, to.rows) &&
                           agree(from.columns, to.columns);
  if (keeps_frame && from.use == to.use) return true;

  constexpr Extent kAccumulator = extent_of(MatrixUse::Accumulator);
  const bool leaves_accumulator = may_have_use(from, MatrixUse::Accumulator) && to.use != kAccumulator;
  if (keeps_frame && (leaves_accumulator || may_have_use(to, MatrixUse::Accumulator))) {
    const bool is_nv = leaves_accumulator && (sema.has(Feature::Matrix2) || !sema.has(Feature::MatrixMaintenance));
    if (!is_nv) sema.program.modes.add(Mode::MatrixMaintenance);
    return sema.require(
        is_nv ? Feature::Matrix2 : Feature::MatrixMaintenance, expr.range,
        leaves_accumulator ? "a conversion that changes the use" : "a conversion to gl_MatrixUseAccumulator");
  }
  sema.report(Diag::BadMatrixConversion, expr.range, {expr.type, type});
  if (!note_frame_difference(sema, from, to)) sema.note(Diag::UseChange, {});
  return false;
}

void reject_cooperative_storage(Sema& sema, TypeId type, std::string_view memory, SourceRange range) {
  sema.report(Diag::TypeNotStorable, range, {type, memory});
  if (!sema.types[type].contains.has(Contains::Tensor)) sema.note(Diag::KeepComponents, {});
}

TypeId tensor_layout_type(Sema& sema, List<ExprId> arguments, SourceRange range) {
  if (arguments.empty() || arguments.size() > 2)
    return report_parameter_count(sema, "dimensions, optional clamp mode", arguments.size(), range);
  const std::optional<Extent> dimensions = tensor_dimensions(sema, arguments[0]);
  const std::optional<Extent> clamp = arguments.size() == 1
                                          ? Extent::literal(0)
                                          : enumerated_extent(sema, arguments[1], 0, kLastClampMode, "the clamp mode",
                                                              "one of the gl_CooperativeMatrixClampMode constants");
  return dimensions && clamp ? sema.types.parameterized(TypeKind::TensorLayout, {*dimensions, *clamp}) : kErrorType;
}

uint32_t tensor_rank(const Sema& sema, Extent dimensions) {
  return static_cast<uint32_t>(std::clamp<uint64_t>(sema.program.default_of(dimensions), 1, kMaxTensorDimensions));
}

TypeId tensor_view_type(Sema& sema, List<ExprId> arguments, SourceRange range) {
  constexpr std::string_view kParameters = "dimensions, optional hasDimensions, an optional index for each dimension";
  if (arguments.empty()) return report_parameter_count(sema, kParameters, 0, range);
  const std::optional<Extent> dimensions = tensor_dimensions(sema, arguments[0]);
  const std::optional<Extent> has_own =
      arguments.size() > 1 ? view_has_dimensions(sema, arguments[1]) : Extent::literal(0);
  if (!dimensions || !has_own) return kErrorType;
  const uint32_t rank = tensor_rank(sema, *dimensions);
  if (arguments.size() > rank + 2) return report_parameter_count(sema, kParameters, arguments.size(), range);

  SmallVector<Extent> parameters{*dimensions, *has_own};
  for (uint32_t i = 0; i < rank; ++i) {
    const std::optional<Extent> index =
        i + 2 >= arguments.size() ? Extent::literal(i)
                                  : enumerated_extent(sema, arguments[i + 2], 0, rank - 1,
                                                      "an index of the permutation", "below the number of dimensions");
    if (!index) return kErrorType;
    if (std::find(parameters.begin() + 2, parameters.end(), *index) != parameters.end()) {
      sema.report(Diag::NotAPermutation, range, {*index});
      return kErrorType;
    }
    parameters.push_back(*index);
  }
  return sema.types.parameterized(TypeKind::TensorView, parameters);
}

TypeId build_generic_type(Sema& sema, GenericType generic, List<TypeArgument> arguments, SourceRange range) {
  Exprs values;
  for (const TypeArgument& argument : arguments) {
    const bool wants_type = takes_component_type(generic) && values.empty();
    if (argument.value || wants_type) {
      values.push_back(argument.value);
    } else {
      values.push_back(sema.report(Diag::TypeForValue, argument.range));
    }
  }
  if (generic == GenericType::TensorLayout) return tensor_layout_type(sema, values, range);
  if (generic == GenericType::TensorView) return tensor_view_type(sema, values, range);
  const TypeArgument first = arguments.empty() ? TypeArgument() : arguments[0];
  if (generic == GenericType::StorageTensor) {
    return values.size() == 2 ? storage_tensor_type(sema, first, values[1])
                              : report_parameter_count(sema, "element type, rank", values.size(), range);
  }
  if (generic != GenericType::CoopVector && generic != GenericType::Vector)
    return matrix_type(sema, generic, first, values, range);
  if (values.size() != 2) return report_parameter_count(sema, "component type, length", values.size(), range);
  return generic == GenericType::Vector ? long_vector_type(sema, first, values[1])
                                        : coop_vector_type(sema, first, values[1], range);
}

}  // namespace glslx
