// Memory and commands.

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
