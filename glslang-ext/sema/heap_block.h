#pragma once

#include "glslang-ext/sema/declaration.h"
#include "glslang-ext/sema/qualifier.h"
#include "glslang-ext/sema/sema.h"

namespace glslx {

// The rules of GL_EXT_structured_descriptor_heap: `resourceheap` and `samplerheap` blocks, and buffer types.

inline bool is_heap_block(const Qualifiers& block) {
  return block.has(Qualifier::ResourceHeap) || block.has(Qualifier::SamplerHeap);
}
void check_heap_block_qualifiers(Sema& sema, const Qualifiers& qualifiers, Storage heap);
void qualify_heap_member(Sema& sema, Storage heap, const Qualifiers& qualifiers, Member& member);
/// The value of `heap_offset`, if the block has one.
ExprId heap_offset(Sema& sema, const Qualifiers& qualifiers);
/// The block that the place of a descriptor gives access to.
ExprId described_buffer(Sema& sema, ExprId descriptor);

}  // namespace glslx
