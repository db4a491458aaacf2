#include "api/analysis.h"

#include "api/guarded.h"
#include "api/public_diagnostics.h"
#include "glslang-ext/lex/preprocessor.h"
#include "glslang-ext/parse/parse.h"

namespace glslang_ext {
namespace {

glslx::Target target_of(const Options& options) {
  const VulkanVersion vulkan = options.vulkan.value_or(VulkanVersion::V1_0);
  const SpirvVersion spirv = options.spirv.value_or(default_spirv_version(vulkan));
  return {static_cast<uint8_t>(vulkan), static_cast<uint8_t>(spirv)};
}

/// The caller's sources and options in the preprocessor's terms.
class PreprocessorArguments {
 public:
  PreprocessorArguments(const std::vector<Source>& sources, const Options& options, Analysis& analysis)
      : options_(options), analysis_(analysis) {
    for (const Source& source : sources) texts_.push_back({source.name, source.text});
    for (const Macro& macro : options.macros) macros_.push_back({macro.name, macro.value});
  }

  glslx::PreprocessorInput input(glslx::DirectiveCache* cache) {
    const auto read_include = [this](std::string_view path, std::string_view includer,
                                     bool is_system) -> std::optional<glslx::IncludedText> {
      std::optional<IncludedFile> file = include({path, includer, is_system});
      if (!file) return std::nullopt;
      return glslx::IncludedText{std::move(file->name), std::move(file->text)};
    };
    return {.sources = texts_,
            .macros = macros_,
            .preamble = options_.preamble,
            .read_include = read_include,
            .include_without_extension = options_.include_without_extension,
            .target = target_of(options_),
            .directive_cache = cache};
  }

 private:
  /// The compiler is built without exceptions, so one from the callback must end here.
  std::optional<IncludedFile> include(const IncludeRequest& request) {
    if (!options_.include) return std::nullopt;
    return guarded([&] { return options_.include(request); },
                   [&](const char* name, const char* message) {
                     analysis_.failure = as_error(name, message);
                     analysis_.diagnostics.stop();
                     return std::optional<IncludedFile>();
                   });
  }

  const Options& options_;
  Analysis& analysis_;
  std::vector<glslx::SourceText> texts_;
  std::vector<glslx::MacroOption> macros_;
};

}  // namespace

std::unique_ptr<Analysis> analyse(const std::vector<Source>& sources, const Options& options,
                                  glslx::DirectiveCache* cache) {
  auto analysis = std::make_unique<Analysis>();
  PreprocessorArguments arguments(sources, options, *analysis);
  glslx::PreprocessedShader shader =
      glslx::preprocess(arguments.input(cache), analysis->names, analysis->sources, analysis->diagnostics);
  analysis->included_files = std::move(shader.included_files);
  // After a fault in the directives, the tokens are not what the author meant.
  if (!analysis->has_succeeded()) return analysis;

  glslx::Program& program = analysis->program.emplace(analysis->names, shader.version, target_of(options));
  const glslx::ParseOptions parsing{.auto_bind = options.auto_bind,
                                    .may_raise_target = !options.vulkan && !options.spirv};
  glslx::parse(std::move(shader), parsing, analysis->sources, analysis->diagnostics, program);
  return analysis;
}

Result preprocess_only(const std::vector<Source>& sources, const Options& options) {
  Analysis analysis;
  PreprocessorArguments arguments(sources, options, analysis);
  glslx::PreprocessedShader shader;
  std::string text = glslx::preprocess_to_text(arguments.input(nullptr), analysis.names, analysis.sources,
                                               analysis.diagnostics, shader);
  analysis.included_files = std::move(shader.included_files);
  Result result = result_of(analysis, options);
  if (result.status == Status::Success) result.text = std::move(text);
  return result;
}

Result result_of(const Analysis& analysis, const Options& options) {
  if (analysis.failure) return *analysis.failure;
  Result result;
  result.included_files = analysis.included_files;
  result.diagnostics = to_public(analysis.diagnostics, analysis.sources, options);
  const bool is_only_unsupported = analysis.diagnostics.has_unsupported() && analysis.diagnostics.error_count() == 1;
  result.status = is_only_unsupported             ? Status::Unsupported
                  : has_error(result.diagnostics) ? Status::Error
                                                  : Status::Success;
  if (analysis.program && analysis.has_succeeded()) {
    result.vulkan = VulkanVersion{analysis.program->target.vulkan_minor};
    result.spirv = SpirvVersion{analysis.program->target.spirv_minor};
  }
  return result;
}

}  // namespace glslang_ext
