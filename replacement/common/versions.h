#pragma once

#include <algorithm>
#include <cstdint>

#include "glslang_ext/compile.h"

namespace glslang_ext::replacement {

/// The newest SPIR-V, as both libraries report it.
inline constexpr uint32_t kSpirvVersion = 0x010600;
inline constexpr uint32_t kSpirvRevision = 1;

/// From `VK_MAKE_API_VERSION`. Programs also pass 0 or 100 for Vulkan 1.0, and whatever their device reports.
constexpr VulkanVersion to_vulkan_version(uint32_t number) {
  const uint32_t minor = number >> 22 == 1 ? number >> 12 & 0x3FF : 0;
  return static_cast<VulkanVersion>(std::min(minor, static_cast<uint32_t>(VulkanVersion::V1_4)));
}

/// From the second word of a module.
constexpr SpirvVersion to_spirv_version(uint32_t number) {
  const uint32_t minor = number >> 16 == 1 ? number >> 8 & 0xFF : 0;
  return static_cast<SpirvVersion>(std::min(minor, static_cast<uint32_t>(SpirvVersion::V1_6)));
}

}  // namespace glslang_ext::replacement
