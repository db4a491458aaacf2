#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "glslang-ext/base/diagnostic.h"
#include "glslang-ext/base/extension.h"
#include "glslang-ext/base/names.h"
#include "glslang-ext/base/source_map.h"
#include "glslang-ext/base/stage.h"
#include "glslang-ext/base/target.h"
#include "glslang-ext/lex/directive_cache.h"
#include "glslang-ext/lex/token.h"

namespace glslx {

struct SourceText {
  std::string_view name;
  std::string_view text;
};

/// A `-D` or, without a value, a `-U`. The name may carry a parameter list.
struct MacroOption {
  std::string_view name;
  std::optional<std::string_view> value;
};

struct IncludedText {
  std::string name;
  std::string text;
};

/// Finds `path` for the file named `includer`. `is_system` is true for the `<path>` form. `depth` is 1 for a
/// directive that is in no included file.
using IncludeReader = std::function<std::optional<IncludedText>(std::string_view path, std::string_view includer,
                                                                bool is_system, uint32_t depth)>;

/// What counts against the limits on text. The units that share a source map share the limits, which keep its locations
/// within 32 bits.
struct ReadingTotals {
  size_t source_bytes = 0;
  uint64_t skipped_bytes = 0;
  uint64_t reentered_bytes = 0;
  uint32_t inclusions = 0;
};

struct PreprocessorInput {
  /// The strings of one shader, in order. They must outlive the source map.
  std::span<const SourceText> sources;
  std::span<const MacroOption> macros;
  /// Text read after the macro options, as if it stood right after `#version`.
  std::string_view preamble;
  IncludeReader read_include;
  /// Lets `#include` and `#line N "file"` work without an `#extension` line, as in glslc.
  bool include_without_extension = false;
  Target target;
  DirectiveCache* directive_cache = nullptr;
  /// Decides which stage's macro is predefined. `#pragma shader_stage` does not change that.
  Stage stage = Stage::Compute;
  /// Unless it is zero, it takes the place of the `#version` line, which may then be missing.
  uint32_t forced_version = 0;
  /// Unless it is zero, the version of a shader that has no `#version` line.
  uint32_t default_version = 0;
  ReadingTotals earlier_units{};
};

/// A `#pragma shader_stage(name)`.
struct StagePragma {
  /// As written, up to white space or the closing parenthesis. It may be empty.
  std::string name;
  SourceRange range;
  /// Nothing if no stage has that name.
  std::optional<Stage> stage;
};

struct PreprocessedShader {
  /// Closed by one `End` token. An `#extension` leaves a marker for each extension that it implies, too.
  std::vector<Token> tokens;
  LanguageVersion version;
  SourceRange version_range;
  /// Each once, in the order of first inclusion.
  std::vector<std::string> included_files;
  /// The first in active text. It is kept when an error or an unsupported extension stops the reading later on.
  std::optional<StagePragma> stage_pragma;
  ReadingTotals totals;  ///< With those of the earlier units.
};

/// `names` and `sources` may hold earlier units of the stage.
PreprocessedShader preprocess(const PreprocessorInput& input, Names& names, SourceMap& sources,
                              Diagnostics& diagnostics);

/// The text for `-E`, which compiles to the same code as the input. Only `included_files` and `stage_pragma` of
/// `shader` are set.
std::string preprocess_to_text(const PreprocessorInput& input, Names& names, SourceMap& sources,
                               Diagnostics& diagnostics, PreprocessedShader& shader);

}  // namespace glslx
