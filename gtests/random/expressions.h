#pragma once

#include <optional>

#include "gtests/random/types.h"

namespace glslx::test {

struct Variable {
  std::string name;
  const ValueType* type;
  bool is_writable = true;
};

struct Parameter {
  std::string direction;  ///< "in", "const", "out" or "inout".
  const ValueType* type;

  bool is_written() const { return direction.ends_with("out"); }
};

struct Function {
  std::string name;
  const ValueType* result;
  std::vector<Parameter> parameters = {};
  bool is_pure = false;
};

/// Writes expressions that have no effects, and a defined value whatever the variables hold. Every float is a whole
/// number from -15 to 15, so that no operation rounds, even in 16 bits.
class Expressions {
 public:
  Expressions(Random& random, TypePool& types) : random_(random), types_(types) {}

  std::string value(const ValueType& type, int depth = 3);
  std::string literal(const ValueType& type);

  /// A part of the variable, which must hold the type.
  std::string place_in(const Variable& variable, const ValueType& type, int depth);

  /// The right operand of an operator, kept to the values for which the result is defined.
  std::string right_operand(const std::string& operation, const ValueType& type, int depth);

  /// Brings floats back into their range.
  static std::string clamped(const std::string& value, const ValueType& type);

  std::vector<Variable> variables;  ///< Those in scope.
  std::vector<Function> functions;

 private:
  std::optional<std::string> read(const ValueType& type, int depth);
  std::optional<std::string> pure_call(const ValueType& type, int depth);
  std::string constructor(const ValueType& type, int depth);
  std::string conversion(const ValueType& type, int depth);
  std::string integer_operation(const ValueType& type, int depth);
  std::string float_operation(const ValueType& type, int depth);
  std::string bool_operation(const ValueType& type, int depth);

  Random& random_;
  TypePool& types_;
};

}  // namespace glslx::test
