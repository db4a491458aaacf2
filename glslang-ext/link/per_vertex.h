#pragma once

#include <vector>

#include "glslang-ext/link/mismatch.h"
#include "glslang-ext/tree/program.h"

namespace glslx {

/// Reports the members of `gl_in` that `later` reads and `earlier` does not write.
std::vector<Mismatch> match_per_vertex(const Program& earlier, const Program& later, const LinkRules& rules);

}  // namespace glslx
