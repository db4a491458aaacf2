#pragma once

#include "glslang_ext/compile.h"

/// Upstream glslang as the fallback. Link glslang-ext::upstream, which links libglslang, to use it.
namespace glslang_ext::upstream {

/// Compiles any stage with libglslang, which it starts on the first call. Give it as `Options::fallback`.
Result compile(const std::vector<Source>& sources, const Options& options);

}  // namespace glslang_ext::upstream
