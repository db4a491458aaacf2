#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "SPIRV/module/module.h"
#include "glslang-ext/base/diagnostic.h"
#include "glslang-ext/base/source_map.h"
#include "glslang-ext/tree/program.h"

namespace glslx::spirv {

struct LowerOptions {
  std::string_view entry_point = "main";
  bool with_names = true;
  /// The source text, line numbers, and a variable in memory for each one in the source.
  bool with_lines = false;
  /// Lines, scopes, variables and types as NonSemantic.Shader.DebugInfo, without or with the source text.
  bool for_debugger = false;
  bool with_debugger_text = false;
  /// Converts or optimises the finished module, before its requirements are declared. False stops the compile.
  std::function<bool(Module&)> transform;
};

/// The words of the module for a program without errors. Empty if it passes one of SPIR-V's limits, which is reported.
std::vector<uint32_t> lower(Program& program, const LowerOptions& options, const SourceMap& sources,
                            Diagnostics& diagnostics);

}  // namespace glslx::spirv
