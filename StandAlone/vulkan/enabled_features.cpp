#include "StandAlone/vulkan/enabled_features.h"

#include "SPIRV/reflect/vulkan_support.h"
#include "api/device_facts.h"
#include "api/matrix_steps.h"

namespace glslx::command {
namespace {

/// Each extension that a compute shader may need, with one that it depends on beyond Vulkan 1.1.
constexpr std::pair<const char*, const char*> kDependencies[] = {
    {"VK_EXT_shader_atomic_float2", "VK_EXT_shader_atomic_float"},
    {"VK_KHR_acceleration_structure", "VK_KHR_deferred_host_operations"},
    {"VK_KHR_ray_query", "VK_KHR_acceleration_structure"},
    {"VK_KHR_shader_abort", "VK_KHR_device_fault"},
    {"VK_KHR_shader_abort", "VK_KHR_shader_constant_data"},
    {"VK_KHR_shader_float_controls2", "VK_KHR_shader_float_controls"},
    {"VK_KHR_shader_quad_control", "VK_KHR_shader_maximal_reconvergence"},
    {"VK_KHR_shader_quad_control", "VK_KHR_vulkan_memory_model"},
    {"VK_KHR_spirv_1_4", "VK_KHR_shader_float_controls"},
    {"VK_NV_cooperative_matrix_decode_vector", "VK_NV_cooperative_matrix2"}};

}  // namespace

EnabledFeatures::EnabledFeatures(const Adapter& adapter, const Pipeline& pipeline, bool takes_addresses)
    : adapter_(adapter) {
  const spirv::DeviceFeatures offered = glslang_ext::features_of(adapter_.traits.usable);
  for (const glslang_ext::DeviceRequirement& requirement : pipeline.reflection.requirements) meet(requirement, offered);
  if (takes_addresses) enable(2, "VK_KHR_buffer_device_address", "BufferDeviceAddressFeatures", "bufferDeviceAddress");
  if (pipeline.subgroups.requires_size)
    enable(3, "VK_EXT_subgroup_size_control", "SubgroupSizeControlFeatures", "subgroupSizeControl");
  if (pipeline.subgroups.requires_full)
    enable(3, "VK_EXT_subgroup_size_control", "SubgroupSizeControlFeatures", "computeFullSubgroups");
  // No capability stands for it.
  if (!pipeline.reflection.matrices.empty() && !adapter.traits.usable.flexible.empty())
    enable(0, "VK_NV_cooperative_matrix2", "CooperativeMatrix2FeaturesNV", "cooperativeMatrixFlexibleDimensions");
  if (adapter.has_statistics)
    enable(0, "VK_KHR_pipeline_executable_properties", "PipelineExecutablePropertiesFeaturesKHR",
           "pipelineExecutableInfo");
  add_extension("VK_KHR_portability_subset");
}

void EnabledFeatures::meet(const glslang_ext::DeviceRequirement& requirement, const spirv::DeviceFeatures& offered) {
  for (const glslang_ext::DeviceSupport& each : requirement.alternatives) {
    constexpr std::string_view kPrefix = "VkPhysicalDevice";
    const std::string_view structure =
        std::string_view(each.structure).substr(std::min(kPrefix.size(), each.structure.size()));
    const spirv::reflection::Support support{static_cast<uint8_t>(each.vulkan), each.extension, structure, each.member,
                                             each.flag};
    if (offered.rules_out(support)) continue;
    return enable(support.vulkan_minor, each.extension, structure, each.member);
  }
}

void EnabledFeatures::enable(uint32_t minor, const std::string& extension, std::string_view structure,
                             std::string_view member) {
  const bool is_core = minor != 0 && adapter_.vulkan_minor() >= minor;
  if (!is_core) add_extension(extension);
  if (member.empty() || structure.ends_with("Properties")) return;
  // A chain may not hold a version's structure beside one that it took up. Vulkan 1.1 had none of its own yet.
  const std::string of_version = "Vulkan1" + std::to_string(minor) + "Features";
  if (VkBool32* value = chain_.find_or_add(is_core && adapter_.vulkan_minor() >= 2 ? of_version : structure, member))
    *value = VK_TRUE;
  if (member == "variablePointers") enable(minor, extension, structure, "variablePointersStorageBuffer");
}

void EnabledFeatures::add_extension(const std::string& name) {
  if (!adapter_.has_extension(name) || !extensions_.insert(name).second) return;
  for (const auto& [extension, needed] : kDependencies) {
    if (name == extension) add_extension(needed);
  }
  if (glslang_ext::is_matrix_extension(name) && name != "VK_NV_cooperative_matrix")
    add_extension("VK_KHR_cooperative_matrix");
}

void EnabledFeatures::add_to(VkDeviceCreateInfo& info) {
  for (const std::string& name : extensions_) names_.push_back(name.c_str());
  info.pNext = chain_.features();
  info.enabledExtensionCount = static_cast<uint32_t>(names_.size());
  info.ppEnabledExtensionNames = names_.data();
}

}  // namespace glslx::command
