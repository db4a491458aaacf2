// Descriptor heaps. A module has one variable for each of the two, and an array or a block is only a type that an
// access chain lays over one.

#include <utility>
#include "SPIRV/lower/interface.h"
#include "SPIRV/lower/memory.h"
#include "SPIRV/lower/memory_model.h"

namespace glslx::spirv {

ResultId InterfaceLowering::heap_of(const Variable& variable) {
  const bool is_sampler = variable.storage == Storage::SamplerHeap ||
                          types_.is_opaque(types_.innermost(variable.type), OpaqueKind::Sampler);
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
  HeapView view{.heap = global(id), .has_offset = static_cast<bool>(array.heap_offset)};
  if (is_heap(array.storage)) {
    view.type = type_ids_.heap_block(array.type);
    return heap_views_[id] = view;
  }
  const ResultId descriptor = descriptor_type(array);
  const Word given = array.heap_stride.value_or(0);
  const ResultId stride = given != 0 ? builder_.uint_constant(given) : builder_.descriptor_size(descriptor);
  const ResultId length = constants_.extent(types_.length(array.type));
  view.type = builder_.descriptor_array_type(descriptor, length, stride);
  name(view.type, array.name);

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

ResultId MemoryLowering::pointer_into_heap(const Place& place) {
  const ResultId untyped = builder_.untyped_pointer_type(StorageClass::UniformConstant);
  ResultId start = place.view.heap;
  if (place.view.has_offset) {
    const ResultId bytes = builder_.array_type(builder_.int_type(8, false), 0, 1);
    start = builder_.emit(Op::UntypedAccessChainKHR, untyped, {bytes, start, place.indices[0]});
  }
  Words operands{place.view.type, start};
  if (place.view.is_wrapped) operands.push_back(builder_.uint_constant(0));
  operands.append(List<ResultId>(place.indices).subspan(place.view.has_offset ? 1 : 0));
  const ResultId chain = builder_.emit(Op::UntypedAccessChainKHR, untyped, operands);
  if (place.is_nonuniform) builder_.decorate(chain, Decoration::NonUniform);
  return chain;
}

Place MemoryLowering::enter_buffer(const Place& descriptor, TypeId block) {
  const Struct& declared = types_.struct_of(block);
  const StorageClass storage =
      declared.storage == Storage::Buffer ? StorageClass::StorageBuffer : StorageClass::Uniform;
  const ResultId type = builder_.pointer_type(storage, type_ids_.of(block));
  const ResultId pointer = builder_.emit(Op::BufferPointerEXT, type, {pointer_into_heap(descriptor)});
  if (storage == StorageClass::StorageBuffer) {
    for (const Decoration decoration : memory_decorations(program_, block, descriptor.memory))
      builder_.decorate(pointer, decoration);
  }
  return {.base = pointer,
          .type = block,
          .storage = storage,
          .memory = descriptor.memory,
          .is_nonuniform = descriptor.is_nonuniform};
}

}  // namespace glslx::spirv
