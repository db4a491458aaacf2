#include "SPIRV/lower/lowering.h"

namespace glslx::spirv {
namespace {

/// The alignment of an address that lies `distance` bytes, or a multiple of that, past one with `alignment`.
uint32_t alignment_after(uint32_t alignment, uint64_t distance) {
  const uint64_t bits = alignment | distance;
  return static_cast<uint32_t>(bits & (0 - bits));
}

}  // namespace

bool Lowering::has_address(ExprId place) const {
  const VariableId root = program_.locate(place).root;
  return !root || program_.variables[root].storage == Storage::Input || has_address(program_.variables[root]);
}

Place Lowering::variable_place(VariableId id) {
  const Variable& variable = program_.variables[id];
  const bool is_local = variable.storage == Storage::Local || variable.storage == Storage::Parameter;
  // Code that a jump skips is not lowered, and may have held the declaration.
  if (is_local && variables_.get(id) == 0) bind_local(id, 0);
  Place place{.base = is_local ? variables_[id] : global(id),
              .type = variable.type,
              .storage = storage_class(variable),
              .format = variable.format};
  if (stays_in_place(types_, variable)) {
    place.storage = referents_[id].storage;
    place.format = referents_[id].format;
    place.is_nonuniform = variable.is_nonuniform && place.storage == StorageClass::UniformConstant;
  }
  if (!types_[types_.innermost(variable.type)].is_reference()) place.memory = variable.memory;
  if (place.storage == StorageClass::Workgroup && !place.memory.has_any(kCoherence))
    place.memory.add(Memory::WorkgroupCoherent);
  return place;
}

Place Lowering::temporary(TypeId id) {
  const ResultId variable = builder_.add_local(type(id));
  if (types_[types_.innermost(id)].is_reference()) builder_.decorate(variable, Decoration::AliasedPointer);
  return {.base = variable, .type = id};
}

/// Only memory can be indexed at run time. A constant goes into a read-only variable that drivers know as a table.
Place Lowering::spill(Value value) {
  if (!builder_.is_constant(value.id)) {
    Place copy = temporary(value.type);
    store(copy, value);
    return copy;
  }
  ResultId& table = constant_tables_[value.id];
  if (table == 0) {
    table = builder_.add_local(type(value.type), value.id);
    if (target_.has_read_only_locals()) builder_.decorate(table, Decoration::NonWritable);
  }
  return {.base = table, .type = value.type};
}

void Lowering::select_member(Place& place, uint32_t index) {
  const Struct& whole = types_.struct_of(place.type);
  const Member& member = whole.members[index];
  if (whole.is_block()) place.rule = {whole.packing};
  if (place.alignment != 0)
    place.alignment = alignment_after(place.alignment, layouts_.of(place.type, place.rule).offsets[index]);
  place.indices.push_back(builder_.uint_constant(index));
  place.rule = place.rule.for_member(member);
  place.memory.add(member.memory);
  place.type = member.type;
}

void Lowering::select_element(Place& place, Value index, std::optional<uint64_t> known_index) {
  const Type whole = types_[place.type];
  if (place.alignment != 0) {
    // The components of a row-major matrix's column are not neighbours, so each is aligned only as a scalar.
    const bool is_scattered = whole.is_matrix() && place.rule.is_row_major;
    const uint64_t stride = layouts_.of(is_scattered ? whole.element : place.type, place.rule).stride;
    place.alignment = alignment_after(place.alignment, is_scattered ? stride : stride * known_index.value_or(1));
  }
  const bool may_be_huge =
      place.rule.packing != Packing::None && whole.is_array() && known_index.value_or(UINT64_MAX) > INT32_MAX;
  if (may_be_huge && index.type == kUintType && program_.modes.has(Mode::PromoteUint32Indices))
    index = convert(index, kUint64Type);
  place.indices.push_back(builder_.as_index(index.id));
  place.type = whole.element;
}

Place Lowering::place(ExprId id) {
  const Expr expr = program_[id];
  if (expr.kind == ExprKind::Variable) return variable_place(expr.variable());
  const ExprId whole = program_.operand(expr, 0);
  if (expr.kind == ExprKind::Dereference) {
    const Struct& block = types_.struct_of(expr.type);
    return {.base = value(whole).id,
            .type = expr.type,
            .storage = StorageClass::PhysicalStorageBuffer,
            .memory = program_.qualifiers_of_reference(whole),
            .alignment = block.reference_align};
  }

  Place result = place(whole);
  if (expr.kind == ExprKind::Member) {
    select_member(result, expr.payload);
  } else if (expr.kind == ExprKind::Swizzle) {
    result.swizzle = Swizzle(expr.payload);
  } else {
    const ExprId index = program_.operand(expr, 1);
    const bool picks_descriptor = types_.is_block(expr.type) || types_[expr.type].contains.has(Contains::Opaque);
    result.is_nonuniform = result.is_nonuniform || (picks_descriptor && expr.traits.has(ExprTrait::NonUniform));
    select_element(result, value(index), known_bits(index));
  }
  return result;
}

ResultId Lowering::pointer(Place& place) {
  if (place.indices.empty()) return place.base;
  Words operands{place.base};
  operands.append(place.indices);
  place.indices.clear();
  place.base = builder_.emit(Op::AccessChain, builder_.pointer_type(place.storage, pointee_type(place)), operands);
  if (place.is_nonuniform) builder_.decorate(place.base, Decoration::NonUniform);
  return place.base;
}

ResultId Lowering::pointee_type(const Place& place) {
  return place.format == TexelFormat::Unknown ? type(place.type, place.rule) : variable_type(place.type, place.format);
}

/// `coherent`, and built-ins that name no scope, mean this one.
Scope Lowering::device_scope() const { return has_memory_model_ ? Scope::QueueFamily : Scope::Device; }

std::optional<Scope> Lowering::coherence_scope(MemoryQualifiers memory) const {
  if (!has_memory_model_) return std::nullopt;
  if (memory.has(Memory::DeviceCoherent)) return Scope::Device;
  if (memory.has_any({Memory::Coherent, Memory::QueueFamilyCoherent})) return Scope::QueueFamily;
  if (memory.has(Memory::WorkgroupCoherent)) return Scope::Workgroup;
  if (memory.has(Memory::SubgroupCoherent)) return Scope::Subgroup;
  return memory.has(Memory::Volatile) ? std::optional(Scope::QueueFamily) : std::nullopt;
}

Words Lowering::memory_operands(const Place& place, Access access) {
  if (place.memory.empty() && place.alignment == 0) return {};
  // An image's qualifiers are about its texels, not its handle. Nothing can write a push constant.
  if (place.storage == StorageClass::UniformConstant || place.storage == StorageClass::PushConstant) return {};
  Words operands{0};
  if (place.memory.has(Memory::Volatile)) operands[0] |= MemoryAccess::Volatile;
  if (place.memory.has(Memory::NonTemporal)) operands[0] |= MemoryAccess::Nontemporal;
  if (place.memory.has(Memory::NonPrivate) && has_memory_model_) operands[0] |= MemoryAccess::NonPrivatePointer;
  if (place.alignment != 0) {
    operands[0] |= MemoryAccess::Aligned;
    operands.push_back(std::max(place.alignment, largest_scalar_size(types_[place.type])));
  }
  if (const std::optional<Scope> scope = coherence_scope(place.memory)) {
    operands[0] |= MemoryAccess::NonPrivatePointer |
                   (access == Access::Read ? MemoryAccess::MakePointerVisible : MemoryAccess::MakePointerAvailable);
    operands.push_back(builder_.uint_constant(word(*scope)));
  }
  if (operands[0] == 0) operands.clear();
  return operands;
}

}  // namespace glslx::spirv
