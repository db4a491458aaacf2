#include "SPIRV/module/resource_requirements.h"

#include <algorithm>
#include <optional>

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

struct Image {
  Image(const Module& module, const Instruction& type)
      : dim(Dim{module.operands(type)[1]}),
        is_arrayed(module.operands(type)[3] != 0),
        is_multisampled(module.operands(type)[4] != 0),
        is_storage(module.operands(type)[5] == 2 && dim != Dim::SubpassData && dim != Dim::TileImageDataEXT),
        format(ImageFormat{module.operands(type)[6]}) {}

  Dim dim;
  bool is_arrayed;
  bool is_multisampled;
  bool is_storage;
  ImageFormat format;
};

/// What a variable, a parameter or another pointer points to, if that is an array of descriptors.
struct DescriptorArray {
  StorageClass storage;
  ResultId element;
  uint32_t dimensions;
};

std::optional<DescriptorArray> descriptor_array(const Module& module, const IdFacts& facts, ResultId pointer_type) {
  DescriptorArray array{storage_of(module, pointer_type), pointee_of(module, pointer_type), 0};
  const bool holds_blocks = array.storage == StorageClass::Uniform || array.storage == StorageClass::StorageBuffer;
  if (!holds_blocks && !holds_handles(array.storage)) return std::nullopt;
  // The bound ends a cycle, which no valid module has.
  for (; is_array_type(module.opcode_of(array.element)) && array.dimensions <= limits::kNesting; ++array.dimensions)
    array.element = module.operands_of(array.element)[0];
  const bool is_inside_block = holds_blocks && !facts[array.element].has_any({Fact::Block, Fact::BufferBlock});
  return array.dimensions == 0 || is_inside_block ? std::nullopt : std::optional(array);
}

struct Indexing {
  Capability non_uniform;
  /// None for the four kinds of Vulkan 1.0. Their capabilities are left out, as glslang leaves them out, so that a
  /// module runs wherever glslang's does: declaring one obliges the host to enable the feature.
  std::optional<Capability> dynamic;
};

Indexing indexing_of(const Module& module, const IdFacts& facts, const DescriptorArray& array) {
  using enum Capability;
  const Instruction* element = &module.definition_of(array.element);
  if (element->opcode == Op::TypeStruct) {
    const bool is_storage =
        array.storage == StorageClass::StorageBuffer || facts[element->result].has(Fact::BufferBlock);
    return {is_storage ? StorageBufferArrayNonUniformIndexing : UniformBufferArrayNonUniformIndexing, {}};
  }
  if (element->opcode == Op::TypeTensorARM)
    return {StorageTensorArrayNonUniformIndexingARM, StorageTensorArrayDynamicIndexingARM};
  if (element->opcode == Op::TypeSampler) return {SampledImageArrayNonUniformIndexing, {}};
  if (element->opcode == Op::TypeSampledImage) element = &operand_definition(module, *element, 0);
  if (element->opcode != Op::TypeImage) return {ShaderNonUniform, {}};

  const Image image(module, *element);
  if (image.dim == Dim::SubpassData)
    return {InputAttachmentArrayNonUniformIndexing, InputAttachmentArrayDynamicIndexing};
  if (image.dim != Dim::Buffer) {
    return {image.is_storage ? StorageImageArrayNonUniformIndexing : SampledImageArrayNonUniformIndexing, {}};
  }
  if (image.is_storage) return {StorageTexelBufferArrayNonUniformIndexing, StorageTexelBufferArrayDynamicIndexing};
  return {UniformTexelBufferArrayNonUniformIndexing, UniformTexelBufferArrayDynamicIndexing};
}

}  // namespace

void require_for_image_type(const Module& module, const Instruction& type, RequirementCollector& required) {
  using enum Capability;
  const Image image(module, type);
  switch (image.dim) {
    case Dim::Dim1D: required.add(image.is_storage ? Image1D : Sampled1D); break;
    case Dim::Rect: required.add(image.is_storage ? ImageRect : SampledRect); break;
    case Dim::Buffer: required.add(image.is_storage ? ImageBuffer : SampledBuffer); break;
    case Dim::Cube:
      if (image.is_arrayed) required.add(image.is_storage ? ImageCubeArray : SampledCubeArray);
      break;
    default: required.add(OperandKind::Dim, word(image.dim));
  }
  if (image.is_storage && image.is_multisampled) {
    required.add(StorageImageMultisample);
    if (image.is_arrayed) required.add(ImageMSArray);
  }
  required.add(OperandKind::ImageFormat, word(image.format));
  const Instruction& texel = operand_definition(module, type, 0);
  if (texel.opcode == Op::TypeInt && width_of(module, texel) == 64) required.add(Int64ImageEXT);
}

