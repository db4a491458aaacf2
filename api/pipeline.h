#pragma once

#include <vector>

#include "SPIRV/passes/pipeline.h"
#include "api/analysis.h"
#include "glslang_ext/compile.h"

namespace glslang_ext {

/// From an analysis to words: lower, retarget, optimise, declare, write. It leaves the analysis as it is.
Result generate(const Analysis& analysis, const Options& options, const glslx::spirv::PassObserver& observer = {});

/// From text to words: `analyse`, then `generate`. It hands nothing off.
Result run_pipeline(const std::vector<Source>& sources, const Options& options, glslx::DirectiveCache* cache);

}  // namespace glslang_ext
