#include "gtests/support/upstream.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <deque>
#include <stdexcept>

namespace glslx::test {
namespace {

using glslang_ext::Options;
using glslang_ext::Result;

/// What the commands pass for the input's dialect, and as the version of a shader that states none.
constexpr int kDefaultVersion = 100;

class CallbackIncluder : public glslang::TShader::Includer {
 public:
  explicit CallbackIncluder(const glslang_ext::IncludeCallback& callback) : callback_(callback) {}

  IncludeResult* includeLocal(const char* path, const char* includer, size_t) override {
    return include({path, includer, false});
  }
  IncludeResult* includeSystem(const char* path, const char* includer, size_t) override {
    return include({path, includer, true});
  }
  // The files live as long as this object.
  void releaseInclude(IncludeResult*) override {}

 private:
  IncludeResult* include(const glslang_ext::IncludeRequest& request) {
    std::optional<glslang_ext::IncludedFile> found = callback_ ? callback_(request) : std::nullopt;
    if (!found) return nullptr;
    const glslang_ext::IncludedFile& file = files_.emplace_back(std::move(*found));
    return &results_.emplace_back(file.name, file.text.data(), file.text.size(), nullptr);
  }

  const glslang_ext::IncludeCallback& callback_;
  std::deque<glslang_ext::IncludedFile> files_;
  std::deque<IncludeResult> results_;
};

std::string preamble_for(const Options& options) {
  std::string text;
  for (const auto& [name, value] : options.macros) {
    text += value ? "#define " + name + " " + *value + "\n" : "#undef " + name + "\n";
  }
  if (options.include_without_extension) text += "#extension GL_GOOGLE_include_directive : enable\n";
  return text + options.preamble;
}

void configure(glslang::TShader& shader, const Options& options) {
  const auto environment = options.vulkan.value_or(glslang_ext::VulkanVersion::V1_0);
  const auto vulkan = static_cast<uint32_t>(environment);
  const auto spirv = static_cast<uint32_t>(options.spirv.value_or(default_spirv_version(environment)));
  shader.setEnvInput(glslang::EShSourceGlsl, EShLangCompute, glslang::EShClientVulkan, kDefaultVersion);
  shader.setEnvClient(glslang::EShClientVulkan,
                      static_cast<glslang::EShTargetClientVersion>(glslang::EShTargetVulkan_1_0 | vulkan << 12));
  shader.setEnvTarget(glslang::EShTargetSpv,
                      static_cast<glslang::EShTargetLanguageVersion>(glslang::EShTargetSpv_1_0 | spirv << 8));
  shader.setSourceEntryPoint("main");
  shader.setEntryPoint(options.entry_point.c_str());
  shader.setAutoMapBindings(options.auto_bind);
}

Result refusal(const char* log) {
  Result result;
  result.diagnostics.emplace_back().message = log;
  return result;
}

}  // namespace

Result upstream_compile(const std::vector<glslang_ext::Source>& sources, const Options& options) {
  static const bool is_ready = glslang::InitializeProcess();
  if (!is_ready) throw std::runtime_error("libglslang did not start");

  std::deque<std::string> terminated_names;
  std::vector<const char*> names;
  std::vector<const char*> texts;
  std::vector<int> lengths;
  for (const auto& [name, text] : sources) {
    names.push_back(terminated_names.emplace_back(name).c_str());
    texts.push_back(text.data());
    lengths.push_back(static_cast<int>(text.size()));
  }
  const std::string preamble = preamble_for(options);
  glslang::TShader shader(EShLangCompute);
  shader.setStringsWithLengthsAndNames(texts.data(), lengths.data(), names.data(), static_cast<int>(texts.size()));
  shader.setPreamble(preamble.c_str());
  configure(shader, options);

  const bool has_lines = options.debug_info == glslang_ext::DebugInfo::Lines;
  const auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules | (has_lines ? EShMsgDebugInfo : 0U));
  CallbackIncluder includer(options.include);
  if (!shader.parse(GetDefaultResources(), kDefaultVersion, false, rules, includer))
    return refusal(shader.getInfoLog());
  glslang::TProgram program;
  program.addShader(&shader);
  if (!program.link(rules) || (options.auto_bind && !program.mapIO())) return refusal(program.getInfoLog());

  Result result;
  result.status = glslang_ext::Status::Success;
  glslang::SpvOptions generation;
  generation.generateDebugInfo = has_lines;
  glslang::GlslangToSpv(*program.getIntermediate(EShLangCompute), result.words, &generation);
  return result;
}

}  // namespace glslx::test
