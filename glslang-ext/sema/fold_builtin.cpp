#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <optional>

#include "glslang-ext/sema/fold.h"

namespace glslx {
namespace {

using Reals = SmallVector<double, 16>;

double mix(double x, double y, double weight) { return x * (1 - weight) + y * weight; }

double smoothstep(double low, double high, double x) {
  const double t = std::min(std::max((x - low) / (high - low), 0.0), 1.0);
  return t * t * (3 - 2 * t);
}

std::optional<double> unary_float(std::string_view name, double x) {
  if (name == "radians") return x * (std::numbers::pi / 180);
  if (name == "degrees") return x * (180 / std::numbers::pi);
  if (name == "sin") return std::sin(x);
  if (name == "cos") return std::cos(x);
  if (name == "tan") return std::tan(x);
  if (name == "asin") return std::asin(x);
  if (name == "acos") return std::acos(x);
  if (name == "atan") return std::atan(x);
  if (name == "sinh") return std::sinh(x);
  if (name == "cosh") return std::cosh(x);
  if (name == "tanh") return std::tanh(x);
  if (name == "asinh") return std::asinh(x);
  if (name == "acosh") return std::acosh(x);
  if (name == "atanh") return std::atanh(x);
  if (name == "exp") return std::exp(x);
  if (name == "log") return std::log(x);
  if (name == "exp2") return std::exp2(x);
  if (name == "log2") return std::log2(x);
  if (name == "sqrt") return std::sqrt(x);
  if (name == "inversesqrt") return 1 / std::sqrt(x);
  if (name == "abs") return std::fabs(x);
  if (name == "sign") return x > 0 ? 1 : x < 0 ? -1 : x;
  if (name == "floor") return std::floor(x);
  if (name == "trunc") return std::trunc(x);
  if (name == "ceil") return std::ceil(x);
  if (name == "fract") return x - std::floor(x);
  // `round` may break ties either way; devices take the even neighbour.
  if (name == "round" || name == "roundEven") return std::isinf(x) ? x : std::copysign(round_to_even(x), x);
  return std::nullopt;
}

std::optional<double> float_function(std::string_view name, const Reals& x) {
  if (x.size() == 1) return unary_float(name, x[0]);
  if (name == "atan") return std::atan2(x[0], x[1]);
  if (name == "pow") return std::pow(x[0], x[1]);
  if (name == "mod") return x[0] - x[1] * std::floor(x[0] / x[1]);
  if (name == "step") return x[1] < x[0] ? 0 : 1;
  if (name == "mix") return mix(x[0], x[1], x[2]);
  if (name == "smoothstep") return smoothstep(x[0], x[1], x[2]);
  if (name == "fma") return std::fma(x[0], x[1], x[2]);
  if (name == "matrixCompMult") return x[0] * x[1];
  if (name == "ldexp") return std::ldexp(x[0], static_cast<int>(x[1]));
  return std::nullopt;
}

uint32_t reverse_bits(uint32_t bits) {
  uint32_t reversed = 0;
  for (int i = 0; i < 32; ++i) reversed |= (bits >> i & 1) << (31 - i);
  return reversed;
}

std::optional<uint64_t> integer_function(std::string_view name, const Constant& x) {
  const auto word = static_cast<uint32_t>(x.bits);
  if (name == "abs") return x.as_signed() < 0 ? 0 - x.bits : x.bits;
  if (name == "sign") return static_cast<uint64_t>(std::clamp<int64_t>(x.as_signed(), -1, 1));
  if (name == "not") return x.bits ^ 1;
  if (name == "bitCount") return std::popcount(word);
  if (name == "bitfieldReverse") return reverse_bits(word);
  if (name == "findLSB") return word == 0 ? UINT64_MAX : static_cast<uint64_t>(std::countr_zero(word));
  if (name == "findMSB") return uint64_t{std::bit_width(x.is_negative_integer() ? ~word : word)} - 1;
  return std::nullopt;
}

std::optional<Operation> relation(std::string_view name) {
  if (name == "lessThan") return Operation::Less;
  if (name == "lessThanEqual") return Operation::LessEqual;
  if (name == "greaterThan") return Operation::Greater;
  if (name == "greaterThanEqual") return Operation::GreaterEqual;
  if (name == "equal") return Operation::Equal;
  if (name == "notEqual") return Operation::NotEqual;
  return std::nullopt;
}

double to_real(const Constant& value) {
  return is_float(value.scalar) ? value.as_real() : static_cast<double>(value.as_signed());
}

/// One component of a function that works on each alone.
ConstantId fold_component(Program& program, std::string_view name, Scalar result, const Components& x) {
  Constants& constants = program.constants;
  const auto is_less = [&](ConstantId a, ConstantId b) {
    return constants[fold(program, Operation::Less, kBoolType, {a, b})].bits != 0;
  };
  if (name == "min") return std::min(x[0], x[1], is_less);
  if (name == "max") return std::max(x[0], x[1], is_less);
  if (name == "clamp") return std::min(std::max(x[0], x[1], is_less), x[2], is_less);
  if (name == "mix" && constants[x[2]].scalar == Scalar::Bool) return x[constants[x[2]].bits];
  if (const std::optional<Operation> operation = relation(name)) return fold(program, *operation, kBoolType, x);

  const Constant first = constants[x[0]];
  if (name.find("BitsTo") != std::string_view::npos) return constants.scalar(result, first.bits);
  if (!is_float(first.scalar)) {
    const std::optional<uint64_t> bits = integer_function(name, first);
    return bits ? constants.scalar(result, *bits) : ConstantId();
  }
  if (name == "isnan") return constants.boolean(std::isnan(first.as_real()));
  if (name == "isinf") return constants.boolean(std::isinf(first.as_real()));
  Reals reals;
  for (const ConstantId argument : x) reals.push_back(to_real(constants[argument]));
  const std::optional<double> value = float_function(name, reals);
  return value ? constants.real(result, *value) : ConstantId();
}

double dot(const Reals& a, const Reals& b) {
  double sum = 0;
  for (uint32_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

/// `s * a + t * b`
Reals combine(double s, const Reals& a, double t, const Reals& b) {
  Reals sum;
  for (uint32_t i = 0; i < a.size(); ++i) sum.push_back(s * a[i] + t * b[i]);
  return sum;
}

Reals divide(Reals a, double divisor) {
  for (double& component : a) component /= divisor;
  return a;
}

Reals refract(const Reals& incident, const Reals& normal, double ratio) {
  const double cosine = dot(normal, incident);
  const double k = 1 - ratio * ratio * (1 - cosine * cosine);
  return k < 0 ? Reals::filled(incident.size(), 0) : combine(ratio, incident, -(ratio * cosine + std::sqrt(k)), normal);
}

/// The signed determinant of a square matrix without one of its columns and rows.
double cofactor(const Reals& matrix, uint32_t size, uint32_t column, uint32_t row);

double determinant(const Reals& matrix, uint32_t size) {
  double sum = size == 0 ? 1 : 0;
  for (uint32_t row = 0; row < size; ++row) sum += matrix[row] * cofactor(matrix, size, 0, row);
  return sum;
}

double cofactor(const Reals& matrix, uint32_t size, uint32_t column, uint32_t row) {
  Reals minor;
  for (uint32_t i = 0; i < matrix.size(); ++i) {
    if (i / size != column && i % size != row) minor.push_back(matrix[i]);
  }
  return ((column + row) % 2 == 0 ? 1 : -1) * determinant(minor, size - 1);
}

/// A function of one matrix with so many `rows`. Empty if `name` is none.
Reals matrix_function(std::string_view name, const Reals& matrix, uint32_t rows) {
  if (name == "determinant") return {determinant(matrix, rows)};
  const uint32_t columns = matrix.size() / rows;
  Reals result;
  for (uint32_t i = 0; i < matrix.size(); ++i) {
    if (name == "transpose") result.push_back(matrix[i % columns * rows + i / columns]);
    if (name == "inverse") result.push_back(cofactor(matrix, rows, i % rows, i / rows) / determinant(matrix, rows));
  }
  return result;
}

/// A function of whole float vectors. Empty if `name` is none.
Reals geometric_function(std::string_view name, const Reals& a, const Reals& b, const Reals& c) {
  if (name == "length") return {std::sqrt(dot(a, a))};
  if (name == "distance") return geometric_function("length", combine(1, a, -1, b), {}, {});
  if (name == "dot") return {dot(a, b)};
  if (name == "normalize") return divide(a, std::sqrt(dot(a, a)));
  if (name == "cross") return {a[1] * b[2] - b[1] * a[2], a[2] * b[0] - b[2] * a[0], a[0] * b[1] - b[0] * a[1]};
  if (name == "faceforward") return divide(a, dot(c, b) < 0 ? 1 : -1);
  if (name == "reflect") return combine(1, a, -2 * dot(b, a), b);
  if (name == "refract") return refract(a, b, c[0]);
  Reals product;
  if (name == "outerProduct") {
    for (const double factor : b) {
      for (const double component : a) product.push_back(component * factor);
    }
  }
  return product;
}

Components fold_geometric(Program& program, std::string_view name, Scalar result, List<ConstantId> arguments) {
  Reals reals[3];
  for (size_t i = 0; i < std::min(arguments.size(), std::size(reals)); ++i) {
    for (const ConstantId one : components_of(program, arguments[i]))
      reals[i].push_back(to_real(program.constants[one]));
  }
  Components components;
  const Type first = program.types[program.constants[arguments[0]].type];
  for (const double value : first.is_matrix() ? matrix_function(name, reals[0], first.rows)
                                              : geometric_function(name, reals[0], reals[1], reals[2])) {
    components.push_back(program.constants.real(result, value));
  }
  return components;
}

}  // namespace

ConstantId fold_builtin(Program& program, std::string_view name, TypeId id, List<ConstantId> arguments) {
  const Type type = program.types[id];
  if (!type.is_basic() || arguments.empty()) return {};
  if (const ConstantId bits = fold_bits(program, name, id, arguments)) return bits;
  if (name == "any" || name == "all") {
    const ConstantId deciding = program.constants.boolean(name == "any");
    const Components given = components_of(program, arguments[0]);
    return std::ranges::find(given, deciding) != given.end() ? deciding : given[0];
  }

  Components components = fold_geometric(program, name, type.scalar, arguments);
  for (uint32_t i = components.size(); i < type.component_count(); ++i) {
    Components operands;
    for (const ConstantId argument : arguments) {
      const Components given = components_of(program, argument);
      if (given.size() != type.component_count()) return {};
      operands.push_back(given[i]);
    }
    components.push_back(fold_component(program, name, type.scalar, operands));
    if (!components.back()) return {};
  }
  return from_components(program, id, components);
}

}  // namespace glslx
