#include "SPIRV/module/extension_versions.h"

#include <algorithm>
#include <functional>

namespace glslx::spirv {
namespace {

// The front end checks those that it can tell from the source, such as the Vulkan memory model.
// SPV_KHR_physical_storage_buffer names SPIR-V 1.3 too, but is left out: glslang writes it in 1.0, and builds that name
// no target rely on that.
constexpr ExtensionVersion kExtensionVersions[] = {
    {"SPV_NV_cooperative_matrix2", 6, Extension::NV_cooperative_matrix2},
    {"SPV_NV_tensor_addressing", 6, Extension::NV_cooperative_matrix2},
    {"SPV_NV_cooperative_matrix_decode_vector", 6, Extension::NV_cooperative_matrix_decode_vector},
    {"SPV_NV_cooperative_vector", 6, Extension::NV_cooperative_vector},
    {"SPV_ARM_cooperative_matrix_layouts", 6, Extension::ARM_cooperative_matrix_layouts},
    {"SPV_EXT_mesh_shader", 4, Extension::EXT_mesh_shader},
    {"SPV_KHR_ray_tracing_position_fetch", 4, Extension::EXT_ray_tracing_position_fetch},
    {"SPV_KHR_ray_tracing", 4, Extension::EXT_ray_tracing},
    {"SPV_KHR_ray_cull_mask", 4, Extension::EXT_ray_cull_mask},
    {"SPV_KHR_opacity_micromap", 4, Extension::EXT_opacity_micromap_ray_query_mode},
    {"SPV_EXT_opacity_micromap", 4, Extension::EXT_opacity_micromap},
    {"SPV_NV_ray_tracing_motion_blur", 4, Extension::NV_ray_tracing_motion_blur},
    {"SPV_NV_displacement_micromap", 4, Extension::NV_displacement_micromap},
    {"SPV_NV_linear_swept_spheres", 4, Extension::NV_linear_swept_spheres},
    {"SPV_NV_cluster_acceleration_structure", 4, Extension::NV_cluster_acceleration_structure},
    {"SPV_QCOM_image_processing3", 4, Extension::QCOM_image_processing3},
    {"SPV_QCOM_image_processing2", 4, Extension::QCOM_image_processing2},
    {"SPV_QCOM_image_processing", 4, Extension::QCOM_image_processing},
    {"SPV_NV_shader_sm_builtins", 3, Extension::NV_shader_sm_builtins},
    {"SPV_KHR_quad_control", 3, Extension::EXT_shader_quad_control},
    {"SPV_QCOM_cooperative_matrix_conversion", 3, Extension::QCOM_cooperative_matrix_conversion},
    // It has buffers only in the StorageBuffer class, and Vulkan has it from version 1.1.
    {"SPV_EXT_descriptor_heap", 3, Extension::EXT_descriptor_heap},
    {"SPV_EXT_long_vector", 3, Extension::EXT_long_vector},
    {"SPV_KHR_subgroup_uniform_control_flow", 3, Extension::EXT_subgroup_uniform_control_flow},
};
static_assert(std::ranges::is_sorted(kExtensionVersions, std::greater(), &ExtensionVersion::spirv_minor));

}  // namespace

const ExtensionVersion* most_demanding_extension(const Requirements& required) {
  for (const ExtensionVersion& row : kExtensionVersions) {
    if (required.has_extension(row.name)) return &row;
  }
  return nullptr;
}

}  // namespace glslx::spirv
