// The interface between the loader and a layer, at version 2: finding functions, and making instances and devices.

#include <vulkan/vk_layer.h>

#include <algorithm>
#include <new>
#include <type_traits>

#include "layer/device_request.h"
#include "layer/pipelines.h"
#include "layer/queries.h"

namespace glslx::layer {
namespace {

/// The loader's record of the layers that are still to be called. Each layer takes its own link off it.
template <class Record>
Record* link_record(const void* chain, VkStructureType type) {
  const auto* record = find_in<Record>(chain, type);
  while (record != nullptr && record->function != VK_LAYER_LINK_INFO) record = find_in<Record>(record->pNext, type);
  return const_cast<Record*>(record);
}

VkResult create_instance(const VkInstanceCreateInfo* info, const VkAllocationCallbacks* allocator,
                         VkInstance* instance) {
  auto* record = link_record<VkLayerInstanceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO);
  std::optional<Settings> settings = read_settings();
  if (record == nullptr || !settings) return VK_ERROR_INITIALIZATION_FAILED;
  const PFN_vkGetInstanceProcAddr find = record->u.pLayerInfo->pfnNextGetInstanceProcAddr;
  record->u.pLayerInfo = record->u.pLayerInfo->pNext;

  // Subgroup operations came with Vulkan 1.1.
  VkApplicationInfo application = info->pApplicationInfo != nullptr
                                      ? *info->pApplicationInfo
                                      : command::blank<VkApplicationInfo>(VK_STRUCTURE_TYPE_APPLICATION_INFO);
  application.apiVersion = std::max(application.apiVersion, VK_API_VERSION_1_1);
  VkInstanceCreateInfo raised = *info;
  raised.pApplicationInfo = &application;
  const VkResult result =
      reinterpret_cast<PFN_vkCreateInstance>(find(VK_NULL_HANDLE, "vkCreateInstance"))(&raised, allocator, instance);
  if (result == VK_SUCCESS)
    instances().set(dispatch_key(*instance),
                    std::make_shared<InstanceState>(*instance, find, application.apiVersion, std::move(*settings)));
  return result;
}

void destroy_instance(VkInstance instance, const VkAllocationCallbacks* allocator) {
  if (instance == VK_NULL_HANDLE) return;
  const std::shared_ptr<InstanceState> state = instances().find(dispatch_key(instance));
  instances().erase(dispatch_key(instance));
  state->destroy(instance, allocator);
}

VkResult create_device(VkPhysicalDevice physical, const VkDeviceCreateInfo* info,
                       const VkAllocationCallbacks* allocator, VkDevice* device) {
  auto* record = link_record<VkLayerDeviceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
  if (record == nullptr) return VK_ERROR_INITIALIZATION_FAILED;
  const VkLayerDeviceLink link = *record->u.pLayerInfo;
  record->u.pLayerInfo = link.pNext;

  const std::shared_ptr<InstanceState> instance = instances().find(dispatch_key(physical));
  const std::shared_ptr<const Adapter> adapter = asks_for_layer(*info) ? instance->adapter(physical) : nullptr;
  std::optional<DeviceRequest> request;
  if (adapter) {
    if (const VkResult refusal = check_request(adapter->offer, *info); refusal != VK_SUCCESS) return refusal;
    request.emplace(adapter->driver, *info);
  }
  const auto create =
      reinterpret_cast<PFN_vkCreateDevice>(link.pfnNextGetInstanceProcAddr(instance->handle, "vkCreateDevice"));
  const VkResult result = create(physical, request ? &request->info() : info, allocator, device);
  if (result == VK_SUCCESS)
    devices().set(dispatch_key(*device),
                  std::make_shared<DeviceState>(*device, link.pfnNextGetDeviceProcAddr, adapter, instance->settings));
  return result;
}

void destroy_device(VkDevice device, const VkAllocationCallbacks* allocator) {
  if (device == VK_NULL_HANDLE) return;
  const std::shared_ptr<DeviceState> state = devices().find(dispatch_key(device));
  devices().erase(dispatch_key(device));
  state->destroy(device, allocator);
}

PFN_vkVoidFunction find_instance_function(VkInstance instance, const char* name);
PFN_vkVoidFunction find_device_function(VkDevice device, const char* name);

/// Gives a function Vulkan's calling convention, and keeps a failed allocation from unwinding into C.
template <auto kFunction>
struct Exported;
template <class Result, class... Parameters, Result (*kFunction)(Parameters...)>
struct Exported<kFunction> {
  static VKAPI_ATTR Result VKAPI_CALL call(Parameters... parameters) noexcept {
#ifdef __cpp_exceptions
    if constexpr (std::is_same_v<Result, VkResult>) {
      try {
        return kFunction(parameters...);
      } catch (const std::bad_alloc&) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
      }
    }
#endif
    return kFunction(parameters...);
  }
};

