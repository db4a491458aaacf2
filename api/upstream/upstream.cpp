#include "glslang_ext/upstream.h"

#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <algorithm>
#include <deque>

#include "SPIRV/module/enums.h"
#include "SPIRV/module/reader.h"
#include "api/c_fallback.h"
#include "api/guarded.h"
#include "api/upstream/bindings.h"
#include "api/upstream/info_log.h"
#include "api/upstream/resources.h"
#include "glslang-ext/base/outside_text.h"
#include "glslang-ext/lex/version.h"

namespace glslang_ext::upstream {
namespace {

/// What upstream's commands pass for the input's dialect, and as the version of a shader that states none.
constexpr int kDefaultVersion = 100;

/// By `Stage`.
constexpr EShLanguage kStages[] = {EShLangCompute,  EShLangVertex,    EShLangTessControl, EShLangTessEvaluation,
                                   EShLangGeometry, EShLangFragment,  EShLangTask,        EShLangMesh,
                                   EShLangRayGen,   EShLangIntersect, EShLangAnyHit,      EShLangClosestHit,
                                   EShLangMiss,     EShLangCallable};

class CallbackIncluder : public glslang::TShader::Includer {
 public:
  CallbackIncluder(const IncludeCallback& callback, Result& result) : callback_(callback), result_(result) {}

  IncludeResult* includeLocal(const char* path, const char* includer, size_t depth) override {
    return include({path, includer, false, static_cast<uint32_t>(depth)});
  }
  IncludeResult* includeSystem(const char* path, const char* includer, size_t depth) override {
    return include({path, includer, true, static_cast<uint32_t>(depth)});
  }
  // The files live as long as this object.
  void releaseInclude(IncludeResult*) override {}

 private:
  IncludeResult* include(const IncludeRequest& request) {
    if (!callback_) return nullptr;
    std::optional<IncludedFile> found = guarded([&] { return callback_(request); },
                                                [&](LibraryError error, const char* message) {
                                                  result_.diagnostics = as_error(error, message).diagnostics;
                                                  return std::optional<IncludedFile>();
                                                });
    if (!found) return nullptr;
    // libglslang takes a file without a name for an error message.
    if (found->name.empty()) found->name = request.path;
    const IncludedFile& file = files_.emplace_back(std::move(*found));
    if (std::ranges::count(result_.included_files, file.name) == 0) result_.included_files.push_back(file.name);
    const std::string_view text = glslx::without_byte_order_mark(file.text);
    return &included_.emplace_back(file.name, text.data(), text.size(), nullptr);
  }

