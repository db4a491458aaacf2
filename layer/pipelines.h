#pragma once

#include "layer/state.h"

// The calls that take SPIR-V. A module with matrices is held back until a pipeline gives its specialization.

namespace glslx::layer {

VkResult create_shader_module(VkDevice device, const VkShaderModuleCreateInfo* info,
                              const VkAllocationCallbacks* allocator, VkShaderModule* module);
void destroy_shader_module(VkDevice device, VkShaderModule module, const VkAllocationCallbacks* allocator);

VkResult create_compute_pipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                  const VkComputePipelineCreateInfo* infos, const VkAllocationCallbacks* allocator,
                                  VkPipeline* pipelines);
VkResult create_graphics_pipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                   const VkGraphicsPipelineCreateInfo* infos, const VkAllocationCallbacks* allocator,
                                   VkPipeline* pipelines);
VkResult create_ray_tracing_pipelines(VkDevice device, VkDeferredOperationKHR operation, VkPipelineCache cache,
                                      uint32_t count, const VkRayTracingPipelineCreateInfoKHR* infos,
                                      const VkAllocationCallbacks* allocator, VkPipeline* pipelines);
VkResult create_nv_ray_tracing_pipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                         const VkRayTracingPipelineCreateInfoNV* infos,
                                         const VkAllocationCallbacks* allocator, VkPipeline* pipelines);
VkResult create_shaders(VkDevice device, uint32_t count, const VkShaderCreateInfoEXT* infos,
                        const VkAllocationCallbacks* allocator, VkShaderEXT* shaders);

}  // namespace glslx::layer
