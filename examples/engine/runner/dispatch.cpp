// Runs one shader on an open device.

#include <algorithm>
#include <functional>

#include "runner/check.h"
#include "runner/device.h"

namespace runner {
namespace {

constexpr std::array kBindings = {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                  VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER};
/// The largest uniform buffer that every device takes.
constexpr VkDeviceSize kUniformRange = 16384;

using Addresses = std::array<VkDeviceAddress, 2>;

struct Buffer {
  VkBuffer handle = VK_NULL_HANDLE;
  VkDeviceSize size = 0;
  VkDeviceAddress address = 0;
  std::byte* bytes = nullptr;
};

/// Owns the Vulkan objects of one run.
class Run {
 public:
  Run(const Adapter& adapter, VkDevice device) : adapter_(adapter), device_(device) {}
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run() {
    for (; !owned_.empty(); owned_.pop_back()) owned_.back()();
  }

  Buffer make_buffer(size_t size);
  void bind(const Buffer& input, const Buffer& output);
  void load(const Dispatch& dispatch);
  void execute(uint32_t queue_family, const std::array<uint32_t, 3>& groups);

 private:
  template <typename Info, typename Handle>
  Handle make(const std::string& what, VkResult (*create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
              void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*), const Info& info) {
    Handle handle = VK_NULL_HANDLE;
    check(create(device_, &info, nullptr, &handle), "create " + what);
    owned_.emplace_back([=, this] { destroy(device_, handle, nullptr); });
    return handle;
  }

  uint32_t host_memory_type(uint32_t allowed) const;
  bool can_choose_subgroup_size() const;

  const Adapter& adapter_;
  VkDevice device_;
  std::vector<std::function<void()>> owned_;
  Addresses addresses_{};
  VkDescriptorSet set_ = VK_NULL_HANDLE;
  VkPipelineLayout layout_ = VK_NULL_HANDLE;
  VkPipeline pipeline_ = VK_NULL_HANDLE;
};

uint32_t Run::host_memory_type(uint32_t allowed) const {
  constexpr VkMemoryPropertyFlags kWanted = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(adapter_.handle, &memory);
  for (uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
    if ((allowed >> type & 1) && (memory.memoryTypes[type].propertyFlags & kWanted) == kWanted) return type;
  }
  throw std::runtime_error(adapter_.name + " has no memory that the host can map");
}

bool Run::can_choose_subgroup_size() const {
  VkPhysicalDeviceVulkan13Properties core{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_PROPERTIES};
  VkPhysicalDeviceProperties2 all{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, .pNext = &core};
  vkGetPhysicalDeviceProperties2(adapter_.handle, &all);
  return core.requiredSubgroupSizeStages & VK_SHADER_STAGE_COMPUTE_BIT;
}

Buffer Run::make_buffer(size_t size) {
  // Vulkan has no empty buffers.
  Buffer buffer{.size = std::max<size_t>(size, 4)};
  buffer.handle = make("a buffer", vkCreateBuffer, vkDestroyBuffer,
                       {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                        .size = buffer.size,
                        .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                                 VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT});
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device_, buffer.handle, &needs);
  const VkMemoryAllocateFlagsInfo flags{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                        .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
  VkDeviceMemory memory = make("a buffer's memory", vkAllocateMemory, vkFreeMemory,
                               {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                .pNext = &flags,
                                .allocationSize = needs.size,
                                .memoryTypeIndex = host_memory_type(needs.memoryTypeBits)});
  check(vkBindBufferMemory(device_, buffer.handle, memory, 0), "bind memory");

  void* mapped = nullptr;
  check(vkMapMemory(device_, memory, 0, VK_WHOLE_SIZE, 0, &mapped), "map memory");
  buffer.bytes = static_cast<std::byte*>(mapped);
  std::fill_n(buffer.bytes, buffer.size, std::byte{0});
  const VkBufferDeviceAddressInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, .buffer = buffer.handle};
  buffer.address = vkGetBufferDeviceAddress(device_, &info);
  return buffer;
}

void Run::bind(const Buffer& input, const Buffer& output) {
  std::array<VkDescriptorSetLayoutBinding, kBindings.size()> bindings{};
  std::array<VkDescriptorPoolSize, kBindings.size()> sizes{};
  for (uint32_t i = 0; i < kBindings.size(); ++i) {
    bindings[i] = {i, kBindings[i], 1, VK_SHADER_STAGE_COMPUTE_BIT, nullptr};
    sizes[i] = {kBindings[i], 1};
  }
  VkDescriptorSetLayout set_layout = make("a set layout", vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                                          {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                           .bindingCount = bindings.size(),
                                           .pBindings = bindings.data()});
  const VkPushConstantRange push_constants{VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof(Addresses)};
  layout_ = make("a pipeline layout", vkCreatePipelineLayout, vkDestroyPipelineLayout,
                 {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                  .setLayoutCount = 1,
                  .pSetLayouts = &set_layout,
                  .pushConstantRangeCount = 1,
                  .pPushConstantRanges = &push_constants});
  VkDescriptorPool pool = make("a descriptor pool", vkCreateDescriptorPool, vkDestroyDescriptorPool,
                               {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                .maxSets = 1,
                                .poolSizeCount = sizes.size(),
                                .pPoolSizes = sizes.data()});
  const VkDescriptorSetAllocateInfo allocation{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                               .descriptorPool = pool,
                                               .descriptorSetCount = 1,
                                               .pSetLayouts = &set_layout};
  check(vkAllocateDescriptorSets(device_, &allocation, &set_), "allocate a descriptor set");

  const std::array<VkDescriptorBufferInfo, kBindings.size()> views = {
      {{input.handle, 0, input.size},
       {output.handle, 0, output.size},
       {input.handle, 0, std::min(input.size, kUniformRange)}}};
  for (uint32_t i = 0; i < kBindings.size(); ++i) {
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = set_,
                                     .dstBinding = i,
                                     .descriptorCount = 1,
                                     .descriptorType = kBindings[i],
                                     .pBufferInfo = &views[i]};
    vkUpdateDescriptorSets(device_, 1, &write, 0, nullptr);
  }
  addresses_ = {input.address, output.address};
}

