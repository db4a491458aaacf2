#pragma once

#include <set>

#include "SPIRV/matrix/device_features.h"
#include "StandAlone/vulkan/adapter.h"
#include "StandAlone/vulkan/feature_chain.h"

namespace glslx::command {

/// The extensions and features with which to create a device for one pipeline. It has no others, since some cost speed.
class EnabledFeatures {
 public:
  EnabledFeatures(const Adapter& adapter, const Pipeline& pipeline, bool takes_addresses);

  /// `info` is valid as long as this is.
  void add_to(VkDeviceCreateInfo& info);

 private:
  void meet(const glslang_ext::DeviceRequirement& requirement, const spirv::DeviceFeatures& offered);
  /// `minor` is the version of Vulkan that took the feature up, or zero. `structure` is without "VkPhysicalDevice".
  void enable(uint32_t minor, const std::string& extension, std::string_view structure, std::string_view member);
  void add_extension(const std::string& name);

  const Adapter& adapter_;
  FeatureChain chain_;
  std::set<std::string> extensions_;
  std::vector<const char*> names_;
};

}  // namespace glslx::command
