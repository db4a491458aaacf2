#include "glslang_ext/compile.h"

#include <algorithm>
#include <cfenv>

#include "SPIRV/lower/lower.h"
#include "SPIRV/module/reader.h"
#include "SPIRV/module/requirements.h"
#include "SPIRV/passes/pipeline.h"
#include "api/compile_shared.h"
#include "api/guarded.h"
#include "api/matrix_steps.h"
#include "api/public_diagnostics.h"
#include "glslang-ext/lex/preprocessor.h"
#include "glslang-ext/parse/parse.h"
#include "glslang_ext/matrix.h"

namespace glslang_ext {
namespace {

/// An engine's threads may flush subnormals, round otherwise or trap, which would change how constants fold.
class DefaultFloatEnvironment {
 public:
  DefaultFloatEnvironment() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~DefaultFloatEnvironment() { std::fesetenv(&saved_); }
  DefaultFloatEnvironment(const DefaultFloatEnvironment&) = delete;
  DefaultFloatEnvironment& operator=(const DefaultFloatEnvironment&) = delete;

 private:
  std::fenv_t saved_{};
};

/// Owns all the memory of one compile.
class Compilation {
 public:
  Compilation(const std::vector<Source>& sources, const Options& options, glslx::DirectiveCache* cache)
      : options_(options), cache_(cache) {
    for (const Source& source : sources) texts_.push_back({source.name, source.text});
    for (const Macro& macro : options.macros) macros_.push_back({macro.name, macro.value});
  }

  Result compile() {
    glslx::PreprocessedShader shader = glslx::preprocess(input(), names_, sources_, diagnostics_);
    result_.included_files = std::move(shader.included_files);
    // After a fault in the directives, the tokens are not what the author meant.
    if (diagnostics_.has_errors() || callback_failure_) return finish();

    glslx::Program program(names_, shader.version, target());
    const glslx::ParseOptions parsing{.auto_bind = options_.auto_bind,
                                      .may_raise_target = !options_.vulkan && !options_.spirv};
    glslx::parse(std::move(shader), parsing, sources_, diagnostics_, program);
    if (diagnostics_.has_errors()) return finish();

    const glslx::spirv::LowerOptions lowering{
        .entry_point = options_.entry_point,
        .with_names = options_.debug_info != DebugInfo::None,
        .with_lines = options_.debug_info == DebugInfo::Lines,
        .for_debugger = options_.debug_info >= DebugInfo::Debugger,
        .with_debugger_text = options_.debug_info == DebugInfo::DebuggerWithSource,
        .transform = [this](glslx::spirv::Module& module) { return transform(module); }};
    result_.vulkan = VulkanVersion{program.target.vulkan_minor};
    result_.spirv = SpirvVersion{program.target.spirv_minor};
    result_.words = glslx::spirv::lower(program, lowering, sources_, diagnostics_);
    return finish();
  }

  Result preprocess() {
    glslx::PreprocessedShader shader;
    result_.text = glslx::preprocess_to_text(input(), names_, sources_, diagnostics_, shader);
    result_.included_files = std::move(shader.included_files);
    return finish();
  }

 private:
  glslx::Target target() const {
    const VulkanVersion vulkan = options_.vulkan.value_or(VulkanVersion::V1_0);
    const SpirvVersion spirv = options_.spirv.value_or(default_spirv_version(vulkan));
    return {static_cast<uint8_t>(vulkan), static_cast<uint8_t>(spirv)};
  }

  bool transform(glslx::spirv::Module& module) {
    if (changes_or_checks(options_.matrices) && !take_matrices_to_target(module)) return false;
    if (options_.optimisation == Optimisation::None) return true;
    optimise(module,
             options_.optimisation == Optimisation::Speed ? glslx::spirv::Goal::Speed : glslx::spirv::Goal::Size);
    return true;
  }

  bool take_matrices_to_target(glslx::spirv::Module& module) {
    declare_requirements(module);
    const glslx::spirv::Module original = module;
    const Retargeted retargeted = retarget(module, options_.matrices);
    result_.matrix_target = retargeted.target;
    const std::vector<glslx::spirv::InstId> places = places_of(module, retargeted.findings);
    for (size_t index = 0; index < places.size(); ++index) {
      const glslx::spirv::Finding& finding = retargeted.findings.all()[index];
      // The front end has its own warnings about alignment, under -Wall.
      if (std::string_view(finding.rule) == "StrideAlignment") continue;
      const glslx::SourceLoc loc = places[index] ? module[places[index]].loc : glslx::SourceLoc();
      add_public(to_public(as_given(original, module, finding), finding), {loc, {loc.offset + (loc ? 1 : 0)}}, sources_,
                 options_, matrix_diagnostics_);
    }
    return retargeted.findings.error_count() == 0;
  }

