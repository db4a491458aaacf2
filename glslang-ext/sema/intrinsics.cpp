#include "glslang-ext/sema/intrinsics.h"

#include <algorithm>

#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/stage_io.h"

namespace glslx {
namespace {

constexpr uint32_t kOpTypeInt = 21;
constexpr uint32_t kOpTypeFloat = 22;

bool is_same_type(const Sema& sema, const Intrinsic& a, const Intrinsic& b) {
  const auto key = [&](const IntrinsicOperand& operand) {
    const Expr value = sema[operand.value ? operand.value : kErrorExpr];
    return std::tuple(operand.type, operand.is_id, value.kind, value.payload);
  };
  return a.kind == b.kind && a.number == b.number && a.set == b.set &&
         std::ranges::equal(a.operands, b.operands, {}, key, key);
}

ExprId check_operand(Sema& sema, IntrinsicKind kind, ExprId id, bool is_id) {
  constexpr std::string_view kRole = "this operand";
  const Expr written = sema[id];
  if (kind == IntrinsicKind::DecorateString) {
    if (written.type == kStringType || written.is_error()) return id;
    return sema.report(Diag::TypeMismatch, written.range, {kRole, kStringType, written.type});
  }
  if (written.type == kStringType && !is_id) return id;
  if (kind == IntrinsicKind::DecorateId && written.kind == ExprKind::Variable) {
    const Storage storage = sema.program.variables[written.variable()].storage;
    if (!has_trait(storage, StorageTrait::InFunction)) return id;
  }
  const ExprId value = load(sema, id);
  const Expr expr = sema[value];
  if (expr.is_error() || (is_id && expr.is_static())) return value;
  if (expr.is_constant() && sema.types[expr.type].is_scalar()) return value;
  if (expr.kind == ExprKind::Specialized) return sema.report(Diag::SpecializedTooLate, expr.range, {kRole});
  return sema.report(Diag::NotConstant, expr.range, {kRole});
}

}  // namespace

IntrinsicOperand intrinsic_operand(Sema& sema, IntrinsicKind kind, ExprId expr, bool is_marked_as_id) {
  const bool is_id = is_marked_as_id || kind == IntrinsicKind::ExecutionModeId || kind == IntrinsicKind::DecorateId;
  return {.value = check_operand(sema, kind, expr, is_id), .is_id = is_id};
}

TypeId intrinsic_type(Sema& sema, IntrinsicId instruction) {
  auto& intrinsics = sema.program.intrinsics;
  const Intrinsic& given = intrinsics[instruction];
  const auto is_faulty = [](const IntrinsicOperand& one) { return one.value == kErrorExpr || one.type == kErrorType; };
  if (std::ranges::any_of(given.operands, is_faulty)) return kErrorType;
  for (IntrinsicId earlier(0); earlier != instruction; ++earlier.index) {
    Intrinsic& first = intrinsics[earlier];
    if (!is_same_type(sema, first, given)) continue;
    first.extensions.insert(first.extensions.end(), given.extensions.begin(), given.extensions.end());
    first.capabilities.insert(first.capabilities.end(), given.capabilities.begin(), given.capabilities.end());
    return sema.types.intrinsic(earlier);
  }
  return sema.types.intrinsic(instruction);
}

TypeId as_component_type(Sema& sema, TypeId type) {
  if (sema.types[type].kind != TypeKind::Intrinsic) return type;
  Intrinsic given = sema.program.intrinsics[IntrinsicId(sema.types[type].detail)];
  SmallVector<int64_t> literals;
  for (const IntrinsicOperand& operand : given.operands) {
    literals.push_back(operand.value && !operand.is_id ? integer_value(sema, operand.value).value_or(-1) : -1);
  }
  for (uint32_t index = 0; index < kScalarCount && !given.set; ++index) {
    const auto scalar = static_cast<Scalar>(index);
    SmallVector<int64_t> own{bits_of(scalar)};
    if (is_integer(scalar)) own.push_back(is_signed(scalar) ? 1 : 0);
    const bool has_opcode = given.number == (is_integer(scalar) ? kOpTypeInt : kOpTypeFloat);
    if (!kArithmeticScalars.has(scalar) || !has_opcode || !std::ranges::equal(own, literals)) continue;
    given.kind = IntrinsicKind::Requirements;
    sema.program.entry_point.intrinsics.push_back(sema.program.intrinsics.add(std::move(given)));
    return scalar_type(scalar);
  }
  return type;
}

void declare_execution_mode(Sema& sema, IntrinsicId mode, SourceRange range) {
  if (!sema.scopes.is_global()) sema.report(Diag::LocalExecutionMode, range);
  sema.program.entry_point.intrinsics.push_back(mode);
}

ExprId decorate_expression(Sema& sema, IntrinsicId decoration, ExprId operand, SourceRange range) {
  operand = load(sema, operand);
  const Expr value = sema[operand];
  return make_expr(sema,
                   {.kind = ExprKind::Decorated,
                    .precision = value.precision,
                    .type = value.type,
                    .payload = decoration.index,
                    .range = range},
                   {operand});
}

ExprId pass_by_reference(Sema& sema, ExprId argument, TypeId type, const Function& callee) {
  const Expr expr = sema[argument];
  if (!expr.is_place() || expr.kind == ExprKind::Swizzle || expr.type != type) {
    return sema.report(Diag::NeedsAddress, expr.range, {type});
  }
  const PlaceInfo place = sema.program.locate(argument);
  // SPIR-V lets a function take only the pointer that a declaration gives, or that of one descriptor.
  const bool is_whole = expr.kind == ExprKind::Variable && place.storage != Storage::Input;
  if (!callee.instruction && !is_whole && place.storage != Storage::UniformConstant) {
    // Lowering then copies it in and out.
    if (!check_writable(sema, argument) || !sema.tolerate(Diag::NeedsWholeVariable, expr.range)) return kErrorExpr;
  }
  if (place.root) note_write(sema, place.root);
  // The callee may write it. In tessellation control it may also only read another invocation's vertex.
  if (place.storage == Storage::Output && sema.stage() != Stage::TessellationControl)
    check_output_write(sema, argument);
  return argument;
}

}  // namespace glslx
