#pragma once

#include <map>

#include "gtests/support/random.h"

namespace glslx::test {

enum class Base : uint8_t { Bool, Int, Uint, Float };
enum class Shape : uint8_t { Scalar, Vector, Matrix, Array, Struct };

/// A type of a random program. Each exists once, so addresses compare.
struct ValueType {
  std::string name;
  Shape shape = Shape::Scalar;
  Base base = Base::Bool;  ///< This and the width mean nothing for an array or a struct.
  uint32_t bits = 0;
  std::vector<const ValueType*> parts = {};  ///< Each component, column, element or member.

  bool is_basic() const { return shape == Shape::Scalar || shape == Shape::Vector; }
  bool is_integer() const { return is_basic() && (base == Base::Int || base == Base::Uint); }
  uint32_t width() const { return shape == Shape::Vector ? static_cast<uint32_t>(parts.size()) : 1; }

  /// True for the type itself, and for a swizzle of one of its vectors.
  bool holds(const ValueType& wanted) const;
  bool has_only_integers() const;
  size_t scalar_count() const;

  /// What selects a part, such as ".m1" or "[1]".
  std::string selector(size_t part) const;
};

class TypePool {
 public:
  /// Makes up some structs and arrays.
  explicit TypePool(Random& random);

  const ValueType& basic(Base base, uint32_t bits, uint32_t width = 1);
  const ValueType& matrix(uint32_t columns, uint32_t rows);
  const ValueType& boolean(uint32_t width = 1) { return basic(Base::Bool, 0, width); }
  const ValueType& word() { return basic(Base::Uint, 32); }

  const ValueType& any_integer(uint32_t width);
  const ValueType& any_number(uint32_t width);
  const ValueType& any();

  const std::string& struct_declarations() const { return struct_declarations_; }

 private:
  const ValueType& intern(const ValueType& type);
  const ValueType& new_array();
  const ValueType& new_struct();

  Random& random_;
  std::map<std::string, ValueType> types_;
  std::vector<const ValueType*> aggregates_;
  std::string struct_declarations_;
};

}  // namespace glslx::test
