// shaderc's compiling functions.

#include <algorithm>
#include <new>

#include "api/float_environment.h"
#include "api/guarded.h"
#include "api/pipeline.h"
#include "glslang-ext/lex/version.h"
#include "replacement/common/host_includes.h"
#include "replacement/common/loaded_tools.h"
#include "replacement/common/messages.h"
#include "replacement/common/preprocess.h"
#include "replacement/shaderc/options.h"
#include "replacement/shaderc/result.h"

/// The compiler has no state.
struct shaderc_compiler {};  // NOLINT(readability-identifier-naming)

namespace glslang_ext::replacement {
namespace {

using Settings = shaderc_compile_options;
using Reply = shaderc_compilation_result;

enum class Product : uint8_t { Module, Assembly, Preprocessed };

Reply refusal(shaderc_compilation_status status, std::string_view file, const std::string& message) {
  return {status, std::string(file) + ": error: " + message + "\n", 1};
}

HostIncluder includer_of(const Settings& settings) {
  return [&settings](const IncludeRequest& request) -> std::optional<HostInclude> {
    if (settings.resolve_include == nullptr) return HostInclude{"", "the program has set no include callbacks", [] {}};
    shaderc_include_result* found =
        settings.resolve_include(settings.include_data, std::string(request.path).c_str(),
                                 request.is_system ? shaderc_include_type_standard : shaderc_include_type_relative,
                                 std::string(request.includer).c_str(), request.depth);
    if (found == nullptr) return std::nullopt;
    return HostInclude{text_of(found->source_name, found->source_name_length),
                       text_of(found->content, found->content_length), [&settings, found] {
                         if (settings.release_include != nullptr)
                           settings.release_include(settings.include_data, found);
                       }};
  };
}

/// Empty if the settings are usable.
std::string fault_of(const Settings& settings) {
  const uint32_t version = settings.options.glsl_version;
  if (settings.is_for_webgpu) return unsupported_text("WebGPU");
  if (settings.forced_profile == shaderc_profile_compatibility) return "Vulkan has no compatibility profile";
  if (settings.forced_profile == shaderc_profile_es && !glslx::is_es_version(version))
    return "version " + std::to_string(version) + " has no 'es' profile";
  return settings.wrong_setting;
}

/// Only these can become errors. A shader that upstream accepts in silence must keep compiling.
bool is_also_upstreams(const Diagnostic& warning) {
  using glslx::Diag;
  constexpr Diag kShared[] = {Diag::BuiltInMacroChanged, Diag::CommentContinues,      Diag::DeprecatedQualifier,
                              Diag::IgnoredAttribute,    Diag::NoSpaceAfterMacroName, Diag::UnknownExtension,
                              Diag::VersionOverridden,   Diag::WarnedExtensionUsed};
  return std::ranges::any_of(kShared, [&](Diag id) { return is(warning, id); });
}

/// A value of several lines is pasted after `#define`, as upstream does. A `Macro` would be made one line.
void move_long_macros_to_preamble(Options& options) {
  const auto is_long = [](const Macro& macro) { return macro.value.value_or("").find('\n') != std::string::npos; };
  for (const Macro& macro : options.macros) {
    if (is_long(macro)) options.preamble += "#define " + macro.name + " " + macro.value.value_or("") + "\n";
  }
  std::erase_if(options.macros, is_long);
}

Reply reply_with(Result result, std::string_view file, const Settings& settings) {
  Reply reply;
  for (Diagnostic& diagnostic : result.diagnostics) {
    if (is(diagnostic, glslx::Diag::CompatibilityProfile) ||
        (settings.has_warnings_as_errors && is_also_upstreams(diagnostic)))
      diagnostic.severity = Severity::Error;
    if (diagnostic.location.file.empty()) diagnostic.location.file = file;
    ++(diagnostic.severity == Severity::Error ? reply.error_count : reply.warning_count);
  }
  reply.messages = format_diagnostics(result.diagnostics, MessageStyle::Glslc);
  if (reply.error_count != 0) {
    reply.status = shaderc_compilation_status_compilation_error;
  } else {
    reply.words = std::move(result.words);
    reply.text = std::move(result.text);
  }
  return reply;
}

/// Nothing if the stage is left to a pragma that is not there.
std::optional<Result> compile_as(KindOfShader kind, const Source& source, const Options& options) {
  const DefaultFloatEnvironment environment;
  const std::unique_ptr<Analysis> analysis = analyse({source}, options);
  if (!kind.stage && analysis->program && !analysis->stage_pragma) return std::nullopt;
  return generate(*analysis, options);
}

Reply compile_source(const Source& source, KindOfShader kind, const Settings& settings, Product product) {
  HostIncludes includes(includer_of(settings));
  Options options = settings.options;
  options.include = [&](const IncludeRequest& request) { return includes.find(request); };
  move_long_macros_to_preamble(options);
  options.stage = kind.stage.value_or(Stage::Vertex);
  options.stage_from_pragma = kind.follows_pragma && product != Product::Preprocessed;
  const bool is_optimised = options.optimisation != Optimisation::None;
  options.debug_info = settings.has_debug_info ? DebugInfo::Lines : is_optimised ? DebugInfo::None : DebugInfo::Names;

  std::optional<Result> result =
      product == Product::Preprocessed ? preprocess_as_written({source}, options) : compile_as(kind, source, options);
  if (!result) {
    return refusal(shaderc_compilation_status_invalid_stage, source.name,
                   "the program names no stage, and the shader has no #pragma shader_stage");
  }
  includes.explain(result->diagnostics);
  Reply reply = reply_with(std::move(*result), source.name, settings);

  // Upstream's limit is its optimiser's, and holds for nothing else.
  constexpr size_t kIdBoundWord = 3;
  if (is_optimised && !reply.words.empty() && reply.words[kIdBoundWord] > settings.max_id_bound.value_or(UINT32_MAX)) {
    return refusal(shaderc_compilation_status_compilation_error, source.name,
                   "the module needs more ids than the bound of " + std::to_string(*settings.max_id_bound));
  }
  if (product == Product::Assembly && !reply.words.empty()) {
    const Outcome outcome = disassemble(std::exchange(reply.words, {}), reply.text);
    if (!outcome.ok) return refusal(shaderc_compilation_status_compilation_error, source.name, outcome.message);
  }
  return reply;
}

/// Null if memory runs out.
template <class Make>
Reply* new_reply(const Settings* settings, Make make) {
  return guarded([&] { return new Reply(settings != nullptr ? make(*settings) : make(Settings())); },
                 [](LibraryError, const char*) -> Reply* { return nullptr; });
}

Reply* compile_into(Product product, std::string_view text, shaderc_shader_kind shader_kind, const char* file,
                    const Settings* given) {
  return new_reply(given, [&](const Settings& settings) {
    constexpr shaderc_compilation_status kError = shaderc_compilation_status_compilation_error;
    if (file == nullptr) return refusal(kError, "shaderc", "the name of the input file is null");
    if (const std::string fault = fault_of(settings); !fault.empty()) return refusal(kError, file, fault);
    const KindOfShader kind = read_kind(shader_kind);
    if (!kind.stage && !kind.follows_pragma && product != Product::Preprocessed)
      return refusal(shaderc_compilation_status_invalid_stage, file, "the kind of shader is no stage");
    return compile_source({file, text}, kind, settings, product);
  });
}

Reply assemble_source(std::string_view text, const Settings& settings) {
  const Options& options = settings.options;
  if (options.client != Client::Vulkan)
    return refusal(shaderc_compilation_status_invalid_assembly, "shaderc", unsupported_text("OpenGL"));
  const VulkanVersion vulkan = options.vulkan.value_or(VulkanVersion::V1_0);
  Reply reply;
  Outcome outcome = assemble(text, {vulkan, options.spirv.value_or(default_spirv_version(vulkan))}, reply.words);
  return outcome.ok ? reply : Reply{shaderc_compilation_status_invalid_assembly, std::move(outcome.message), 1};
}

}  // namespace
}  // namespace glslang_ext::replacement

