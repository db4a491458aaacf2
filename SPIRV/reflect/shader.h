#pragma once

#include "SPIRV/reflect/entry_points.h"
#include "SPIRV/reflect/type_table.h"
#include "SPIRV/reflect/usage.h"

namespace glslx::spirv::reflection {

/// The values are those of `VkDescriptorType`.
enum class DescriptorKind : uint32_t {
  Sampler = 0,
  CombinedImageSampler = 1,
  SampledImage = 2,
  StorageImage = 3,
  UniformTexelBuffer = 4,
  StorageTexelBuffer = 5,
  UniformBuffer = 6,
  StorageBuffer = 7,
  InputAttachment = 10,
  AccelerationStructure = 1000150000,
  AccelerationStructureNv = 1000165000,
  SampleWeightImage = 1000440000,
  BlockMatchImage = 1000440001,
  Tensor = 1000460000,
};

struct MemorySize {
  uint64_t bytes = 0;
  bool is_specialized = false;
};

/// One entry point of a module, under one specialization. The module must not change while this lives.
class Shader {
 public:
  Shader(const Module& of_module, EntryPoint entry_point, const Specialization& specialization);
  Shader(const Shader&) = delete;
  Shader& operator=(const Shader&) = delete;

  /// Vulkan's "statically used": the code refers to it, or the entry point lists it.
  bool is_active(ResultId variable) const { return usage.is_used(variable) || entry.lists(variable); }

  /// None for a variable that is no descriptor or array of them.
  std::optional<DescriptorKind> descriptor_kind(const GlobalVariable& variable) const;
  /// What the kind of a descriptor and its decorations allow.
  Access declared_access(const GlobalVariable& variable) const;

  /// The bytes of the active variables in Workgroup or TaskPayloadWorkgroupEXT. Blocks share their memory; the other
  /// variables follow each other by the std430 rule, which is the most that Vulkan lets a driver use for that order.
  MemorySize memory_size(StorageClass storage) const;

  const Module& module;
  const EntryPoint entry;
  const std::vector<GlobalVariable> variables;
  const Annotations annotations;
  const ConstantValues defaults;
  const ConstantValues values;
  const TypeTable types;
  const Usage usage;

 private:
  std::optional<DescriptorKind> image_kind(ResultId variable, ResultId image, bool has_sampler) const;

  const bool has_nv_structures_;
};

}  // namespace glslx::spirv::reflection
