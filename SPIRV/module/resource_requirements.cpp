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
        is_storage(module.operands(type)[5] == 2 && dim != Dim::SubpassData),
        format(ImageFormat{module.operands(type)[6]}) {}

  Dim dim;
  bool is_arrayed;
  bool is_multisampled;
  bool is_storage;
  ImageFormat format;
};

const Instruction& pointee_of(const Module& module, const Instruction& variable) {
  return operand_definition(module, module.definition_of(variable.type), 1);
}

bool is_descriptor_array(const Module& module, const Instruction& variable) {
  const StorageClass storage{module.operands(variable)[0]};
  if (storage != StorageClass::UniformConstant && storage != StorageClass::Uniform &&
      storage != StorageClass::StorageBuffer) {
    return false;
  }
  const Op opcode = pointee_of(module, variable).opcode;
  return opcode == Op::TypeArray || opcode == Op::TypeRuntimeArray;
}

struct Indexing {
  Capability non_uniform;
  /// None for the four kinds of Vulkan 1.0. Their capabilities are left out, as glslang leaves them out, so that a
  /// module runs wherever glslang's does: declaring one obliges the host to enable the feature.
  std::optional<Capability> dynamic;
};

Indexing indexing_of(const Module& module, const IdFacts& facts, const Instruction& variable) {
  using enum Capability;
  const Instruction* element = &operand_definition(module, pointee_of(module, variable), 0);
  if (element->opcode == Op::TypeStruct) {
    const bool is_storage = StorageClass{module.operands(variable)[0]} == StorageClass::StorageBuffer ||
                            facts[element->result].has(Fact::BufferBlock);
    return {is_storage ? StorageBufferArrayNonUniformIndexing : UniformBufferArrayNonUniformIndexing, {}};
  }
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
  if (!image.is_storage || image.format != ImageFormat::Unknown) return;
  required.add(access.opcode == Op::ImageWrite ? Capability::StorageImageWriteWithoutFormat
                                               : Capability::StorageImageReadWithoutFormat);
}

bool require_for_global(const Module& module, const IdFacts& facts, const Instruction& variable,
                        RequirementCollector& required) {
  const Instruction& pointee = pointee_of(module, variable);
  if (StorageClass{module.operands(variable)[0]} == StorageClass::Workgroup) {
    const ResultId block = pointee.opcode == Op::TypeArray ? module.operands(pointee)[0] : pointee.result;
    if (facts[block].has(Fact::Block)) required.add(Capability::WorkgroupMemoryExplicitLayoutKHR);
  }
  if (!is_descriptor_array(module, variable)) return false;
  if (pointee.opcode == Op::TypeRuntimeArray) required.add(Capability::RuntimeDescriptorArray);
  return true;
}

void require_for_access_chain(const Module& module, const IdFacts& facts, const Instruction& chain,
                              RequirementCollector& required) {
  const Instruction& base = operand_definition(module, chain, 0);
  if (chain.operands.count < 2 || base.opcode != Op::Variable || !is_descriptor_array(module, base)) return;
  const Operands indices = module.operands(chain).subspan(1);
  const Op index = module.opcode_of(indices[0]);
  if (index == Op::Constant || index == Op::ConstantNull || index == Op::SpecConstant || index == Op::SpecConstantOp)
    return;

  // A chain is also marked when only an index inside the block varies.
  const auto is_marked = [&](ResultId id) { return facts[id].has(Fact::NonUniform); };
  const bool is_non_uniform =
      is_marked(indices[0]) || (is_marked(chain.result) && std::none_of(indices.begin(), indices.end(), is_marked));
  const Indexing indexing = indexing_of(module, facts, base);
  if (is_non_uniform) {
    required.add(indexing.non_uniform);
  } else if (indexing.dynamic) {
    required.add(*indexing.dynamic);
  }
}

}  // namespace glslx::spirv
