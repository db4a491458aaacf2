#pragma once

#include <vector>

#include "glslang-ext/base/diagnostic.h"
#include "glslang-ext/base/source_map.h"
#include "glslang-ext/link/mismatch.h"
#include "glslang_ext/compile.h"

namespace glslang_ext {

/// Where the range was written, outside all macros.
Location locate(glslx::SourceRange range, const glslx::SourceMap& sources);

/// Applies the warning options to a diagnostic that has only its message yet. If it is to be shown, gives it the
/// location and notes of `range` and appends it.
void add_public(Diagnostic diagnostic, glslx::SourceRange range, const glslx::SourceMap& sources,
                const Options& options, std::vector<Diagnostic>& result);

/// The same for a mismatch between two stages.
void add_public(const glslx::Mismatch& mismatch, const glslx::SourceMap& earlier, const glslx::SourceMap& later,
                const Options& options, std::vector<Diagnostic>& result);

/// Applies the warning options, resolves locations, and adds notes for the macros and includes involved.
std::vector<Diagnostic> to_public(const glslx::Diagnostics& diagnostics, const glslx::SourceMap& sources,
                                  const Options& options);

bool has_error(const std::vector<Diagnostic>& diagnostics);

/// Whether it says that the shader's version is missing or too old for Vulkan, which OpenGL may still accept.
bool is_about_old_version(const Diagnostic& diagnostic);

}  // namespace glslang_ext
