#pragma once

#include <functional>

#include "runner/device.h"

/// Looks up a command of an extension, which the loader does not export.
#define DEVICE_COMMAND(device, name) reinterpret_cast<PFN_##name>(vkGetDeviceProcAddr((device).handle(), #name))

namespace glslx::test {

/// Lavapipe under the Khronos validation layer. It throws if the layer cannot be loaded.
class ValidatedDevice {
 public:
  explicit ValidatedDevice(std::span<const runner::FeatureGroup> further);

  /// Throws if the layer has reported an error by the end of the work.
  void run(const std::function<void(const runner::Device&)>& work);

 private:
  std::string errors_;
  runner::Adapter adapter_;
  std::shared_ptr<VkDebugUtilsMessengerEXT_T> messenger_;
  runner::Device device_;
};

/// Runs the work on such a device, which is opened on first use.
void run_validated(const std::function<void(const runner::Device&)>& work);

}  // namespace glslx::test
