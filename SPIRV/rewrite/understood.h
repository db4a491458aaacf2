#pragma once

#include "SPIRV/matrix/finding.h"

namespace glslx::spirv {

/// Reports the first instruction that the grammar does not describe, since that may touch a matrix unseen, or else
/// a use that its definition does not reach. Returns whether there is neither.
bool is_understood(const Module& module, Findings& findings);

}  // namespace glslx::spirv
