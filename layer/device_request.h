#pragma once

#include "layer/chain.h"
#include "layer/state.h"

namespace glslx::layer {

/// Whether the program enables one of the extensions that the layer offers.
bool asks_for_layer(const VkDeviceCreateInfo& info);

/// Tells of an extension or a feature of the layer's that the program enables, and that is not on offer.
VkResult check_request(const Offer& offer, const VkDeviceCreateInfo& info);

/// A program's description of its device, as the driver must get it: without what only the layer has, and with all that
/// converted modules may use.
class DeviceRequest {
 public:
  DeviceRequest(const Driver& driver, const VkDeviceCreateInfo& info);

  const VkDeviceCreateInfo& info() const { return info_; }

 private:
  void enable_extension(const char* name);
  void enable_own_matrices(const Driver& driver, const VkDeviceCreateInfo& asked);
  void enable_support(const Driver& driver, const VkDeviceCreateInfo& asked);

  VkDeviceCreateInfo info_;
  Chain chain_;
  std::vector<const char*> extensions_;
  VkPhysicalDeviceFeatures features_{};
};

}  // namespace glslx::layer
