#pragma once

#include <vector>

#include "glslang-ext/link/mismatch.h"

namespace glslx {

/// The stages of a pipeline share the blocks that gather loose uniforms and atomic counters. This gives each such block
/// of `into` the members that it has in `from`, in that order, and then the rest of its own.
std::vector<Mismatch> adopt_implicit_members(const Program& from, Program& into);

}  // namespace glslx
