#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "glslang-ext/base/diagnostic.h"
#include "glslang-ext/base/names.h"
#include "glslang-ext/base/source_map.h"
#include "glslang-ext/base/stage.h"
#include "glslang-ext/lex/directive_cache.h"
#include "glslang-ext/tree/program.h"
#include "glslang_ext/compile.h"

namespace glslang_ext {

/// All that the front end learns about one shader. It owns its text and refers to none of the arguments that it was
/// made from, so it can be kept, and modules generated from it later.
struct Analysis {
  glslx::Names names;
  glslx::SourceMap sources;
  glslx::Diagnostics diagnostics;
  std::vector<std::string> included_files;
  glslx::Stage stage = glslx::Stage::Compute;
  std::optional<std::string> stage_pragma;
  /// None if the preprocessor failed. It may be lowered only if there is no error.
  std::optional<glslx::Program> program;
  /// What stopped the analysis, if it has no place in the shader.
  std::optional<Result> failure;

  bool has_succeeded() const { return !failure && !diagnostics.has_errors(); }
};

inline bool may_raise_target(const Options& options) { return !options.vulkan && !options.spirv; }

/// Preprocesses, parses and checks a shader. `cache` may be null, or in use by other threads.
std::unique_ptr<Analysis> analyse(const std::vector<Source>& sources, const Options& options,
                                  glslx::DirectiveCache* cache = nullptr);

struct UnitText {
  std::vector<Source> sources;
  const Options* options = nullptr;  ///< Those that the preprocessor reads, such as the macros and the includer.
};

/// The same for the units of one stage, which must be `options.stage`. There must be at least one.
std::unique_ptr<Analysis> analyse_units(std::span<const UnitText> units, const Options& options);

/// The text that another compiler may come to parse, whatever the options' language and client: the preprocessor's
/// output, or after a fault each file that was read, since that compiler may get further.
std::vector<std::string> reachable_texts(const std::vector<Source>& sources, const Options& options);

/// Runs only the preprocessor.
Result preprocess_only(const std::vector<Source>& sources, const Options& options);

/// The status, diagnostics, stage, target and included files of an analysis.
Result result_of(const Analysis& analysis, const Options& options);

/// Its files, diagnostics and typed tree as text, for debugging the compiler.
std::string dump(const Analysis& analysis);

}  // namespace glslang_ext
