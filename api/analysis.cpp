#include "api/analysis.h"

#include <algorithm>

#include "api/guarded.h"
#include "api/public_diagnostics.h"
#include "api/sema_options.h"
#include "glslang-ext/lex/preprocessor.h"
#include "glslang-ext/parse/parse.h"
#include "glslang-ext/tree/dump.h"

namespace glslang_ext {
namespace {

glslx::Target target_of(const Options& options) {
  const VulkanVersion vulkan = options.vulkan.value_or(VulkanVersion::V1_0);
  const SpirvVersion spirv = options.spirv.value_or(default_spirv_version(vulkan));
  return {static_cast<uint8_t>(vulkan), static_cast<uint8_t>(spirv)};
}

#define STAGE(enumerator, ...) \
  static_assert(static_cast<int>(Stage::enumerator) == static_cast<int>(glslx::Stage::enumerator));
#include "glslang-ext/base/stages.def"
#undef STAGE

/// Fails the analysis if only upstream glslang has the language or the client.
bool check_language(const Options& options, Analysis& analysis) {
  if (options.language == Language::Glsl && options.client == Client::Vulkan) return true;
  const std::string what = options.language != Language::Glsl ? "HLSL" : "OpenGL";
  analysis.failure = as_error(LibraryError::Unsupported, what + " is unsupported by glslang-ext");
  return false;
}

/// The caller's sources and options in the preprocessor's terms.
class PreprocessorArguments {
 public:
  PreprocessorArguments(const std::vector<Source>& sources, const Options& options, Analysis& analysis)
      : options_(options), analysis_(analysis) {
    analysis.diagnostics.relax(options.relaxed_errors);
    for (const Source& source : sources) texts_.push_back({source.name, source.text});
    for (const Macro& macro : options.macros) macros_.push_back({macro.name, macro.value});
  }

  glslx::PreprocessorInput input(glslx::DirectiveCache* cache) {
    const auto read_include = [this](std::string_view path, std::string_view includer, bool is_system,
                                     uint32_t depth) -> std::optional<glslx::IncludedText> {
      std::optional<IncludedFile> file = include({path, includer, is_system, depth});
      if (!file) return std::nullopt;
      return glslx::IncludedText{std::move(file->name), std::move(file->text)};
    };
    return {.sources = texts_,
            .macros = macros_,
            .preamble = options_.preamble,
            .read_include = read_include,
            .include_without_extension = options_.include_without_extension,
            .target = target_of(options_),
            .directive_cache = cache,
            .stage = analysis_.stage,
            .forced_version = options_.glsl_version,
            .default_version = options_.default_glsl_version};
  }

 private:
  /// The compiler is built without exceptions, so one from the callback must end here.
  std::optional<IncludedFile> include(const IncludeRequest& request) {
    if (!options_.include) return std::nullopt;
    return guarded([&] { return options_.include(request); },
                   [&](LibraryError error, const char* message) {
                     analysis_.failure = as_error(error, message);
                     analysis_.diagnostics.stop();
                     return std::optional<IncludedFile>();
                   });
  }