void require_for_image_access(const Module& module, const Instruction& access, RequirementCollector& required) {
  const Image image(module, operand_type(module, access, 0));
  const Word mask = module.operands(access)[access.opcode == Op::ImageWrite ? 3 : 2];
  if ((mask & ImageOperands::Lod) != 0 && !required.has(Capability::Kernel))
    required.add(Capability::ImageReadWriteLodAMD);
  if (!image.is_storage || image.format != ImageFormat::Unknown) return;
  required.add(access.opcode == Op::ImageWrite ? Capability::StorageImageWriteWithoutFormat
                                               : Capability::StorageImageReadWithoutFormat);
}

void require_for_gather(const Module& module, const Instruction& gather, RequirementCollector& required) {
  using enum Capability;
  // It follows the component, and is the mode or else the mask of image operands.
  const Word fourth = module.operands(gather)[3];
  if (gather.opcode == Op::ImageGatherQCOM) {
    required.add(integer_constant(module, fourth) == 0 ? ImageGatherLinearQCOM : ImageGatherExtendedModesQCOM);
  } else if ((fourth & (ImageOperands::Bias | ImageOperands::Lod)) != 0) {
    required.add(ImageGatherBiasLodAMD);
  }
}

void require_for_interpolation(const Module& module, const Instruction& inst, RequirementCollector& required) {
  const Word number = module.operands(inst)[1];
  const bool is_core =
      number >= word(GlslStd450::InterpolateAtCentroid) && number <= word(GlslStd450::InterpolateAtOffset);
  // AMD's set has only the instruction 1.
  if ((!is_core && number != 1) ||
      !string_starts_with(module.operands(operand_definition(module, inst, 0)),
                          is_core ? "GLSL.std.450" : "SPV_AMD_shader_explicit_vertex_parameter"))
    return;
  if (is_core) required.add(Capability::InterpolationFunction);
  const Instruction& type = module.definition_of(inst.type);
  if (width_of(module, type.opcode == Op::TypeVector ? operand_definition(module, type, 0) : type) == 16)
    required.add_extension("SPV_AMD_gpu_shader_half_float");
}

bool require_for_global(const Module& module, const IdFacts& facts, const Instruction& variable,
                        RequirementCollector& required) {
  const Instruction& pointee = module.definition_of(pointee_of(module, variable.type));
  if (StorageClass{module.operands(variable)[0]} == StorageClass::Workgroup) {
    const ResultId block = pointee.opcode == Op::TypeArray ? module.operands(pointee)[0] : pointee.result;
    if (facts[block].has(Fact::Block)) required.add(Capability::WorkgroupMemoryExplicitLayoutKHR);
  }
  if (!descriptor_array(module, facts, variable.type)) return false;
  if (pointee.opcode == Op::TypeRuntimeArray) required.add(Capability::RuntimeDescriptorArray);
  return true;
}

void require_for_access_chain(const Module& module, const IdFacts& facts, const Instruction& chain,
                              RequirementCollector& required) {
  const std::optional<DescriptorArray> array =
      descriptor_array(module, facts, module.type_of(module.operands(chain)[0]));
  if (!array) return;
  const Operands indices = module.operands(chain).subspan(1, array->dimensions);
  if (std::ranges::all_of(indices, [&](ResultId index) { return is_constant(module.opcode_of(index)); })) return;

  const auto is_marked = [&](ResultId id) { return facts[id].has(Fact::NonUniform); };
  const bool is_non_uniform = is_marked(chain.result) || std::ranges::any_of(indices, is_marked);
  const Indexing indexing = indexing_of(module, facts, *array);
  if (is_non_uniform) {
    required.add(indexing.non_uniform);
  } else if (indexing.dynamic) {
    required.add(*indexing.dynamic);
  }
}

}  // namespace glslx::spirv
