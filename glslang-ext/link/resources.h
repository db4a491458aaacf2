#pragma once

#include <vector>

#include "glslang-ext/link/mismatch.h"
#include "glslang-ext/tree/program.h"

namespace glslx {

/// GLSL takes the blocks, and the other uniforms, that have one name in two stages for one resource. This compares
/// their declarations.
std::vector<Mismatch> match_resources(const Program& earlier, const Program& later, const LinkRules& rules);

}  // namespace glslx
