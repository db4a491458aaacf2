#include "replacement/glslang/environment.h"

#include "glslang-ext/lex/version.h"
#include "replacement/common/messages.h"
#include "replacement/common/versions.h"
#include "replacement/glslang/stages.h"

namespace glslang_ext::replacement {
namespace {

/// The value of the macro `VULKAN`, unless the environment gives another.
constexpr int kDialectVersion = 100;

template <class Resources>
ResourceLimits to_limits(const Resources& resources) {
  ResourceLimits limits;
#define LIMIT(constant, field, upstream, ...) \
  if constexpr (requires { resources.upstream; }) limits.field = resources.upstream;
#define AXES(before, after) \
  { resources.before##X##after, resources.before##Y##after, resources.before##Z##after }
#define LIMIT_XYZ(constant, field, upstream, ...) limits.field = AXES upstream;
#include "glslang-ext/base/resource_limits.def"
#undef LIMIT_XYZ
#undef AXES
#undef LIMIT
  return limits;
}

bool names(const ParseRequest& request, glslang::EShClient client) {
  return request.environment.input.dialect == client || request.environment.client.client == client;
}

bool is_for_vulkan(const ParseRequest& request) {
  return !names(request, glslang::EShClientOpenGL) &&
         (names(request, glslang::EShClientVulkan) || (request.messages & EShMsgVulkanRules) != 0);
}

/// Where the environment and the other arguments say the same thing, the environment wins.
EShLanguage stage_of(const ParseRequest& request) {
  const glslang::TInputLanguage& input = request.environment.input;
  return input.languageFamily != glslang::EShSourceNone ? input.stage : request.stage;
}

bool is_hlsl(const ParseRequest& request) {
  const glslang::EShSource family = request.environment.input.languageFamily;
  return family != glslang::EShSourceNone ? family == glslang::EShSourceHlsl : (request.messages & EShMsgReadHlsl) != 0;
}

void set_target(const glslang::TEnvironment& environment, Options& options) {
  if (environment.client.client == glslang::EShClientVulkan) {
    options.vulkan = to_vulkan_version(environment.client.version);
    options.spirv = SpirvVersion::V1_0;
  }
  if (environment.target.language == glslang::EShTargetSpv)
    options.spirv = to_spirv_version(environment.target.version);
  const int dialect = environment.input.dialectVersion;
  if (environment.input.dialect == glslang::EShClientVulkan && dialect > 0 && dialect != kDialectVersion)
    options.macros.push_back(Macro::define("VULKAN", std::to_string(dialect)));
}

void set_version(const ParseRequest& request, Options& options) {
  const auto version = static_cast<uint32_t>(request.default_version);
  // Most programs pass 100 or 110, which Vulkan does not have. The missing line is then the fault to report.
  if (version >= (glslx::is_es_version(version) ? 310U : 140U)) options.default_glsl_version = version;
  if (request.forces_version) options.glsl_version = version;
  if (request.override_version != 0) options.glsl_version = static_cast<uint32_t>(request.override_version);
}

}  // namespace

bool names_client(const ParseRequest& request) {
  return is_for_vulkan(request) || names(request, glslang::EShClientOpenGL) || (request.messages & EShMsgSpvRules) != 0;
}

std::string fault_of(const ParseRequest& request) {
  if (!is_stage(stage_of(request))) return "the stage of the shader is unknown";
  if (request.resources == nullptr) return "the resource limits are null";
  if ((request.messages & EShMsgBuiltinSymbolTable) != 0) return unsupported_text("printing the table of built-ins");
  return "";
}

Options options_for(const ShaderSettings& settings, const ParseRequest& request) {
  const auto has = [&](EShMessages flag) { return (request.messages & flag) != 0; };
  Options options = settings.options;
  options.stage = kUpstreamStages[stage_of(request)];
  options.language = is_hlsl(request) ? Language::Hlsl : Language::Glsl;
  options.client = is_for_vulkan(request) ? Client::Vulkan : Client::OpenGl;
  options.entry_point = settings.module_entry_point();
  if (!settings.source_entry_point.empty()) options.source_entry_point = settings.source_entry_point;
  options.preamble = text_of(request.preamble);
  options.limits = to_limits(*request.resources);
  options.permissive = true;
  options.compile_only = request.is_compile_only;
  options.relaxed_errors = has(EShMsgRelaxedErrors);
  options.hlsl_offsets = has(EShMsgHlslOffsets);
  options.keep_uncalled = has(EShMsgKeepUncalled);
  if (request.environment.input.vulkanRulesRelaxed) options.relaxed_rules = settings.relaxed_rules;
  // Only `GlslangToSpv` decides this. These are what it will probably ask for.
  if (has(EShMsgDebugInfo)) options.debug_info = DebugInfo::Lines;
  if (settings.has_debugger_info) options.debug_info = DebugInfo::DebuggerWithSource;
  set_target(request.environment, options);
  set_version(request, options);
  return options;
}

}  // namespace glslang_ext::replacement
