#include <algorithm>

#include "SPIRV/lower/memory.h"
#include "SPIRV/lower/memory_model.h"
#include "SPIRV/module/opcodes.h"

namespace glslx::spirv {
namespace {

/// The alignment of an address that lies `distance` bytes, or a multiple of that, past one with `alignment`.
uint32_t alignment_after(uint32_t alignment, uint64_t distance) {
  const uint64_t bits = alignment | distance;
  return static_cast<uint32_t>(bits & (0 - bits));
}

}  // namespace

Place MemoryLowering::temporary(TypeId id) {
  const ResultId variable = builder_.add_local(type_ids_.of(id));
  if (types_[types_.innermost(id)].is_reference()) builder_.decorate(variable, Decoration::AliasedPointer);
  return {.base = variable, .type = id};
}

Place MemoryLowering::spill(Value value) {
  if (!builder_.is_constant(value.id)) {
    Place copy = temporary(value.type);
    store(copy, value);
    return copy;
  }
  ResultId& table = constant_tables_[value.id];
  if (table == 0) {
    table = builder_.add_local(type_ids_.of(value.type), value.id);
    if (context_.options.target.has_read_only_locals()) builder_.decorate(table, Decoration::NonWritable);
  }
  return {.base = table, .type = value.type};
}

void MemoryLowering::select_member(Place& place, uint32_t index) {
  const Struct& whole = types_.struct_of(place.type);
  const Member& member = whole.members[index];
  if (whole.is_block()) place.rule = {whole.packing};
  if (place.alignment != 0)
    place.alignment = alignment_after(place.alignment, context_.layouts.of(place.type, place.rule).offsets[index]);
  place.indices.push_back(builder_.uint_constant(index));
  place.rule = place.rule.for_member(member);
  place.memory.add(member.memory);
  place.format = member.format;
  place.type = member.type;
}

void MemoryLowering::select_element(Place& place, Value index, std::optional<uint64_t> known_index) {
  const Type whole = types_[place.type];
  const bool is_scattered = whole.is_matrix() && place.rule.is_row_major;
  place.is_in_row_major_matrix |= is_scattered;
  if (place.alignment != 0) {
    // The components of a row-major matrix's column are not neighbours, so each is aligned only as a scalar.
    const uint64_t stride = context_.layouts.of(is_scattered ? whole.element : place.type, place.rule).stride;
    place.alignment = alignment_after(place.alignment, is_scattered ? stride : stride * known_index.value_or(1));
  }
  const bool may_be_huge = place.rule.has_offsets() && whole.is_array() && known_index.value_or(UINT64_MAX) > INT32_MAX;
  if (may_be_huge && index.type == kUintType && program_.modes.has(Mode::PromoteUint32Indices))
    index = ops_.convert(index, kUint64Type);
  place.last_index = builder_.as_index(index.id);
  place.indices.push_back(place.last_index);
  place.type = whole.element;
}

ResultId MemoryLowering::pointer(Place& place) {
  if (place.indices.empty()) return place.base;
  if (place.view.heap != 0) return pointer_into_heap(place);
  Words operands{place.base};
  operands.append(place.indices);
  const ResultId chain =
      builder_.emit(Op::AccessChain, builder_.pointer_type(place.storage, pointee_type(place)), operands);
  if (place.is_nonuniform) builder_.decorate(chain, Decoration::NonUniform);
  // Further chains start from this one, unless Vulkan allows only a load or a store of it (VUID 04709).
  if (!place.is_in_row_major_matrix) {
    place.base = chain;
    place.indices.clear();
  }
  return chain;
}

ResultId MemoryLowering::texel_pointer(const Place& image, TypeId texel, ResultId handle, List<ResultId> address) {
  const bool is_untyped = image.view.heap != 0;
  const ResultId type = is_untyped ? builder_.untyped_pointer_type(StorageClass::Image)
                                   : builder_.pointer_type(StorageClass::Image, type_ids_.of(texel));
  Words operands;
  if (is_untyped) operands.push_back(pointee_type(image));
  operands.push_back(handle);
  operands.append(address);
  const ResultId pointer =
      builder_.emit(is_untyped ? Op::UntypedImageTexelPointerEXT : Op::ImageTexelPointer, type, operands);
  if (image.is_nonuniform) builder_.decorate(pointer, Decoration::NonUniform);
  return pointer;
}

ResultId MemoryLowering::pointee_type(const Place& place) {
  return place.format == TexelFormat::Unknown ? type_ids_.of(place.type, place.rule)
                                              : type_ids_.with_format(place.type, place.format);
}

Words MemoryLowering::access_operands(const Place& place, Access access) {
  if (place.memory.empty() && place.alignment == 0) return {};
  // An image's qualifiers are about its texels, not its handle. Nothing can write a push constant or a record.
  if (holds_handles(place.storage) || place.storage == StorageClass::PushConstant ||
      place.storage == StorageClass::ShaderRecordBufferKHR)
    return {};
  // No other invocation shares an input.
  if (place.storage == StorageClass::Input) return {MemoryAccess::Volatile};
  Words operands{0};
  if (place.memory.has(Memory::Volatile)) operands[0] |= MemoryAccess::Volatile;
  if (place.memory.has(Memory::NonTemporal)) operands[0] |= MemoryAccess::Nontemporal;
  if (place.memory.has(Memory::NonPrivate) && has_vulkan_memory_model(program_))
    operands[0] |= MemoryAccess::NonPrivatePointer;
  if (place.alignment != 0) {
    operands[0] |= MemoryAccess::Aligned;
    operands.push_back(std::max(place.alignment, largest_scalar_size(types_[place.type])));
  }
  if (const std::optional<Scope> scope = coherence_scope(program_, place.memory)) {
    operands[0] |= MemoryAccess::NonPrivatePointer |
                   (access == Access::Read ? MemoryAccess::MakePointerVisible : MemoryAccess::MakePointerAvailable);
    operands.push_back(builder_.uint_constant(word(*scope)));
  }
  if (operands[0] == 0) operands.clear();
  return operands;
}

}  // namespace glslx::spirv
