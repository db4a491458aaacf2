#include "layer/queries.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "SPIRV/emulate/emulate.h"
#include "layer/chain.h"

namespace glslx::layer {
namespace {

using glslang_ext::DeviceMatrix;

std::shared_ptr<const Adapter> adapter_of(VkPhysicalDevice physical) {
  return instances().find(dispatch_key(physical))->adapter(physical);
}

/// Gives the count if there is no room for items, and else as many items as fit.
template <class Source, class Item, class Fill>
VkResult enumerate(const std::vector<Source>& sources, uint32_t* count, Item* items, Fill fill) {
  const auto total = static_cast<uint32_t>(sources.size());
  *count = items != nullptr ? std::min(*count, total) : total;
  for (uint32_t at = 0; items != nullptr && at < *count; ++at) fill(sources[at], items[at]);
  return *count < total ? VK_INCOMPLETE : VK_SUCCESS;
}

template <class Item>
void fill_types(const DeviceMatrix& entry, Item& item, VkComponentTypeKHR& result) {
  item.AType = static_cast<VkComponentTypeKHR>(entry.a_type);
  item.BType = static_cast<VkComponentTypeKHR>(entry.b_type);
  item.CType = static_cast<VkComponentTypeKHR>(entry.c_type);
  result = static_cast<VkComponentTypeKHR>(entry.result_type);
  item.scope = static_cast<VkScopeKHR>(entry.scope);
}

/// Calls `ask` with the chain but for the structures that `is_hidden` picks, since the driver does not know those.
template <class IsHidden, class Ask>
void ask_without(void* chain, IsHidden is_hidden, Ask ask) {
  std::vector<VkBaseOutStructure*> all;
  for (auto* link = static_cast<VkBaseOutStructure*>(chain); link != nullptr; link = link->pNext) all.push_back(link);
  const auto relink = [&](auto is_left_out) {
    VkBaseOutStructure* next = nullptr;
    for (size_t at = all.size(); at-- > 0;) {
      if (!is_left_out(all[at]->sType)) all[at]->pNext = std::exchange(next, all[at]);
    }
    return next;
  };
  ask(relink(is_hidden));
  relink([](VkStructureType) { return false; });
}

template <class Structure>
Structure* find_output(void* chain, VkStructureType type) {
  return const_cast<Structure*>(find_in<Structure>(chain, type));
}

/// In the order of `Extension`.
constexpr VkStructureType kPropertyTypes[] = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_PROPERTIES_KHR,
                                              VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_PROPERTIES_NV,
                                              VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_2_PROPERTIES_NV};

}  // namespace

VkResult list_device_extensions(VkPhysicalDevice physical, const char* layer, uint32_t* count,
                                VkExtensionProperties* items) {
  if (layer != nullptr && *layer != 0 && layer != command::kLayerName)
    return instances().find(dispatch_key(physical))->list_extensions(physical, layer, count, items);
  const std::shared_ptr<const Adapter> adapter = adapter_of(physical);
  std::vector<VkExtensionProperties> extensions = adapter->offer.extensions;
  if (layer != nullptr && layer == command::kLayerName)
    std::erase_if(extensions,
                  [&](const VkExtensionProperties& each) { return adapter->driver.has_extension(each.extensionName); });
  return enumerate(extensions, count, items,
                   [](const VkExtensionProperties& source, VkExtensionProperties& item) { item = source; });
}

void get_features(VkPhysicalDevice physical, VkPhysicalDeviceFeatures2* all) {
  const std::shared_ptr<InstanceState> instance = instances().find(dispatch_key(physical));
  const std::shared_ptr<const Adapter> adapter = instance->adapter(physical);
  ask_without(
      all->pNext,
      [](VkStructureType type) { return std::ranges::count(kExtensions, type, &ExtensionInfo::features) != 0; },
      [&](void* chain) { all->features = instance->queries.features(physical, chain); });
  for (size_t index = 0; index < kExtensions.size(); ++index) {
    if (auto* structure = find_output<VkBaseOutStructure>(all->pNext, kExtensions[index].features))
      std::copy_n(adapter->offer.features[index].begin(), kExtensions[index].feature_count, values_in(structure));
  }
}

