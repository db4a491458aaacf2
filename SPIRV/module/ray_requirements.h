#pragma once

#include "SPIRV/module/module.h"
#include "SPIRV/module/requirement_collector.h"

namespace glslx::spirv {

/// Adds what the constant ray flags of an instruction need. False if the opcode takes no flags.
bool require_for_ray_flags(const Module& module, const Instruction& inst, RequirementCollector& required);
/// Several capabilities allow acceleration structures. Call this once the others are known, in a module that has them.
void require_for_acceleration_structures(RequirementCollector& required);

}  // namespace glslx::spirv
