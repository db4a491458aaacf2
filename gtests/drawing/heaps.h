#pragma once

#include "runner/objects.h"

namespace glslx::test {

/// An RGBA image in the general layout.
struct Texture {
  runner::Image image;
  uint32_t levels = 1;
};

struct HeapContents {
  Texture texture;
  VkSamplerCreateInfo sampler;
  runner::Buffer output;
  runner::Buffer vertices;
};

/// Extends the description of a pipeline that has heaps in place of a layout.
inline constexpr VkPipelineCreateFlags2CreateInfo kHeapPipeline{
    .sType = VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO,
    .flags = VK_PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT};

/// The resource heap and the sampler heap of a scene. docs/testing.md gives the index of each descriptor.
class Heaps {
 public:
  Heaps(const runner::Device& device, runner::Objects& objects, const HeapContents& contents);

  /// Records the use of a graphics pipeline with the heaps.
  void use(VkCommandBuffer commands, VkPipeline pipeline) const;

 private:
  void write_image(size_t index, VkDescriptorType type, const Texture& texture, uint32_t first_level, uint32_t levels);
  void write_buffer(size_t index, VkDescriptorType type, const runner::Buffer& buffer);
  void write_resource(size_t index, size_t size, VkDescriptorType type, VkResourceDescriptorDataEXT data);
  void write_sampler(size_t index, const VkSamplerCreateInfo& sampler);

  const runner::Device& device_;
  VkPhysicalDeviceDescriptorHeapPropertiesEXT sizes_{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_PROPERTIES_EXT};
  runner::Buffer resources_;
  runner::Buffer samplers_;
};

}  // namespace glslx::test
