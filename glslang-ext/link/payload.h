#pragma once

#include <vector>

#include "glslang-ext/link/mismatch.h"
#include "glslang-ext/tree/program.h"

namespace glslx {

/// Matches the payload or the `taskNV` block of a mesh shader with that of its task shader.
std::vector<Mismatch> match_payload(const Program& task, const Program& mesh, const LinkRules& rules);

}  // namespace glslx
