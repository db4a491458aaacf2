#include "layer/state.h"

namespace glslx::layer {
namespace {

template <class Value>
union NeverDestroyed {
  NeverDestroyed() : value() {}
  ~NeverDestroyed() {}  // NOLINT(modernize-use-equals-default): that would delete it.

  Value value;
};

}  // namespace

#define NEXT(name) reinterpret_cast<PFN_##name>(find(handle, #name))

InstanceState::InstanceState(VkInstance instance, PFN_vkGetInstanceProcAddr find, uint32_t api_version, Settings asked)
    : handle(instance),
      version(api_version),
      settings(std::move(asked)),
      find_next(find),
      destroy(NEXT(vkDestroyInstance)),
      list_extensions(NEXT(vkEnumerateDeviceExtensionProperties)),
      queries(find, instance) {}

DeviceState::DeviceState(VkDevice device, PFN_vkGetDeviceProcAddr find, std::shared_ptr<const Adapter> physical,
                         Settings asked)
    : handle(device),
      adapter(std::move(physical)),
      settings(std::move(asked)),
      find_next(find),
      destroy(NEXT(vkDestroyDevice)),
      create_module(NEXT(vkCreateShaderModule)),
      destroy_module(NEXT(vkDestroyShaderModule)),
      create_compute_pipelines(NEXT(vkCreateComputePipelines)),
      create_graphics_pipelines(NEXT(vkCreateGraphicsPipelines)),
      create_ray_tracing_pipelines(NEXT(vkCreateRayTracingPipelinesKHR)),
      create_nv_ray_tracing_pipelines(NEXT(vkCreateRayTracingPipelinesNV)),
      create_shaders(NEXT(vkCreateShadersEXT)) {}

#undef NEXT

std::shared_ptr<const Adapter> InstanceState::adapter(VkPhysicalDevice physical) {
  if (std::shared_ptr<const Adapter> known = adapters.find(physical)) return known;
  // Two threads that get here at once find the same.
  const Driver driver(queries, physical, version);
  auto found = std::make_shared<const Adapter>(Adapter{driver, Offer(driver, settings)});
  adapters.set(physical, found);
  return found;
}

// A program may destroy its Vulkan objects in a static destructor of its own, so these are never destroyed.
SharedMap<void*, InstanceState>& instances() {
  static NeverDestroyed<SharedMap<void*, InstanceState>> all;
  return all.value;
}

SharedMap<void*, DeviceState>& devices() {
  static NeverDestroyed<SharedMap<void*, DeviceState>> all;
  return all.value;
}

}  // namespace glslx::layer
