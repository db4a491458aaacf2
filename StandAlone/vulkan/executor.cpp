#include "StandAlone/vulkan/executor.h"

#include "SPIRV/reflect/vulkan_support.h"
#include "StandAlone/system/system.h"
#include "StandAlone/text.h"
#include "StandAlone/vulkan/dispatch.h"
#include "StandAlone/vulkan/feature_chain.h"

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

constexpr uint32_t kNewestMinor = 4;

/// A feature whose structure the headers lack cannot be turned on.
void forget_unknown_extensions(glslang_ext::Device& device) {
  FeatureChain chain;
  for (const spirv::reflection::Support& feature : spirv::reflection::all_features()) {
    if (chain.find_or_add(feature.structure, feature.member) == nullptr)
      std::erase(device.extensions, feature.extension);
  }
}

/// The loader is opened at run time, so that the other subcommands work without it.
class VulkanExecutor final : public Executor {
 public:
  VulkanExecutor() = default;
  ~VulkanExecutor() override {
    if (adapter_.instance != VK_NULL_HANDLE) GLSLX_VULKAN(adapter_, vkDestroyInstance)(adapter_.instance, nullptr);
  }
  VulkanExecutor(const VulkanExecutor&) = delete;
  VulkanExecutor& operator=(const VulkanExecutor&) = delete;

  std::optional<std::string> open(const DeviceChoice& choice) {
    adapter_.find =
        reinterpret_cast<PFN_vkGetInstanceProcAddr>(os::find_library_function(kLoader, "vkGetInstanceProcAddr"));
    if (adapter_.find == nullptr) return std::string("the Vulkan loader, ") + kLoader + ", is not installed";
    const std::vector<VkPhysicalDevice> handles = list_devices();
    if (handles.empty())
      return "Vulkan finds no device; to use a driver that is not installed, set VK_DRIVER_FILES to its manifest";
    const VulkanQueries queries(adapter_.find, adapter_.instance);
    if (std::optional<std::string> fault = pick(queries, handles, choice)) return fault;
    if (const VkPhysicalDeviceProperties properties = queries.properties(adapter_.handle);
        properties.apiVersion < VK_API_VERSION_1_1)
      return std::string(properties.deviceName) + " has only Vulkan 1.0, and subgroups need 1.1";
    describe(queries);
    return pick_queue();
  }

  const Traits& traits() const override { return adapter_.traits; }

  Execution run(const Pipeline& pipeline, const Workload& workload, const Schedule& schedule) override {
    return dispatch(adapter_, pipeline, workload, schedule);
  }

 private:
  std::vector<VkPhysicalDevice> list_devices() {
    auto application = blank<VkApplicationInfo>(VK_STRUCTURE_TYPE_APPLICATION_INFO);
    application.apiVersion = VK_MAKE_API_VERSION(0, 1, kNewestMinor, 0);
    auto info = blank<VkInstanceCreateInfo>(VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO);
    info.pApplicationInfo = &application;
    // Without it, the loader hides MoltenVK.
    const char* const portability = VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
    for (const VkExtensionProperties& each :
         list_all(VkExtensionProperties{}, GLSLX_VULKAN(adapter_, vkEnumerateInstanceExtensionProperties), nullptr)) {
      if (each.extensionName != std::string_view(portability)) continue;
      info.flags = VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
      info.enabledExtensionCount = 1;
      info.ppEnabledExtensionNames = &portability;
    }
    VkInstance created = VK_NULL_HANDLE;
    if (GLSLX_VULKAN(adapter_, vkCreateInstance)(&info, nullptr, &created) != VK_SUCCESS) return {};
    adapter_.instance = created;
    return list_all(VkPhysicalDevice{}, GLSLX_VULKAN(adapter_, vkEnumeratePhysicalDevices), created);
  }

