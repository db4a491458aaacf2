#include "SPIRV/lower/type.h"

#include "SPIRV/lower/constant.h"
#include "SPIRV/lower/float_encoding.h"
#include "SPIRV/lower/intrinsic.h"
#include "SPIRV/lower/memory_model.h"
#include "SPIRV/lower/slot.h"
#include "SPIRV/matrix/emit.h"

namespace glslx::spirv {
namespace {

constexpr ImageFormat kImageFormats[] = {
    ImageFormat::Unknown,
#define FORMAT(qualifier, name, texel, is_in_es) ImageFormat::name,
#include "glslang-ext/tree/image_format.def"
#undef FORMAT
};

}  // namespace

ResultId TypeLowering::of(TypeId id, LayoutRule rule) {
  if (rule.has_offsets()) {
    const Type shape = types_[id];
    if (shape.has_components() && shape.scalar == Scalar::Bool) id = types_.with_scalar(id, Scalar::Uint32);
    if (!shape.is_aggregate()) rule = {};
  }
  // The recursion below may move the table, so the slot is looked up again to fill it.
  const auto slot = [&]() -> ResultId& {
    return rule.has_offsets() ? laid_out_types_[context_.layouts.key(id, rule)] : plain_types_[id];
  };
  if (const ResultId known = slot()) return known;

  ++depth_;
  const ResultId made = new_type(id, rule);
  slot() = made;
  if (depth_ == 1) define_references();
  --depth_;
  return made;
}

ResultId TypeLowering::with_format(TypeId id, TexelFormat format) {
  if (format == TexelFormat::Unknown) return of(id);
  if (!types_[id].is_array()) return opaque_type(types_.opaque_of(id), format);
  const ResultId element = with_format(types_[id].element, format);
  return builder_.array_type(element, constants_.extent(types_.length(id)));
}

ResultId TypeLowering::new_type(TypeId id, LayoutRule rule) {
  const Type shape = types_[id];
  switch (shape.kind) {
    case TypeKind::Scalar: return scalar_type_id(shape.scalar);
    case TypeKind::Vector: return builder_.vector_type(of(shape.element), shape.rows);
    case TypeKind::Matrix: return builder_.matrix_type(of(shape.element), shape.columns);
    case TypeKind::Array: {
      const ResultId element = of(shape.element, rule);
      const uint64_t stride = rule.has_offsets() ? context_.layouts.of(id, rule).stride : 0;
      return builder_.array_type(element, constants_.extent(types_.length(id)), static_cast<Word>(stride));
    }
    case TypeKind::Struct: return struct_type(id, rule);
    case TypeKind::Reference: return reference_type(id);
    case TypeKind::Opaque: return opaque_type(types_.opaque_of(id), TexelFormat::Unknown);
    case TypeKind::BufferDescriptor: {
      const bool is_buffer = types_.struct_of(types_.described_block(id)).storage == Storage::Buffer;
      return builder_.intern(Op::TypeBufferEXT, 0,
                             {word(is_buffer ? StorageClass::StorageBuffer : StorageClass::Uniform)});
    }
    case TypeKind::StorageTensor:
      return builder_.intern(Op::TypeTensorARM, 0,
                             {of(scalar_type(shape.scalar)), constants_.extent(types_.parameters(id)[0])});
    case TypeKind::Intrinsic: return intrinsics_.type(id);
    case TypeKind::LongVector:
      if (const std::optional<uint32_t> count = types_.part_count(id))
        return builder_.vector_type(of(shape.element), *count);
      // The type alone would be taken for a cooperative vector.
      module_.require(Capability::LongVectorEXT);
      [[fallthrough]];
    case TypeKind::CoopVector:
      return builder_.intern(Op::TypeVectorIdEXT, 0, {of(shape.element), constants_.extent(types_.length(id))});
    case TypeKind::CoopMatrix:
    case TypeKind::TensorLayout:
    case TypeKind::TensorView: return cooperative_type(id);
    case TypeKind::Void:
    case TypeKind::Error:
    case TypeKind::String:
    case TypeKind::Function: break;
  }
  return builder_.void_type();
}

ResultId TypeLowering::scalar_type_id(Scalar scalar) {
  if (scalar == Scalar::Bool) return builder_.bool_type();
  if (is_integer(scalar)) return builder_.int_type(bits_of(scalar), is_signed(scalar));
  return builder_.float_type(bits_of(scalar), encoding_of(scalar));
}

ResultId TypeLowering::opaque_type(OpaqueType opaque, TexelFormat format) {
  if (opaque.kind == OpaqueKind::Sampler) return builder_.intern(Op::TypeSampler, 0, {});
  if (opaque.kind == OpaqueKind::RayQuery) return builder_.intern(Op::TypeRayQueryKHR, 0, {});
  if (opaque.kind == OpaqueKind::HitObject) return builder_.intern(Op::TypeHitObjectEXT, 0, {});
  if (opaque.kind == OpaqueKind::HitObjectNv) return builder_.intern(Op::TypeHitObjectNV, 0, {});
  if (opaque.kind == OpaqueKind::AccelerationStructure) return builder_.intern(Op::TypeAccelerationStructureKHR, 0, {});
  static_assert(word(ImageDim::Subpass) == word(Dim::SubpassData));
  const Word dim = opaque.dim == ImageDim::TileImage ? word(Dim::TileImageDataEXT)
                   : opaque.is_external()            ? word(Dim::Dim2D)
                                                     : word(opaque.dim);
  const Word sampled = opaque.kind == OpaqueKind::Image || opaque.kind == OpaqueKind::Attachment ? 2 : 1;
  const ResultId image =
      builder_.intern(Op::TypeImage, 0,
                      {of(scalar_type(opaque.sampled_scalar())), dim, word(opaque.is_shadow), word(opaque.is_arrayed),
                       word(opaque.is_multisampled), sampled, word(kImageFormats[word(format)])});
  const bool is_combined = opaque.kind == OpaqueKind::CombinedSampler &&
                           (opaque.dim != ImageDim::Buffer || context_.options.target.has_sampled_texel_buffers());
  return is_combined ? builder_.intern(Op::TypeSampledImage, 0, {image}) : image;
}

void TypeLowering::require_workgroup(TypeId matrix) {
  if (kWorkgroupStages.has(program_.entry_point.stage)) return;
  const auto first = std::ranges::find(program_.exprs, matrix, &Expr::type);
  const SourceRange range =
      first != program_.exprs.end() ? first->range : program_.functions[program_.entry_point.function].range;
  context_.diagnostics.report(Diag::WrongStage, range, {"a matrix of workgroup scope", describe(kWorkgroupStages)});
}

ResultId TypeLowering::cooperative_type(TypeId id) {
  if (types_[id].is_coop_matrix()) {
    const CoopMatrix matrix = types_.coop_matrix_of(id);
    if (matrix.scope == Extent::literal(word(Scope::Workgroup))) require_workgroup(id);
    return cooperative_matrix_type(
        builder_, {matrix.dialect, of(types_[id].element), constants_.extent(matrix.scope),
                   constants_.extent(matrix.rows), constants_.extent(matrix.columns), constants_.extent(matrix.use)});
  }
  const bool is_view = types_[id].kind == TypeKind::TensorView;
  Words operands;
  for (const Extent parameter : SmallVector<Extent>(types_.parameters(id))) {
    const bool is_flag = is_view && operands.size() == 1 && parameter.is_literal();
    operands.push_back(is_flag ? builder_.bool_constant(parameter != Extent::literal(0))
                               : constants_.extent(parameter));
  }
  return builder_.intern(is_view ? Op::TypeTensorViewNV : Op::TypeTensorLayoutNV, 0, operands);
}

/// A block may hold references to itself, so the pointer is only announced here and defined once its users are.
ResultId TypeLowering::reference_type(TypeId id) {
  const ResultId pointer = module_.new_id();
  module_.append(Section::Globals, Op::TypeForwardPointer, 0, 0, {pointer, word(StorageClass::PhysicalStorageBuffer)});
  undefined_references_.push_back(id);
  return pointer;
}

void TypeLowering::define_references() {
  while (!undefined_references_.empty()) {
    const TypeId reference = undefined_references_.back();
    undefined_references_.pop_back();
    const ResultId block = of(types_[reference].element);
    module_.append(Section::Globals, Op::TypePointer, 0, plain_types_[reference],
                   {word(StorageClass::PhysicalStorageBuffer), block});
  }
}

ResultId TypeLowering::struct_type(TypeId id, LayoutRule rule) {
  const Struct& declared = types_.struct_of(id);
  if (declared.is_block()) rule = {declared.packing};
  Words members;
  for (const Member& member : declared.members) members.push_back(of(member.type, rule.for_member(member)));
  const ResultId made = builder_.struct_type(members);
  name(made, declared.name);

  if (declared.is_block()) {
    const bool is_old_style = declared.storage == Storage::Buffer && !uses_storage_buffer_class();
    builder_.decorate(made, is_old_style ? Decoration::BufferBlock : Decoration::Block);
  }
  if (declared.record_of) {
    builder_.decorate(made, declared.record_of == OpaqueKind::HitObject ? Decoration::HitObjectShaderRecordBufferEXT
                                                                        : Decoration::HitObjectShaderRecordBufferNV);
  }
  for (uint32_t index = 0; index < declared.members.size(); ++index) {
    const Member& member = declared.members[index];
    if (rule.has_offsets()) {
      builder_.decorate_member(made, index, Decoration::Offset,
                               {static_cast<Word>(context_.layouts.of(id, rule).offsets[index])});
    }
    decorate_member(made, index, member, rule.for_member(member));
    if (declared.storage != Storage::Buffer) continue;
    for (const Decoration decoration : memory_decorations(program_, id, member.memory))
      builder_.decorate_member(made, index, decoration);
  }
  return made;
}

void TypeLowering::decorate_member(ResultId type, uint32_t index, const Member& member, LayoutRule rule) {
  if (context_.options.with_names && member.handle) {
    // Upstream marks it so, and engines that reflect the block go by that.
    builder_.name_member(type, index, std::string("/*").append(program_.names[member.name]).append("*/"));
  } else if (context_.options.with_names) {
    builder_.name_member(type, index, program_.names[member.name]);
  }
  intrinsics_.decorate(type, program_.intrinsic_lists[member.decorations], index);
  for_each_decoration(member.slot, [&](Decoration decoration, List<Word> operands) {
    builder_.decorate_member(type, index, decoration, operands);
  });
  if (member.builtin) builder_.decorate_member(type, index, Decoration::BuiltIn, {word(builtin_of(member.builtin))});
  if (is_relaxed(member.precision)) builder_.decorate_member(type, index, Decoration::RelaxedPrecision);
  if (rule.has_offsets()) decorate_matrix_layout(type, index, member.type, rule);
}

void TypeLowering::decorate_matrix_layout(ResultId type, uint32_t index, TypeId member_type, LayoutRule rule) {
  const TypeId element = types_.innermost(member_type);
  if (!types_[element].is_matrix()) return;
  builder_.decorate_member(type, index, rule.is_row_major ? Decoration::RowMajor : Decoration::ColMajor);
  builder_.decorate_member(type, index, Decoration::MatrixStride,
                           {static_cast<Word>(context_.layouts.of(element, rule).stride)});
}

}  // namespace glslx::spirv
