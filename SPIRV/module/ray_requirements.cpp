#include "SPIRV/module/ray_requirements.h"

#include <optional>

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

constexpr Word kSkipsPrimitives = RayFlags::SkipTrianglesKHR | RayFlags::SkipAABBsKHR;

std::optional<size_t> position_of_ray_flags(Op opcode) {
  switch (opcode) {
    case Op::TraceRayKHR:
    case Op::TraceRayMotionNV:
    case Op::HitObjectRecordMissEXT:
    case Op::HitObjectRecordMissMotionEXT: return 1;
    case Op::RayQueryInitializeKHR:
    case Op::HitObjectTraceRayNV:
    case Op::HitObjectTraceRayMotionNV:
    case Op::HitObjectTraceRayEXT:
    case Op::HitObjectTraceRayMotionEXT:
    case Op::HitObjectTraceReorderExecuteEXT:
    case Op::HitObjectTraceMotionReorderExecuteEXT: return 2;
    default: return std::nullopt;
  }
}

}  // namespace

bool require_for_ray_flags(const Module& module, const Instruction& inst, RequirementCollector& required) {
  const std::optional<size_t> position = position_of_ray_flags(inst.opcode);
  if (!position) return false;
  const uint64_t flags = integer_constant(module, module.operands(inst)[*position]).value_or(0);
  // GLSL leaves the capability for skipping primitives to `layout(primitive_culling)`.
  required.add(OperandKind::RayFlags, static_cast<Word>(flags) & ~kSkipsPrimitives);
  return true;
}

void require_for_acceleration_structures(RequirementCollector& required) {
  using enum Capability;
  if (!required.has(RayTracingKHR) && !required.has(RayTracingNV) && !required.has(DisplacementMicromapNV))
    required.add(RayQueryKHR);
}

}  // namespace glslx::spirv
