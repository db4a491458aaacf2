#include "glslang-ext/lint/value.h"

#include <algorithm>

#include "glslang-ext/tree/integer_bits.h"

namespace glslx::linter {
namespace {

/// This bounds both the depth and the time of a walk through a value.
constexpr uint32_t kMostWeight = 128;

}  // namespace

void Provenance::add(const Provenance& other) {
  taints.add(other.taints);
  if (!origin) origin = other.origin;
  for (const SpecExprId constant : other.constants) {
    if (!constant) break;
    const auto place = std::ranges::find_if(constants, [&](SpecExprId each) { return !each || each == constant; });
    if (place != constants.end()) *place = constant;
  }
}

Provenance Value::differences_from() const {
  Provenance result = from;
  if (has_steady_differences) result.taints.remove(Taint::Instance);
  return result;
}

uint64_t wrap(Scalar scalar, uint64_t bits) {
  return scalar != Scalar::Count && is_integer(scalar) ? extended_bits(scalar, bits) : bits;
}

ValueId Values::add(Value value) {
  charge(sizeof(Value) / sizeof(uint64_t));
  if (value.spread == Spread::Workgroup) value.from.origin = {};
  return values_.add(value);
}

Spread Values::spread_of(std::span<const uint64_t> numbers) const {
  Spread spread = Spread::Workgroup;
  for (size_t lane = 1; lane < numbers.size(); ++lane) {
    if (numbers[lane] == numbers[lane - 1]) continue;
    if (lane % subgroup_size_ != 0) return Spread::Invocation;
    spread = Spread::Subgroup;
  }
  return spread;
}

std::optional<uint64_t> Values::number(ValueId id) const {
  const Value& value = values_[id];
  return value.is_known() && value.is_level() ? std::optional(value.bits) : std::nullopt;
}

ValueId Values::known(Scalar scalar, uint64_t bits, const Provenance& from) {
  return add({.scalar = scalar, .bits = wrap(scalar, bits), .from = from});
}

ValueId Values::sum(Scalar scalar, Term term, std::span<const uint64_t> numbers, const Provenance& from) {
  charge(numbers.size());
  const Spread spread = spread_of(numbers);
  return add({.scalar = scalar,
              .spread = std::max(spread, term.spread),
              .term = term,
              .bits = numbers[0],
              .lanes = spread == Spread::Workgroup ? Slice<uint64_t>() : numbers_.add(numbers),
              .from = from});
}

Term Values::new_term(Spread spread, uint32_t zeros) {
  return {++terms_, static_cast<uint8_t>(std::min(zeros, 63U)), spread};
}

ValueId Values::unknown(Spread spread, const Provenance& from) {
  return add({.spread = spread, .term = new_term(spread), .from = from});
}

ValueId Values::unknown_of(List<ValueId> operands) {
  Spread spread = Spread::Workgroup;
  Provenance from;
  for (const ValueId operand : operands) {
    spread = std::max(spread, values_[operand].spread);
    from.add(values_[operand].from);
  }
  return unknown(spread, from);
}

ValueId Values::with(ValueId id, const Provenance& from) {
  if (from.taints.empty() && !from.origin && !from.constants[0]) return id;
  Value value = values_[id];
  value.from.add(from);
  if (from.taints.has(Taint::Instance)) value.has_steady_differences = false;
  return add(value);
}

ValueId Values::composite(List<ValueId> parts) {
  charge(parts.size());
  uint32_t weight = 1;
  Spread spread = Spread::Workgroup;
  for (const ValueId each : parts) {
    weight += values_[each].weight;
    spread = std::max(spread, values_[each].spread);
  }
  if (weight > kMostWeight) return unknown_of(parts);
  return add(
      {.form = Form::Composite, .spread = spread, .weight = static_cast<uint8_t>(weight), .parts = parts_.add(parts)});
}

ValueId Values::part(ValueId whole, uint64_t index) {
  const Value value = values_[whole];
  return index < value.parts.count ? with(parts_[value.parts][index], value.from) : unknown_of({whole});
}

ValueId Values::element(ValueId whole, ValueId index) {
  const Value table = values_[whole];
  const Value position = values_[index];
  if (const std::optional<uint64_t> same = number(index)) return with(part(whole, *same), position.from);
  // A choice among the parts depends on all that they depend on.
  SmallVector<ValueId> all{index, whole};
  all.append(parts_[table.parts]);
  const ValueId any = unknown_of(all);
  if (!position.is_known()) return any;

  std::vector<uint64_t> numbers;
  for (uint32_t lane = 0; lane < lane_count_; ++lane) {
    if (at(position, lane) >= table.parts.count) return any;
    const Value& chosen = values_[parts_[table.parts][at(position, lane)]];
    if (!chosen.is_known()) return any;
    numbers.push_back(at(chosen, lane));
  }
  return sum(values_[parts_[table.parts][0]].scalar, {}, numbers, values_[any].from);
}

ValueId Values::with_part(ValueId whole, uint32_t count, uint32_t index, ValueId value) {
  if (count > kMostParts || index >= count) return unknown_of({whole, value});
  SmallVector<ValueId> parts;
  for (uint32_t each = 0; each < count; ++each) parts.push_back(each == index ? value : part(whole, each));
  return composite(parts);
}

Lanes Values::lanes_where(ValueId condition, bool wanted) {
  const Value value = values_[condition];
  const uint64_t opposite = wanted ? 0 : 1;
  if (value.is_level()) return truth(value, 0) == opposite ? Lanes() : all_lanes_;
  charge(lane_count_ / 4);
  Lanes lanes;
  for (uint32_t lane = 0; lane < lane_count_; ++lane) lanes[lane] = truth(value, lane) != opposite;
  return lanes;
}

ValueId Values::select(ValueId condition, ValueId if_true, ValueId if_false) {
  const Value test = values_[condition];
  if (const std::optional<uint64_t> holds = number(condition)) return with(*holds != 0 ? if_true : if_false, test.from);
  const Lanes first = lanes_where(condition, true);
  return with(join(if_true, first, if_false, lanes_where(condition, false), test.spread, test.from), test.from);
}

/// None if a lane may have either, and they differ there.
ValueId Values::blend(const Value& a, const Lanes& first_lanes, const Value& b, const Lanes& second_lanes,
                      const Provenance& from) {
  if (a.term.id != b.term.id) return {};
  const bool is_same = a.is_level() && b.is_level() && a.bits == b.bits;
  std::vector<uint64_t> numbers(is_same ? 1 : lane_count_);
  for (uint32_t lane = 0; lane < numbers.size(); ++lane) {
    if (first_lanes[lane] && second_lanes[lane] && at(a, lane) != at(b, lane)) return {};
    numbers[lane] = at(first_lanes[lane] ? a : b, lane);
  }
  return sum(std::min(a.scalar, b.scalar), a.term, numbers, from);
}

ValueId Values::join_truths(const Value& a, const Lanes& first_lanes, const Value& b, const Lanes& second_lanes,
                            Spread choice, const Provenance& from) {
  std::vector<uint64_t> truths(lane_count_);
  for (uint32_t lane = 0; lane < lane_count_; ++lane) {
    const bool is_open = first_lanes[lane] && second_lanes[lane] && truth(a, lane) != truth(b, lane);
    truths[lane] = is_open ? kMaybe : truth(first_lanes[lane] ? a : b, lane);
  }
  const ValueId id = sum(Scalar::Bool, {}, truths, from);
  if (std::ranges::count(truths, kMaybe) == 0) return id;
  values_[id].form = Form::Undecided;
  values_[id].spread = std::max({values_[id].spread, a.spread, b.spread, choice});
  return id;
}

ValueId Values::join(ValueId first, const Lanes& first_lanes, ValueId second, const Lanes& second_lanes, Spread choice,
                     const Provenance& from) {
  if (first == second) return first;
  const Value a = values_[first];
  const Value b = values_[second];
  Provenance both = a.from;
  both.add(b.from);
  both.add(from);
  // Each lane takes the path that is known for it, and that choice may be what differs.
  if (first_lanes != second_lanes) choice = Spread::Invocation;

  if (a.form == Form::Composite || b.form == Form::Composite) {
    SmallVector<ValueId> parts;
    for (uint32_t index = 0; index < std::max(a.parts.count, b.parts.count); ++index) {
      const ValueId left = part(first, index);
      parts.push_back(join(left, first_lanes, part(second, index), second_lanes, choice, from));
    }
    return composite(parts);
  }
  if (a.form == Form::Sum && b.form == Form::Sum) {
    if (const ValueId blended = blend(a, first_lanes, b, second_lanes, both)) return blended;
  }
  const Scalar scalar = std::min(a.scalar, b.scalar);
  if (scalar == Scalar::Bool) return join_truths(a, first_lanes, b, second_lanes, choice, both);
  if (scalar == Scalar::Count || !is_integer(scalar)) return unknown(std::max({a.spread, b.spread, choice}), both);

  // It is the second, plus either their difference or nothing.
  const Value gap = values_[compute(Operation::Subtract, scalar, first, second)];
  const ValueId step =
      sum(scalar, new_term(std::max(gap.spread, choice), zeros_of(gap)), std::array<uint64_t, 1>{}, both);
  return compute(Operation::Add, scalar, second, step);
}

}  // namespace glslx::linter