  const IncludeCallback& callback_;
  Result& result_;
  std::deque<IncludedFile> files_;
  std::deque<IncludeResult> included_;
};

std::string preamble_for(const Options& options) {
  std::string text;
  for (const auto& [name, value] : options.macros) {
    // As in our own front end, a later definition wins.
    text += glslx::as_one_line("#undef " + name.substr(0, name.find('(')));
    if (value) text += glslx::as_one_line("#define " + name + " " + *value);
  }
  if (options.include_without_extension) text += "#extension GL_GOOGLE_include_directive : enable\n";
  return text + options.preamble + "\n";
}

bool is_for_debugger(DebugInfo info) { return info == DebugInfo::Debugger || info == DebugInfo::DebuggerWithSource; }

bool has_lines(DebugInfo info) { return info == DebugInfo::Lines || is_for_debugger(info); }

void configure(glslang::TShader& shader, const Options& options, const Result& target) {
  const bool is_hlsl = options.language == Language::Hlsl;
  const bool is_vulkan = options.client == Client::Vulkan;
  const glslang::EShClient client = is_vulkan ? glslang::EShClientVulkan : glslang::EShClientOpenGL;
  const uint32_t vulkan = glslang::EShTargetVulkan_1_0 | static_cast<uint32_t>(target.vulkan) << 12;
  const uint32_t spirv = glslang::EShTargetSpv_1_0 | static_cast<uint32_t>(target.spirv) << 8;
  shader.setEnvInput(is_hlsl ? glslang::EShSourceHlsl : glslang::EShSourceGlsl, shader.getStage(), client,
                     kDefaultVersion);
  shader.setEnvClient(client,
                      is_vulkan ? static_cast<glslang::EShTargetClientVersion>(vulkan) : glslang::EShTargetOpenGL_450);
  shader.setEnvTarget(glslang::EShTargetSpv, static_cast<glslang::EShTargetLanguageVersion>(spirv));
  if (!is_hlsl) shader.setSourceEntryPoint(options.source_entry_point.c_str());
  shader.setEntryPoint(options.entry_point.c_str());
  shader.setAutoMapBindings(options.auto_bind);
  shader.setAutoMapLocations(options.auto_locate);
  shader.setInvertY(options.invert_y);
  shader.setNanMinMaxClamp(options.nan_clamp);
  shader.setDiscardIsTerminate(options.discard_is_terminate);
  shader.setDebugInfo(is_for_debugger(options.debug_info));
  shader.setNoStorageFormat(options.unknown_image_formats);
  if (options.combine_samplers) shader.setTextureSamplerTransformMode(EShTexSampTransUpgradeTextureRemoveSampler);
  if (options.compile_only) shader.setCompileOnly();
}

EShMessages rules_for(const Options& options) {
  uint32_t rules = EShMsgSpvRules;
  if (options.client == Client::Vulkan) rules |= EShMsgVulkanRules;
  if (options.language == Language::Hlsl) rules |= EShMsgReadHlsl | EShMsgHlslLegalization;
  if (has_lines(options.debug_info)) rules |= EShMsgDebugInfo;
  if (options.warnings == Warnings::None) rules |= EShMsgSuppressWarnings;
  if (options.hlsl_offsets) rules |= EShMsgHlslOffsets;
  if (options.keep_uncalled) rules |= EShMsgKeepUncalled;
  if (options.relaxed_errors) rules |= EShMsgRelaxedErrors;
  return static_cast<EShMessages>(rules);
}

/// libglslang would start its optimiser for this, and may have been built without one.
void strip_names(std::vector<uint32_t>& words) {
  using glslx::spirv::kHeaderWords;
  using glslx::spirv::Op;
  constexpr Op kDebugOpcodes[] = {Op::Source, Op::SourceContinued, Op::SourceExtension,
                                  Op::Name,   Op::MemberName,      Op::ModuleProcessed};
  std::vector<uint32_t> kept(words.begin(), words.begin() + kHeaderWords);
  for (auto inst = words.begin() + kHeaderWords; inst < words.end(); inst += *inst >> 16) {
    const auto opcode = static_cast<Op>(*inst & 0xFFFF);
    if (std::ranges::count(kDebugOpcodes, opcode) == 0) kept.insert(kept.end(), inst, inst + (*inst >> 16));
  }
  words = std::move(kept);
}

std::vector<uint32_t> generate(const glslang::TIntermediate& tree, const Options& options) {
  glslang::SpvOptions generation;
  generation.generateDebugInfo = has_lines(options.debug_info);
  generation.emitNonSemanticShaderDebugInfo = is_for_debugger(options.debug_info);
  generation.emitNonSemanticShaderDebugSource = options.debug_info == DebugInfo::DebuggerWithSource;
  // Code from HLSL is legal for Vulkan only once it is optimised.
  generation.disableOptimizer = options.language != Language::Hlsl && options.optimisation == Optimisation::None;
  // It has no other optimisation for GLSL.
  generation.optimizeSize = options.optimisation != Optimisation::None;
  generation.compileOnly = options.compile_only;
  std::vector<uint32_t> words;
  glslang::GlslangToSpv(tree, words, &generation);
  if (options.debug_info == DebugInfo::None && !words.empty()) strip_names(words);
  return words;
}

/// Null after an error.
const glslang::TIntermediate* link_alone(glslang::TShader& shader, glslang::TProgram& program, const Options& options) {
  if (options.compile_only) return shader.getIntermediate();
  program.addShader(&shader);
  const bool is_linked = program.link(rules_for(options)) && (!needs_mapping(options) || program.mapIO());
  return is_linked ? program.getIntermediate(shader.getStage()) : nullptr;
}

}  // namespace

Result compile(const std::vector<Source>& sources, const Options& options) {
  // libglslang counts its users, so this does not disturb a host that starts and ends it too.
  static const bool is_ready = glslang::InitializeProcess();
  if (!is_ready) return as_error(LibraryError::Upstream, "libglslang did not start");

  Result result;
  result.compiler = Compiler::Upstream;
  result.vulkan = options.vulkan.value_or(VulkanVersion::V1_0);
  result.spirv = options.spirv.value_or(default_spirv_version(result.vulkan));

  std::deque<std::string> terminated_names;
  std::vector<const char*> names;
  std::vector<const char*> texts;
  std::vector<int> lengths;
  for (const Source& source : sources) {
    const std::string_view text = glslx::without_byte_order_mark(source.text);
    names.push_back(terminated_names.emplace_back(source.name).c_str());
    texts.push_back(text.empty() ? "" : text.data());
    lengths.push_back(static_cast<int>(text.size()));
  }
  const std::string preamble = preamble_for(options);
  glslang::TShader shader(kStages[static_cast<size_t>(options.stage)]);
  shader.setStringsWithLengthsAndNames(texts.data(), lengths.data(), names.data(), static_cast<int>(texts.size()));
  shader.setPreamble(preamble.c_str());
  configure(shader, options, result);
  if (!configure_bindings(shader, options))
    return as_error(LibraryError::Upstream, "libglslang was built without HLSL");

  CallbackIncluder includer(options.include, result);
  glslang::TProgram program;
  const TBuiltInResource resources = resources_for(options.limits);
  const bool is_forced = options.glsl_version != 0;
  const uint32_t given_version = is_forced ? options.glsl_version : options.default_glsl_version;
  const int version = given_version != 0 ? static_cast<int>(given_version) : kDefaultVersion;
  const EProfile profile = glslx::is_es_version(given_version) ? EEsProfile : ENoProfile;
  const bool is_parsed = shader.parse(&resources, version, profile, is_forced, false, rules_for(options), includer);
  const glslang::TIntermediate* tree = is_parsed ? link_alone(shader, program, options) : nullptr;
  for (const char* log : {shader.getInfoLog(), program.getInfoLog()}) {
    read_info_log(log, options.warnings_as_errors, result.diagnostics);
  }
  const bool has_error = std::ranges::count(result.diagnostics, Severity::Error, &Diagnostic::severity) != 0;
  if (tree != nullptr && !has_error) result.words = generate(*tree, options);

  if (!result.words.empty()) {
    result.status = Status::Success;
  } else if (!has_error) {
    result.diagnostics.push_back(
        {Severity::Error, name_of(LibraryError::Upstream), "libglslang made no module", {}, {}});
  }
  return result;
}

}  // namespace glslang_ext::upstream

const glslang_ext_fallback* glslang_ext_upstream() {
  static constexpr glslang_ext_fallback kUpstream{glslang_ext::upstream::compile};
  return &kUpstream;
}
