#pragma once

#include <algorithm>

#include "SPIRV/lower/value.h"
#include "SPIRV/module/module.h"
#include "glslang-ext/tree/declarations.h"
#include "glslang-ext/tree/layout.h"
#include "glslang-ext/tree/operation.h"

namespace glslx::spirv {

/// How an array or a block is laid over a heap, whose variable has no type.
struct HeapView {
  ResultId heap = 0;  ///< Zero for what is in no heap.
  ResultId type = 0;
  bool is_wrapped = false;  ///< The array is the one member of `type`, which gives it memory qualifiers.
  bool has_offset = false;  ///< The first index of a place is the distance in bytes from the start of the heap.
};

/// An l-value whose indices are evaluated, so that it can be read and written any number of times.
struct Place {
  /// For an address of which a rule promises more than its declaration does.
  void assume_alignment(uint32_t promised) {
    if (alignment != 0) alignment = std::max(alignment, promised);
  }

  ResultId base = 0;
  SmallVector<ResultId, 4> indices{};
  TypeId type{};  ///< Of what the indices reach, before any swizzle.
  StorageClass storage = StorageClass::Function;
  TexelFormat format = TexelFormat::Unknown;
  LayoutRule rule{};
  MemoryQualifiers memory{};
  ResultId last_index = 0;  ///< Of the element or component. It stays when `indices` become a pointer.
  uint32_t alignment = 0;   ///< Known, and needed, only behind a reference.
  HeapView view{};
  Swizzle swizzle{};
  bool is_nonuniform = false;
  bool is_value = false;                ///< `base` is no pointer, but an acceleration structure that no variable holds.
  bool is_in_row_major_matrix = false;  ///< It is a column of one, or a component.
  bool has_inverted_y = false;          ///< It is a mesh's position or a component of one, and memory holds Y negated.
};

/// Whether a parameter points at the argument itself, and not at a copy.
inline bool stays_in_place(const Types& types, const Variable& variable) {
  return variable.storage == Storage::Parameter &&
         (variable.is_by_reference || types[variable.type].contains.has(Contains::Opaque));
}

/// SPIR-V lets a function take only the pointer that a declaration gives, or that of one descriptor.
inline bool can_pass_pointer(const Place& place) {
  return place.storage == StorageClass::UniformConstant ||
         (place.indices.empty() && place.storage != StorageClass::Output &&
          place.storage != StorageClass::TileAttachmentQCOM);
}

/// In bytes: what Vulkan demands of the address of a tensor or a cooperative vector, and at most of a matrix.
inline constexpr uint32_t kCooperativeAlignment = 16;

enum class Access : uint8_t { Read, Write };

}  // namespace glslx::spirv
