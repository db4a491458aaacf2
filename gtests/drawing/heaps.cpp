#include "gtests/drawing/heaps.h"

#include "gtests/drawing/validated_device.h"

namespace glslx::test {
namespace {

/// The range that the driver reserves comes after this.
constexpr VkDeviceSize kDescriptorBytes = 4096;

VkBindHeapInfoEXT heap_binding(const runner::Buffer& heap) {
  return {.sType = VK_STRUCTURE_TYPE_BIND_HEAP_INFO_EXT,
          .heapRange = {heap.address, heap.bytes.size()},
          .reservedRangeOffset = kDescriptorBytes,
          .reservedRangeSize = heap.bytes.size() - kDescriptorBytes};
}

}  // namespace

Heaps::Heaps(const runner::Device& device, runner::Objects& objects, const HeapContents& contents) : device_(device) {
  VkPhysicalDeviceProperties2 all{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, .pNext = &sizes_};
  vkGetPhysicalDeviceProperties2(device.adapter().handle, &all);
  resources_ = objects.make_buffer(kDescriptorBytes + sizes_.minResourceHeapReservedRange,
                                   VK_BUFFER_USAGE_DESCRIPTOR_HEAP_BIT_EXT);
  samplers_ = objects.make_buffer(kDescriptorBytes + sizes_.minSamplerHeapReservedRange,
                                  VK_BUFFER_USAGE_DESCRIPTOR_HEAP_BIT_EXT);

  const Texture& texture = contents.texture;
  write_image(0, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, texture, 0, texture.levels);
  write_image(1, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, texture, 2, texture.levels - 2);
  write_image(2, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, texture, 1, 1);
  // An index counts in descriptors of its own type, and those of buffers are the smaller.
  write_buffer(16, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, contents.output);
  write_buffer(17, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, contents.vertices);

  VkSamplerCreateInfo nearest = contents.sampler;
  nearest.magFilter = nearest.minFilter = VK_FILTER_NEAREST;
  write_sampler(0, contents.sampler);
  write_sampler(1, nearest);
}

void Heaps::use(VkCommandBuffer commands, VkPipeline pipeline) const {
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
  const VkBindHeapInfoEXT resources = heap_binding(resources_);
  const VkBindHeapInfoEXT samplers = heap_binding(samplers_);
  DEVICE_COMMAND(device_, vkCmdBindResourceHeapEXT)(commands, &resources);
  DEVICE_COMMAND(device_, vkCmdBindSamplerHeapEXT)(commands, &samplers);
}

void Heaps::write_image(size_t index, VkDescriptorType type, const Texture& texture, uint32_t first_level,
                        uint32_t levels) {
  const VkImageViewCreateInfo view{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                   .image = texture.image.handle,
                                   .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                   .format = VK_FORMAT_R8G8B8A8_UNORM,
                                   .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, first_level, levels, 0, 1}};
  const VkImageDescriptorInfoEXT image{
      .sType = VK_STRUCTURE_TYPE_IMAGE_DESCRIPTOR_INFO_EXT, .pView = &view, .layout = VK_IMAGE_LAYOUT_GENERAL};
  write_resource(index, sizes_.imageDescriptorSize, type, {.pImage = &image});
}

void Heaps::write_buffer(size_t index, VkDescriptorType type, const runner::Buffer& buffer) {
  const VkDeviceAddressRangeEXT range{buffer.address, buffer.bytes.size()};
  write_resource(index, sizes_.bufferDescriptorSize, type, {.pAddressRange = &range});
}

void Heaps::write_resource(size_t index, size_t size, VkDescriptorType type, VkResourceDescriptorDataEXT data) {
  const VkResourceDescriptorInfoEXT resource{
      .sType = VK_STRUCTURE_TYPE_RESOURCE_DESCRIPTOR_INFO_EXT, .type = type, .data = data};
  const VkHostAddressRangeEXT place{&resources_.bytes[index * size], size};
  runner::check(DEVICE_COMMAND(device_, vkWriteResourceDescriptorsEXT)(device_.handle(), 1, &resource, &place),
                "write a descriptor");
}

void Heaps::write_sampler(size_t index, const VkSamplerCreateInfo& sampler) {
  const VkHostAddressRangeEXT place{&samplers_.bytes[index * sizes_.samplerDescriptorSize],
                                    sizes_.samplerDescriptorSize};
  runner::check(DEVICE_COMMAND(device_, vkWriteSamplerDescriptorsEXT)(device_.handle(), 1, &sampler, &place),
                "write a descriptor");
}

}  // namespace glslx::test
