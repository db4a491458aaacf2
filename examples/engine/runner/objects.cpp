// Memory, bindings and commands.

#include "runner/objects.h"

#include <algorithm>

namespace runner {

VkDeviceMemory Objects::allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags wanted) {
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(device_.adapter().handle, &memory);
  const VkMemoryAllocateFlagsInfo flags{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                        .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
  for (uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
    if (!(needs.memoryTypeBits >> type & 1) || (memory.memoryTypes[type].propertyFlags & wanted) != wanted) continue;
    return make("memory", vkAllocateMemory, vkFreeMemory,
                {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                 .pNext = &flags,
                 .allocationSize = needs.size,
                 .memoryTypeIndex = type});
  }
  throw std::runtime_error(device_.adapter().name + " has no suitable memory");
}

Buffer Objects::make_buffer(size_t size, VkBufferUsageFlags further_usage) {
  // Vulkan has no empty buffers.
  size = std::max<size_t>(size, 4);
  VkBuffer buffer = make("a buffer", vkCreateBuffer, vkDestroyBuffer,
                         {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                          .size = size,
                          .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                                   VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                                   VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT | further_usage});
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device_.handle(), buffer, &needs);
  VkDeviceMemory memory = allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
  check(vkBindBufferMemory(device_.handle(), buffer, memory, 0), "bind memory");

  void* mapped = nullptr;
  check(vkMapMemory(device_.handle(), memory, 0, VK_WHOLE_SIZE, 0, &mapped), "map memory");
  const std::span bytes(static_cast<std::byte*>(mapped), size);
  std::ranges::fill(bytes, std::byte{0});
  const VkBufferDeviceAddressInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, .buffer = buffer};
  return {buffer, vkGetBufferDeviceAddress(device_.handle(), &info), bytes};
}

Image Objects::make_image(const ImageShape& shape) {
  VkImage image = make("an image", vkCreateImage, vkDestroyImage,
                       {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                        .imageType = VK_IMAGE_TYPE_2D,
                        .format = shape.format,
                        .extent = {shape.size.width, shape.size.height, 1},
                        .mipLevels = shape.levels,
                        .arrayLayers = shape.layers,
                        .samples = shape.samples,
                        .usage = shape.usage});
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(device_.handle(), image, &needs);
  check(vkBindImageMemory(device_.handle(), image, allocate(needs, 0), 0), "bind memory");
  const VkImageAspectFlags aspect =
      shape.usage & VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
  return {image, make("a view", vkCreateImageView, vkDestroyImageView,
                      {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                       .image = image,
                       .viewType = shape.layers > 1 ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D,
                       .format = shape.format,
                       .subresourceRange = {aspect, 0, shape.levels, 0, shape.layers}})};
}

std::vector<std::byte> Objects::read_pixels(const Image& image, const ImageShape& shape) {
  const Buffer pixels = make_buffer(size_t{4} * shape.size.width * shape.size.height * shape.layers);
  const VkBufferImageCopy whole{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, shape.layers},
                                .imageExtent = {shape.size.width, shape.size.height, 1}};
  submit([&](VkCommandBuffer commands) {
    vkCmdCopyImageToBuffer(commands, image.handle, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, pixels.handle, 1, &whole);
  });
  return {pixels.bytes.begin(), pixels.bytes.end()};
}