void Run::load(const Dispatch& dispatch) {
  std::vector<VkSpecializationMapEntry> entries;
  std::vector<uint32_t> values;
  for (const auto& [id, value] : dispatch.constants) {
    entries.push_back({id, static_cast<uint32_t>(values.size() * sizeof value), sizeof value});
    values.push_back(value);
  }
  const VkSpecializationInfo specialization{static_cast<uint32_t>(entries.size()), entries.data(),
                                            std::span(values).size_bytes(), values.data()};
  const VkPipelineShaderStageRequiredSubgroupSizeCreateInfo subgroup_size{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO,
      .requiredSubgroupSize = adapter_.subgroup_size};
  VkShaderModule module = make("a shader module", vkCreateShaderModule, vkDestroyShaderModule,
                               {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                .codeSize = dispatch.module.size_bytes(),
                                .pCode = dispatch.module.data()});
  const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                         .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                   .pNext = can_choose_subgroup_size() ? &subgroup_size : nullptr,
                                                   .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                   .module = module,
                                                   .pName = "main",
                                                   .pSpecializationInfo = &specialization},
                                         .layout = layout_};
  check(vkCreateComputePipelines(device_, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline_), "create a pipeline");
  owned_.emplace_back([this] { vkDestroyPipeline(device_, pipeline_, nullptr); });
}

void Run::execute(uint32_t queue_family, const std::array<uint32_t, 3>& groups) {
  VkCommandPool pool = make("a command pool", vkCreateCommandPool, vkDestroyCommandPool,
                            {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = queue_family});
  const VkCommandBufferAllocateInfo allocation{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool, .commandBufferCount = 1};
  VkCommandBuffer commands = VK_NULL_HANDLE;
  check(vkAllocateCommandBuffers(device_, &allocation, &commands), "allocate a command buffer");

  const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  check(vkBeginCommandBuffer(commands, &begin), "begin recording");
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline_);
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout_, 0, 1, &set_, 0, nullptr);
  vkCmdPushConstants(commands, layout_, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof addresses_, addresses_.data());
  vkCmdDispatch(commands, groups[0], groups[1], groups[2]);
  const VkMemoryBarrier to_host{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
                                .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &to_host, 0,
                       nullptr, 0, nullptr);
  check(vkEndCommandBuffer(commands), "end recording");

  VkQueue queue = VK_NULL_HANDLE;
  vkGetDeviceQueue(device_, queue_family, 0, &queue);
  const VkSubmitInfo submit{
      .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
  check(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE), "start the shader");
  check(vkQueueWaitIdle(queue), "finish the shader");
}

}  // namespace

std::vector<std::byte> Device::run(const Dispatch& dispatch) const {
  Run run(adapter_, device_.get());
  const Buffer input = run.make_buffer(dispatch.input.size());
  const Buffer output = run.make_buffer(dispatch.output_size);
  std::copy(dispatch.input.begin(), dispatch.input.end(), input.bytes);
  run.bind(input, output);
  dispatch.on_progress();
  run.load(dispatch);
  for (uint32_t i = 0; i < dispatch.runs; ++i) {
    run.execute(queue_family_, dispatch.groups);
    dispatch.on_progress();
  }
  return {output.bytes, output.bytes + dispatch.output_size};
}

}  // namespace runner
