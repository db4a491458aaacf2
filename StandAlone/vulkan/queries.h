#pragma once

#include <vulkan/vulkan_core.h>

#include <string_view>
#include <vector>

#include "glslang_ext/matrix_options.h"

namespace glslx::command {

/// Of the layer in layer/, as its manifest has it.
inline constexpr std::string_view kLayerName = "VK_LAYER_GLSLANGEXT_cooperative_matrix";

template <class Structure>
Structure blank(VkStructureType type, void* next = nullptr) {
  Structure structure{};
  structure.sType = type;
  structure.pNext = next;
  return structure;
}

/// Calls one of Vulkan's listing functions twice: for the count, then for the items.
template <class Item, class Function, class... Arguments>
std::vector<Item> list_all(const Item& empty, Function function, Arguments... arguments) {
  uint32_t count = 0;
  if (function != nullptr) function(arguments..., &count, nullptr);
  std::vector<Item> items(count, empty);
  if (count != 0) function(arguments..., &count, items.data());
  items.resize(count);
  return items;
}

/// Asks the physical devices of one instance about themselves.
class VulkanQueries {
 public:
  /// It looks all functions up at once, since a layer may do that only while the instance is being created.
  VulkanQueries(PFN_vkGetInstanceProcAddr find, VkInstance instance);

  VkPhysicalDeviceProperties properties(VkPhysicalDevice handle, void* next = nullptr) const;
  VkPhysicalDeviceFeatures features(VkPhysicalDevice handle, void* next = nullptr) const;
  std::vector<VkExtensionProperties> extensions(VkPhysicalDevice handle) const;
  /// All that bears on matrices.
  glslang_ext::Device describe(VkPhysicalDevice handle) const;
  /// The same with its version, limits, features and all extensions. The device must have Vulkan 1.1.
  glslang_ext::Device describe_fully(VkPhysicalDevice handle) const;
  bool is_lavapipe(VkPhysicalDevice handle) const;
  /// Takes out the matrices that the driver offers but is known to compute wrongly.
  void avoid_faults(VkPhysicalDevice handle, glslang_ext::Device& device) const;

 private:
  void describe_limits(VkPhysicalDevice handle, glslang_ext::Device& device) const;
  void describe_features(VkPhysicalDevice handle, glslang_ext::Device& device) const;
  void describe_second_version(VkPhysicalDevice handle, glslang_ext::Device& device) const;

  PFN_vkGetPhysicalDeviceProperties2 properties_;
  PFN_vkGetPhysicalDeviceFeatures2 features_;
  PFN_vkEnumerateDeviceExtensionProperties extensions_;
  PFN_vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR khr_matrices_;
  PFN_vkGetPhysicalDeviceCooperativeMatrixPropertiesNV nv_matrices_;
  PFN_vkGetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV flexible_matrices_;
};

}  // namespace glslx::command
