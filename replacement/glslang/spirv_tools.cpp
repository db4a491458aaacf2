// The steps that glslang offers on a finished module. Their types come from SPIRV-Tools' header.

#ifdef GLSLANG_EXT_HAS_SPIRV_TOOLS_HEADERS

#include <glslang/SPIRV/SpvTools.h>

#include <algorithm>

#include "api/spirv_tools/target_env.h"
#include "replacement/common/messages.h"
#include "replacement/common/versions.h"
#include "replacement/glslang/spirv.h"

namespace glslang {
namespace {

namespace own = glslang_ext::replacement;

void refuse(std::string_view what, spv::SpvBuildLogger* logger) {
  if (logger != nullptr) logger->error(own::unsupported_text(what));
}

/// Our optimiser takes only our own modules, so the step is done by making the module again.
void generate_again(const TIntermediate& intermediate, std::vector<unsigned>& spirv, spv::SpvBuildLogger* logger,
                    const SpvOptions& options) {
  if (spirv != intermediate.last_words)
    return refuse("transforming a module that GlslangToSpv did not just make", logger);
  spv::SpvBuildLogger unread;
  std::vector<uint32_t> words = own::generate_module(intermediate, options, logger != nullptr ? *logger : unread);
  if (!words.empty()) spirv = std::move(words);
}

}  // namespace

spv_target_env MapToSpirvToolsEnv(const SpvVersion& version, spv::SpvBuildLogger*) {
  if (version.vulkan <= 0) return version.openGl > 0 ? SPV_ENV_OPENGL_4_5 : SPV_ENV_UNIVERSAL_1_0;
  return glslang_ext::spirv_tools::target_env(
      {own::to_vulkan_version(static_cast<uint32_t>(version.vulkan)), own::to_spirv_version(version.spv)});
}

spv_target_env MapToSpirvToolsEnv(const TIntermediate& intermediate, spv::SpvBuildLogger*) {
  const glslang_ext::Options& options = intermediate.stage.options;
  return glslang_ext::spirv_tools::target_env({options.vulkan.value_or(glslang_ext::VulkanVersion::V1_0),
                                               options.spirv.value_or(glslang_ext::SpirvVersion::V1_0)});
}

void SpirvToolsDisassemble(std::ostream& out, const std::vector<unsigned>& spirv) { out << own::assembly_of(spirv); }

void SpirvToolsDisassemble(std::ostream& out, const std::vector<unsigned>& spirv, spv_target_env) {
  out << own::assembly_of(spirv);
}

void SpirvToolsValidate(const TIntermediate& intermediate, std::vector<unsigned>& spirv, spv::SpvBuildLogger* logger,
                        bool) {
  if (logger != nullptr) own::validate_module(intermediate, spirv, *logger);
}

void SpirvToolsTransform(const TIntermediate& intermediate, std::vector<unsigned>& spirv, spv::SpvBuildLogger* logger,
                         const SpvOptions* options, bool) {
  SpvOptions again = intermediate.last_options;
  again.disableOptimizer = false;
  again.optimizeSize = options->optimizeSize;
  again.optimizePerformance = options->optimizePerformance || !options->optimizeSize;
  again.stripDebugInfo = again.stripDebugInfo || options->stripDebugInfo;
  generate_again(intermediate, spirv, logger, again);
}

void SpirvToolsStripDebugInfo(const TIntermediate& intermediate, std::vector<unsigned>& spirv,
                              spv::SpvBuildLogger* logger) {
  SpvOptions again = intermediate.last_options;
  again.stripDebugInfo = true;
  generate_again(intermediate, spirv, logger, again);
}

void SpirvToolsEliminateDeadInputComponents(spv_target_env, std::vector<unsigned>&, spv::SpvBuildLogger* logger) {
  refuse("SpirvToolsEliminateDeadInputComponents", logger);
}

bool SpirvToolsAnalyzeDeadOutputStores(spv_target_env, std::vector<unsigned>&, std::unordered_set<uint32_t>*,
                                       std::unordered_set<uint32_t>*, spv::SpvBuildLogger* logger) {
  refuse("SpirvToolsAnalyzeDeadOutputStores", logger);
  return false;
}

void SpirvToolsEliminateDeadOutputStores(spv_target_env, std::vector<unsigned>&, std::unordered_set<uint32_t>*,
                                         std::unordered_set<uint32_t>*, spv::SpvBuildLogger* logger) {
  refuse("SpirvToolsEliminateDeadOutputStores", logger);
}

}  // namespace glslang

#endif
