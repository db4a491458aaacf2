#include "layer/device_request.h"

#include <algorithm>

namespace glslx::layer {
namespace {

/// The place of the feature for robust accesses, in both structures that have it.
constexpr size_t kRobustAccess = 1;

bool enables(const VkDeviceCreateInfo& info, std::string_view extension) {
  return std::ranges::count(std::span(info.ppEnabledExtensionNames, info.enabledExtensionCount), extension) != 0;
}

bool enables(const VkDeviceCreateInfo& info, const ExtensionInfo& extension, size_t feature) {
  const VkBaseInStructure* asked = find_in(info.pNext, extension.features);
  return asked != nullptr && values_in(asked)[feature] != 0;
}

std::vector<VkStructureType> changeable_types() {
  std::vector<VkStructureType> types{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
  for (const ExtensionInfo& extension : kExtensions) types.push_back(extension.features);
  for (const SupportFeature& feature : kSupportFeatures)
    types.insert(types.end(), {feature.own_type, feature.core_type});
  return types;
}

}  // namespace

bool asks_for_layer(const VkDeviceCreateInfo& info) {
  return std::ranges::any_of(kExtensions, [&](const ExtensionInfo& extension) {
    for (size_t feature = 0; feature < extension.feature_count; ++feature) {
      if (enables(info, extension, feature)) return true;
    }
    return enables(info, extension.name);
  });
}

VkResult check_request(const Offer& offer, const VkDeviceCreateInfo& info) {
  for (size_t index = 0; index < kExtensions.size(); ++index) {
    const ExtensionInfo& extension = kExtensions[index];
    if (enables(info, extension.name) && !has_any(offer.features[index])) {
      tell(std::string("error: the program enables ") + extension.name + ", which the device does not offer\n");
      return VK_ERROR_EXTENSION_NOT_PRESENT;
    }
    for (size_t feature = 0; feature < extension.feature_count; ++feature) {
      if (!enables(info, extension, feature) || offer.features[index][feature] != 0) continue;
      tell(std::string("error: the program enables a feature of ") + extension.name +
           " that the device does not offer\n");
      return VK_ERROR_FEATURE_NOT_PRESENT;
    }
  }
  return VK_SUCCESS;
}

DeviceRequest::DeviceRequest(const Driver& driver, const VkDeviceCreateInfo& info)
    : info_(info),
      chain_(info.pNext, changeable_types()),
      extensions_(info.ppEnabledExtensionNames, info.ppEnabledExtensionNames + info.enabledExtensionCount) {
  enable_own_matrices(driver, info);
  enable_support(driver, info);
  info_.pNext = chain_.link();
  info_.enabledExtensionCount = static_cast<uint32_t>(extensions_.size());
  info_.ppEnabledExtensionNames = extensions_.data();
}

void DeviceRequest::enable_extension(const char* name) {
  if (std::ranges::count(extensions_, std::string_view(name)) == 0) extensions_.push_back(name);
}

/// A module of one dialect may be converted to any other that the driver has.
void DeviceRequest::enable_own_matrices(const Driver& driver, const VkDeviceCreateInfo& asked) {
  const bool is_robust =
      enables(asked, kExtensions[Khr], kRobustAccess) || enables(asked, kExtensions[Nv], kRobustAccess);
  for (size_t index = 0; index < kExtensions.size(); ++index) {
    const ExtensionInfo& extension = kExtensions[index];
    if (!has_any(driver.features[index])) {
      std::erase(extensions_, std::string_view(extension.name));
      chain_.remove(extension.features);
      continue;
    }
    enable_extension(extension.name);
    VkBool32* values = values_in(chain_.find_or_add(extension.features));
    std::copy_n(driver.features[index].begin(), extension.feature_count, values);
    if ((index == Khr || index == Nv) && !is_robust) values[kRobustAccess] = VK_FALSE;
  }
}

void DeviceRequest::enable_support(const Driver& driver, const VkDeviceCreateInfo& asked) {
  // Without device scope the memory model would harm the program's other shaders, and only matrices need it.
  const bool spares_memory_model = !driver.has(Support::DeviceScope) && !enables(asked, kExtensions[Khr].name) &&
                                   !enables(asked, kExtensions[Nv].name);
  for (size_t index = 0; index < kSupportFeatures.size(); ++index) {
    const SupportFeature& feature = kSupportFeatures[index];
    if (!driver.support[index] || (spares_memory_model && index == static_cast<size_t>(Support::MemoryModel))) continue;
    if (driver.version < feature.core_version) enable_extension(feature.extension);
    // A chain may not hold both structures.
    VkBaseOutStructure* core = chain_.find(feature.core_type);
    (core != nullptr ? feature_at(core, feature.core_offset)
                     : feature_at(chain_.find_or_add(feature.own_type), feature.own_offset)) = VK_TRUE;
  }
  auto* all = reinterpret_cast<VkPhysicalDeviceFeatures2*>(chain_.find(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2));
  if (all == nullptr) {
    if (info_.pEnabledFeatures != nullptr) features_ = *info_.pEnabledFeatures;
    info_.pEnabledFeatures = &features_;
  }
  if (driver.has_int16) (all != nullptr ? all->features : features_).shaderInt16 = VK_TRUE;
}

}  // namespace glslx::layer
