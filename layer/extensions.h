#pragma once

#include <array>
#include <cstddef>

#include "StandAlone/vulkan/queries.h"

namespace glslx::layer {

/// The headers may be older than VK_EXT_shader_ocp_microscaling_types.
inline constexpr auto kMicroscalingFeatures = static_cast<VkStructureType>(1000672000);

/// The extensions that the layer offers, in the order of `kExtensions`.
enum Extension : uint8_t { Khr, Nv, Nv2, BFloat16, Float8, Microscaling, ExtensionCount };

struct ExtensionInfo {
  const char* name;
  uint32_t revision;
  VkStructureType features;
  uint32_t feature_count;
};
inline constexpr std::array<ExtensionInfo, ExtensionCount> kExtensions{{
    {VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME, 2, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR, 2},
    {VK_NV_COOPERATIVE_MATRIX_EXTENSION_NAME, 1, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_NV, 2},
    {VK_NV_COOPERATIVE_MATRIX_2_EXTENSION_NAME, 1, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_2_FEATURES_NV,
     7},
    {VK_KHR_SHADER_BFLOAT16_EXTENSION_NAME, 1, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_BFLOAT16_FEATURES_KHR, 3},
    {VK_EXT_SHADER_FLOAT8_EXTENSION_NAME, 1, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT8_FEATURES_EXT, 2},
    {"VK_EXT_shader_ocp_microscaling_types", 1, kMicroscalingFeatures, 4},
}};

/// The members of a structure of features, in its order.
using FeatureValues = std::array<VkBool32, 7>;
/// All are false for an extension that is absent.
using Features = std::array<FeatureValues, ExtensionCount>;

inline bool has_any(const FeatureValues& values) { return values != FeatureValues{}; }

/// A member that lies so many bytes into a structure.
inline VkBool32& feature_at(void* structure, size_t offset) {
  return *reinterpret_cast<VkBool32*>(static_cast<std::byte*>(structure) + offset);
}
inline VkBool32* values_in(VkBaseOutStructure* features) { return &feature_at(features, sizeof(VkBaseOutStructure)); }
inline const VkBool32* values_in(const VkBaseInStructure* features) {
  return reinterpret_cast<const VkBool32*>(features + 1);
}

}  // namespace glslx::layer
