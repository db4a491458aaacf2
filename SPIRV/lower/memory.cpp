#include "SPIRV/lower/lowering.h"

// Loads and stores. Values never have a layout, so these convert from and to the form that a block gives them.

namespace glslx::spirv {
namespace {

constexpr uint32_t kLongestUnrolledArray = 16;

enum class Transfer : uint8_t { Plain, BoolAsUint, CopyLogical, ByParts };

Transfer transfer_for(const Place& place, const Type& type, Target target) {
  if (place.rule.packing == Packing::None) return Transfer::Plain;
  const bool has_bool = type.scalars.has(Scalar::Bool);
  if (!type.is_aggregate()) return has_bool ? Transfer::BoolAsUint : Transfer::Plain;
  return target.has_copy_logical() && !has_bool ? Transfer::CopyLogical : Transfer::ByParts;
}

}  // namespace

ResultId Lowering::load_whole(Place& place) {
  Words operands{pointer(place)};
  operands.append(memory_operands(place, Access::Read));
  const ResultId loaded = builder_.emit(Op::Load, pointee_type(place), operands);
  if (place.is_nonuniform && place.storage == StorageClass::UniformConstant)
    builder_.decorate(loaded, Decoration::NonUniform);
  return loaded;
}

void Lowering::store_whole(Place& place, ResultId value) {
  Words operands{pointer(place), value};
  operands.append(memory_operands(place, Access::Write));
  builder_.emit_void(Op::Store, operands);
}

Value Lowering::load(Place& place) {
  const Type shape = types_[place.type];
  Value loaded{0, place.type};
  switch (transfer_for(place, shape, target_)) {
    case Transfer::Plain: loaded.id = load_whole(place); break;
    case Transfer::BoolAsUint:
      loaded = convert({load_whole(place), vector_type(Scalar::Uint32, shape.rows)}, place.type);
      break;
    case Transfer::CopyLogical: {
      const ResultId laid_out = load_whole(place);
      loaded.id = builder_.emit(Op::CopyLogical, type(place.type), {laid_out});
      break;
    }
    case Transfer::ByParts: loaded.id = load_by_parts(place); break;
  }
  if (place.swizzle.size() == 0) return loaded;
  return operate(Operation::Swizzle, vector_type(shape.scalar, place.swizzle.size()), {loaded},
                 place.swizzle.payload());
}

void Lowering::store(Place& place, Value value) {
  if (place.swizzle.size() != 0) return store_swizzled(place, value);
  const Type shape = types_[place.type];
  switch (transfer_for(place, shape, target_)) {
    case Transfer::Plain: return store_whole(place, value.id);
    case Transfer::BoolAsUint: return store_whole(place, convert(value, vector_type(Scalar::Uint32, shape.rows)).id);
    case Transfer::CopyLogical:
      return store_whole(place, builder_.emit(Op::CopyLogical, pointee_type(place), {value.id}));
    case Transfer::ByParts: return store_by_parts(place, value);
  }
}

/// Other invocations may write the components that a swizzle leaves out, so those are never stored back.
void Lowering::store_swizzled(Place& place, Value value) {
  Place vector = place;
  vector.swizzle = {};
  for (uint32_t i = 0; i < place.swizzle.size(); ++i) {
    Place component = part_of(vector, place.swizzle[i]);
    store(component, extract(value, i));
  }
}

Place Lowering::part_of(Place whole, uint32_t index) {
  if (types_[whole.type].is_struct()) {
    select_member(whole, index);
  } else {
    select_element(whole, {builder_.uint_constant(index), kUintType}, index);
  }
  return whole;
}

Place Lowering::element_of(Place array, Value index) {
  select_element(array, index, std::nullopt);
  return array;
}

Value Lowering::load_element(const Place& array, Value index) {
  Place element = element_of(array, index);
  return load(element);
}

bool Lowering::needs_loop(TypeId id) const {
  if (!types_[id].is_array()) return false;
  const uint32_t longest = types_[types_[id].element].is_array() ? 1 : kLongestUnrolledArray;
  return types_.part_count(id).value_or(UINT32_MAX) > longest;
}

void Lowering::for_each_index(TypeId array, const std::function<void(Value)>& body) {
  Place counter = temporary(kUintType);
  store(counter, number(kUintType, 0));
  flow_.begin_loop({0});
  const Value index = load(counter);
  flow_.leave_loop_unless(builder_.emit(Op::ULessThan, type(kBoolType), {index.id, extent(types_.length(array))}));
  body(index);
  flow_.begin_continuing();
  store(counter, operate(Operation::Add, kUintType, {index, number(kUintType, 1)}));
  flow_.end_loop(0);
}

ResultId Lowering::load_by_parts(const Place& place) {
  if (is_too_large()) return builder_.null_constant(type(place.type));
  if (needs_loop(place.type)) {
    Place copy = temporary(place.type);
    for_each_index(place.type, [&](Value index) {
      Place element = element_of(copy, index);
      store(element, load_element(place, index));
    });
    return load(copy).id;
  }
  Words parts;
  for (uint32_t i = 0; i < types_.part_count(place.type); ++i) {
    Place part = part_of(place, i);
    parts.push_back(load(part).id);
  }
  return composite(place.type, parts);
}

void Lowering::store_by_parts(const Place& place, Value value) {
  if (is_too_large()) return;
  if (needs_loop(place.type)) {
    const Place copy = spill(value);
    return for_each_index(place.type, [&](Value index) {
      Place element = element_of(place, index);
      store(element, load_element(copy, index));
    });
  }
  for (uint32_t i = 0; i < types_.part_count(place.type); ++i) {
    Place part = part_of(place, i);
    store(part, extract(value, i));
  }
}

}  // namespace glslx::spirv
