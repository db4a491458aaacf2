#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <string_view>
#include <vector>

#include "glslang-ext/tree/scalar.h"

// Where each foldable operation is defined, and how far Vulkan lets a device stray from the exact result.

namespace glslx::test {

struct Number {
  Scalar scalar;
  uint64_t bits;

  /// A `double` could not tell large 64-bit integers apart.
  long double value() const {
    if (is_float(scalar)) return decode_float(bits, scalar);
    const uint32_t unused = 64 - bits_of(scalar);
    if (is_signed(scalar)) return static_cast<int64_t>(bits << unused) >> unused;
    return bits;
  }
};

/// What one component of a result is computed from.
struct Point {
  Scalar result;
  std::vector<Number> operands = {};
  bool is_on_diagonal = false;

  double operator[](size_t index) const { return static_cast<double>(operands[index].value()); }
  Scalar scalar() const { return operands[0].scalar; }
  bool is_half() const { return result == Scalar::Float16; }
  /// Doubles need only be as precise as floats.
  double ulp(double value) const {
    return std::ldexp(1.0, std::max(std::ilogb(value), is_half() ? -14 : -126) - (is_half() ? 10 : 23));
  }
  /// The most that one ULP can be of a value.
  double epsilon() const { return ulp(1); }
};

/// The floats to choose from. Integers always have the same edge values.
enum class Floats : uint8_t {
  Special,  ///< With infinities, NaN and both zeros, which the instruction must preserve.
  Finite,
  Short,  ///< So few digits that sums of products are exact in any order, even at 16 bits.
};

using Domain = bool (*)(const Point& x);
using Error = double (*)(const Point& x, double result);

struct FoldRule {
  std::string_view names;  ///< Of functions, or operators, between spaces.
  Floats floats = Floats::Finite;
  Domain is_defined = nullptr;
  Error error = nullptr;  ///< Of a float result. None if it is exact or correctly rounded.
};

namespace fold_rules {

inline bool is_whole(double value) { return value == std::floor(value); }
inline bool is_tie(double value) { return value - std::floor(value) == 0.5; }

inline bool divides(const Point& x) {
  if (is_float(x.scalar())) return !std::isfinite(x[1]) || std::fabs(x[1]) <= (x.is_half() ? 0x1p14 : 0x1p126);
  return x[1] != 0 && (x[1] != -1 || x[0] != -std::ldexp(1.0, static_cast<int>(bits_of(x.scalar())) - 1));
}

inline bool converts(const Point& x) {
  // Lavapipe wrongly makes NaN of a half from a double that is beyond the range of float.
  if (x.is_half() && std::isfinite(x[0]) && std::fabs(x[0]) >= 0x1p128) return false;
  if (!is_float(x.scalar()) || !is_integer(x.result)) return true;
  const double end = std::ldexp(1.0, static_cast<int>(bits_of(x.result)) - (is_signed(x.result) ? 1 : 0));
  return std::trunc(x[0]) >= (is_signed(x.result) ? -end : 0) && x[0] < end;
}

inline bool is_bit_field(const Point& x) {
  const size_t count = x.operands.size() - 1;
  return x[count - 1] >= 0 && x[count] >= 0 && x[count - 1] + x[count] <= bits_of(x.scalar());
}

/// Whole numbers that are odd just on the diagonal give an odd determinant, which is not zero.
inline bool is_invertible(const Point& x) { return is_whole(x[0]) && is_whole(x[0] / 2) != x.is_on_diagonal; }

inline bool is_angle(const Point& x) { return std::fabs(x[0]) <= std::numbers::pi; }
inline bool is_moderate(const Point& x) { return std::fabs(x[0]) <= 4; }

template <int kHalves>
double half_ulps(const Point& x, double result) {
  return kHalves * 0.5 * x.ulp(result);
}
inline double sine_error(const Point& x, double /*result*/ = 0) { return x.is_half() ? 0x1p-7 : 0x1p-11; }
inline double atan_error(const Point& x, double result) { return (x.is_half() ? 5 : 4096) * x.ulp(result); }
inline double exp_ulps(const Point& x, double power) { return (x.is_half() ? 1 : 3) + 2 * std::fabs(power); }
inline double log_error(const Point& x, double result) {
  return std::max(3 * x.ulp(result), x.is_half() ? 0x1p-7 : 0x1p-21);
}

// Where Vulkan says "inherited from" a formula, these add up the errors of its steps to first order.

inline double sqrt_error(const Point& x, double result) { return 4.5 * x.epsilon() * result; }
inline double tan_error(const Point& x, double result) {
  return sine_error(x) * (1 + std::fabs(result)) / (std::fabs(std::cos(x[0])) - sine_error(x)) + 2.5 * x.ulp(result);
}
inline double asin_error(const Point& x, double result) { return atan_error(x, result) + 6 * x.ulp(result); }
inline double pow_error(const Point& x, double result) {
  const double power = x[1] * std::log2(x[0]);
  const double power_error = std::fabs(x[1]) * log_error(x, std::log2(x[0])) + x.ulp(power);
  return result * std::numbers::ln2 * power_error + exp_ulps(x, power) * x.ulp(result);
}
inline double sinh_error(const Point& x, double /*result*/) {
  return (exp_ulps(x, x[0]) + 1) * x.epsilon() * std::cosh(x[0]);
}
inline double tanh_error(const Point& x, double /*result*/) { return (2 * exp_ulps(x, x[0]) + 4.5) * x.epsilon(); }
inline double asinh_error(const Point& x, double result) {
  return 7 * x.epsilon() * std::hypot(x[0], 1.0) / std::exp(result) + log_error(x, result);
}
inline double atanh_error(const Point& x, double result) { return 4.5 * x.epsilon() + log_error(x, result); }

/// What is not here is defined for all finite values, and exact or correctly rounded.
inline constexpr FoldRule kRules[] = {
    {"+ - * < > <= >= == != lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual isnan isinf",
     Floats::Special},
    {"/", Floats::Special, divides, half_ulps<5>},
    {"%", Floats::Finite, [](const Point& x) { return x[0] >= 0 && x[1] > 0; }},
    {"<< >>", Floats::Finite, [](const Point& x) { return x[1] >= 0 && x[1] < bits_of(x.scalar()); }},
    {"convert", Floats::Special, converts},
    {"index", Floats::Finite, [](const Point& x) { return x[1] >= 0 && x[1] < 3; }},
    {"product dot cross reflect faceforward fma mix", Floats::Short},
    {"determinant", Floats::Short, [](const Point& x) { return is_whole(x[0]); }},
    // Vulkan states no precision for these two. The bound is that of a division, and for `inverse` a product too.
    {"inverse", Floats::Short, is_invertible, half_ulps<12>},
    {"unpackUnorm2x16 unpackSnorm2x16 unpackUnorm4x8 unpackSnorm4x8", Floats::Finite, nullptr, half_ulps<5>},
    {"packUnorm2x16 packSnorm2x16 packUnorm4x8 packSnorm4x8", Floats::Finite,
     [](const Point& x) { return std::fabs(x[0]) != 0.5; }},
    {"round", Floats::Finite, [](const Point& x) { return !is_tie(x[0]); }},
    // A quotient that is whole may come out just below, which changes its floor.
    {"mod", Floats::Short, [](const Point& x) { return !is_whole(x[0] / x[1]); }},
    {"clamp", Floats::Finite, [](const Point& x) { return x.operands[1].value() <= x.operands[2].value(); }},
    {"smoothstep", Floats::Short, [](const Point& x) { return x[0] < x[1]; },
     [](const Point& x, double) { return 6 * x.epsilon(); }},
    {"ldexp", Floats::Short, [](const Point& x) { return std::fabs(x[1]) <= (x.is_half() ? 8 : 64); }},
    {"bitfieldExtract bitfieldInsert", Floats::Finite, is_bit_field},
    {"radians degrees", Floats::Finite, [](const Point& x) { return std::fabs(x[0]) < 1000; }, half_ulps<3>},
    {"sin cos", Floats::Finite, is_angle, sine_error},
    {"tan", Floats::Finite, is_angle, tan_error},
    {"asin acos", Floats::Finite, [](const Point& x) { return std::fabs(x[0]) <= 1; }, asin_error},
    {"atan", Floats::Short, nullptr, atan_error},
    {"sinh cosh", Floats::Finite, is_moderate, sinh_error},
    {"tanh", Floats::Finite, is_moderate, tanh_error},
    {"asinh", Floats::Finite, is_moderate, asinh_error},
    {"acosh", Floats::Short, [](const Point& x) { return x[0] >= 1; }, asinh_error},
    {"atanh", Floats::Finite, [](const Point& x) { return std::fabs(x[0]) <= 0.75; }, atanh_error},
    {"exp exp2", Floats::Finite, is_moderate,
     [](const Point& x, double result) { return exp_ulps(x, x[0]) * x.ulp(result); }},
    {"log log2", Floats::Finite, [](const Point& x) { return x[0] > 0; }, log_error},
    {"pow", Floats::Short, [](const Point& x) { return x[0] > 0; }, pow_error},
    {"sqrt", Floats::Finite, [](const Point& x) { return x[0] >= 0; }, sqrt_error},
    {"inversesqrt", Floats::Finite, [](const Point& x) { return x[0] > 0; }, half_ulps<4>},
    {"length distance", Floats::Short, nullptr, sqrt_error},
    {"normalize", Floats::Short, nullptr, half_ulps<10>},
    {"refract", Floats::Short, [](const Point& x) { return std::fabs(x[0] * x[1]) <= 1 && std::fabs(x[2]) <= 1; },
     [](const Point& x, double) { return 64 * x.epsilon(); }},
};

}  // namespace fold_rules

inline FoldRule fold_rule(const std::string& name) {
  for (const FoldRule& rule : fold_rules::kRules) {
    if ((" " + std::string(rule.names) + " ").find(" " + name + " ") != std::string::npos) return rule;
  }
  return {};
}

}  // namespace glslx::test
