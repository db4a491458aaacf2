#pragma once

#include "SPIRV/matrix/inspector.h"
#include "SPIRV/rewrite/retype.h"

namespace glslx::spirv {

/// Each variant is a `Use`.
struct Uses : TypeVariants {
  /// Whether a value has another use than a demand on it.
  bool has_conflict = false;
};

/// Whether the instruction can be repeated in its place, to give the same matrix with another use.
bool can_repeat(const Module& module, const Instruction& inst);

/// It reports the instructions on matrices that belong to no dialect's core.
Uses infer_uses(const Inspector& inspector, const ContainedMatrices& contained, Findings& findings);

}  // namespace glslx::spirv
