#pragma once

#include "glslang-ext/base/resource_limits.h"
#include "glslang-ext/lex/preprocessor.h"
#include "glslang-ext/tree/program.h"

namespace glslx {

struct ParseOptions {
  /// Number the resources that have no `binding`.
  bool auto_bind = false;
  /// Let a shader that the program's target cannot express have the oldest one that can.
  bool may_raise_target = false;
  ResourceLimits limits;
};

/// Builds and checks the typed tree. It may be lowered only if no error was reported.
void parse(PreprocessedShader&& shader, const ParseOptions& options, const SourceMap& sources, Diagnostics& diagnostics,
           Program& program);

}  // namespace glslx
