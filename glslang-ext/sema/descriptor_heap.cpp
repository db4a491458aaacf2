#include "glslang-ext/sema/descriptor_heap.h"

namespace glslx {

bool place_in_heap(Sema& sema, const Qualifiers& qualifiers, Variable& resource) {
  if (!qualifiers.has(Qualifier::Heap)) {
    const Qualifier stray = qualifiers.has(Qualifier::HeapStride) ? Qualifier::HeapStride : Qualifier::HeapOffset;
    if (!qualifiers.has(stray)) return false;
    if (!qualifiers.has_error())
      sema.report(Diag::NeedsHeapQualifier, qualifiers.range(stray), {qualifiers.range(stray)});
    return true;
  }
  resource.heap_stride = qualifiers.value(Qualifier::HeapStride).value_or(0);
  // The heap decides the length of an array without a size, and the indices do not.
  resource.is_indexed_at_run_time = true;
  if (resource.type == kErrorType || qualifiers.has_error()) return true;

  // Such an array has no variable of its own to decorate.
  constexpr QualifierSet kExcluded{Qualifier::Set, Qualifier::Binding, Qualifier::Decorate, Qualifier::DecorateId};
  qualifiers.allow_only(sema, QualifierSet::all() - kExcluded, "an array in a descriptor heap");
  const TypeId element = sema.types.innermost(resource.type);
  if (!sema.types[resource.type].is_array()) {
    sema.report(Diag::HeapNeedsArray, resource.range);
  } else if (sema.types.is_opaque(element, OpaqueKind::CombinedSampler)) {
    sema.report(Diag::CombinedSamplerInHeap, resource.range, {element});
  }
  return true;
}

}  // namespace glslx
