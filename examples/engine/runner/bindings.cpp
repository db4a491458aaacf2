// Descriptor sets, push constants and pipeline layouts.

#include <algorithm>

#include "runner/objects.h"

namespace runner {

void Objects::make_layout(const Layout& layout) {
  std::vector<VkDescriptorSetLayout> set_layouts;
  std::vector<VkDescriptorPoolSize> sizes;
  for (const std::vector<VkDescriptorSetLayoutBinding>& bindings : layout.sets) {
    set_layouts.push_back(make("a set layout", vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                               {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                .bindingCount = static_cast<uint32_t>(bindings.size()),
                                .pBindings = bindings.data()}));
    for (const auto& binding : bindings) sizes.push_back({binding.descriptorType, binding.descriptorCount});
  }
  push_range_ = layout.push_constants;
  push_constants_.resize(push_range_.offset + push_range_.size);
  layout_ = make("a pipeline layout", vkCreatePipelineLayout, vkDestroyPipelineLayout,
                 {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                  .setLayoutCount = static_cast<uint32_t>(set_layouts.size()),
                  .pSetLayouts = set_layouts.data(),
                  .pushConstantRangeCount = push_range_.size != 0 ? 1U : 0U,
                  .pPushConstantRanges = &push_range_});
  if (!set_layouts.empty()) allocate_sets(set_layouts, sizes);
}

void Objects::allocate_sets(const std::vector<VkDescriptorSetLayout>& layouts,
                            const std::vector<VkDescriptorPoolSize>& sizes) {
  const auto count = static_cast<uint32_t>(layouts.size());
  VkDescriptorPool pool = make("a descriptor pool", vkCreateDescriptorPool, vkDestroyDescriptorPool,
                               {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                .maxSets = count,
                                .poolSizeCount = static_cast<uint32_t>(sizes.size()),
                                .pPoolSizes = sizes.data()});
  const VkDescriptorSetAllocateInfo allocation{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                               .descriptorPool = pool,
                                               .descriptorSetCount = count,
                                               .pSetLayouts = layouts.data()};
  sets_.resize(count);
  check(vkAllocateDescriptorSets(device_.handle(), &allocation, sets_.data()), "allocate descriptor sets");
}

void Objects::write(Slot slot, const Descriptor& descriptor) {
  const VkWriteDescriptorSet update{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                    .pNext = descriptor.next,
                                    .dstSet = sets_.at(slot.set),
                                    .dstBinding = slot.binding,
                                    .descriptorCount = 1,
                                    .descriptorType = descriptor.type,
                                    .pImageInfo = &descriptor.image,
                                    .pBufferInfo = &descriptor.buffer};
  vkUpdateDescriptorSets(device_.handle(), 1, &update, 0, nullptr);
}

void Objects::make_bindings(std::span<const Descriptor> descriptors) {
  const auto count = static_cast<uint32_t>(descriptors.size());
  std::vector<VkDescriptorSetLayoutBinding> bindings(count);
  for (uint32_t i = 0; i < count; ++i) {
    const VkDescriptorType type = descriptors[i].type;
    const bool is_attachment = type == VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
    bindings[i] = {i, type, 1, VkShaderStageFlags{is_attachment ? VK_SHADER_STAGE_FRAGMENT_BIT : VK_SHADER_STAGE_ALL}};
  }
  make_layout({{bindings}, {VK_SHADER_STAGE_ALL, 0, 2 * sizeof(VkDeviceAddress)}});
  for (uint32_t i = 0; i < count; ++i) write({0, i}, descriptors[i]);
}

Buffer Objects::bind_buffers(std::span<const std::byte> input, size_t output_size,
                             const std::optional<Bindings>& bindings) {
  // The largest uniform buffer that every device takes.
  constexpr size_t kUniformRange = 16384;
  const Buffer in = make_buffer(input.size());
  const Buffer out = make_buffer(output_size);
  std::ranges::copy(input, in.bytes.begin());
  const Descriptor descriptors[] = {
      {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, {in.handle, 0, in.bytes.size()}},
      {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, {out.handle, 0, out.bytes.size()}},
      {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, {in.handle, 0, std::min(in.bytes.size(), kUniformRange)}}};
  if (bindings) {
    make_layout(bindings->layout);
    write(bindings->input, descriptors[0]);
    if (bindings->output) write(*bindings->output, descriptors[1]);
    std::copy_n(bindings->push_constants.begin(), std::min(bindings->push_constants.size(), push_constants_.size()),
                push_constants_.begin());
  } else {
    make_bindings(descriptors);
    const VkDeviceAddress addresses[] = {in.address, out.address};
    std::ranges::copy(std::as_bytes(std::span(addresses)), push_constants_.begin());
  }
  return {out.handle, out.address, out.bytes.first(output_size)};
}

void Objects::use(VkCommandBuffer commands, VkPipelineBindPoint kind, VkPipeline pipeline) const {
  vkCmdBindPipeline(commands, kind, pipeline);
  if (!sets_.empty()) {
    vkCmdBindDescriptorSets(commands, kind, layout_, 0, static_cast<uint32_t>(sets_.size()), sets_.data(), 0, nullptr);
  }
  const auto [stages, offset, size] = push_range_;
  if (size != 0) vkCmdPushConstants(commands, layout_, stages, offset, size, &push_constants_[offset]);
}

}  // namespace runner
