#pragma once

#include "glslang-ext/sema/qualifier.h"
#include "glslang-ext/sema/sema.h"

namespace glslx {

inline constexpr QualifierSet kHeapQualifiers{Qualifier::Heap, Qualifier::HeapStride, Qualifier::HeapOffset};

/// Makes a resource a view of a descriptor heap if its qualifiers ask for that. True if they do, rightly or not.
bool place_in_heap(Sema& sema, const Qualifiers& qualifiers, Variable& resource);

}  // namespace glslx
