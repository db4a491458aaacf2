#pragma once

#include <vector>

#include "api/compile.h"

namespace glslx::test {

/// `glslang_ext::compile` as libglslang does it, without an optimiser. Its log becomes one diagnostic.
glslang_ext::Result upstream_compile(const std::vector<glslang_ext::Source>& sources,
                                     const glslang_ext::Options& options);

}  // namespace glslx::test
