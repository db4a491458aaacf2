#include "gtests/support/spirv.h"

#include <cstring>
#include <spirv-tools/libspirv.hpp>
#include <stdexcept>

#include "glslang_ext/matrix.h"
#include "gtests/support/validator_leaks.h"
#include "gtests/support/vulkan_rules.h"

namespace glslx::test {
namespace {

using glslang_ext::VulkanVersion;

spv_target_env environment_for(const Words& module, VulkanVersion vulkan) {
  const uint32_t minor = module.size() > 1 ? (module[1] >> 8) & 0xFF : 0;
  if (vulkan == VulkanVersion::V1_4) return SPV_ENV_VULKAN_1_4;
  if (vulkan == VulkanVersion::V1_3 || minor >= 6) return SPV_ENV_VULKAN_1_3;
  if (vulkan == VulkanVersion::V1_2 || minor >= 4) return SPV_ENV_VULKAN_1_2;
  if (vulkan == VulkanVersion::V1_1 || minor >= 1) return SPV_ENV_VULKAN_1_1;
  return SPV_ENV_VULKAN_1_0;
}

spvtools::MessageConsumer append_to(std::string& messages) {
  return [&messages](spv_message_level_t, const char*, const spv_position_t&, const char* text) { messages += text; };
}

}  // namespace

Words to_words(std::string_view bytes) {
  if (bytes.size() % sizeof(uint32_t) != 0) throw std::runtime_error("the module is not a whole number of words");
  Words words(bytes.size() / sizeof(uint32_t));
  if (!words.empty()) std::memcpy(words.data(), bytes.data(), bytes.size());
  return words;
}

std::string spirv_val_error(const Words& module, VulkanVersion vulkan) {
  // These are device features that a module cannot declare.
  spvtools::ValidatorOptions options;
  options.SetScalarBlockLayout(true);
  options.SetWorkgroupScalarBlockLayout(true);
  options.SetAllowLocalSizeId(true);

  std::string messages;
  spvtools::SpirvTools tools(environment_for(module, vulkan));
  tools.SetMessageConsumer(append_to(messages));
  const bool is_valid = ignoring_validator_leaks([&] { return tools.Validate(module.data(), module.size(), options); });
  return is_valid ? "" : "invalid SPIR-V: " + messages;
}

std::string validation_error(const Words& module, VulkanVersion vulkan) {
  if (std::string error = spirv_val_error(module, vulkan); !error.empty()) return error;
  if (const std::string fault = broken_vulkan_rule(module); !fault.empty()) return "invalid for Vulkan: " + fault;
  const glslang_ext::Result verdict = glslang_ext::verify_matrices(module);
  if (verdict.status == glslang_ext::Status::Success) return "";
  return "invalid matrix code: " + format_diagnostics(verdict.diagnostics, glslang_ext::MessageStyle::Glslc);
}

std::string disassemble(const Words& module, Ids ids) {
  uint32_t options = SPV_BINARY_TO_TEXT_OPTION_INDENT;
  if (ids == Ids::Named) options |= SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES;

  std::string messages;
  std::string text;
  spvtools::SpirvTools tools(SPV_ENV_UNIVERSAL_1_6);
  tools.SetMessageConsumer(append_to(messages));
  if (!tools.Disassemble(module, &text, options)) throw std::runtime_error("cannot disassemble: " + messages);
  return text;
}

}  // namespace glslx::test