using namespace glslang_ext::replacement;  // NOLINT(google-build-using-namespace)

shaderc_compiler_t shaderc_compiler_initialize() { return new (std::nothrow) shaderc_compiler; }

void shaderc_compiler_release(shaderc_compiler_t compiler) { delete compiler; }

// As upstream has it, the name of the entry point is for HLSL: that of a GLSL shader is always "main".

shaderc_compilation_result_t shaderc_compile_into_spv(shaderc_compiler_t, const char* source_text,
                                                      size_t source_text_size, shaderc_shader_kind shader_kind,
                                                      const char* input_file_name, const char*,
                                                      shaderc_compile_options_t additional_options) {
  return compile_into(Product::Module, text_of(source_text, source_text_size), shader_kind, input_file_name,
                      additional_options);
}

shaderc_compilation_result_t shaderc_compile_into_spv_assembly(shaderc_compiler_t, const char* source_text,
                                                               size_t source_text_size, shaderc_shader_kind shader_kind,
                                                               const char* input_file_name, const char*,
                                                               shaderc_compile_options_t additional_options) {
  return compile_into(Product::Assembly, text_of(source_text, source_text_size), shader_kind, input_file_name,
                      additional_options);
}

shaderc_compilation_result_t shaderc_compile_into_preprocessed_text(shaderc_compiler_t, const char* source_text,
                                                                    size_t source_text_size,
                                                                    shaderc_shader_kind shader_kind,
                                                                    const char* input_file_name, const char*,
                                                                    shaderc_compile_options_t additional_options) {
  return compile_into(Product::Preprocessed, text_of(source_text, source_text_size), shader_kind, input_file_name,
                      additional_options);
}

shaderc_compilation_result_t shaderc_assemble_into_spv(shaderc_compiler_t, const char* source_assembly,
                                                       size_t source_assembly_size,
                                                       shaderc_compile_options_t additional_options) {
  return new_reply(additional_options, [&](const Settings& settings) {
    return assemble_source(text_of(source_assembly, source_assembly_size), settings);
  });
}