  /// The compiler is built without exceptions, so one from the callback must end here.
  std::optional<IncludedFile> include(const IncludeRequest& request) {
    if (!options_.include) return std::nullopt;
    return guarded([&] { return options_.include(request); },
                   [&](const char* name, const char* message) {
                     callback_failure_ = failure(Status::Error, name, message);
                     diagnostics_.stop();
                     return std::optional<IncludedFile>();
                   });
  }

  glslx::PreprocessorInput input() {
    const auto read_include = [this](std::string_view path, std::string_view includer,
                                     bool is_system) -> std::optional<glslx::IncludedText> {
      std::optional<IncludedFile> file = include({path, includer, is_system});
      if (!file) return std::nullopt;
      return glslx::IncludedText{std::move(file->name), std::move(file->text)};
    };
    return {texts_, macros_, options_.preamble, read_include, options_.include_without_extension, target(), cache_};
  }

  Result finish() {
    if (callback_failure_) return std::move(*callback_failure_);
    result_.diagnostics = to_public(diagnostics_, sources_, options_);
    result_.diagnostics.insert(result_.diagnostics.end(), matrix_diagnostics_.begin(), matrix_diagnostics_.end());
    const bool has_failed = std::ranges::count(result_.diagnostics, Severity::Error, &Diagnostic::severity) != 0;
    const bool is_only_unsupported = diagnostics_.has_unsupported() && diagnostics_.error_count() == 1;
    result_.status = is_only_unsupported ? Status::Unsupported : has_failed ? Status::Error : Status::Success;
    if (has_failed) {
      result_.words.clear();
      result_.text.clear();
    }
    return std::move(result_);
  }

  const Options& options_;
  glslx::DirectiveCache* cache_;
  std::vector<glslx::SourceText> texts_;
  std::vector<glslx::MacroOption> macros_;
  glslx::Names names_;
  glslx::SourceMap sources_;
  glslx::Diagnostics diagnostics_;
  std::vector<Diagnostic> matrix_diagnostics_;
  Result result_;
  std::optional<Result> callback_failure_;
};

/// What the options ask for that only upstream glslang does, or nothing.
std::string_view unsupported_option(const Options& options) {
  if (options.language != Language::Glsl) return "HLSL";
  if (options.client != Client::Vulkan) return "OpenGL";
  return options.stage != Stage::Compute ? "a stage other than compute" : "";
}

Result run_natively(const std::vector<Source>& sources, const Options& options, glslx::DirectiveCache* cache,
                    Result (Compilation::*step)()) {
  const std::string what(unsupported_option(options));
  if (!what.empty()) return failure(Status::Unsupported, "Unsupported", what + " is unsupported by glslang-ext");
  Compilation compilation(sources, options, cache);
  return (compilation.*step)();
}

bool needs_memory_model(const std::vector<uint32_t>& words) {
  const glslx::spirv::ReadResult read = glslx::spirv::read(words);
  return read.module && read.module->has(glslx::spirv::Capability::VulkanMemoryModel);
}

/// Upstream's module is converted and checked as any other producer's would be.
Result run_fallback(const std::vector<Source>& sources, const Options& options) {
  Result result = options.fallback(sources, options);
  if (!options.vulkan && !options.spirv && needs_memory_model(result.words)) {
    Options raised = options;
    raised.vulkan = VulkanVersion::V1_1;
    result = options.fallback(sources, raised);
  }
  if (result.status != Status::Success || !changes_or_checks(options.matrices)) return result;
  Result converted = convert_matrices(result.words, options.matrices);
  result.status = converted.status;
  result.words = std::move(converted.words);
  result.matrix_target = converted.matrix_target;
  result.diagnostics.insert(result.diagnostics.end(), converted.diagnostics.begin(), converted.diagnostics.end());
  return result;
}

}  // namespace

SpirvVersion default_spirv_version(VulkanVersion vulkan) {
  switch (vulkan) {
    case VulkanVersion::V1_0: return SpirvVersion::V1_0;
    case VulkanVersion::V1_1: return SpirvVersion::V1_3;
    case VulkanVersion::V1_2: return SpirvVersion::V1_5;
    default: return SpirvVersion::V1_6;
  }
}

Result compile(const std::vector<Source>& sources, const Options& options) {
  return compile_shared(sources, options, nullptr);
}

Result compile_shared(const std::vector<Source>& sources, const Options& options, glslx::DirectiveCache* cache) {
  const DefaultFloatEnvironment environment;
  const auto run = [&] {
    Result result = run_natively(sources, options, cache, &Compilation::compile);
    if (result.status != Status::Unsupported || options.fallback == nullptr) return result;
    return run_fallback(sources, options);
  };
  return guarded(run, as_error);
}

Result preprocess(const std::vector<Source>& sources, const Options& options) {
  return guarded([&] { return run_natively(sources, options, nullptr, &Compilation::preprocess); }, as_error);
}

std::string_view version() { return GLSLANG_EXT_VERSION; }

}  // namespace glslang_ext
