#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <shared_mutex>

#include "layer/offer.h"

namespace glslx::layer {

/// A map that any thread may use. A value outlives its removal for as long as a call still holds it.
template <class Key, class Value>
class SharedMap {
 public:
  /// Null if there is none.
  std::shared_ptr<Value> find(Key key) const {
    const std::shared_lock lock(mutex_);
    const auto found = values_.find(key);
    return found != values_.end() ? found->second : nullptr;
  }
  void set(Key key, std::shared_ptr<Value> value) {
    const std::unique_lock lock(mutex_);
    values_[key] = std::move(value);
  }
  void erase(Key key) {
    const std::unique_lock lock(mutex_);
    values_.erase(key);
  }

 private:
  mutable std::shared_mutex mutex_;
  std::map<Key, std::shared_ptr<Value>> values_;
};

struct Adapter {
  Driver driver;
  Offer offer;
};

struct InstanceState {
  InstanceState(VkInstance instance, PFN_vkGetInstanceProcAddr find, uint32_t api_version, Settings asked);

  /// It asks the driver at the first call.
  std::shared_ptr<const Adapter> adapter(VkPhysicalDevice physical);

  VkInstance handle;
  uint32_t version;
  Settings settings;
  // These call the next layer.
  PFN_vkGetInstanceProcAddr find_next;
  PFN_vkDestroyInstance destroy;
  PFN_vkEnumerateDeviceExtensionProperties list_extensions;
  command::VulkanQueries queries;

  SharedMap<VkPhysicalDevice, const Adapter> adapters;
};

using Spirv = std::vector<uint32_t>;

struct DeviceState {
  DeviceState(VkDevice device, PFN_vkGetDeviceProcAddr find, std::shared_ptr<const Adapter> physical, Settings asked);

  VkDevice handle;
  /// Null if the program has enabled none of the layer's extensions, so that the layer keeps out of its way.
  std::shared_ptr<const Adapter> adapter;
  Settings settings;
  // These call the next layer. One of an extension may be null.
  PFN_vkGetDeviceProcAddr find_next;
  PFN_vkDestroyDevice destroy;
  PFN_vkCreateShaderModule create_module;
  PFN_vkDestroyShaderModule destroy_module;
  PFN_vkCreateComputePipelines create_compute_pipelines;
  PFN_vkCreateGraphicsPipelines create_graphics_pipelines;
  PFN_vkCreateRayTracingPipelinesKHR create_ray_tracing_pipelines;
  PFN_vkCreateRayTracingPipelinesNV create_nv_ray_tracing_pipelines;
  PFN_vkCreateShadersEXT create_shaders;

  /// The modules that wait for a pipeline. The driver has only a stand-in under each handle.
  SharedMap<VkShaderModule, const Spirv> held_modules;
};

/// The loader gives a physical device the key of its instance.
template <class Handle>
void* dispatch_key(Handle handle) {
  return *reinterpret_cast<void**>(handle);
}

SharedMap<void*, InstanceState>& instances();
SharedMap<void*, DeviceState>& devices();

}  // namespace glslx::layer
