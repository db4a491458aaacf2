#include "SPIRV/lower/float_encoding.h"
#include "SPIRV/lower/lowering.h"

namespace glslx::spirv {
namespace {

constexpr ImageFormat kImageFormats[] = {
    ImageFormat::Unknown,
#define FORMAT(qualifier, name, texel, is_in_es) ImageFormat::name,
#include "glslang-ext/tree/image_format.def"
#undef FORMAT
};

}  // namespace

ResultId Lowering::type(TypeId id, LayoutRule rule) {
  if (rule.packing != Packing::None) {
    const Type shape = types_[id];
    if (shape.is_scalar_or_vector() && shape.scalar == Scalar::Bool) id = vector_type(Scalar::Uint32, shape.rows);
    if (!shape.is_aggregate()) rule = {};
  }
  // The recursion below may move the table, so the slot is looked up again to fill it.
  const auto slot = [&]() -> ResultId& {
    return rule.packing == Packing::None ? plain_types_[id] : laid_out_types_[layouts_.key(id, rule)];
  };
  if (const ResultId known = slot()) return known;

  ++type_depth_;
  const ResultId made = new_type(id, rule);
  slot() = made;
  if (type_depth_ == 1) define_references();
  --type_depth_;
  return made;
}

ResultId Lowering::new_type(TypeId id, LayoutRule rule) {
  const Type shape = types_[id];
  switch (shape.kind) {
    case TypeKind::Scalar: return scalar_type_id(shape.scalar);
    case TypeKind::Vector: return builder_.vector_type(type(shape.element), shape.rows);
    case TypeKind::Matrix: return builder_.matrix_type(type(shape.element), shape.columns);
    case TypeKind::Array: {
      const ResultId element = type(shape.element, rule);
      const uint64_t stride = rule.packing == Packing::None ? 0 : layouts_.of(id, rule).stride;
      return builder_.array_type(element, extent(types_.length(id)), static_cast<Word>(stride));
    }
    case TypeKind::Struct: return struct_type(id, rule);
    case TypeKind::Reference: return reference_type(id);
    case TypeKind::Opaque: return opaque_type(types_.opaque_of(id), TexelFormat::Unknown);
    case TypeKind::Intrinsic: return intrinsic_type(id);
    case TypeKind::CoopVector:
      return builder_.intern(Op::TypeVectorIdEXT, 0, {type(shape.element), extent(types_.length(id))});
    case TypeKind::CoopMatrix:
    case TypeKind::TensorLayout:
    case TypeKind::TensorView: return cooperative_type(id);
    default: return builder_.void_type();
  }
}

ResultId Lowering::scalar_type_id(Scalar scalar) {
  if (scalar == Scalar::Bool) return builder_.bool_type();
  if (is_integer(scalar)) return builder_.int_type(bits_of(scalar), is_signed(scalar));
  return builder_.float_type(bits_of(scalar), encoding_of(scalar));
}

ResultId Lowering::opaque_type(OpaqueType opaque, TexelFormat format) {
  if (opaque.kind == OpaqueKind::Sampler) return builder_.intern(Op::TypeSampler, 0, {});
  static_assert(word(ImageDim::Buffer) == word(Dim::Buffer));
  const Word sampled = opaque.kind == OpaqueKind::Image ? 2 : 1;
  const ResultId image = builder_.intern(
      Op::TypeImage, 0,
      {type(scalar_type(opaque.texel)), word(opaque.dim), word(opaque.is_shadow), word(opaque.is_arrayed),
       word(opaque.is_multisampled), sampled, word(kImageFormats[word(format)])});
  // SPIR-V has no sampled image of a texel buffer.
  const bool is_combined = opaque.kind == OpaqueKind::CombinedSampler && opaque.dim != ImageDim::Buffer;
  return is_combined ? builder_.intern(Op::TypeSampledImage, 0, {image}) : image;
}

/// A block may hold references to itself, so the pointer is only announced here and defined once its users are.
ResultId Lowering::reference_type(TypeId id) {
  const ResultId pointer = module_.new_id();
  module_.append(Section::Globals, Op::TypeForwardPointer, 0, 0, {pointer, word(StorageClass::PhysicalStorageBuffer)});
  undefined_references_.push_back(id);
  return pointer;
}

void Lowering::define_references() {
  while (!undefined_references_.empty()) {
    const TypeId reference = undefined_references_.back();
    undefined_references_.pop_back();
    const ResultId block = type(types_[reference].element);
    module_.append(Section::Globals, Op::TypePointer, 0, plain_types_[reference],
                   {word(StorageClass::PhysicalStorageBuffer), block});
  }
}

ResultId Lowering::struct_type(TypeId id, LayoutRule rule) {
  const Struct& declared = types_.struct_of(id);
  if (declared.is_block()) rule = {declared.packing};
  Words members;
  for (const Member& member : declared.members) members.push_back(type(member.type, rule.for_member(member)));
  const ResultId made = builder_.struct_type(members);
  name(made, declared.name);

  if (declared.is_block()) {
    const bool is_old_style = declared.storage == Storage::Buffer && !program_.uses_storage_buffer_class();
    builder_.decorate(made, is_old_style ? Decoration::BufferBlock : Decoration::Block);
  }
  for (uint32_t index = 0; index < declared.members.size(); ++index) {
    const Member& member = declared.members[index];
    if (rule.packing != Packing::None) {
      builder_.decorate_member(made, index, Decoration::Offset,
                               {static_cast<Word>(layouts_.of(id, rule).offsets[index])});
    }
    decorate_member(made, index, member, rule.for_member(member));
    if (declared.storage != Storage::Buffer) continue;
    for (const Decoration decoration : memory_decorations(id, member.memory))
      builder_.decorate_member(made, index, decoration);
  }
  return made;
}

void Lowering::decorate_member(ResultId type, uint32_t index, const Member& member, LayoutRule rule) {
  if (options_.with_names) builder_.name_member(type, index, program_.names[member.name]);
  decorate(type, program_.intrinsic_lists[member.decorations], index);
  if (is_relaxed(member.precision)) builder_.decorate_member(type, index, Decoration::RelaxedPrecision);
  const TypeId element = types_.innermost(member.type);
  if (rule.packing == Packing::None || !types_[element].is_matrix()) return;
  builder_.decorate_member(type, index, rule.is_row_major ? Decoration::RowMajor : Decoration::ColMajor);
  builder_.decorate_member(type, index, Decoration::MatrixStride,
                           {static_cast<Word>(layouts_.of(element, rule).stride)});
}

SmallVector<Decoration> Lowering::memory_decorations(TypeId resource, MemoryQualifiers memory) const {
  if (types_.is_block(resource) && types_.struct_of(types_.innermost(resource)).is_read_back)
    memory.remove(Memory::WriteOnly);
  SmallVector<Decoration> decorations;
  if (memory.has(Memory::ReadOnly)) decorations.push_back(Decoration::NonWritable);
  if (memory.has(Memory::WriteOnly)) decorations.push_back(Decoration::NonReadable);
  if (memory.has(Memory::Restrict)) decorations.push_back(Decoration::Restrict);
  // The Vulkan memory model says these on each access instead.
  if (has_memory_model_) return decorations;
  if (memory.has(Memory::Volatile)) decorations.push_back(Decoration::Volatile);
  if (memory.has_any(kCoherence | Memory::Volatile)) decorations.push_back(Decoration::Coherent);
  return decorations;
}

}  // namespace glslx::spirv
