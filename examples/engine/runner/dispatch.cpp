// Runs one compute shader on an open device.

#include "runner/device.h"
#include "runner/objects.h"

namespace runner {
namespace {

bool can_choose_subgroup_size(const Adapter& adapter) {
  VkPhysicalDeviceVulkan13Properties core{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_PROPERTIES};
  VkPhysicalDeviceProperties2 all{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, .pNext = &core};
  vkGetPhysicalDeviceProperties2(adapter.handle, &all);
  return core.requiredSubgroupSizeStages & VK_SHADER_STAGE_COMPUTE_BIT;
}

}  // namespace

std::vector<std::byte> Device::run(const Dispatch& dispatch) const {
  Objects objects(*this);
  const Buffer output = objects.bind_buffers(dispatch.input, dispatch.output_size, dispatch.bindings);
  dispatch.on_progress();
  const VkPipelineShaderStageRequiredSubgroupSizeCreateInfo subgroup_size{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO,
      .requiredSubgroupSize = adapter_.subgroup_size};
  auto stage = objects.make_stage(VK_SHADER_STAGE_COMPUTE_BIT, dispatch.module, dispatch.constants);
  if (can_choose_subgroup_size(adapter_)) stage.pNext = &subgroup_size;
  VkPipeline pipeline = objects.make_pipeline(stage);
  for (uint32_t i = 0; i < dispatch.runs; ++i) {
    objects.submit([&](VkCommandBuffer commands) {
      objects.use(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
      vkCmdDispatch(commands, dispatch.groups[0], dispatch.groups[1], dispatch.groups[2]);
    });
    dispatch.on_progress();
  }
  return {output.bytes.begin(), output.bytes.end()};
}

}  // namespace runner