  const Options& options_;
  Analysis& analysis_;
  std::vector<glslx::SourceText> texts_;
  std::vector<glslx::MacroOption> macros_;
};

/// Runs `preprocess(input, analysis)` for the stage that the options or the shader's pragma name. `preprocess` sets
/// `shader`.
template <class Preprocess>
std::unique_ptr<Analysis> preprocess_for_stage(const std::vector<Source>& sources, const Options& options,
                                               glslx::DirectiveCache* cache, glslx::PreprocessedShader& shader,
                                               Preprocess preprocess) {
  const auto read_as = [&](glslx::Stage stage) {
    auto analysis = std::make_unique<Analysis>();
    analysis->stage = stage;
    if (!check_language(options, *analysis)) return analysis;
    preprocess(PreprocessorArguments(sources, options, *analysis).input(cache), *analysis);
    analysis->included_files = std::move(shader.included_files);
    return analysis;
  };
  std::unique_ptr<Analysis> analysis = read_as(static_cast<glslx::Stage>(options.stage));
  const std::optional<glslx::StagePragma> pragma = shader.stage_pragma;
  if (options.stage_from_pragma && !analysis->failure) {
    if (pragma && !pragma->stage) {
      add_public({Severity::Error,
                  name_of(LibraryError::UnknownStage),
                  "'" + pragma->name + "' in #pragma shader_stage is not a stage",
                  {},
                  {}},
                 pragma->range, analysis->sources, options, analysis->failure.emplace().diagnostics);
    } else if (pragma && pragma->stage != analysis->stage) {
      // The stage has a macro of its own, so the text is read again.
      analysis = read_as(*pragma->stage);
    }
  }
  if (pragma) analysis->stage_pragma = pragma->name;
  return analysis;
}

void parse_units(std::span<glslx::PreprocessedShader> units, const Options& options, Analysis& analysis) {
  glslx::Program& program =
      analysis.program.emplace(analysis.names, units.front().version, target_of(options), analysis.stage);
  glslx::parse(units, sema_options(options, analysis.stage), analysis.sources, analysis.diagnostics, program);
  if (options.warnings == Warnings::All && analysis.has_succeeded())
    glslx::lint(program, lint_options(options, program), analysis.diagnostics);
}

}  // namespace

std::unique_ptr<Analysis> analyse(const std::vector<Source>& sources, const Options& options,
                                  glslx::DirectiveCache* cache) {
  glslx::PreprocessedShader shader;
  std::unique_ptr<Analysis> analysis =
      preprocess_for_stage(sources, options, cache, shader, [&](const glslx::PreprocessorInput& input, Analysis& into) {
        shader = glslx::preprocess(input, into.names, into.sources, into.diagnostics);
      });
  // After a fault in the directives, the tokens are not what the author meant.
  if (analysis->has_succeeded()) parse_units({&shader, 1}, options, *analysis);
  return analysis;
}

std::unique_ptr<Analysis> analyse_units(std::span<const UnitText> units, const Options& options) {
  auto analysis = std::make_unique<Analysis>();
  analysis->stage = static_cast<glslx::Stage>(options.stage);
  if (!check_language(options, *analysis)) return analysis;

  std::vector<glslx::PreprocessedShader> shaders;
  for (const UnitText& unit : units) {
    PreprocessorArguments arguments(unit.sources, *unit.options, *analysis);
    glslx::PreprocessorInput input = arguments.input(nullptr);
    if (!shaders.empty()) input.earlier_units = shaders.back().totals;
    shaders.push_back(glslx::preprocess(input, analysis->names, analysis->sources, analysis->diagnostics));
    for (std::string& file : shaders.back().included_files) {
      if (std::ranges::count(analysis->included_files, file) == 0) analysis->included_files.push_back(std::move(file));
    }
    if (analysis->diagnostics.is_stopped()) break;
  }
  if (analysis->has_succeeded()) parse_units(shaders, options, *analysis);
  return analysis;
}

std::vector<std::string> reachable_texts(const std::vector<Source>& sources, const Options& options) {
  Analysis analysis;
  analysis.stage = static_cast<glslx::Stage>(options.stage);
  glslx::PreprocessedShader shader;
  const std::string text = glslx::preprocess_to_text(PreprocessorArguments(sources, options, analysis).input(nullptr),
                                                     analysis.names, analysis.sources, analysis.diagnostics, shader);
  if (analysis.has_succeeded()) return {text};
  std::vector<std::string> files;
  for (uint32_t index = 0; index < analysis.sources.file_count(); ++index)
    files.emplace_back(analysis.sources.file(glslx::FileId(index)).text);
  return files;
}

Result preprocess_only(const std::vector<Source>& sources, const Options& options) {
  glslx::PreprocessedShader shader;
  std::string text;
  const std::unique_ptr<Analysis> analysis = preprocess_for_stage(
      sources, options, nullptr, shader, [&](const glslx::PreprocessorInput& input, Analysis& into) {
        text = glslx::preprocess_to_text(input, into.names, into.sources, into.diagnostics, shader);
      });
  Result result = result_of(*analysis, options);
  if (result.status == Status::Success) result.text = std::move(text);
  return result;
}

Result result_of(const Analysis& analysis, const Options& options) {
  Result result = analysis.failure.value_or(Result());
  result.stage = static_cast<Stage>(analysis.stage);
  result.stage_pragma = analysis.stage_pragma;
  if (analysis.failure) return result;
  result.included_files = analysis.included_files;
  result.diagnostics = to_public(analysis.diagnostics, analysis.sources, options);
  result.status = has_error(result.diagnostics) ? Status::Error : Status::Success;
  if (analysis.program && analysis.has_succeeded()) {
    result.vulkan = VulkanVersion{analysis.program->target.vulkan_minor};
    result.spirv = SpirvVersion{analysis.program->target.spirv_minor};
  }
  return result;
}

std::string dump(const Analysis& analysis) {
  std::string text;
  for (uint32_t index = 0; index < analysis.sources.file_count(); ++index) {
    const glslx::SourceFile& file = analysis.sources.file(glslx::FileId(index));
    if (file.kind != glslx::FileKind::Options) text.append("file ").append(file.name).append("\n");
  }
  for (const Diagnostic& diagnostic : result_of(analysis, {}).diagnostics) {
    text += "diagnostic " + diagnostic.name + " at " + diagnostic.location.file + ":" +
            std::to_string(diagnostic.location.line) + ": " + diagnostic.message + "\n";
  }
  return analysis.program ? text + dump(*analysis.program) : text;
}

}  // namespace glslang_ext
