#include "glslang-ext/sema/long_vector.h"

#include <algorithm>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/sema/access.h"
#include "glslang-ext/sema/constructor.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/node.h"
#include "glslang-ext/sema/static_value.h"

namespace glslx {
namespace {

/// Of a vector of any kind.
Extent length_of(const Types& types, TypeId vector) {
  return types[vector].is_coop_vector() ? types.length(vector) : types.vector_length(vector);
}

/// A specialized length counts with its default.
uint64_t count_of(const Sema& sema, TypeId type) {
  return sema.types[type].is_basic() ? sema.types[type].component_count()
                                     : sema.program.default_of(sema.types.length(type));
}

/// An operation that is left to run time even if its operands are constants.
ExprId unfolded(Sema& sema, Operation operation, TypeId type, List<ExprId> operands, SourceRange range,
                uint32_t payload = 0) {
  return make_expr(
      sema, {.kind = ExprKind::Operation, .operation = operation, .type = type, .payload = payload, .range = range},
      operands);
}

ExprId report_bad_argument(Sema& sema, TypeId type, ExprId argument) {
  return sema.report(Diag::BadConstructorArgument, sema[argument].range, {type, sema[argument].type});
}

/// To a cooperative vector or from one.
ExprId change_kind(Sema& sema, TypeId type, List<ExprId> arguments, SourceRange range) {
  const Expr source = sema[arguments[0]];
  const auto is_vector = [&](TypeId id) { return sema.types[id].is_any_vector() || sema.types[id].is_coop_vector(); };
  if (arguments.size() != 1 || !is_vector(type) || !is_vector(source.type) ||
      sema.types[type].scalar != sema.types[source.type].scalar ||
      length_of(sema.types, type) != length_of(sema.types, source.type)) {
    return sema.report(Diag::VectorKindsDiffer, range, {type, source.type});
  }
  return unfolded(sema, Operation::Convert, type, arguments, range);
}

/// Whether specialization can change which components a constructor takes, or where they go.
bool depends_on_specialization(const Sema& sema, TypeId type, List<ExprId> arguments) {
  const auto is_specialized = [&](TypeId id) {
    return sema.types[id].is_long_vector() && sema.types.length(id).spec_expr();
  };
  if (is_specialized(type) && !sema.type_of(arguments.back()).is_scalar()) return true;
  return std::ranges::any_of(arguments.first(arguments.size() - 1),
                             [&](ExprId argument) { return is_specialized(sema[argument].type); });
}

/// Adds the operands that stand for one argument of a constructor.
void append_converted(Sema& sema, Exprs& operands, ExprId argument, Scalar scalar) {
  const Type given = sema.type_of(argument);
  if (!given.is_matrix()) return operands.push_back(convert_components(sema, argument, scalar));
  // There are no matrices of integers, so each column is converted. Lowering splits a matrix that must be computed
  // once.
  if (given.scalar == scalar || !sema[argument].is_static()) return operands.push_back(argument);
  for (uint32_t index = 0; index < given.columns; ++index) {
    const ExprId column =
        make_operation(sema, Operation::Extract, given.element, {argument}, sema[argument].range, index);
    operands.push_back(convert_components(sema, column, scalar));
  }
}

}  // namespace

TypeId long_vector_type(Sema& sema, const TypeArgument& component, ExprId length) {
  const std::optional<Extent> extent = to_extent(sema, length, 1, "the length of a vector");
  if (component.type == kErrorType || component.value == kErrorExpr) return kErrorType;
  if (!component.type || !sema.types[component.type].is_scalar()) {
    sema.report(Diag::BadVectorComponent, component.range, {component.range});
    return kErrorType;
  }
  return extent ? sema.types.vector(sema.types[component.type].scalar, *extent) : kErrorType;
}

bool involves_long_vector(const Sema& sema, TypeId type, List<ExprId> arguments) {
  const Type made = sema.types[type];
  if (made.is_long_vector()) return true;
  if (made.is_vector() && sema.type_of(arguments[0]).is_coop_vector()) return sema.has(Feature::LongVector);
  const auto is_long = [&](ExprId argument) { return sema.type_of(argument).is_long_vector(); };
  return std::ranges::any_of(arguments, is_long) && (made.is_basic() || made.is_coop_vector());
}

ExprId construct_from_list(Sema& sema, TypeId type, List<ExprId> arguments, SourceRange range) {
  const uint64_t count = count_of(sema, type);
  uint64_t given = 0;
  bool may_fold = true;
  Exprs operands;
  for (const ExprId argument : arguments) {
    if (given >= count) return sema.report(Diag::UnusedConstructorArgument, sema[argument].range, {type});
    if (sema.types[type].is_matrix() && sema.type_of(argument).is_matrix())
      return sema.report(Diag::MatrixArgumentNotAlone, sema[argument].range);
    given += count_of(sema, sema[argument].type);
    may_fold &= sema.types.listed_components(sema[argument].type) != 0;
    append_converted(sema, operands, argument, sema.types[type].scalar);
  }
  if (given < count) return sema.report(Diag::MissingComponents, range, {type, count, given});
  if (count > limits::kConstituents) return sema.report(Diag::TooManyConstituents, range, {limits::kConstituents});
  // A constant that uses its arguments up stays a constant, and so has to list its components.
  const bool is_constant = may_fold && given == count &&
                           std::ranges::all_of(operands, [&](ExprId operand) { return sema[operand].is_static(); });
  if (!is_constant && depends_on_specialization(sema, type, arguments))
    return unfolded(sema, Operation::Construct, type, operands, range, kCountedAtRunTime);
  const auto payload = static_cast<uint32_t>(sema.types[type].is_basic() ? 0 : count);
  return (may_fold ? make_operation : unfolded)(sema, Operation::Construct, type, operands, range, payload);
}

ExprId construct_with_long_vectors(Sema& sema, TypeId type, List<ExprId> arguments, SourceRange range) {
  const Type made = sema.types[type];
  const ExprId first = arguments[0];
  if (made.is_coop_vector() || sema.type_of(first).is_coop_vector()) return change_kind(sema, type, arguments, range);
  for (const ExprId argument : arguments) {
    const Type given = sema.type_of(argument);
    if (!given.has_components() || !can_convert(sema[argument], given.scalar, made.scalar))
      return report_bad_argument(sema, type, argument);
  }
  if (made.is_scalar() && arguments.size() == 1) {
    const ExprId leading = subscript(sema, first, make_number(sema, Scalar::Int32, 0, range), range);
    return convert_components(sema, leading, made.scalar);
  }
  if (arguments.size() == 1 && sema.type_of(first).is_scalar())
    return make_operation(sema, Operation::Splat, type, {convert_components(sema, first, made.scalar)}, range);
  if (arguments.size() == 1 && sema.types.have_one_shape(type, sema[first].type))
    return with_range(sema, convert_components(sema, first, made.scalar), range);
  return construct_from_list(sema, type, arguments, range);
}

}  // namespace glslx