void Objects::make_bindings(std::span<const Descriptor> descriptors) {
  const auto count = static_cast<uint32_t>(descriptors.size());
  std::vector<VkDescriptorSetLayoutBinding> bindings(count);
  std::vector<VkDescriptorPoolSize> sizes(count);
  for (uint32_t i = 0; i < count; ++i) {
    const VkDescriptorType type = descriptors[i].type;
    const bool is_attachment = type == VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
    bindings[i] = {i, type, 1, VkShaderStageFlags{is_attachment ? VK_SHADER_STAGE_FRAGMENT_BIT : VK_SHADER_STAGE_ALL}};
    sizes[i] = {type, 1};
  }
  VkDescriptorSetLayout set_layout = make("a set layout", vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                                          {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                           .bindingCount = count,
                                           .pBindings = bindings.data()});
  const VkPushConstantRange push_constants{VK_SHADER_STAGE_ALL, 0, sizeof addresses_};
  layout_ = make("a pipeline layout", vkCreatePipelineLayout, vkDestroyPipelineLayout,
                 {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                  .setLayoutCount = 1,
                  .pSetLayouts = &set_layout,
                  .pushConstantRangeCount = 1,
                  .pPushConstantRanges = &push_constants});
  VkDescriptorPool pool = make("a descriptor pool", vkCreateDescriptorPool, vkDestroyDescriptorPool,
                               {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                .maxSets = 1,
                                .poolSizeCount = count,
                                .pPoolSizes = sizes.data()});
  const VkDescriptorSetAllocateInfo allocation{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                               .descriptorPool = pool,
                                               .descriptorSetCount = 1,
                                               .pSetLayouts = &set_layout};
  check(vkAllocateDescriptorSets(device_.handle(), &allocation, &set_), "allocate a descriptor set");
  for (uint32_t i = 0; i < count; ++i) {
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .pNext = descriptors[i].next,
                                     .dstSet = set_,
                                     .dstBinding = i,
                                     .descriptorCount = 1,
                                     .descriptorType = descriptors[i].type,
                                     .pImageInfo = &descriptors[i].image,
                                     .pBufferInfo = &descriptors[i].buffer};
    vkUpdateDescriptorSets(device_.handle(), 1, &write, 0, nullptr);
  }
}

Buffer Objects::bind_buffers(std::span<const std::byte> input, size_t output_size) {
  // The largest uniform buffer that every device takes.
  constexpr size_t kUniformRange = 16384;
  const Buffer in = make_buffer(input.size());
  const Buffer out = make_buffer(output_size);
  std::ranges::copy(input, in.bytes.begin());
  const Descriptor descriptors[] = {
      {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, {in.handle, 0, in.bytes.size()}},
      {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, {out.handle, 0, out.bytes.size()}},
      {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, {in.handle, 0, std::min(in.bytes.size(), kUniformRange)}}};
  make_bindings(descriptors);
  addresses_ = {in.address, out.address};
  return {out.handle, out.address, out.bytes.first(output_size)};
}

void Objects::use(VkCommandBuffer commands, VkPipelineBindPoint kind, VkPipeline pipeline) const {
  vkCmdBindPipeline(commands, kind, pipeline);
  vkCmdBindDescriptorSets(commands, kind, layout_, 0, 1, &set_, 0, nullptr);
  vkCmdPushConstants(commands, layout_, VK_SHADER_STAGE_ALL, 0, sizeof addresses_, addresses_.data());
}

void Objects::submit(const std::function<void(VkCommandBuffer)>& record) {
  VkCommandPool pool =
      make("a command pool", vkCreateCommandPool, vkDestroyCommandPool,
           {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = device_.queue_family()});
  const VkCommandBufferAllocateInfo allocation{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool, .commandBufferCount = 1};
  VkCommandBuffer commands = VK_NULL_HANDLE;
  check(vkAllocateCommandBuffers(device_.handle(), &allocation, &commands), "allocate a command buffer");

  const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  check(vkBeginCommandBuffer(commands, &begin), "begin recording");
  record(commands);
  const VkMemoryBarrier to_all{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                               .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                               .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &to_all, 0, nullptr, 0,
                       nullptr);
  check(vkEndCommandBuffer(commands), "end recording");

  VkQueue queue = VK_NULL_HANDLE;
  vkGetDeviceQueue(device_.handle(), device_.queue_family(), 0, &queue);
  const VkSubmitInfo info{
      .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
  check(vkQueueSubmit(queue, 1, &info, VK_NULL_HANDLE), "start the commands");
  check(vkQueueWaitIdle(queue), "finish the commands");
}

}  // namespace runner
