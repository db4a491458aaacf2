#include "SPIRV/lower/memory.h"
#include "SPIRV/module/opcodes.h"

namespace glslx::spirv {
namespace {

constexpr uint32_t kLongestUnrolledArray = 16;

enum class Transfer : uint8_t { Plain, BoolAsUint, CopyLogical, ByParts };

Transfer transfer_for(const Place& place, const Type& type, Target target) {
  if (!place.rule.has_offsets()) return Transfer::Plain;
  const bool has_bool = type.scalars.has(Scalar::Bool);
  if (!type.is_aggregate()) return has_bool ? Transfer::BoolAsUint : Transfer::Plain;
  return target.has_copy_logical() && !has_bool ? Transfer::CopyLogical : Transfer::ByParts;
}

}  // namespace

ResultId MemoryLowering::load_whole(Place& place) {
  if (place.is_value) return place.base;
  Words operands{pointer(place)};
  operands.append(access_operands(place, Access::Read));
  const ResultId loaded = builder_.emit(Op::Load, pointee_type(place), operands);
  if (place.is_nonuniform && holds_handles(place.storage)) builder_.decorate(loaded, Decoration::NonUniform);
  return loaded;
}

void MemoryLowering::store_whole(Place& place, ResultId value) {
  Words operands{pointer(place), value};
  operands.append(access_operands(place, Access::Write));
  builder_.emit_void(Op::Store, operands);
}

Value MemoryLowering::load(Place& place) {
  const Type shape = types_[place.type];
  Value loaded{0, place.type};
  switch (transfer_for(place, shape, context_.options.target)) {
    case Transfer::Plain: loaded.id = load_whole(place); break;
    case Transfer::BoolAsUint:
      loaded = ops_.convert({load_whole(place), types_.with_scalar(place.type, Scalar::Uint32)}, place.type);
      break;
    case Transfer::CopyLogical: {
      const ResultId laid_out = load_whole(place);
      loaded.id = builder_.emit(Op::CopyLogical, type_ids_.of(place.type), {laid_out});
      break;
    }
    case Transfer::ByParts: loaded.id = load_by_parts(place); break;
  }
  if (place.has_inverted_y) loaded = invert_y(place, loaded);
  if (place.swizzle.size() == 0) return loaded;
  return ops_.operate(Operation::Swizzle, vector_type(shape.scalar, place.swizzle.size()), {loaded},
                      place.swizzle.payload());
}

void MemoryLowering::store(Place& place, Value value) {
  if (place.swizzle.size() != 0) return store_swizzled(place, value);
  if (place.has_inverted_y) value = invert_y(place, value);
  const Type shape = types_[place.type];
  switch (transfer_for(place, shape, context_.options.target)) {
    case Transfer::Plain: return store_whole(place, value.id);
    case Transfer::BoolAsUint:
      return store_whole(place, ops_.convert(value, types_.with_scalar(place.type, Scalar::Uint32)).id);
    case Transfer::CopyLogical:
      return store_whole(place, builder_.emit(Op::CopyLogical, pointee_type(place), {value.id}));
    case Transfer::ByParts: return store_by_parts(place, value);
  }
}

/// Other invocations may write the components that a swizzle leaves out, so those are never stored back.
void MemoryLowering::store_swizzled(Place& place, Value value) {
  Place vector = place;
  vector.swizzle = {};
  for (uint32_t i = 0; i < place.swizzle.size(); ++i) {
    Place component = part_of(vector, place.swizzle[i]);
    store(component, ops_.extract(value, i));
  }
}

Place MemoryLowering::part_of(Place whole, uint32_t index) {
  if (types_[whole.type].is_struct()) {
    select_member(whole, index);
  } else {
    select_element(whole, {builder_.uint_constant(index), kUintType}, index);
  }
  return whole;
}

Place MemoryLowering::element_of(Place array, Value index) {
  select_element(array, index, std::nullopt);
  return array;
}

Value MemoryLowering::load_element(const Place& array, Value index) {
  Place element = element_of(array, index);
  return load(element);
}

bool MemoryLowering::needs_loop(TypeId id) const {
  if (!types_[id].is_array()) return false;
  const uint32_t longest = types_[types_[id].element].is_array() ? 1 : kLongestUnrolledArray;
  return types_.part_count(id).value_or(UINT32_MAX) > longest;
}

void MemoryLowering::for_each_index(TypeId array, const std::function<void(Value)>& body) {
  Place counter = temporary(kUintType);
  store(counter, ops_.number(kUintType, 0));
  flow_.begin_loop({0});
  const Value index = load(counter);
  const ResultId length = constants_.extent(types_.length(array));
  flow_.leave_loop_unless(builder_.emit(Op::ULessThan, type_ids_.of(kBoolType), {index.id, length}));
  body(index);
  flow_.begin_continuing();
  store(counter, ops_.operate(Operation::Add, kUintType, {index, ops_.number(kUintType, 1)}));
  flow_.end_loop(0);
}

ResultId MemoryLowering::load_by_parts(const Place& place) {
  if (is_too_large()) return builder_.null_constant(type_ids_.of(place.type));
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
  return constants_.composite(place.type, parts);
}

void MemoryLowering::store_by_parts(const Place& place, Value value) {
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
    store(part, ops_.extract(value, i));
  }
}

ResultId MemoryLowering::compare(Operation operation, Value left, Value right) {
  if (types_[left.type].is_scalar() || types_[left.type].is_any_vector())
    return ops_.operate(operation, kBoolType, {left, right}).id;
  const bool is_equal = operation == Operation::Equal;
  const Op combine = is_equal ? Op::LogicalAnd : Op::LogicalOr;
  if (needs_loop(left.type)) {
    const Place a = spill(left);
    const Place b = spill(right);
    Place so_far = temporary(kBoolType);
    store(so_far, {builder_.bool_constant(is_equal), kBoolType});
    for_each_index(left.type, [&](Value index) {
      const Value one = load_element(a, index);
      const ResultId part = compare(operation, one, load_element(b, index));
      store(so_far, {ops_.compute(combine, kBoolType, {load(so_far).id, part}), kBoolType});
    });
    return load(so_far).id;
  }
  ResultId so_far = 0;
  for (uint32_t i = 0; i < types_.part_count(left.type) && (i == 0 || !is_too_large()); ++i) {
    const Value one = ops_.extract(left, i);
    const ResultId part = compare(operation, one, ops_.extract(right, i));
    so_far = i == 0 ? part : ops_.compute(combine, kBoolType, {so_far, part});
  }
  return so_far;
}

}  // namespace glslx::spirv
