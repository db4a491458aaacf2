#include "gtests/drawing/validated_device.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <optional>
#include <utility>

#include "gtests/support/kernel.h"
#include "gtests/support/paths.h"
#include "runner/check.h"

namespace glslx::test {
namespace {

runner::Adapter validated_adapter() {
  setenv("VK_LAYER_PATH", kLayerDir, 1);
  // The layer would keep its verdicts on modules in the user's folder.
  setenv("VK_LAYER_CHECK_SHADERS_CACHING", "0", 1);
  const char* layer = "VK_LAYER_KHRONOS_validation";
  const char* extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
  return runner::lavapipe_adapter(kLavapipeManifest, 8,
                                  {.enabledLayerCount = 1,
                                   .ppEnabledLayerNames = &layer,
                                   .enabledExtensionCount = 1,
                                   .ppEnabledExtensionNames = &extension});
}

VkBool32 note(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/, VkDebugUtilsMessageTypeFlagsEXT /*types*/,
              const VkDebugUtilsMessengerCallbackDataEXT* data, void* errors) {
  static_cast<std::string*>(errors)->append(data->pMessageIdName).append(": ").append(data->pMessage).append("\n");
  // The driver may crash on a call that is not valid.
  return VK_TRUE;
}

std::shared_ptr<VkDebugUtilsMessengerEXT_T> listen(VkInstance instance, std::string& errors) {
  const auto create = reinterpret_cast<PFN_vkCreateDebugUtilsMessengerEXT>(
      vkGetInstanceProcAddr(instance, "vkCreateDebugUtilsMessengerEXT"));
  const auto destroy = reinterpret_cast<PFN_vkDestroyDebugUtilsMessengerEXT>(
      vkGetInstanceProcAddr(instance, "vkDestroyDebugUtilsMessengerEXT"));
  const VkDebugUtilsMessengerCreateInfoEXT info{
      .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
      .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
      .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
      .pfnUserCallback = note,
      .pUserData = &errors};
  VkDebugUtilsMessengerEXT messenger = VK_NULL_HANDLE;
  runner::check(create(instance, &info, nullptr, &messenger), "listen to the validation layer");
  return {messenger, [=](VkDebugUtilsMessengerEXT handle) { destroy(instance, handle, nullptr); }};
}

/// Closes the device after the last test, since the layer's own static objects may be gone before ours at exit.
class DeviceEnvironment : public testing::Environment {
 public:
  ValidatedDevice& device() { return device_ ? *device_ : device_.emplace(further_features()); }
  void TearDown() override { device_.reset(); }

 private:
  std::optional<ValidatedDevice> device_;
};

auto* const kEnvironment = static_cast<DeviceEnvironment*>(testing::AddGlobalTestEnvironment(new DeviceEnvironment()));

}  // namespace

ValidatedDevice::ValidatedDevice(std::span<const runner::FeatureGroup> further)
    : adapter_(validated_adapter()), messenger_(listen(adapter_.instance.get(), errors_)), device_(adapter_, further) {}

void run_validated(const std::function<void(const runner::Device&)>& work) { kEnvironment->device().run(work); }

void ValidatedDevice::run(const std::function<void(const runner::Device&)>& work) {
  std::string faults;
  try {
    work(device_);
  } catch (const std::runtime_error& error) {
    faults = error.what();
  }
  faults = std::exchange(errors_, "") + faults;
  if (!faults.empty()) throw std::runtime_error(faults);
}

}  // namespace glslx::test
