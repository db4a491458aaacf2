#pragma once

#include <span>
#include "glslang-ext/base/resource_limits.h"
#include "glslang-ext/lex/preprocessor.h"
#include "glslang-ext/sema/options.h"
#include "glslang-ext/tree/program.h"

namespace glslx {

/// Builds and checks the typed tree. It may be lowered only if no error was reported.
void parse(PreprocessedShader&& shader, const SemaOptions& options, const SourceMap& sources, Diagnostics& diagnostics,
           Program& program);
/// The same for the units that are linked into one stage. It takes their tokens. `program` is made for the first.
void parse(std::span<PreprocessedShader> units, const SemaOptions& options, const SourceMap& sources,
           Diagnostics& diagnostics, Program& program);

}  // namespace glslx
