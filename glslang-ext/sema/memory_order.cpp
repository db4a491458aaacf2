#include "glslang-ext/sema/memory_order.h"

#include <bit>

#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/static_value.h"

namespace glslx {
namespace {

constexpr uint32_t kAcquire = 0x2;
constexpr uint32_t kRelease = 0x4;
constexpr uint32_t kAcquireRelease = 0x8;
constexpr uint32_t kOrders = kAcquire | kRelease | kAcquireRelease;
constexpr uint32_t kMakeAvailable = 0x2000;
constexpr uint32_t kMakeVisible = 0x4000;
constexpr uint32_t kVolatile = 0x8000;
constexpr uint32_t kModelSemantics = kMakeAvailable | kMakeVisible | kVolatile;

constexpr uint32_t kBuffer = 0x40;
constexpr uint32_t kShared = 0x100;
constexpr uint32_t kImage = 0x800;
constexpr uint32_t kOutput = 0x1000;

ExprId check_scope(Sema& sema, ExprId scope, bool is_execution) {
  const std::optional<int64_t> given = require_integer_constant(sema, scope, "a scope");
  if (!given) return kErrorExpr;
  const int64_t value = *given;
  const bool is_valid = is_execution ? value == kScopeWorkgroup || value == kScopeSubgroup
                                     : value >= kScopeDevice && value <= kScopeShaderCall;
  if (!is_valid) {
    return sema.report(
        Diag::BadScope, sema[scope].range,
        {is_execution ? "gl_ScopeWorkgroup or gl_ScopeSubgroup" : "one of the gl_Scope constants", value});
  }
  if (value == kScopeQueueFamily) sema.require_vulkan_memory_model(sema[scope].range);
  if (value == kScopeSubgroup && !sema.deferred.subgroup_scope_range.begin)
    sema.deferred.subgroup_scope_range = sema[scope].range;
  return convert_components(sema, scope, Scalar::Uint32);
}

/// The rule that the masks break, or nothing. `rule` is `AtomicLoad` also for the failing side of a compare-and-swap.
std::string_view broken_rule(Rule rule, uint32_t storage, uint32_t semantics) {
  const uint32_t order = semantics & kOrders;
  const bool is_split = rule == Rule::BarrierArrive || rule == Rule::BarrierWait;
  const bool is_barrier = rule == Rule::ControlBarrier || rule == Rule::MemoryBarrier || is_split;
  if ((semantics & ~(kOrders | kModelSemantics)) != 0) return "semantics are made of gl_Semantics constants";
  if ((storage & ~(kBuffer | kShared | kImage | kOutput)) != 0)
    return "storage is made of gl_StorageSemantics constants";
  if (std::popcount(order) > 1) return "only one of acquire, release and acquire-release can be given";
  if (rule == Rule::AtomicLoad && (order & ~kAcquire) != 0) return "an access that only reads cannot release";
  if (rule == Rule::AtomicStore && (order & ~kRelease) != 0) return "a store cannot acquire";
  if (rule == Rule::BarrierArrive && (order & ~kRelease) != 0) return "arriving at a barrier cannot acquire";
  if (rule == Rule::BarrierWait && (order & ~kAcquire) != 0) return "waiting at a barrier cannot release";
  if (is_split && storage != 0 && order == 0) return "a split barrier that names storage must acquire or release";
  if (rule == Rule::MemoryBarrier && order == 0) return "a memory barrier must acquire or release";
  if (is_barrier && semantics != 0 && storage == 0) return "a barrier with semantics must name some storage";
  if (is_barrier && (semantics & kVolatile) != 0) return "a barrier cannot be volatile";
  if ((semantics & kMakeAvailable) != 0 && (order & ~kAcquire) == 0) return "gl_SemanticsMakeAvailable needs a release";
  if ((semantics & kMakeVisible) != 0 && (order & ~kRelease) == 0) return "gl_SemanticsMakeVisible needs an acquire";
  return {};
}

/// `own_storage` is the class of an atomic's own memory.
ExprId check_semantics(Sema& sema, Rule rule, ExprId scope, ExprId storage_argument, ExprId semantics_argument,
                       uint32_t own_storage) {
  const SourceRange range = sema[storage_argument].range.to(sema[semantics_argument].range);
  if (!require_integer_constant(sema, storage_argument, "the storage of an access") ||
      !require_integer_constant(sema, semantics_argument, "the order of an access")) {
    return kErrorExpr;
  }
  auto storage = static_cast<uint32_t>(sema.constant_of(storage_argument).bits);
  auto semantics = static_cast<uint32_t>(sema.constant_of(semantics_argument).bits);
  if (const std::string_view broken = broken_rule(rule, storage, semantics); !broken.empty()) {
    return sema.report(Diag::BadSemantics, range, {broken});
  }
  if ((semantics & kModelSemantics) != 0 || (storage & kOutput) != 0) sema.require_vulkan_memory_model(range);

  // Vulkan wants storage classes with an order and only then, and no order within one invocation. GLSL is laxer, but
  // the meaning is the same.
  if (integer_value(sema, scope) == kScopeInvocation && rule != Rule::MemoryBarrier) semantics &= kVolatile;
  if (storage == 0) storage = own_storage;
  if ((semantics & kOrders) == 0) storage = 0;
  return make_number(sema, Scalar::Uint32, static_cast<int>(storage | semantics), range);
}

}  // namespace

Exprs check_atomic_order(Sema& sema, Rule rule, Storage storage, List<ExprId> arguments, SourceRange range) {
  if (!sema.require(Feature::MemoryScope, range, "an atomic function with a scope")) return {kErrorExpr};
  const uint32_t own = storage == Storage::Shared || is_task_payload(storage) ? kShared
                       : storage == Storage::UniformConstant                  ? kImage
                                                                              : kBuffer;
  Exprs operands{check_scope(sema, arguments[0], false),
                 check_semantics(sema, rule, arguments[0], arguments[1], arguments[2], own)};
  if (arguments.size() == 3) return operands;

  operands.push_back(check_semantics(sema, Rule::AtomicLoad, arguments[0], arguments[3], arguments[4], own));
  const std::optional<int64_t> equal = integer_value(sema, operands[1]);
  const std::optional<int64_t> unequal = integer_value(sema, operands[2]);
  if (!equal || !unequal) return operands;
  if (((*equal ^ *unequal) & kVolatile) != 0) {
    return {sema.report(Diag::BadSemantics, range, {"both outcomes of a compare-and-swap are volatile, or neither"})};
  }
  // Vulkan wants success to order at least what failure does, which is never less than was asked for.
  auto combined = static_cast<uint32_t>(*equal | *unequal);
  if (std::popcount(combined & kOrders) > 1) combined = (combined & ~kOrders) | kAcquireRelease;
  operands[1] = make_number(sema, Scalar::Uint32, static_cast<int>(combined), range);
  return operands;
}

Exprs check_barrier_order(Sema& sema, Rule rule, List<ExprId> arguments, SourceRange range) {
  if (arguments.empty()) return {};
  Exprs operands;
  if (rule != Rule::MemoryBarrier) operands.push_back(check_scope(sema, arguments[0], true));
  const std::span<const ExprId> memory = arguments.last(3);
  if (rule == Rule::MemoryBarrier && integer_value(sema, memory[0]) == kScopeInvocation) {
    return {sema.report(Diag::BadSemantics, range, {"a memory barrier needs a scope wider than one invocation"})};
  }
  operands.push_back(check_scope(sema, memory[0], false));
  operands.push_back(check_semantics(sema, rule, memory[0], memory[1], memory[2], 0));
  return operands;
}

Exprs check_split_barrier(Sema& sema, Rule rule, List<ExprId> arguments, SourceRange range) {
  if (!arguments.empty()) {
    if (!sema.require(Feature::MemoryScope, range, "a split barrier with a scope")) return {kErrorExpr};
    return check_barrier_order(sema, rule, arguments, range);
  }
  const ExprId scope = make_number(sema, Scalar::Uint32, kScopeWorkgroup, range);
  const uint32_t semantics = kShared | (rule == Rule::BarrierArrive ? kRelease : kAcquire);
  return {scope, scope, make_number(sema, Scalar::Uint32, static_cast<int>(semantics), range)};
}

}  // namespace glslx
