#include "layer/offer.h"

#include <algorithm>
#include <cstring>
#include <tuple>

#include "SPIRV/emulate/emulate.h"
#include "api/matrix_steps.h"

namespace glslx::layer {
namespace {

using glslang_ext::Device;
using glslang_ext::DeviceMatrix;

/// Emulation takes any size. A program may pick the smallest, and one below this would be of no use.
constexpr uint32_t kGranularity = 8;
constexpr uint32_t kLargestDimension = 1024;

struct Mix {
  VkComponentTypeKHR factors;
  VkComponentTypeKHR sums;
  bool saturates = false;
};
constexpr Mix kMixes[] = {{VK_COMPONENT_TYPE_FLOAT16_KHR, VK_COMPONENT_TYPE_FLOAT16_KHR},
                          {VK_COMPONENT_TYPE_FLOAT16_KHR, VK_COMPONENT_TYPE_FLOAT32_KHR},
                          {VK_COMPONENT_TYPE_FLOAT32_KHR, VK_COMPONENT_TYPE_FLOAT32_KHR},
                          {VK_COMPONENT_TYPE_UINT8_KHR, VK_COMPONENT_TYPE_UINT32_KHR},
                          {VK_COMPONENT_TYPE_SINT8_KHR, VK_COMPONENT_TYPE_SINT32_KHR},
                          {VK_COMPONENT_TYPE_UINT8_KHR, VK_COMPONENT_TYPE_UINT32_KHR, true},
                          {VK_COMPONENT_TYPE_SINT8_KHR, VK_COMPONENT_TYPE_SINT32_KHR, true},
                          {VK_COMPONENT_TYPE_BFLOAT16_KHR, VK_COMPONENT_TYPE_FLOAT32_KHR},
                          {VK_COMPONENT_TYPE_FLOAT8_E4M3_EXT, VK_COMPONENT_TYPE_FLOAT16_KHR},
                          {VK_COMPONENT_TYPE_FLOAT8_E4M3_EXT, VK_COMPONENT_TYPE_FLOAT32_KHR},
                          {VK_COMPONENT_TYPE_FLOAT8_E5M2_EXT, VK_COMPONENT_TYPE_FLOAT16_KHR},
                          {VK_COMPONENT_TYPE_FLOAT8_E5M2_EXT, VK_COMPONENT_TYPE_FLOAT32_KHR}};

bool is_float8(uint32_t type) {
  return type == VK_COMPONENT_TYPE_FLOAT8_E4M3_EXT || type == VK_COMPONENT_TYPE_FLOAT8_E5M2_EXT;
}
bool is_bfloat16(uint32_t type) { return type == VK_COMPONENT_TYPE_BFLOAT16_KHR; }
bool is_byte(uint32_t type) {
  return type == VK_COMPONENT_TYPE_SINT8_KHR || type == VK_COMPONENT_TYPE_UINT8_KHR || is_float8(type);
}

/// Whether the driver has the scalars that emulation holds such components in.
bool can_hold(const Driver& driver, uint32_t type) {
  if (is_byte(type)) return driver.has(Support::Int8) && driver.has(Support::Storage8);
  if (type == VK_COMPONENT_TYPE_FLOAT16_KHR) return driver.has(Support::Float16) && driver.has(Support::Storage16);
  return !is_bfloat16(type) || (driver.has_int16 && driver.has(Support::Storage16));
}

void add(std::vector<DeviceMatrix>& list, const DeviceMatrix& entry) {
  const auto fields = [](const DeviceMatrix& each) {
    return std::tuple(each.m, each.n, each.k, each.a_type, each.b_type, each.c_type, each.result_type, each.scope,
                      each.saturating_accumulation, each.workgroup_invocations);
  };
  if (std::ranges::count(list, fields(entry), fields) == 0) list.push_back(entry);
}

/// The driver's own matrices come first, since programs take the first that suits. The common shapes follow.
Device all_matrices(const Driver& driver) {
  Device device = driver.matrices;
  for (const Mix& mix : kMixes) {
    if (!can_hold(driver, mix.factors) || !can_hold(driver, mix.sums)) continue;
    const auto shape = [&](uint32_t m, uint32_t n, uint32_t k, VkScopeKHR scope = VK_SCOPE_SUBGROUP_KHR,
                           uint32_t invocations = 0) {
      const auto [factors, sums] = std::pair<uint32_t, uint32_t>(mix.factors, mix.sums);
      return DeviceMatrix{m,          n, k, factors, factors, sums, sums, static_cast<uint32_t>(scope), mix.saturates,
                          invocations};
    };
    const bool is_narrow = is_byte(mix.factors);
    for (const DeviceMatrix& entry :
         {shape(16, 16, 16), shape(16, 8, is_narrow ? 32 : 16), shape(16, is_narrow ? 16 : 8, is_narrow ? 32 : 8),
          shape(8, 8, is_narrow ? 32 : 8)}) {
      add(device.khr, entry);
      if (!mix.saturates && !is_float8(mix.factors) && !is_bfloat16(mix.factors)) add(device.nv, entry);
    }
    add(device.flexible, shape(kGranularity, kGranularity, kGranularity));
    for (uint32_t size = driver.matrices.subgroup_size;
         size <= std::min(driver.most_invocations, spirv::kMostInvocations); size *= 2)
      add(device.flexible, shape(kGranularity, kGranularity, kGranularity, VK_SCOPE_WORKGROUP_KHR, size));
  }
  device.largest_flexible_dimension = std::max(device.largest_flexible_dimension, kLargestDimension);
  device.has_reductions = device.has_conversions = device.has_per_element_operations = true;
  device.has_tensor_addressing = device.has_block_loads = true;
  if (can_hold(driver, VK_COMPONENT_TYPE_BFLOAT16_KHR)) device.extensions.emplace_back(kExtensions[BFloat16].name);
  if (can_hold(driver, VK_COMPONENT_TYPE_FLOAT8_E4M3_EXT))
    device.extensions.insert(device.extensions.end(), {kExtensions[Float8].name, kExtensions[Microscaling].name});
  return device;
}

Features features_of(const Device& device, const Driver& driver) {
  const auto names = [&](Extension extension) {
    return std::ranges::count(device.extensions, kExtensions[extension].name) != 0;
  };
  const auto multiplies = [&](bool (*is_wanted)(uint32_t)) {
    return std::ranges::any_of(device.khr, is_wanted, &DeviceMatrix::a_type) ||
           std::ranges::any_of(device.flexible, is_wanted, &DeviceMatrix::a_type);
  };
  const bool has_bfloat16 = names(BFloat16) || multiplies(is_bfloat16);
  const bool has_khr = !device.khr.empty() || !device.flexible.empty();
  const bool has_workgroups =
      std::ranges::count(device.flexible, uint32_t{VK_SCOPE_WORKGROUP_KHR}, &DeviceMatrix::scope) != 0;
  // Emulated accesses are as robust as any other, but the driver's own matrices may not be.
  const bool is_robust = driver.features[Khr][1] != 0 && (!has_any(driver.features[Nv]) || driver.features[Nv][1] != 0);
  Features features{};
  features[Khr] = {has_khr, has_khr && is_robust};
  features[Nv] = {!device.nv.empty(), !device.nv.empty() && is_robust};
  features[Nv2] = {has_workgroups,         !device.flexible.empty(),          device.has_reductions,
                   device.has_conversions, device.has_per_element_operations, device.has_tensor_addressing,
                   device.has_block_loads};
  features[BFloat16] = {has_bfloat16, has_bfloat16, multiplies(is_bfloat16)};
  features[Float8] = {names(Float8) || multiplies(is_float8), multiplies(is_float8)};
  std::fill_n(features[Microscaling].begin(), kExtensions[Microscaling].feature_count, names(Microscaling));
  for (const Extension floats : {BFloat16, Float8, Microscaling}) {
    if (!has_any(features[floats])) features[floats] = driver.features[floats];
  }
  return features;
}

}  // namespace

Offer::Offer(const Driver& driver, const Settings& settings)
    : matrices(driver.matrices), features(driver.features), extensions(driver.extensions) {
  if (!driver.has_shuffles || !driver.has(Support::MemoryModel)) {
    if (settings.is_verbose)
      tell(driver.matrices.name + " gains nothing: it lacks Vulkan 1.1, subgroup shuffles or the memory model\n");
    return;
  }
  matrices = settings.device ? *settings.device : all_matrices(driver);
  features = features_of(matrices, driver);
  std::erase_if(extensions, [&](const VkExtensionProperties& each) {
    const std::string_view name = each.extensionName;
    return std::ranges::count(kExtensions, name, &ExtensionInfo::name) != 0 ||
           (glslang_ext::is_matrix_extension(name) && std::ranges::count(matrices.extensions, name) == 0);
  });
  for (size_t index = 0; index < kExtensions.size(); ++index) {
    if (!has_any(features[index])) continue;
    VkExtensionProperties& added = extensions.emplace_back();
    std::strncpy(added.extensionName, kExtensions[index].name, sizeof added.extensionName - 1);
    added.specVersion = kExtensions[index].revision;
  }
}

}  // namespace glslx::layer
