#pragma once

#include "SPIRV/module/id_facts.h"
#include "SPIRV/module/module.h"
#include "SPIRV/module/requirement_collector.h"

// The capabilities for images, arrays of descriptors, workgroup blocks and interpolation, which the grammar does not
// give.

namespace glslx::spirv {

void require_for_image_type(const Module& module, const Instruction& type, RequirementCollector& required);
/// For OpImageRead, OpImageSparseRead and OpImageWrite.
void require_for_image_access(const Module& module, const Instruction& access, RequirementCollector& required);
void require_for_gather(const Module& module, const Instruction& gather, RequirementCollector& required);

/// For OpExtInst.
void require_for_interpolation(const Module& module, const Instruction& inst, RequirementCollector& required);

/// Returns whether the variable is an array of descriptors.
bool require_for_global(const Module& module, const IdFacts& facts, const Instruction& variable,
                        RequirementCollector& required);
void require_for_access_chain(const Module& module, const IdFacts& facts, const Instruction& chain,
                              RequirementCollector& required);

}  // namespace glslx::spirv
