#include "StandAlone/vulkan/queries.h"

#include <algorithm>
#include <string_view>

#include "SPIRV/emulate/small_floats.h"
#include "api/matrix_steps.h"

namespace glslx::command {
namespace {

template <class Entry>
glslang_ext::DeviceMatrix entry_of(const Entry& entry, uint32_t m, uint32_t n, uint32_t k, VkComponentTypeKHR result,
                                   VkBool32 saturates) {
  const auto number = [](auto value) { return static_cast<uint32_t>(value); };
  return {m,
          n,
          k,
          number(entry.AType),
          number(entry.BType),
          number(entry.CType),
          number(result),
          number(entry.scope),
          saturates != 0};
}

bool bears_on_matrices(std::string_view extension) {
  return glslang_ext::is_matrix_extension(extension) || extension == VK_KHR_SHADER_INTEGER_DOT_PRODUCT_EXTENSION_NAME ||
         std::ranges::any_of(spirv::kSmallFloatExtensions,
                             [&](const auto& floats) { return extension == floats.vulkan; });
}

}  // namespace

#define VULKAN(name) reinterpret_cast<PFN_##name>(find(instance, #name))

VulkanQueries::VulkanQueries(PFN_vkGetInstanceProcAddr find, VkInstance instance)
    : properties_(VULKAN(vkGetPhysicalDeviceProperties2)),
      features_(VULKAN(vkGetPhysicalDeviceFeatures2)),
      extensions_(VULKAN(vkEnumerateDeviceExtensionProperties)),
      khr_matrices_(VULKAN(vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR)),
      nv_matrices_(VULKAN(vkGetPhysicalDeviceCooperativeMatrixPropertiesNV)),
      flexible_matrices_(VULKAN(vkGetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV)) {}

#undef VULKAN

VkPhysicalDeviceProperties VulkanQueries::properties(VkPhysicalDevice handle, void* next) const {
  auto all = blank<VkPhysicalDeviceProperties2>(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, next);
  properties_(handle, &all);
  return all.properties;
}

VkPhysicalDeviceFeatures VulkanQueries::features(VkPhysicalDevice handle, void* next) const {
  auto all = blank<VkPhysicalDeviceFeatures2>(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, next);
  features_(handle, &all);
  return all.features;
}

std::vector<VkExtensionProperties> VulkanQueries::extensions(VkPhysicalDevice handle) const {
  return list_all(VkExtensionProperties{}, extensions_, handle, nullptr);
}

glslang_ext::Device VulkanQueries::describe(VkPhysicalDevice handle) const {
  glslang_ext::Device device;
  auto subgroups = blank<VkPhysicalDeviceSubgroupProperties>(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES);
  device.name = properties(handle, &subgroups).deviceName;
  device.subgroup_size = subgroups.subgroupSize;
  for (const VkExtensionProperties& extension : extensions(handle)) {
    const std::string_view name = extension.extensionName;
    if (bears_on_matrices(name)) device.extensions.emplace_back(name);
  }
  const auto has = [&](std::string_view name) { return std::ranges::count(device.extensions, name) != 0; };
  if (has(VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME)) {
    for (const auto& entry :
         list_all(blank<VkCooperativeMatrixPropertiesKHR>(VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR),
                  khr_matrices_, handle)) {
      device.khr.push_back(
          entry_of(entry, entry.MSize, entry.NSize, entry.KSize, entry.ResultType, entry.saturatingAccumulation));
    }
  }
  if (has(VK_NV_COOPERATIVE_MATRIX_EXTENSION_NAME)) {
    for (const auto& entry :
         list_all(blank<VkCooperativeMatrixPropertiesNV>(VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_NV),
                  nv_matrices_, handle)) {
      device.nv.push_back(entry_of(entry, entry.MSize, entry.NSize, entry.KSize, entry.DType, VK_FALSE));
    }
  }
  if (has(VK_NV_COOPERATIVE_MATRIX_2_EXTENSION_NAME)) describe_second_version(handle, device);
  return device;
}

void VulkanQueries::describe_second_version(VkPhysicalDevice handle, glslang_ext::Device& device) const {
  auto features = blank<VkPhysicalDeviceCooperativeMatrix2FeaturesNV>(
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_2_FEATURES_NV);
  this->features(handle, &features);
  device.has_reductions = features.cooperativeMatrixReductions != 0;
  device.has_conversions = features.cooperativeMatrixConversions != 0;
  device.has_per_element_operations = features.cooperativeMatrixPerElementOperations != 0;
  device.has_tensor_addressing = features.cooperativeMatrixTensorAddressing != 0;
  device.has_block_loads = features.cooperativeMatrixBlockLoads != 0;
  if (features.cooperativeMatrixFlexibleDimensions == 0) return;

  auto limits = blank<VkPhysicalDeviceCooperativeMatrix2PropertiesNV>(
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_2_PROPERTIES_NV);
  properties(handle, &limits);
  device.largest_flexible_dimension = limits.cooperativeMatrixFlexibleDimensionsMaxDimension;
  const auto empty = blank<VkCooperativeMatrixFlexibleDimensionsPropertiesNV>(
      VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_FLEXIBLE_DIMENSIONS_PROPERTIES_NV);
  for (const auto& entry : list_all(empty, flexible_matrices_, handle)) {
    device.flexible.push_back(entry_of(entry, entry.MGranularity, entry.NGranularity, entry.KGranularity,
                                       entry.ResultType, entry.saturatingAccumulation));
    device.flexible.back().workgroup_invocations = entry.workgroupInvocations;
  }
}

}  // namespace glslx::command