void get_properties(VkPhysicalDevice physical, VkPhysicalDeviceProperties2* all) {
  const std::shared_ptr<InstanceState> instance = instances().find(dispatch_key(physical));
  const std::shared_ptr<const Adapter> adapter = instance->adapter(physical);
  const auto is_unknown = [&](VkStructureType type) {
    const auto* found = std::ranges::find(kPropertyTypes, type);
    return found != std::end(kPropertyTypes) &&
           !adapter->driver.has_extension(kExtensions[found - kPropertyTypes].name);
  };
  ask_without(all->pNext, is_unknown,
              [&](void* chain) { all->properties = instance->queries.properties(physical, chain); });

  // Only a compute shader can be sure of full subgroups.
  const auto set_stages = [&](Extension extension, auto* properties) {
    if (properties != nullptr && adapter->offer.has(extension) && is_unknown(kPropertyTypes[extension]))
      properties->cooperativeMatrixSupportedStages = VK_SHADER_STAGE_COMPUTE_BIT;
  };
  set_stages(Khr, find_output<VkPhysicalDeviceCooperativeMatrixPropertiesKHR>(all->pNext, kPropertyTypes[Khr]));
  set_stages(Nv, find_output<VkPhysicalDeviceCooperativeMatrixPropertiesNV>(all->pNext, kPropertyTypes[Nv]));
  auto* limits = find_output<VkPhysicalDeviceCooperativeMatrix2PropertiesNV>(all->pNext, kPropertyTypes[Nv2]);
  if (limits == nullptr || !adapter->offer.has(Nv2)) return;
  const glslang_ext::Device& matrices = adapter->offer.matrices;
  uint32_t invocations = 0;
  for (const DeviceMatrix& entry : matrices.flexible) invocations = std::max(invocations, entry.workgroup_invocations);
  const uint32_t reserved =
      is_unknown(kPropertyTypes[Nv2]) ? 0 : limits->cooperativeMatrixWorkgroupScopeReservedSharedMemory;
  limits->cooperativeMatrixWorkgroupScopeMaxWorkgroupSize = invocations;
  limits->cooperativeMatrixFlexibleDimensionsMaxDimension = matrices.largest_flexible_dimension;
  limits->cooperativeMatrixWorkgroupScopeReservedSharedMemory =
      invocations != 0 ? std::max(reserved, spirv::kMostExchangeBytes) : 0;
}

VkResult list_khr_matrices(VkPhysicalDevice physical, uint32_t* count, VkCooperativeMatrixPropertiesKHR* items) {
  return enumerate(adapter_of(physical)->offer.matrices.khr, count, items, [](const DeviceMatrix& entry, auto& item) {
    std::tie(item.MSize, item.NSize, item.KSize) = std::tie(entry.m, entry.n, entry.k);
    fill_types(entry, item, item.ResultType);
    item.saturatingAccumulation = entry.saturating_accumulation;
  });
}

VkResult list_nv_matrices(VkPhysicalDevice physical, uint32_t* count, VkCooperativeMatrixPropertiesNV* items) {
  return enumerate(adapter_of(physical)->offer.matrices.nv, count, items, [](const DeviceMatrix& entry, auto& item) {
    std::tie(item.MSize, item.NSize, item.KSize) = std::tie(entry.m, entry.n, entry.k);
    fill_types(entry, item, item.DType);
  });
}

VkResult list_flexible_matrices(VkPhysicalDevice physical, uint32_t* count,
                                VkCooperativeMatrixFlexibleDimensionsPropertiesNV* items) {
  return enumerate(
      adapter_of(physical)->offer.matrices.flexible, count, items, [](const DeviceMatrix& entry, auto& item) {
        std::tie(item.MGranularity, item.NGranularity, item.KGranularity) = std::tie(entry.m, entry.n, entry.k);
        fill_types(entry, item, item.ResultType);
        item.saturatingAccumulation = entry.saturating_accumulation;
        item.workgroupInvocations = entry.workgroup_invocations;
      });
}

}  // namespace glslx::layer
