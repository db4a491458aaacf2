// From modules to pipelines.

#include <algorithm>

#include "runner/objects.h"

namespace runner {

VkPipelineShaderStageCreateInfo Objects::make_stage(VkShaderStageFlagBits stage, std::span<const uint32_t> module,
                                                    const std::map<uint32_t, uint32_t>& constants) {
  auto& [entries, values, info] = specializations_.emplace_back();
  for (const auto& [id, value] : constants) {
    entries.push_back({id, static_cast<uint32_t>(values.size() * sizeof value), sizeof value});
    values.push_back(value);
  }
  info = {static_cast<uint32_t>(entries.size()), entries.data(), std::span(values).size_bytes(), values.data()};
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
          .stage = stage,
          .module = make("a shader module", vkCreateShaderModule, vkDestroyShaderModule,
                         {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                          .codeSize = module.size_bytes(),
                          .pCode = module.data()}),
          .pName = "main",
          .pSpecializationInfo = &info};
}

VkPipeline Objects::own(VkPipeline pipeline) {
  owned_.emplace_back([this, pipeline] { vkDestroyPipeline(device_.handle(), pipeline, nullptr); });
  return pipeline;
}

VkPipeline Objects::make_pipeline(const VkPipelineShaderStageCreateInfo& compute_stage) {
  const VkComputePipelineCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = compute_stage, .layout = layout_};
  VkPipeline pipeline = VK_NULL_HANDLE;
  check(vkCreateComputePipelines(device_.handle(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "create a pipeline");
  return own(pipeline);
}

VkPipeline Objects::make_pipeline(const GraphicsState& state) {
  const bool has_patches = std::ranges::any_of(
      state.stages, [](const auto& each) { return each.stage == VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT; });
  const VkPipelineInputAssemblyStateCreateInfo assembly{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
      .topology = has_patches ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
  const VkPipelineTessellationStateCreateInfo patches{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO, .patchControlPoints = 3};
  const VkViewport viewport{0, 0, static_cast<float>(state.size.width), static_cast<float>(state.size.height), 0, 1};
  const VkRect2D scissor{.extent = state.size};
  const VkPipelineViewportStateCreateInfo viewports{.sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                                                    .viewportCount = 1,
                                                    .pViewports = &viewport,
                                                    .scissorCount = 1,
                                                    .pScissors = &scissor};
  const VkPipelineRasterizationStateCreateInfo raster{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
  const VkPipelineMultisampleStateCreateInfo samples{.sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                     .rasterizationSamples = state.samples};
  const VkPipelineDepthStencilStateCreateInfo depth{.sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
                                                    .depthTestEnable = state.tests_depth,
                                                    .depthWriteEnable = state.tests_depth,
                                                    .depthCompareOp = VK_COMPARE_OP_LESS};
  const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                  .attachmentCount = 1,
                                                  .pAttachments = &state.blend};
  const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                          .pNext = state.next,
                                          .stageCount = static_cast<uint32_t>(state.stages.size()),
                                          .pStages = state.stages.data(),
                                          .pVertexInputState = &state.vertices,
                                          .pInputAssemblyState = &assembly,
                                          .pTessellationState = &patches,
                                          .pViewportState = &viewports,
                                          .pRasterizationState = &raster,
                                          .pMultisampleState = &samples,
                                          .pDepthStencilState = &depth,
                                          .pColorBlendState = &blend,
                                          .layout = layout_,
                                          .renderPass = state.pass,
                                          .subpass = state.subpass};
  VkPipeline pipeline = VK_NULL_HANDLE;
  check(vkCreateGraphicsPipelines(device_.handle(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "create a pipeline");
  return own(pipeline);
}

}  // namespace runner
