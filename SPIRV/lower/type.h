#pragma once

#include <unordered_map>
#include <vector>

#include "SPIRV/lower/context.h"

namespace glslx::spirv {

class ConstantLowering;
class IntrinsicLowering;

/// The SPIR-V type for each of the shader's types, made on first use. An array's length is a constant, and a
/// `spirv_type` may name any, so this and those two parts call each other.
class TypeLowering : LoweringPart {
 public:
  TypeLowering(LoweringContext& context, ConstantLowering& constants, IntrinsicLowering& intrinsics)
      : LoweringPart(context), constants_(constants), intrinsics_(intrinsics) {}

  /// Under a rule, the type has offsets and strides, and `uint` in place of `bool`.
  ResultId of(TypeId id, LayoutRule rule = {});
  /// With the image format, which a tree type lacks.
  ResultId with_format(TypeId id, TexelFormat format);
  /// Gives a member of a struct its order and stride, if it is a matrix or an array of them.
  void decorate_matrix_layout(ResultId type, uint32_t index, TypeId member_type, LayoutRule rule);

  /// The type of a `resourceheap` or `samplerheap` block.
  ResultId heap_block(TypeId block) { return in_heap(block, {}, {}).type; }

 private:
  /// The device decides the size of a descriptor, so these are specialization constants, in bytes.
  struct HeapLayout {
    ResultId type;
    ResultId size;
    ResultId alignment;
  };

  // heap_layout.cpp
  /// `member` is the one that has this type, or an array of it.
  HeapLayout in_heap(TypeId id, LayoutRule rule, const Member& member);
  HeapLayout struct_in_heap(TypeId id, LayoutRule rule);

  // type.cpp
  ResultId new_type(TypeId id, LayoutRule rule);
  ResultId scalar_type_id(Scalar scalar);
  ResultId struct_type(TypeId id, LayoutRule rule);
  ResultId opaque_type(OpaqueType opaque, TexelFormat format);
  void require_workgroup(TypeId matrix);
  ResultId cooperative_type(TypeId id);
  ResultId reference_type(TypeId id);
  void define_references();
  void decorate_member(ResultId type, uint32_t index, const Member& member, LayoutRule rule);

  ConstantLowering& constants_;
  IntrinsicLowering& intrinsics_;
  SideTable<TypeId, ResultId> plain_types_;
  std::unordered_map<uint64_t, ResultId> laid_out_types_;
  std::unordered_map<uint64_t, HeapLayout> structs_in_heaps_;
  std::vector<TypeId> undefined_references_;
  uint32_t depth_ = 0;
};

}  // namespace glslx::spirv
