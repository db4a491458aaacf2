#pragma once

#include "glslang_ext/spirv_tools.h"

namespace glslang_ext::spirv_tools {

/// The name that SPIRV-Tools has for an environment. A module may ask for newer SPIR-V than its Vulkan version
/// promises; the first Vulkan that takes it then applies.
constexpr const char* name_of(Environment environment) {
  constexpr const char* kUniversal[] = {"spv1.0", "spv1.1", "spv1.2", "spv1.3", "spv1.4", "spv1.5", "spv1.6"};
  if (environment.is_library) return kUniversal[static_cast<size_t>(environment.spirv)];
  const auto needs = [&](VulkanVersion vulkan, SpirvVersion spirv) {
    return environment.vulkan >= vulkan || environment.spirv >= spirv;
  };
  if (environment.vulkan >= VulkanVersion::V1_4) return "vulkan1.4";
  if (needs(VulkanVersion::V1_3, SpirvVersion::V1_6)) return "vulkan1.3";
  if (needs(VulkanVersion::V1_2, SpirvVersion::V1_5)) return "vulkan1.2";
  if (environment.spirv == SpirvVersion::V1_4) return "vulkan1.1spv1.4";
  return needs(VulkanVersion::V1_1, SpirvVersion::V1_1) ? "vulkan1.1" : "vulkan1.0";
}

}  // namespace glslang_ext::spirv_tools
