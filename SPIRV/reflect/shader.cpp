#include "SPIRV/reflect/shader.h"

#include "SPIRV/module/inspect.h"

namespace glslx::spirv::reflection {

Shader::Shader(const Module& of_module, EntryPoint entry_point, const Specialization& specialization)
    : module(of_module),
      entry(std::move(entry_point)),
      variables(global_variables_of(module)),
      annotations(module),
      defaults(module),
      values(module, specialization),
      types(module, annotations, values, defaults),
      usage(module, entry.function),
      has_nv_structures_(module.has(Capability::RayTracingNV) && !module.has(Capability::RayTracingKHR) &&
                         !module.has(Capability::RayQueryKHR)) {}

std::optional<DescriptorKind> Shader::descriptor_kind(const GlobalVariable& variable) const {
  using enum DescriptorKind;
  const ResultId type = types[variable.type].innermost;
  if (variable.storage == StorageClass::StorageBuffer) return StorageBuffer;
  if (variable.storage == StorageClass::Uniform) {
    return annotations.has(type, Decoration::BufferBlock) ? StorageBuffer : UniformBuffer;
  }
  if (!holds_handles(variable.storage) || annotations.has(variable.id, Decoration::BuiltIn)) return std::nullopt;
  switch (module.opcode_of(type)) {
    case Op::TypeSampler: return Sampler;
    case Op::TypeImage: return image_kind(variable.id, type, /*has_sampler=*/false);
    case Op::TypeSampledImage: return image_kind(variable.id, module.operands_of(type)[0], /*has_sampler=*/true);
    case Op::TypeAccelerationStructureKHR: return has_nv_structures_ ? AccelerationStructureNv : AccelerationStructure;
    case Op::TypeTensorARM: return Tensor;
    default: return std::nullopt;
  }
}

std::optional<DescriptorKind> Shader::image_kind(ResultId variable, ResultId image, bool has_sampler) const {
  using enum DescriptorKind;
  const Dim dimension{module.operands_of(image)[1]};
  const bool is_storage = module.operands_of(image)[5] == 2;
  if (dimension == Dim::TileImageDataEXT) return std::nullopt;
  if (dimension == Dim::SubpassData) return InputAttachment;
  // Before SPIR-V 1.6, a samplerBuffer has the type of a sampled image although it takes no sampler.
  if (dimension == Dim::Buffer) return is_storage ? StorageTexelBuffer : UniformTexelBuffer;
  if (has_sampler) return CombinedImageSampler;
  if (annotations.has(variable, Decoration::WeightTextureQCOM)) return SampleWeightImage;
  if (annotations.has(variable, Decoration::BlockMatchTextureQCOM)) return BlockMatchImage;
  return is_storage ? StorageImage : SampledImage;
}

Access Shader::declared_access(const GlobalVariable& variable) const {
  using enum DescriptorKind;
  const std::optional<DescriptorKind> kind = descriptor_kind(variable);
  if (kind != StorageBuffer && kind != StorageImage && kind != StorageTexelBuffer && kind != Tensor) {
    return {.reads = true};
  }
  const TypeFacts& block = types[types[variable.type].innermost];
  return {.reads = !block.is_write_only && !annotations.has(variable.id, Decoration::NonReadable),
          .writes = !block.is_read_only && !annotations.has(variable.id, Decoration::NonWritable)};
}

MemorySize Shader::memory_size(StorageClass storage) const {
  NaturalLayout plain;
  uint64_t largest_block = 0;
  bool is_specialized = false;
  for (const GlobalVariable& variable : variables) {
    if (variable.storage != storage || !is_active(variable.id)) continue;
    const TypeFacts& facts = types[variable.type];
    is_specialized |= facts.has_specialized_size;
    if (facts.size != 0 && annotations.has(variable.type, Decoration::Block)) {
      largest_block = std::max(largest_block, facts.size);
    } else {
      plain.append(facts.natural);
    }
  }
  return {largest_block + plain.size, is_specialized};
}

}  // namespace glslx::spirv::reflection
