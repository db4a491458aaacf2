#pragma once

#include <vector>

#include "glslang-ext/link/mismatch.h"
#include "glslang-ext/tree/program.h"

namespace glslx {

/// Whether a pipeline can run the stages one straight after the other.
bool can_feed(Stage earlier, Stage later);

/// Matches the inputs of `later` with the outputs of `earlier` by location, as Vulkan does. It reports each variable or
/// member once at most.
std::vector<Mismatch> match_inputs(const Program& earlier, const Program& later, const LinkRules& rules);

}  // namespace glslx
