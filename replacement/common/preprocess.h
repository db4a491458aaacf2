#pragma once

#include <vector>

#include "glslang_ext/compile.h"

namespace glslang_ext::replacement {

/// `preprocess`, but a text without a `#version` line does not gain one: an engine may put its own before it.
Result preprocess_as_written(const std::vector<Source>& sources, const Options& options);

}  // namespace glslang_ext::replacement
