#pragma once

#include <vector>

#include "glslang_ext/compile.h"

namespace glslx::command {

/// Whether the shader names a cooperative matrix type, in any stage and whatever extensions it enables. It searches the
/// text, since a shader that is handed off cannot be parsed.
bool may_have_matrices(const std::vector<glslang_ext::Source>& sources, const glslang_ext::Options& options);

}  // namespace glslx::command
