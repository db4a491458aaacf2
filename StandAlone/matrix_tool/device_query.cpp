#include "StandAlone/matrix_tool/device_query.h"

#ifndef GLSLANG_EXT_HAS_VULKAN_HEADERS

std::optional<std::string> glslx::command::query_device(std::optional<uint32_t> /*index*/,
                                                        glslang_ext::Device& /*device*/) {
  return "this program was built without the Vulkan headers; configure with -DGLSLANG_EXT_DEVICE_QUERY=ON";
}

#else

#define VK_NO_PROTOTYPES
#include <vulkan/vulkan_core.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "StandAlone/system/system.h"

namespace glslx::command {
namespace {

#ifdef _WIN32
constexpr const char* kLoader = "vulkan-1.dll";
#elif defined(__APPLE__)
constexpr const char* kLoader = "libvulkan.1.dylib";
#elif defined(__ANDROID__)
constexpr const char* kLoader = "libvulkan.so";
#else
constexpr const char* kLoader = "libvulkan.so.1";
#endif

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

#define VULKAN(name) reinterpret_cast<PFN_##name>(find_(instance_, #name))

/// The loader is opened at run time, so that the other subcommands work without it.
class VulkanSession {
 public:
  VulkanSession() {
    find_ = reinterpret_cast<PFN_vkGetInstanceProcAddr>(os::find_library_function(kLoader, "vkGetInstanceProcAddr"));
    if (find_ == nullptr) return;
    auto application = blank<VkApplicationInfo>(VK_STRUCTURE_TYPE_APPLICATION_INFO);
    application.apiVersion = VK_API_VERSION_1_3;
    auto info = blank<VkInstanceCreateInfo>(VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO);
    info.pApplicationInfo = &application;
    VkInstance created = VK_NULL_HANDLE;
    if (VULKAN(vkCreateInstance)(&info, nullptr, &created) == VK_SUCCESS) instance_ = created;
  }
  ~VulkanSession() {
    if (instance_ != VK_NULL_HANDLE) VULKAN(vkDestroyInstance)(instance_, nullptr);
  }
  VulkanSession(const VulkanSession&) = delete;
  VulkanSession& operator=(const VulkanSession&) = delete;

  bool has_loader() const { return find_ != nullptr; }

  std::vector<VkPhysicalDevice> devices() const {
    if (instance_ == VK_NULL_HANDLE) return {};
    return list_all(VkPhysicalDevice{}, VULKAN(vkEnumeratePhysicalDevices), instance_);
  }

  VkPhysicalDeviceProperties properties(VkPhysicalDevice handle, void* next = nullptr) const {
    auto all = blank<VkPhysicalDeviceProperties2>(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, next);
    VULKAN(vkGetPhysicalDeviceProperties2)(handle, &all);
    return all.properties;
  }

  void describe(VkPhysicalDevice handle, glslang_ext::Device& device) const {
    auto subgroups = blank<VkPhysicalDeviceSubgroupProperties>(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES);
    device.name = properties(handle, &subgroups).deviceName;
    device.subgroup_size = subgroups.subgroupSize;
    const auto extensions =
        list_all(VkExtensionProperties{}, VULKAN(vkEnumerateDeviceExtensionProperties), handle, nullptr);
    const auto has = [&](std::string_view name) {
      return std::ranges::any_of(extensions,
                                 [&](const VkExtensionProperties& each) { return each.extensionName == name; });
    };
    for (const VkExtensionProperties& extension : extensions) {
      const std::string_view name = extension.extensionName;
      if (name.find("_cooperative_matrix") != std::string_view::npos) device.extensions.emplace_back(name);
    }
    if (has(VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME)) {
      for (const auto& entry :
           list_all(blank<VkCooperativeMatrixPropertiesKHR>(VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR),
                    VULKAN(vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR), handle)) {
        device.khr.push_back(
            entry_of(entry, entry.MSize, entry.NSize, entry.KSize, entry.ResultType, entry.saturatingAccumulation));
      }
    }
    if (has(VK_NV_COOPERATIVE_MATRIX_EXTENSION_NAME)) {
      for (const auto& entry :
           list_all(blank<VkCooperativeMatrixPropertiesNV>(VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_NV),
                    VULKAN(vkGetPhysicalDeviceCooperativeMatrixPropertiesNV), handle)) {
        device.nv.push_back(entry_of(entry, entry.MSize, entry.NSize, entry.KSize, entry.DType, VK_FALSE));
      }
    }
    if (has(VK_NV_COOPERATIVE_MATRIX_2_EXTENSION_NAME)) describe_second_version(handle, device);
  }

 private:
  void describe_second_version(VkPhysicalDevice handle, glslang_ext::Device& device) const {
    auto features = blank<VkPhysicalDeviceCooperativeMatrix2FeaturesNV>(
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_2_FEATURES_NV);
    auto all = blank<VkPhysicalDeviceFeatures2>(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &features);
    VULKAN(vkGetPhysicalDeviceFeatures2)(handle, &all);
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
    for (const auto& entry :
         list_all(empty, VULKAN(vkGetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV), handle)) {
      device.flexible.push_back(entry_of(entry, entry.MGranularity, entry.NGranularity, entry.KGranularity,
                                         entry.ResultType, entry.saturatingAccumulation));
      device.flexible.back().workgroup_invocations = entry.workgroupInvocations;
    }
  }

  PFN_vkGetInstanceProcAddr find_ = nullptr;
  VkInstance instance_ = VK_NULL_HANDLE;
};

#undef VULKAN

}  // namespace

std::optional<std::string> query_device(std::optional<uint32_t> index, glslang_ext::Device& device) {
  const VulkanSession vulkan;
  if (!vulkan.has_loader()) return std::string("the Vulkan loader, ") + kLoader + ", is not installed";
  const std::vector<VkPhysicalDevice> handles = vulkan.devices();
  if (handles.empty())
    return "Vulkan finds no device; to use a driver that is not installed, set VK_DRIVER_FILES to its manifest";
  if (index >= handles.size()) {
    std::string message = "there is no device " + std::to_string(index.value_or(0)) + "; Vulkan has";
    for (size_t i = 0; i < handles.size(); ++i)
      message += "\n  " + std::to_string(i) + ": " + vulkan.properties(handles[i]).deviceName;
    return message;
  }
  const auto gpu = std::ranges::find_if(handles, [&](VkPhysicalDevice handle) {
    return vulkan.properties(handle).deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU;
  });
  vulkan.describe(index ? handles[*index] : gpu != handles.end() ? *gpu : handles[0], device);
  return std::nullopt;
}

}  // namespace glslx::command

#endif
