#include "gtests/random/types.h"

#include <algorithm>

namespace glslx::test {

using std::to_string;

bool ValueType::holds(const ValueType& wanted) const {
  if (shape == Shape::Vector && wanted.shape == Shape::Vector) {
    return parts[0] == wanted.parts[0] && wanted.width() <= width();
  }
  return this == &wanted || std::ranges::any_of(parts, [&](const ValueType* part) { return part->holds(wanted); });
}

bool ValueType::has_only_integers() const {
  return parts.empty() ? is_integer() : std::ranges::all_of(parts, &ValueType::has_only_integers);
}

size_t ValueType::scalar_count() const {
  size_t count = parts.empty() ? 1 : 0;
  for (const ValueType* part : parts) count += part->scalar_count();
  return count;
}

std::string ValueType::selector(size_t part) const {
  return fill(shape == Shape::Struct ? ".m$0" : "[$0]", {to_string(part)});
}

TypePool::TypePool(Random& random) : random_(random) {
  // The driver's time grows with each scalar that is copied.
  constexpr size_t kMostScalars = 10;
  for (int attempt = 0; attempt < 6; ++attempt) {
    const ValueType& type = random_.one_in(2) ? new_array() : new_struct();
    if (type.scalar_count() <= kMostScalars) aggregates_.push_back(&type);
  }
}

const ValueType& TypePool::intern(const ValueType& type) { return types_.try_emplace(type.name, type).first->second; }

const ValueType& TypePool::basic(Base base, uint32_t bits, uint32_t width) {
  const std::string scalar_name = std::vector{"bool", "int", "uint", "float"}[static_cast<size_t>(base)];
  const std::string size = base == Base::Bool ? "" : to_string(bits);
  const ValueType& scalar = intern({scalar_name + size + (size.empty() ? "" : "_t"), Shape::Scalar, base, bits});
  if (width == 1) return scalar;
  return intern({scalar_name[0] + size + "vec" + to_string(width), Shape::Vector, base, bits, {width, &scalar}});
}

const ValueType& TypePool::matrix(uint32_t columns, uint32_t rows) {
  const ValueType& column = basic(Base::Float, 32, rows);
  return intern(
      {fill("mat$0x$1", {to_string(columns), to_string(rows)}), Shape::Matrix, Base::Float, 32, {columns, &column}});
}

const ValueType& TypePool::any_integer(uint32_t width) {
  const Base base = random_.one_in(2) ? Base::Int : Base::Uint;
  return basic(base, random_.pick<uint32_t>({8, 16, 32, 32, 64}), width);
}

const ValueType& TypePool::any_number(uint32_t width) {
  return random_.one_in(5) ? basic(Base::Float, random_.pick<uint32_t>({16, 32, 64}), width) : any_integer(width);
}

const ValueType& TypePool::any() {
  if (!aggregates_.empty() && random_.one_in(3)) return *random_.pick(aggregates_);
  if (random_.one_in(16)) return matrix(2, random_.between(2, 3));
  const auto width = random_.pick<uint32_t>({1, 1, 1, 1, 2, 3, 4});
  return random_.one_in(10) ? boolean(width) : any_number(width);
}

const ValueType& TypePool::new_array() {
  const ValueType& element = any();
  const uint32_t length = random_.between(1, 4);
  std::string name = element.name;
  name.insert(std::min(name.find('['), name.size()), fill("[$0]", {to_string(length)}));
  return intern({name, Shape::Array, Base::Bool, 0, {length, &element}});
}

const ValueType& TypePool::new_struct() {
  ValueType type{"S" + to_string(types_.size()), Shape::Struct};
  std::string members;
  for (uint32_t count = random_.between(1, 4); type.parts.size() < count;) {
    type.parts.push_back(&any());
    members += fill(" $0 m$1;", {type.parts.back()->name, to_string(type.parts.size() - 1)});
  }
  struct_declarations_ += fill("struct $0 {$1 };\n", {type.name, members});
  return intern(type);
}

}  // namespace glslx::test
