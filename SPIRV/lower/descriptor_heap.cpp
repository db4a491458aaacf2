// GL_EXT_descriptor_heap. A module has one variable for each of the two heaps, and an array is only a type that an
// access chain lays over one.

#include <utility>
#include "SPIRV/lower/interface.h"
#include "SPIRV/lower/memory.h"
#include "SPIRV/lower/memory_model.h"

namespace glslx::spirv {

ResultId InterfaceLowering::heap_of(const Variable& array) {
  const bool is_sampler = types_.is_opaque(types_[array.type].element, OpaqueKind::Sampler);
  ResultId& heap = is_sampler ? sampler_heap_ : resource_heap_;
  if (heap != 0) return heap;
  constexpr StorageClass kStorage = StorageClass::UniformConstant;
  heap = builder_.add_global(Op::UntypedVariableKHR, builder_.untyped_pointer_type(kStorage), {word(kStorage)});
  if (context_.options.with_names) builder_.name(heap, is_sampler ? "sampler_heap" : "resource_heap");
  builder_.decorate(heap, Decoration::BuiltIn, {word(is_sampler ? BuiltIn::SamplerHeapEXT : BuiltIn::ResourceHeapEXT)});
  if (context_.options.target.lists_all_globals_in_entry_point()) listed_.push_back(heap);
  return heap;
}

ResultId InterfaceLowering::descriptor_type(const Variable& array) {
  if (!types_.is_block(array.type)) return type_ids_.with_format(types_[array.type].element, array.format);
  return builder_.intern(Op::TypeBufferEXT, 0, {word(storage_class(array))});
}

HeapView InterfaceLowering::heap_view(VariableId id) {
  if (const HeapView known = heap_views_.get(id); known.heap != 0) return known;
  const Variable& array = program_.variables[id];
  const ResultId descriptor = descriptor_type(array);
  const Word given = array.heap_stride.value_or(0);
  const ResultId stride = given != 0 ? builder_.uint_constant(given)
                                     : builder_.intern(Op::ConstantSizeOfEXT, type_ids_.of(kUintType), {descriptor});
  const ResultId length = constants_.extent(types_.length(array.type));
  HeapView view{global(id), length != 0 ? builder_.add_global(Op::TypeArray, 0, {descriptor, length})
                                        : builder_.add_global(Op::TypeRuntimeArray, 0, {descriptor})};
  name(view.type, array.name);
  module_.append(Section::Annotations, Op::DecorateId, 0, 0, {view.type, word(Decoration::ArrayStrideIdEXT), stride});

  // The members of a block have its qualifiers already.
  const MemoryQualifiers memory = types_.is_block(array.type) ? MemoryQualifiers() : array.memory;
  for (const Decoration decoration : memory_decorations(program_, array.type, memory)) {
    if (!std::exchange(view.is_wrapped, true)) {
      view.type = builder_.struct_type({view.type});
      builder_.decorate(view.type, Decoration::Block);
      builder_.decorate_member(view.type, 0, Decoration::Offset, {0});
    }
    builder_.decorate_member(view.type, 0, decoration);
  }
  return heap_views_[id] = view;
}

ResultId MemoryLowering::pointer_into_heap(const Place& descriptor) {
  Words operands{descriptor.view.type, descriptor.view.heap};
  if (descriptor.view.is_wrapped) operands.push_back(builder_.uint_constant(0));
  operands.append(descriptor.indices);
  const ResultId chain =
      builder_.emit(Op::UntypedAccessChainKHR, builder_.untyped_pointer_type(StorageClass::UniformConstant), operands);
  if (descriptor.is_nonuniform) builder_.decorate(chain, Decoration::NonUniform);
  return chain;
}

void MemoryLowering::enter_buffer(Place& descriptor) {
  const ResultId type = builder_.pointer_type(descriptor.storage, pointee_type(descriptor));
  descriptor.base = builder_.emit(Op::BufferPointerEXT, type, {pointer_into_heap(descriptor)});
  descriptor.indices.clear();
  descriptor.view = {};
  if (descriptor.storage != StorageClass::StorageBuffer) return;
  for (const Decoration decoration : memory_decorations(program_, descriptor.type, descriptor.memory)) {
    if (decoration == Decoration::NonWritable || decoration == Decoration::NonReadable)
      builder_.decorate(descriptor.base, decoration);
  }
}

}  // namespace glslx::spirv
