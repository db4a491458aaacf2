#include "api/reflect_types.h"

#include "SPIRV/module/inspect.h"
#include "SPIRV/reflect/vulkan_formats.h"

namespace glslang_ext::reflection {

TypeIndex TypeLister::index_of(spv::ResultId type) {
  const auto [place, is_new] = indices_.emplace(type, static_cast<TypeIndex>(ids_.size()));
  if (is_new) ids_.push_back(type);
  return place->second;
}

TypeIndex TypeLister::index_of_part(spv::ResultId part, spv::ResultId whole) {
  const spv::Module& module = shader_.module;
  const bool is_earlier = module.definition(part) && module.definition(part).index < module.definition(whole).index;
  return is_earlier || spv::reflection::is_pointer_type(module.opcode_of(part)) ? index_of(part) : 0;
}

std::vector<ReflectedType> TypeLister::finish() {
  std::vector<ReflectedType> types;
  // Describing a type adds its parts to the list.
  while (types.size() < ids_.size()) types.push_back(describe(ids_[types.size()]));
  return types;
}

ReflectedType TypeLister::describe(spv::ResultId id) {
  using spv::Op;
  const spv::Module& module = shader_.module;
  const spv::Operands words = module.operands_of(id);
  ReflectedType type;
  type.size = shader_.types[id].size;
  switch (module.opcode_of(id)) {
    case Op::TypeBool:
    case Op::TypeInt:
    case Op::TypeFloat:
    case Op::TypeVector:
    case Op::TypeVectorIdEXT:
    case Op::TypeMatrix: describe_numbers(id, type); break;
    case Op::TypeArray:
    case Op::TypeRuntimeArray:
      type.kind = TypeKind::Array;
      type.element = index_of_part(words[0], id);
      type.length = SizeReader{shader_.defaults, shader_.values}(words[1]);
      type.is_runtime_sized = module.opcode_of(id) == Op::TypeRuntimeArray;
      type.array_stride = shader_.types[id].stride;
      break;
    case Op::TypeStruct: describe_struct(id, type); break;
    case Op::TypePointer:
    case Op::TypeUntypedPointerKHR:
      type.kind = TypeKind::Reference;
      type.element = index_of(words[1]);
      break;
    case Op::TypeImage:
      type.kind = TypeKind::Image;
      describe_image(id, type);
      break;
    case Op::TypeSampledImage:
      type.kind = TypeKind::SampledImage;
      describe_image(words[0], type);
      break;
    case Op::TypeSampler: type.kind = TypeKind::Sampler; break;
    case Op::TypeAccelerationStructureKHR: type.kind = TypeKind::AccelerationStructure; break;
    case Op::TypeTensorARM:
      type.kind = TypeKind::Tensor;
      type.scalar = scalar_type_of(module, words[0]);
      break;
    default: break;
  }
  return type;
}

void TypeLister::describe_numbers(spv::ResultId id, ReflectedType& type) const {
  const spv::Module& module = shader_.module;
  type.kind = TypeKind::Scalar;
  type.rows = type.columns = 1;
  const bool is_matrix = module.opcode_of(id) == spv::Op::TypeMatrix;
  if (is_matrix) {
    type.columns = clamped_to_32_bits(shader_.types[id].length);
    id = module.operands_of(id)[0];
  }
  if (is_matrix || spv::is_vector_type(module.opcode_of(id))) {
    type.kind = is_matrix ? TypeKind::Matrix : TypeKind::Vector;
    type.rows = clamped_to_32_bits(shader_.types[id].length);
    id = module.operands_of(id)[0];
  }
  type.scalar = scalar_type_of(module, id);
}

void TypeLister::describe_image(spv::ResultId image, ReflectedType& type) const {
  static_assert(word(spv::Dim::SubpassData) == static_cast<spv::Word>(ImageDimension::Subpass));
  const spv::Operands words = shader_.module.operands_of(image);
  const auto dimension = static_cast<ImageDimension>(std::min(words[1], static_cast<spv::Word>(ImageDimension::Other)));
  type.scalar = scalar_type_of(shader_.module, words[0]);
  type.image = {.dimension = dimension,
                .is_arrayed = words[3] != 0,
                .is_multisampled = words[4] != 0,
                .is_shadow = words[2] == 1,
                .is_storage = words[5] == 2 && dimension != ImageDimension::Subpass,
                .format = spv::reflection::vulkan_format_of(spv::ImageFormat{words[6]})};
}

void TypeLister::describe_struct(spv::ResultId id, ReflectedType& type) {
  const spv::reflection::Annotations& annotations = shader_.annotations;
  const spv::Operands members = shader_.module.operands_of(id);
  type.kind = TypeKind::Struct;
  type.name = annotations.name(id);
  for (spv::Word index = 0; index < members.size(); ++index) {
    const spv::reflection::MemberLayout layout = shader_.types.member(id, index);
    type.members.push_back({.name = annotations.name(id, index),
                            .type = index_of_part(members[index], id),
                            .offset = layout.offset.value_or(0),
                            .size = layout.size,
                            .matrix_stride = layout.matrix_stride,
                            .is_row_major = layout.is_row_major,
                            .declared_access = {.reads = !annotations.has(id, spv::Decoration::NonReadable, index),
                                                .writes = !annotations.has(id, spv::Decoration::NonWritable, index)}});
  }
}

}  // namespace glslang_ext::reflection
