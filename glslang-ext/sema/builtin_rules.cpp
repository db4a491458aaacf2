#include "glslang-ext/sema/builtin_rules.h"

#include <algorithm>
#include <bit>

#include "glslang-ext/sema/call.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/image_rules.h"
#include "glslang-ext/sema/matrix_seams.h"
#include "glslang-ext/sema/memory_order.h"
#include "glslang-ext/sema/mesh.h"
#include "glslang-ext/sema/raster_calls.h"
#include "glslang-ext/sema/ray_call.h"
#include "glslang-ext/sema/static_value.h"
#include "glslang-ext/sema/vendor_raster.h"

namespace glslx {
namespace {

Feature subgroup_feature(Scalar scalar) {
  switch (arithmetic_feature(scalar)) {
    case Feature::Int8: return Feature::SubgroupInt8;
    case Feature::Int16: return Feature::SubgroupInt16;
    case Feature::Int64: return Feature::SubgroupInt64;
    case Feature::Float16: return Feature::SubgroupFloat16;
    default: return Feature::Core;
  }
}

bool check_subgroup_call(Sema& sema, const BuiltinFunction& row, List<ExprId> arguments, SourceRange range) {
  if (row.rule != Rule::SubgroupMemory) note_tangled_call(sema, range);
  if (!sema.require_spirv(Target::kSubgroups, range, row.name)) return false;
  if (arguments.empty()) return true;
  if (!sema.require(subgroup_feature(sema.type_of(arguments[0]).scalar), range, range)) return false;

  if (row.rule == Rule::SubgroupLane && !sema.program.target.has_dynamic_broadcast()) {
    if (sema.options.may_raise_target && !sema[arguments.back()].is_static())
      return sema.require_spirv(Target::kDynamicBroadcast, sema[arguments.back()].range,
                                "an invocation that is not a constant");
    return require_static_integer(sema, arguments.back(), "before SPIR-V 1.5, the invocation to read from") !=
           kErrorExpr;
  }
  const int64_t cluster = row.rule == Rule::SubgroupCluster ? integer_value(sema, arguments.back()).value_or(1) : 1;
  if (std::has_single_bit(static_cast<uint64_t>(cluster))) return true;
  sema.report(Diag::NotPowerOfTwo, sema[arguments.back()].range, {"the cluster size", cluster});
  return false;
}

/// Four offsets within a quad, or three masks for the index within 32 invocations.
bool check_invocation_swizzle(Sema& sema, ExprId pattern, SourceRange range) {
  note_tangled_call(sema, range);
  const bool is_for_quad = sema.type_of(pattern).rows == 4;
  return check_component_range(sema, pattern, is_for_quad ? "an offset" : "a mask", 0, is_for_quad ? 3 : 31);
}

bool check_atomic_place(Sema& sema, Rule rule, ExprId memory) {
  const Expr expr = sema[memory];
  const Storage storage = expr.is_place() ? sema.program.locate(memory).storage : Storage::Local;
  if (!has_trait(storage, StorageTrait::Atomics)) {
    sema.report(Diag::AtomicStorage, expr.range, {expr.range});
    sema.note_declaration(memory);
    return false;
  }
  if (expr.kind == ExprKind::Swizzle && sema.types[expr.type].is_vector()) {
    sema.report(Diag::AtomicSwizzle, expr.range);
    return false;
  }
  if (rule == Rule::Atomic) allow_read_back(sema, memory);
  return rule == Rule::AtomicLoad ? check_readable(sema, memory) : check_writable(sema, memory);
}

ExprId atomic_call(Sema& sema, BuiltinId function, TypeId result, List<ExprId> arguments, SourceRange range) {
  const BuiltinFunction& row = builtin_function(function);
  if (!check_atomic_place(sema, row.rule, arguments[0])) return kErrorExpr;
  const auto is_value = [](const Pattern& pattern) { return pattern.passing != Passing::Constant; };
  const auto value_count =
      static_cast<size_t>(std::ranges::count_if(std::span(row.signature.parameters, arguments.size()), is_value));

  Exprs operands(arguments.first(value_count));
  if (value_count < arguments.size()) {
    const Storage storage = sema.program.locate(arguments[0]).storage;
    operands.append(check_atomic_order(sema, row.rule, storage, arguments.subspan(value_count), range));
  }
  return make_builtin_call(sema, function, result, operands, range);
}

ExprId debug_printf(Sema& sema, BuiltinId function, List<ExprId> arguments, SourceRange range) {
  if (arguments.empty() || sema[arguments[0]].type != kStringType) {
    return sema.report(Diag::FormatString, range);
  }
  Exprs operands{arguments[0]};
  for (const ExprId argument : arguments.subspan(1)) {
    const ExprId value = load(sema, argument);
    const Type type = sema.type_of(value);
    if (value != kErrorExpr && !type.is_scalar() && !type.is_any_vector() && !type.is_reference()) {
      return sema.report(Diag::NotPrintable, sema[value].range, {sema[value].type});
    }
    // The format string has no conversions for narrow floats.
    const bool is_narrow_float = is_float(type.scalar) && bits_of(type.scalar) < 32;
    operands.push_back(is_narrow_float ? convert_components(sema, value, Scalar::Float32) : value);
  }
  return make_builtin_call(sema, function, kVoidType, operands, range);
}

ExprId abort_call(Sema& sema, BuiltinId function, List<ExprId> arguments, SourceRange range) {
  Exprs operands(arguments);
  if (!arguments.empty() && sema[arguments[0]].type != kStringType)
    return sema.report(Diag::TypeMismatch, sema[arguments[0]].range,
                       {"the message", "a string literal", sema[arguments[0]].type});
  for (uint32_t i = 1; i < operands.size(); ++i) {
    operands[i] = load(sema, operands[i]);
    const Expr value = sema[operands[i]];
    const Type type = sema.types[value.type];
    if (type.contains.has_any(
            {Contains::Opaque, Contains::Cooperative, Contains::Intrinsic, Contains::SpecializedVector}) ||
        type.scalars.has_any(kSubByteScalars) || (type.is_aggregate() && type.scalars.has(Scalar::Bool)))
      return sema.report(Diag::TypeNotStorable, value.range, {value.type, "the message of abortEXT"});
    // A bool has no layout, so it becomes a uint as in a buffer.
    if (type.scalars.has(Scalar::Bool)) operands[i] = convert_components(sema, operands[i], Scalar::Uint32);
  }
  return make_builtin_call(sema, function, kVoidType, operands, range);
}

}  // namespace

ExprId apply_rule(Sema& sema, BuiltinId function, TypeId result, List<ExprId> arguments, SourceRange range) {
  const BuiltinFunction& row = builtin_function(function);
  switch (row.rule) {
    case Rule::None: break;
    case Rule::Vote: note_tangled_call(sema, range); break;
    case Rule::Subgroup:
    case Rule::SubgroupMemory:
    case Rule::SubgroupLane:
    case Rule::SubgroupCluster:
      if (!check_subgroup_call(sema, row, arguments, range)) return kErrorExpr;
      break;
    case Rule::InvocationSwizzle:
      if (!check_invocation_swizzle(sema, arguments[1], range)) return kErrorExpr;
      break;
    case Rule::Atomic:
    case Rule::AtomicLoad:
    case Rule::AtomicStore: return atomic_call(sema, function, result, arguments, range);
    case Rule::ControlBarrier: note_tangled_call(sema, range); [[fallthrough]];
    case Rule::MemoryBarrier:
      return make_builtin_call(sema, function, result, check_barrier_order(sema, row.rule, arguments, range), range);
    case Rule::BarrierArrive:
    case Rule::BarrierWait:
      note_tangled_call(sema, range);
      return make_builtin_call(sema, function, result, check_split_barrier(sema, row.rule, arguments, range), range);
    case Rule::PatchBarrier:
      if (!check_placement(sema, row, range)) return kErrorExpr;
      break;
    case Rule::BeginInterlock:
    case Rule::EndInterlock:
      if (!check_interlock(sema, row, range)) return kErrorExpr;
      break;
    case Rule::Stream:
      if (!check_stream(sema, arguments[0])) return kErrorExpr;
      break;
    case Rule::Interpolate: return interpolate_call(sema, function, result, arguments, range);
    case Rule::VertexParameter:
      if (!check_vertex_parameter(sema, arguments)) return kErrorExpr;
      return interpolate_call(sema, function, result, arguments, range);
    case Rule::PackedIndices: note_packed_indices(sema, range); break;
    case Rule::Abort: return abort_call(sema, function, arguments, range);
    case Rule::DebugPrintf: return debug_printf(sema, function, arguments, range);
    case Rule::Ray: return ray_call(sema, function, result, arguments, range);
    case Rule::BoxFilter: break;
    case Rule::WeightedSample:
    case Rule::BlockMatch: sema.program.modes.add(Mode::ImageProcessing); break;
    case Rule::Image: return image_call(sema, function, result, arguments, range);
    case Rule::Cooperative: return cooperative_call(sema, function, arguments, range);
  }
  return make_builtin_call(sema, function, result, arguments, range);
}

}  // namespace glslx
