#include "glslang-ext/sema/convert.h"

#include "glslang-ext/sema/matrix_seams.h"

namespace glslx {
namespace {

/// Why a place cannot be written, or nothing.
std::string_view write_obstacle(const Sema& sema, ExprId target) {
  const Expr expr = sema[target];
  if (expr.is_static()) return "it is a constant";
  if (!expr.is_place()) return "it is not an l-value";
  if (expr.kind == ExprKind::Swizzle && Swizzle(expr.payload).repeats()) return "it names a component twice";
  const PlaceInfo place = sema.program.locate(target);
  if (sema.types[expr.type].holds.has(Holds::Opaque) || place.storage == Storage::Opaque)
    return "it is an opaque handle";
  if (place.memory.has(Memory::ReadOnly)) return "it is readonly";
  switch (place.storage) {
    case Storage::Input: return "it is a built-in input";
    case Storage::Uniform: return "it is in a uniform block";
    case Storage::PushConstant: return "it is a push constant";
    default: return place.root && sema.program.variables[place.root].is_const ? "it is const" : "";
  }
}

bool is_narrow(Scalar scalar) { return bits_of(scalar) < 32; }

}  // namespace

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

bool check_readable(Sema& sema, ExprId place) {
  if (!sema.program.locate(place).memory.has(Memory::WriteOnly)) return true;
  sema.report(Diag::ReadOfWriteOnly, sema[place].range, {sema[place].range});
  sema.note_declaration(place);
  return false;
}

void allow_read_back(Sema& sema, ExprId place) {
  if (!sema.program.locate(place).memory.has(Memory::WriteOnly)) return;
  sema.report(Diag::UpdateOfWriteOnly, sema[place].range, {sema[place].range});
  while (sema[place].kind != ExprKind::Variable && sema[place].kind != ExprKind::Referent)
    place = sema.program.operand(sema[place], 0);
  const TypeId block = sema.types.innermost(sema[place].type);
  if (sema.types[block].is_struct()) sema.types.edit_struct(block).is_read_back = true;
}

bool check_writable(Sema& sema, ExprId target) {
  if (target == kErrorExpr) return false;
  const std::string_view obstacle = write_obstacle(sema, target);
  if (!obstacle.empty()) {
    sema.report(Diag::NotWritable, sema[target].range, {sema[target].range, obstacle});
    sema.note_declaration(target);
    return false;
  }
  if (const VariableId root = sema.program.locate(target).root) note_write(sema, root);
  return true;
}

void note_write(Sema& sema, VariableId variable) {
  sema.program.variables[variable].needs_address = true;
  if (sema.program.variables[variable].is_unwritten_matrix) note_first_write(sema, variable);
}

ExprId load(Sema& sema, ExprId id, Read read) {
  const Expr expr = sema[id];
  if (expr.type == kVoidType || expr.type == kFunctionType || expr.type == kStringType) {
    return sema.report(Diag::NoValue, expr.range, {expr.range, expr.type});
  }
  if (!expr.is_place()) return id;

  const Type type = sema.types[expr.type];
  const bool is_block = sema.types.is_block(expr.type);
  if (is_block || type.holds.has(Holds::UnsizedArray)) {
    return sema.report(Diag::WholeUseOfUnsized, expr.range,
                       {expr.range, is_block ? "a block" : "an array without a size"});
  }
  if (read == Read::ToUpdate) allow_read_back(sema, id);
  // Reading an image's handle is not reading the image.
  if (read == Read::Plain && !type.holds.has(Holds::Opaque) && !check_readable(sema, id)) return kErrorExpr;

  Expr value{.kind = ExprKind::Load, .precision = expr.precision, .type = expr.type, .range = expr.range};
  const PlaceInfo place = sema.program.locate(id);
  if (place.storage >= Storage::Custom && place.storage != Storage::PushConstant) value.traits.add(ExprTrait::Guarded);
  if (place.root && sema.program.variables[place.root].is_unwritten_matrix)
    note_early_read(sema, place.root, expr.range);
  return make_expr(sema, value, {id});
}

bool converts_implicitly(const Sema& sema, Scalar from, Scalar to) {
  if (from == to) return true;
  if (from == Scalar::Bool || to == Scalar::Bool) return false;
  if (!kArithmeticScalars.has(from)) return is_float(to) && bits_of(to) > 8 && bits_of(to) > bits_of(from);
  if (!kArithmeticScalars.has(to) || (is_float(from) && !is_float(to))) return false;

  const bool fits = bits_of(to) > bits_of(from) || (bits_of(to) == bits_of(from) && !is_signed(to));
  if (!fits) return false;
  if (!is_narrow(from)) return sema.has(Feature::ImplicitConversions) || sema.has(Feature::SizedTypes);
  return sema.has(Feature::SizedTypes) || sema.was_missed(arithmetic_feature(from)) ||
         sema.was_missed(feature_of(BasicName{from}));
}

bool converts_implicitly(const Sema& sema, TypeId from, TypeId to) {
  if (from == to) return true;
  const Type a = sema.types[from];
  const Type b = sema.types[to];
  return a.is_basic() && a.rows == b.rows && a.columns == b.columns && converts_implicitly(sema, a.scalar, b.scalar);
}

std::optional<Scalar> common_scalar(const Sema& sema, Scalar a, Scalar b) {
  if (converts_implicitly(sema, a, b)) return b;
  if (converts_implicitly(sema, b, a)) return a;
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
  const Type from = sema.types[expr.type];
  const Type to = sema.types[type];
  if (from.is_basic() && from.rows == to.rows && from.columns == to.columns) {
    sema.note(Diag::ConvertExplicitly, {}, {type});
  }
  note_matrix_difference(sema, type, expr.type);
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
