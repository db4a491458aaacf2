#pragma once

#include "SPIRV/rewrite/editor.h"

namespace glslx::spirv {

/// The access chains that lead to a pointer, as one.
struct PointerPath {
  ResultId root = 0;
  Words indices;
  Words containers;            ///< The type that each index goes into.
  bool is_nonuniform = false;  ///< Whether lanes may pick different descriptors.

  bool has_integer_indices(const Module& module) const;
};

PointerPath follow_pointer(const Module& module, const Attachments& attachments, ResultId pointer);

/// Emits how many bytes a path into memory with an explicit layout leads from the start of its block.
ResultId byte_offset(Editor& editor, const PointerPath& path);

/// The variable or parameter behind a pointer.
ResultId root_of(const Module& module, ResultId pointer);

/// Memory operands that promise no more alignment than so many bytes.
Words aligned_to(Words memory, Word bytes);

/// The bytes of a scalar or vector type. Zero for any other.
Word packed_size(const Module& module, ResultId type);

}  // namespace glslx::spirv
