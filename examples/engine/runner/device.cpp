// Finds devices and opens them.

#include "runner/device.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "runner/check.h"

namespace runner {
namespace {

/// Calls one of Vulkan's listing functions twice: for the count, then for the items.
template <typename Item, typename Function, typename... Arguments>
std::vector<Item> list(const Item& blank, Function function, Arguments... arguments) {
  uint32_t count = 0;
  function(arguments..., &count, nullptr);
  std::vector<Item> items(count, blank);
  function(arguments..., &count, items.data());
  items.resize(count);
  return items;
}

bool has_extension(const Adapter& adapter, const char* name) {
  return std::count(adapter.extensions.begin(), adapter.extensions.end(), name) != 0;
}

Adapter describe(const std::shared_ptr<VkInstance_T>& instance, VkPhysicalDevice handle) {
  VkPhysicalDeviceSubgroupProperties subgroups{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES};
  VkPhysicalDeviceProperties2 all{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, .pNext = &subgroups};
  vkGetPhysicalDeviceProperties2(handle, &all);

  Adapter adapter{.instance = instance,
                  .handle = handle,
                  .name = all.properties.deviceName,
                  .is_cpu = all.properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU,
                  .subgroup_size = subgroups.subgroupSize};
  for (const auto& extension : list(VkExtensionProperties{}, vkEnumerateDeviceExtensionProperties, handle, nullptr)) {
    adapter.extensions.emplace_back(extension.extensionName);
  }
  if (has_extension(adapter, VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME)) {
    const auto get_matrices = reinterpret_cast<PFN_vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR>(
        vkGetInstanceProcAddr(instance.get(), "vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR"));
    const VkCooperativeMatrixPropertiesKHR blank{.sType = VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR};
    adapter.matrices = list(blank, get_matrices, handle);
  }
  return adapter;
}

#define FEATURES(extension, Name, TYPE) \
  FeatureGroup { extension, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##TYPE, sizeof(VkPhysicalDevice##Name) }

constexpr std::array kFeatureGroups = {
    FEATURES(nullptr, Vulkan11Features, VULKAN_1_1_FEATURES),
    FEATURES(nullptr, Vulkan12Features, VULKAN_1_2_FEATURES),
    FEATURES(nullptr, Vulkan13Features, VULKAN_1_3_FEATURES),
    FEATURES("VK_KHR_cooperative_matrix", CooperativeMatrixFeaturesKHR, COOPERATIVE_MATRIX_FEATURES_KHR),
    FEATURES("VK_NV_cooperative_matrix", CooperativeMatrixFeaturesNV, COOPERATIVE_MATRIX_FEATURES_NV),
    FEATURES("VK_NV_cooperative_matrix2", CooperativeMatrix2FeaturesNV, COOPERATIVE_MATRIX_2_FEATURES_NV),
    FEATURES("VK_EXT_shader_atomic_float", ShaderAtomicFloatFeaturesEXT, SHADER_ATOMIC_FLOAT_FEATURES_EXT),
    FEATURES("VK_EXT_shader_atomic_float2", ShaderAtomicFloat2FeaturesEXT, SHADER_ATOMIC_FLOAT_2_FEATURES_EXT),
    FEATURES("VK_KHR_shader_expect_assume", ShaderExpectAssumeFeatures, SHADER_EXPECT_ASSUME_FEATURES),
    FEATURES("VK_KHR_shader_float_controls2", ShaderFloatControls2Features, SHADER_FLOAT_CONTROLS_2_FEATURES),
    FEATURES("VK_KHR_shader_subgroup_rotate", ShaderSubgroupRotateFeatures, SHADER_SUBGROUP_ROTATE_FEATURES),
    FEATURES("VK_KHR_shader_maximal_reconvergence", ShaderMaximalReconvergenceFeaturesKHR,
             SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR),
    FEATURES("VK_KHR_shader_subgroup_uniform_control_flow", ShaderSubgroupUniformControlFlowFeaturesKHR,
             SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW_FEATURES_KHR),
    FEATURES("VK_KHR_workgroup_memory_explicit_layout", WorkgroupMemoryExplicitLayoutFeaturesKHR,
             WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR),
    FEATURES("VK_EXT_transform_feedback", TransformFeedbackFeaturesEXT, TRANSFORM_FEEDBACK_FEATURES_EXT),
    FEATURES("VK_EXT_fragment_shader_interlock", FragmentShaderInterlockFeaturesEXT,
             FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT),
// The first Vulkan 1.4 headers lack these.
#ifdef VK_KHR_shader_bfloat16
    FEATURES("VK_KHR_shader_bfloat16", ShaderBfloat16FeaturesKHR, SHADER_BFLOAT16_FEATURES_KHR),
#endif
#ifdef VK_EXT_shader_float8
    FEATURES("VK_EXT_shader_float8", ShaderFloat8FeaturesEXT, SHADER_FLOAT8_FEATURES_EXT),
#endif
};

#undef FEATURES

bool is_half_tile(const VkCooperativeMatrixPropertiesKHR& tile) {
  return tile.scope == VK_SCOPE_SUBGROUP_KHR && tile.AType == VK_COMPONENT_TYPE_FLOAT16_KHR &&
         tile.BType == VK_COMPONENT_TYPE_FLOAT16_KHR && tile.CType == VK_COMPONENT_TYPE_FLOAT32_KHR &&
         tile.ResultType == VK_COMPONENT_TYPE_FLOAT32_KHR && 64 % tile.MSize == 0 && 64 % tile.NSize == 0 &&
         64 % tile.KSize == 0;
}

uint32_t compute_queue_family(const Adapter& adapter) {
  const auto families = list(VkQueueFamilyProperties{}, vkGetPhysicalDeviceQueueFamilyProperties, adapter.handle);
  // An accelerator may be unable to draw.
  for (const VkQueueFlags wanted :
       {VkQueueFlags{VK_QUEUE_COMPUTE_BIT | VK_QUEUE_GRAPHICS_BIT}, VkQueueFlags{VK_QUEUE_COMPUTE_BIT}}) {
    for (uint32_t i = 0; i < families.size(); ++i) {
      if ((families[i].queueFlags & wanted) == wanted) return i;
    }
  }
  throw std::runtime_error(adapter.name + " has no compute queue");
}

}  // namespace

std::vector<Adapter> system_adapters(VkInstanceCreateInfo info) {
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
  info.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO;
  info.pApplicationInfo = &application;
  VkInstance created = VK_NULL_HANDLE;
  const VkResult result = vkCreateInstance(&info, nullptr, &created);
  if (result == VK_ERROR_INCOMPATIBLE_DRIVER) return {};
  check(result, "start Vulkan");
  const std::shared_ptr<VkInstance_T> instance(created, [](VkInstance handle) { vkDestroyInstance(handle, nullptr); });

  std::vector<Adapter> adapters;
  for (VkPhysicalDevice handle : list(VkPhysicalDevice{}, vkEnumeratePhysicalDevices, created)) {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(handle, &properties);
    if (properties.apiVersion >= VK_API_VERSION_1_3) adapters.push_back(describe(instance, handle));
  }
  return adapters;
}

Adapter lavapipe_adapter(const char* manifest, uint32_t subgroup_size, const VkInstanceCreateInfo& info) {
  if (manifest != nullptr) setenv("VK_DRIVER_FILES", manifest, 1);
  setenv("LP_NATIVE_VECTOR_WIDTH", std::to_string(32 * subgroup_size).c_str(), 1);
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
  for (Adapter& adapter : system_adapters(info)) {
    if (adapter.is_cpu) return std::move(adapter);
  }
  throw std::runtime_error(std::string("cannot load lavapipe from ") + (manifest != nullptr ? manifest : "the system"));
}

Choice choose_half_tile(const char* lavapipe_manifest) {
  for (const Adapter& adapter : system_adapters()) {
    if (adapter.is_cpu) continue;
    const auto tile = std::ranges::find_if(adapter.matrices, is_half_tile);
    if (tile != adapter.matrices.end()) return {adapter, *tile};
    std::printf("%s has no cooperative matrices of 16-bit floats.\n", adapter.name.c_str());
  }
  std::puts("No GPU with cooperative matrices was found, so the shader runs on lavapipe, a driver for the CPU.");
  const Adapter adapter = lavapipe_adapter(lavapipe_manifest);
  const auto tile = std::ranges::find_if(adapter.matrices, is_half_tile);
  if (tile == adapter.matrices.end()) throw std::runtime_error(adapter.name + " has no cooperative matrices either");
  return {adapter, *tile};
}

Device::Device(Adapter adapter, std::span<const FeatureGroup> further)
    : adapter_(std::move(adapter)), queue_family_(compute_queue_family(adapter_)) {
  // The device fills in a chain of feature structures, and gets the same chain back as the features to enable.
  VkPhysicalDeviceFeatures2 features{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
  std::vector<std::vector<VkBaseOutStructure>> chain;
  std::vector<const char*> extensions;
  std::vector<FeatureGroup> groups(kFeatureGroups.begin(), kFeatureGroups.end());
  groups.insert(groups.end(), further.begin(), further.end());
  for (const FeatureGroup& group : groups) {
    if (group.extension && !has_extension(adapter_, group.extension)) continue;
    if (group.extension) extensions.push_back(group.extension);
    if (group.size == 0) continue;
    VkBaseOutStructure& head = chain.emplace_back(group.size / sizeof(VkBaseOutStructure) + 1).front();
    head = {group.type, static_cast<VkBaseOutStructure*>(features.pNext)};
    features.pNext = &head;
  }
  vkGetPhysicalDeviceFeatures2(adapter_.handle, &features);

  const float priority = 1;
  const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                      .queueFamilyIndex = queue_family_,
                                      .queueCount = 1,
                                      .pQueuePriorities = &priority};
  const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                .pNext = &features,
                                .queueCreateInfoCount = 1,
                                .pQueueCreateInfos = &queue,
                                .enabledExtensionCount = static_cast<uint32_t>(extensions.size()),
                                .ppEnabledExtensionNames = extensions.data()};
  VkDevice created = VK_NULL_HANDLE;
  check(vkCreateDevice(adapter_.handle, &info, nullptr, &created), "open " + adapter_.name);
  device_.reset(created, [](VkDevice handle) { vkDestroyDevice(handle, nullptr); });
}

}  // namespace runner