  std::optional<std::string> pick(const VulkanQueries& queries, const std::vector<VkPhysicalDevice>& handles,
                                  const DeviceChoice& choice) {
    std::string listing;
    bool has_gpu = false;
    for (size_t index = 0; index < handles.size(); ++index) {
      const VkPhysicalDeviceProperties properties = queries.properties(handles[index]);
      listing += "\n  " + std::to_string(index) + ": " + properties.deviceName;
      // lavapipe calls itself llvmpipe.
      const std::string names =
          lower_case(properties.deviceName) + (queries.is_lavapipe(handles[index]) ? "\nlavapipe" : "");
      if (choice.index.value_or(index) != index || names.find(lower_case(choice.name)) == std::string::npos || has_gpu)
        continue;
      has_gpu = properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU;
      if (has_gpu || adapter_.handle == VK_NULL_HANDLE) adapter_.handle = handles[index];
    }
    if (adapter_.handle != VK_NULL_HANDLE) return std::nullopt;
    return "there is no device " + (choice.index ? std::to_string(*choice.index) : quote(choice.name)) +
           "; Vulkan has" + listing;
  }

  bool is_under_our_layer() const {
    // A device's layers are those that are enabled for the instance.
    return std::ranges::any_of(
        list_all(VkLayerProperties{}, GLSLX_VULKAN(adapter_, vkEnumerateDeviceLayerProperties), adapter_.handle),
        [](const VkLayerProperties& each) { return each.layerName == kLayerName; });
  }

  void describe(const VulkanQueries& queries) {
    Traits& traits = adapter_.traits;
    traits.usable = traits.as_reported = queries.describe_fully(adapter_.handle);
    traits.usable.vulkan_minor = std::min(adapter_.vulkan_minor(), kNewestMinor);
    // The layer offers only what it can run, and itself keeps clear of the faults of the driver.
    if (!is_under_our_layer()) queries.avoid_faults(adapter_.handle, traits.usable);
    forget_unknown_extensions(traits.usable);

    auto control = blank<VkPhysicalDeviceSubgroupSizeControlFeatures>(
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES);
    auto sizes = blank<VkPhysicalDeviceSubgroupSizeControlProperties>(
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES);
    if (adapter_.vulkan_minor() >= 3 || adapter_.has_extension(VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME)) {
      queries.features(adapter_.handle, &control);
      queries.properties(adapter_.handle, &sizes);
    }
    const glslang_ext::DeviceLimits& known = traits.usable.limits;
    traits.subgroups = {
        traits.usable.subgroup_size,
        known.smallest_subgroup_size,
        known.largest_subgroup_size,
        known.workgroup_subgroups,
        control.subgroupSizeControl != 0 && (sizes.requiredSubgroupSizeStages & VK_SHADER_STAGE_COMPUTE_BIT) != 0,
        control.computeFullSubgroups != 0};

    auto executables = blank<VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR>(
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR);
    if (adapter_.has_extension(VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME))
      queries.features(adapter_.handle, &executables);
    adapter_.has_statistics = executables.pipelineExecutableInfo != 0;

    const VkPhysicalDeviceLimits limits = queries.properties(adapter_.handle).limits;
    traits.most_groups = std::to_array(limits.maxComputeWorkGroupCount);
    traits.most_storage_bytes = limits.maxStorageBufferRange;
    traits.most_uniform_bytes = limits.maxUniformBufferRange;
    traits.most_sets = limits.maxBoundDescriptorSets;
    adapter_.seconds_per_tick = limits.timestampPeriod * 1e-9;
  }

  std::optional<std::string> pick_queue() {
    const std::vector<VkQueueFamilyProperties> families = list_all(
        VkQueueFamilyProperties{}, GLSLX_VULKAN(adapter_, vkGetPhysicalDeviceQueueFamilyProperties), adapter_.handle);
    const auto computes =
        std::ranges::find_if(families, [](const auto& each) { return (each.queueFlags & VK_QUEUE_COMPUTE_BIT) != 0; });
    if (computes == families.end()) return adapter_.traits.usable.name + " has no queue for compute shaders";
    adapter_.queue_family = computes - families.begin();
    adapter_.timestamp_bits = computes->timestampValidBits;
    adapter_.traits.has_timestamps = adapter_.timestamp_bits != 0;
    return std::nullopt;
  }

  Adapter adapter_;
};

}  // namespace

std::unique_ptr<Executor> open_device(const DeviceChoice& choice, std::string& fault) {
  auto executor = std::make_unique<VulkanExecutor>();
  fault = executor->open(choice).value_or("");
  return fault.empty() ? std::move(executor) : nullptr;
}

}  // namespace glslx::command
