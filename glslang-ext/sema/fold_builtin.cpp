#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <vector>

#include "glslang-ext/sema/fold.h"
#include "glslang-ext/sema/portable_math.h"

namespace glslx {
namespace {

using Reals = SmallVector<double, 16>;

double mix(double x, double y, double weight) { return x * (1 - weight) + y * weight; }

double smoothstep(double low, double high, double x) {
  const double t = std::min(std::max((x - low) / (high - low), 0.0), 1.0);
  return t * t * (3 - 2 * t);
}

double real_function(RealFold how, const Reals& arguments) {
  const double x = arguments.empty() ? 0 : arguments[0];
  const double y = arguments.size() > 1 ? arguments[1] : 0;
  switch (how) {
    case RealFold::Radians: return x * (std::numbers::pi / 180);
    case RealFold::Degrees: return x * (180 / std::numbers::pi);
    case RealFold::Sin: return math::sin(x);
    case RealFold::Cos: return math::cos(x);
    case RealFold::Tan: return math::tan(x);
    case RealFold::Asin: return math::asin(x);
    case RealFold::Acos: return math::acos(x);
    case RealFold::Atan: return math::atan(x);
    case RealFold::Sinh: return math::sinh(x);
    case RealFold::Cosh: return math::cosh(x);
    case RealFold::Tanh: return math::tanh(x);
    case RealFold::Asinh: return math::asinh(x);
    case RealFold::Acosh: return math::acosh(x);
    case RealFold::Atanh: return math::atanh(x);
    case RealFold::Exp: return math::exp(x);
    case RealFold::Log: return math::log(x);
    case RealFold::Exp2: return math::exp2(x);
    case RealFold::Log2: return math::log2(x);
    case RealFold::Sqrt: return math::sqrt(x);
    case RealFold::InverseSqrt: return 1 / math::sqrt(x);
    case RealFold::Floor: return std::floor(x);
    case RealFold::Trunc: return std::trunc(x);
    case RealFold::Ceil: return std::ceil(x);
    case RealFold::Fract: return x - std::floor(x);
    // `round` may break ties either way; devices take the even neighbour.
    case RealFold::RoundEven: return std::isinf(x) ? x : std::copysign(round_to_even(x), x);
    case RealFold::Atan2: return math::atan2(x, y);
    case RealFold::Pow: return math::pow(x, y);
    case RealFold::Mod: return x - y * std::floor(x / y);
    case RealFold::Step: return y < x ? 0 : 1;
    case RealFold::Mix: return mix(x, y, arguments[2]);
    case RealFold::SmoothStep: return smoothstep(x, y, arguments[2]);
    case RealFold::Fma: return math::fma(x, y, arguments[2]);
    case RealFold::Multiply: return x * y;
    case RealFold::Ldexp: return math::ldexp(x, static_cast<int>(y));
  }
  return 0;
}

uint32_t reverse_bits(uint32_t bits) {
  uint32_t reversed = 0;
  for (int i = 0; i < 32; ++i) reversed |= (bits >> i & 1) << (31 - i);
  return reversed;
}

double to_real(const Constant& value) {
  return is_float(value.scalar) ? value.as_real() : static_cast<double>(value.as_signed());
}

ConstantId fold_real(Constants& constants, RealFold how, Scalar result, const Components& x) {
  Reals reals;
  for (const ConstantId argument : x) reals.push_back(to_real(constants[argument]));
  return constants.real(result, real_function(how, reals));
}

ConstantId absolute_value(Constants& constants, const Constant& x) {
  if (is_float(x.scalar)) return constants.real(x.scalar, std::fabs(x.as_real()));
  return constants.scalar(x.scalar, x.as_signed() < 0 ? 0 - x.bits : x.bits);
}

ConstantId sign_of(Constants& constants, const Constant& x) {
  if (!is_float(x.scalar))
    return constants.scalar(x.scalar, static_cast<uint64_t>(std::clamp<int64_t>(x.as_signed(), -1, 1)));
  const double real = x.as_real();
  return constants.real(x.scalar, real > 0 ? 1 : real < 0 ? -1 : real);
}

/// The bits of the result. `second` repeats `first` for a function of one argument.
uint64_t integer_function(IntegerFold how, const Constant& first, const Constant& second) {
  // With the sign bit flipped, signed numbers are in the order of unsigned ones.
  const uint64_t largest = ~uint64_t{0} >> (64 - bits_of(first.scalar));
  const uint64_t sign = is_signed(first.scalar) ? largest / 2 + 1 : 0;
  const uint64_t x = (first.bits ^ sign) & largest;
  const uint64_t y = (second.bits ^ sign) & largest;
  const uint64_t magnitude = y < sign ? sign - y : y - sign;
  const auto moved = [&](bool is_up) {
    return (is_up ? x + std::min(magnitude, largest - x) : x - std::min(magnitude, x)) ^ sign;
  };
  switch (how) {
    case IntegerFold::LeadingZeros: return static_cast<uint64_t>(std::countl_zero(static_cast<uint32_t>(x)));
    case IntegerFold::TrailingZeros: return static_cast<uint64_t>(std::countr_zero(static_cast<uint32_t>(x)));
    case IntegerFold::Distance: return std::max(x, y) - std::min(x, y);
    case IntegerFold::AddSaturate: return moved(y >= sign);
    case IntegerFold::SubtractSaturate: return moved(y < sign);
    case IntegerFold::Average: return ((x & y) + ((x ^ y) >> 1)) ^ sign;
    case IntegerFold::AverageRounded: return ((x | y) - ((x ^ y) >> 1)) ^ sign;
    case IntegerFold::Multiply32x16:
      return first.bits * (sign == 0 ? y & 0xFFFF : static_cast<uint64_t>(static_cast<int16_t>(second.bits)));
  }
  return 0;
}

ConstantId fold_component(Program& program, ComponentFold how, Scalar result, const Components& x) {
  Constants& constants = program.constants;
  const Constant first = constants[x[0]];
  const uint32_t unused_bits = 32 - std::min<uint32_t>(bits_of(first.scalar), 32);
  const auto word = static_cast<uint32_t>(first.bits) << unused_bits >> unused_bits;
  const auto integer = [&](int64_t value) { return constants.scalar(result, static_cast<uint64_t>(value)); };
  const auto relation = [&](Operation operation) { return fold(program, operation, kBoolType, x); };
  const auto is_less = [&](ConstantId a, ConstantId b) {
    return constants[fold(program, Operation::Less, kBoolType, {a, b})].bits != 0;
  };
  // GLSL lets `min` and `max` give either side of a NaN. The number is right with --nan-clamp too.
  const auto is_nan = [&](ConstantId a) { return is_float(first.scalar) && std::isnan(constants[a].as_real()); };
  const auto least = [&](ConstantId a, ConstantId b) { return is_nan(a) ? b : std::min(a, b, is_less); };
  const auto greatest = [&](ConstantId a, ConstantId b) { return is_nan(a) ? b : std::max(a, b, is_less); };
  switch (how) {
    case ComponentFold::Abs: return absolute_value(constants, first);
    case ComponentFold::Sign: return sign_of(constants, first);
    case ComponentFold::Min: return least(x[0], x[1]);
    case ComponentFold::Max: return greatest(x[0], x[1]);
    case ComponentFold::Clamp: return least(greatest(x[0], x[1]), x[2]);
    case ComponentFold::Min3: return least(least(x[0], x[1]), x[2]);
    case ComponentFold::Max3: return greatest(greatest(x[0], x[1]), x[2]);
    case ComponentFold::Mid3: {
      const ConstantId lower = least(x[0], x[1]);
      return greatest(lower, least(greatest(x[0], x[1]), x[2]));
    }
    case ComponentFold::Select: return x[constants[x[2]].bits];
    case ComponentFold::IsNan: return constants.boolean(std::isnan(first.as_real()));
    case ComponentFold::IsInf: return constants.boolean(std::isinf(first.as_real()));
    case ComponentFold::Bitcast: return constants.scalar(result, first.bits);
    case ComponentFold::Derivative: return constants.real(result, 0);
    case ComponentFold::Less: return relation(Operation::Less);
    case ComponentFold::LessEqual: return relation(Operation::LessEqual);
    case ComponentFold::Greater: return relation(Operation::Greater);
    case ComponentFold::GreaterEqual: return relation(Operation::GreaterEqual);
    case ComponentFold::Equal: return relation(Operation::Equal);
    case ComponentFold::NotEqual: return relation(Operation::NotEqual);
    case ComponentFold::Not: return constants.boolean(first.bits == 0);
    case ComponentFold::BitCount: return integer(std::popcount(word));
    case ComponentFold::BitReverse: return integer(reverse_bits(word) >> unused_bits);
    case ComponentFold::FindLsb: return integer(word == 0 ? -1 : std::countr_zero(word));
    case ComponentFold::FindMsb:
      return integer(31 - std::countl_zero(first.is_negative_integer() ? ~word << unused_bits >> unused_bits : word));
  }
  return {};
}

/// Calls `compute` with the same component of each argument, for each component of the result.
template <class Compute>
ConstantId fold_each_component(Program& program, TypeId type, List<ConstantId> arguments, Compute compute) {
  std::vector<Components> given;
  for (const ConstantId argument : arguments) given.push_back(components_of(program, argument));
  Components components;
  for (uint32_t i = 0; i < program.types.listed_components(type); ++i) {
    Components operands;
    for (const Components& argument : given) operands.push_back(argument[i]);
    components.push_back(compute(operands));
  }
  return from_components(program, type, components);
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
  return k < 0 ? Reals::filled(incident.size(), 0)
               : combine(ratio, incident, -(ratio * cosine + math::sqrt(k)), normal);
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

Reals transpose(const Reals& matrix, uint32_t rows) {
  const uint32_t columns = matrix.size() / rows;
  Reals result;
  for (uint32_t i = 0; i < matrix.size(); ++i) result.push_back(matrix[i % columns * rows + i / columns]);
  return result;
}

Reals inverse(const Reals& matrix, uint32_t size) {
  Reals adjugate;
  for (uint32_t i = 0; i < matrix.size(); ++i) adjugate.push_back(cofactor(matrix, size, i % size, i / size));
  return divide(adjugate, determinant(matrix, size));
}

Reals outer_product(const Reals& column, const Reals& row) {
  Reals product;
  for (const double factor : row) {
    for (const double component : column) product.push_back(component * factor);
  }
  return product;
}

double magnitude(const Reals& a) { return math::sqrt(dot(a, a)); }

/// `rows` are those of `a`.
Reals geometric_function(GeometricFold how, const Reals& a, const Reals& b, const Reals& c, uint32_t rows) {
  switch (how) {
    case GeometricFold::Length: return {magnitude(a)};
    case GeometricFold::Distance: return {magnitude(combine(1, a, -1, b))};
    case GeometricFold::Dot: return {dot(a, b)};
    case GeometricFold::Normalize: return divide(a, magnitude(a));
    case GeometricFold::Cross: return {a[1] * b[2] - b[1] * a[2], a[2] * b[0] - b[2] * a[0], a[0] * b[1] - b[0] * a[1]};
    case GeometricFold::FaceForward: return divide(a, dot(c, b) < 0 ? 1 : -1);
    case GeometricFold::Reflect: return combine(1, a, -2 * dot(b, a), b);
    case GeometricFold::Refract: return refract(a, b, c[0]);
    case GeometricFold::OuterProduct: return outer_product(a, b);
    case GeometricFold::Determinant: return {determinant(a, rows)};
    case GeometricFold::Transpose: return transpose(a, rows);
    case GeometricFold::Inverse: return inverse(a, rows);
  }
  return {};
}

ConstantId fold_geometric(Program& program, GeometricFold how, TypeId type, List<ConstantId> arguments) {
  Reals reals[3];
  for (size_t i = 0; i < std::min(arguments.size(), std::size(reals)); ++i) {
    for (const ConstantId one : components_of(program, arguments[i]))
      reals[i].push_back(to_real(program.constants[one]));
  }
  Components components;
  const uint32_t rows = program.types[program.constants[arguments[0]].type].rows;
  for (const double value : geometric_function(how, reals[0], reals[1], reals[2], rows)) {
    components.push_back(program.constants.real(program.types[type].scalar, value));
  }
  return from_components(program, type, components);
}

}  // namespace

ConstantId fold_builtin(Program& program, Fold how, TypeId id, List<ConstantId> arguments) {
  if (!are_listed(program, arguments)) return {};
  const Scalar result = program.types[id].scalar;
  switch (how.family) {
    case Fold::Family::None: break;
    case Fold::Family::Real:
      return fold_each_component(program, id, arguments, [&](const Components& x) {
        return fold_real(program.constants, RealFold{how.member}, result, x);
      });
    case Fold::Family::Component:
      return fold_each_component(program, id, arguments, [&](const Components& x) {
        return fold_component(program, ComponentFold{how.member}, result, x);
      });
    case Fold::Family::Integer:
      return fold_each_component(program, id, arguments, [&](const Components& x) {
        Constants& constants = program.constants;
        return constants.scalar(result,
                                integer_function(IntegerFold{how.member}, constants[x[0]], constants[x.back()]));
      });
    case Fold::Family::Geometric: return fold_geometric(program, GeometricFold{how.member}, id, arguments);
    case Fold::Family::Bits: return fold_bits(program, BitsFold{how.member}, id, arguments);
  }
  return {};
}

}  // namespace glslx
