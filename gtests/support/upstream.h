#pragma once

#include "glslang_ext/upstream.h"

namespace glslx::test {

/// `glslang_ext::compile` as libglslang does it, without an optimiser.
inline constexpr glslang_ext::Fallback upstream_compile = glslang_ext::upstream::compile;  // NOLINT(*-naming)

}  // namespace glslx::test