// The cast to the function's own type checks its parameters.
#define INTERCEPT(vulkan, ours) \
  if (name == #vulkan) return reinterpret_cast<PFN_vkVoidFunction>(static_cast<PFN_##vulkan>(Exported<ours>::call))

/// Those that the layer answers whether or not the driver has them.
PFN_vkVoidFunction own_function(std::string_view name) {
  INTERCEPT(vkGetInstanceProcAddr, find_instance_function);
  INTERCEPT(vkCreateInstance, create_instance);
  INTERCEPT(vkDestroyInstance, destroy_instance);
  INTERCEPT(vkCreateDevice, create_device);
  INTERCEPT(vkEnumerateDeviceExtensionProperties, list_device_extensions);
  INTERCEPT(vkGetPhysicalDeviceFeatures2, get_features);
  INTERCEPT(vkGetPhysicalDeviceFeatures2KHR, get_features);
  INTERCEPT(vkGetPhysicalDeviceProperties2, get_properties);
  INTERCEPT(vkGetPhysicalDeviceProperties2KHR, get_properties);
  INTERCEPT(vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR, list_khr_matrices);
  INTERCEPT(vkGetPhysicalDeviceCooperativeMatrixPropertiesNV, list_nv_matrices);
  INTERCEPT(vkGetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV, list_flexible_matrices);
  return nullptr;
}

PFN_vkVoidFunction own_device_function(std::string_view name) {
  INTERCEPT(vkGetDeviceProcAddr, find_device_function);
  INTERCEPT(vkDestroyDevice, destroy_device);
  return nullptr;
}

PFN_vkVoidFunction shader_function(std::string_view name) {
  INTERCEPT(vkCreateShaderModule, create_shader_module);
  INTERCEPT(vkDestroyShaderModule, destroy_shader_module);
  INTERCEPT(vkCreateComputePipelines, create_compute_pipelines);
  INTERCEPT(vkCreateGraphicsPipelines, create_graphics_pipelines);
  INTERCEPT(vkCreateRayTracingPipelinesKHR, create_ray_tracing_pipelines);
  INTERCEPT(vkCreateRayTracingPipelinesNV, create_nv_ray_tracing_pipelines);
  INTERCEPT(vkCreateShadersEXT, create_shaders);
  return nullptr;
}

#undef INTERCEPT

PFN_vkVoidFunction find_instance_function(VkInstance instance, const char* name) {
  if (const PFN_vkVoidFunction own = own_function(name)) return own;
  if (const PFN_vkVoidFunction own = own_device_function(name)) return own;
  const std::shared_ptr<InstanceState> state =
      instance != VK_NULL_HANDLE ? instances().find(dispatch_key(instance)) : nullptr;
  return state ? state->find_next(instance, name) : nullptr;
}

PFN_vkVoidFunction find_device_function(VkDevice device, const char* name) {
  if (const PFN_vkVoidFunction own = own_device_function(name)) return own;
  const std::shared_ptr<DeviceState> state = devices().find(dispatch_key(device));
  const PFN_vkVoidFunction next = state->find_next(device, name);
  const PFN_vkVoidFunction own = next != nullptr && state->adapter ? shader_function(name) : nullptr;
  return own != nullptr ? own : next;
}

}  // namespace
}  // namespace glslx::layer

// NOLINTBEGIN(readability-identifier-naming): the loader's header names it and its parameter.
extern "C" [[gnu::visibility("default")]] VKAPI_ATTR VkResult VKAPI_CALL
vkNegotiateLoaderLayerInterfaceVersion(VkNegotiateLayerInterface* pVersionStruct) {
  using namespace glslx::layer;
  VkNegotiateLayerInterface* loader = pVersionStruct;
  constexpr uint32_t kInterfaceVersion = 2;
  if (loader->loaderLayerInterfaceVersion < kInterfaceVersion) return VK_ERROR_INITIALIZATION_FAILED;
  loader->loaderLayerInterfaceVersion = kInterfaceVersion;
  loader->pfnGetInstanceProcAddr = Exported<find_instance_function>::call;
  loader->pfnGetDeviceProcAddr = Exported<find_device_function>::call;
  // The loader knows all functions of physical devices that the layer answers.
  loader->pfnGetPhysicalDeviceProcAddr = nullptr;
  return VK_SUCCESS;
}
// NOLINTEND(readability-identifier-naming)
