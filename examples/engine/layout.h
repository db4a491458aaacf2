// Builds a pipeline's layout from the reflections of its stages, so that the engine repeats nothing that a shader says.
#pragma once

#include <glslang_ext/reflect.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "runner/device.h"

namespace engine {

/// Several stages, or several variables of one stage, may share a binding.
inline void add_binding(const glslang_ext::DescriptorBinding& descriptor, VkShaderStageFlags stage,
                        runner::Layout& layout) {
  // The shader does not know how many there are, so that is the engine's choice.
  constexpr uint32_t kRuntimeArrayLength = 64;
  const uint32_t count = descriptor.is_runtime_sized ? kRuntimeArrayLength : descriptor.count.value;
  const auto type = static_cast<VkDescriptorType>(descriptor.descriptor_type);
  layout.sets.resize(std::max<size_t>(layout.sets.size(), descriptor.set + size_t{1}));
  std::vector<VkDescriptorSetLayoutBinding>& set = layout.sets[descriptor.set];
  const auto known = std::ranges::find(set, descriptor.binding, &VkDescriptorSetLayoutBinding::binding);
  if (known == set.end()) return set.push_back({descriptor.binding, type, count, stage, nullptr});

  known->stageFlags |= stage;
  known->descriptorCount = std::max(known->descriptorCount, count);
  if (known->descriptorType == type) return;
  // A combined image sampler also serves a texture and a sampler.
  static_assert(VK_DESCRIPTOR_TYPE_SAMPLER == 0 && VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER == 1 &&
                VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE == 2);
  if (std::max(known->descriptorType, type) > VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE) {
    throw std::runtime_error("the shaders disagree on the type of binding " + std::to_string(descriptor.binding));
  }
  known->descriptorType = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
}

/// One range serves all stages, so that one command can push all of it.
inline void add_push_constants(const glslang_ext::DataBlock& block, VkShaderStageFlags stage,
                               VkPushConstantRange& range) {
  const uint32_t start = range.size != 0 ? std::min(range.offset, block.offset) : block.offset;
  const uint32_t end = std::max(range.offset + range.size, block.offset + block.size);
  range = {range.stageFlags | stage, start, end - start};
}

inline runner::Layout layout_of(const std::vector<glslang_ext::Reflection>& stages) {
  runner::Layout layout;
  for (const glslang_ext::Reflection& stage : stages) {
    const VkShaderStageFlags flag = stage.entry_point.stage_flag;
    for (const auto& descriptor : stage.descriptors) add_binding(descriptor, flag, layout);
    for (const auto& block : stage.push_constants) add_push_constants(block, flag, layout.push_constants);
  }
  return layout;
}

inline runner::Slot slot_of(const glslang_ext::Reflection& stage, const std::string& block_name) {
  for (const glslang_ext::DescriptorBinding& descriptor : stage.descriptors) {
    if (stage.types[descriptor.element].name == block_name) return {descriptor.set, descriptor.binding};
  }
  throw std::runtime_error("the shader has no block " + block_name);
}

/// Puts a value where the stage's push constant of that name lies.
template <class Value>
void set_push_constant(const glslang_ext::Reflection& stage, const std::string& name, const Value& value,
                       std::vector<std::byte>& bytes) {
  for (const glslang_ext::DataBlock& block : stage.push_constants) {
    for (const glslang_ext::StructMember& member : stage.types[block.type].members) {
      if (member.name != name || member.size != sizeof value) continue;
      bytes.resize(std::max(bytes.size(), member.offset + sizeof value));
      std::memcpy(&bytes[member.offset], &value, sizeof value);
      return;
    }
  }
  throw std::runtime_error("the shader has no push constant " + name + " of that size");
}

}  // namespace engine
