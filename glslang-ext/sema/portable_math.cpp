#include "glslang-ext/sema/portable_math.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "glslang-ext/base/natural.h"
#include "glslang-ext/tree/scalar.h"

namespace glslx::math {
namespace {

using std::numbers::ln2;
using std::numbers::log2e;
using std::numbers::pi;

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();

/// The magnitude of a finite number that is not 0, as `significand * 2^exponent`.
struct Binary {
  explicit Binary(double x) {
    significand = static_cast<uint64_t>(std::ldexp(std::frexp(std::fabs(x), &exponent), 53));
    exponent -= 53;
  }
  uint64_t significand = 0;  ///< It has 53 bits.
  int exponent = 0;
};

bool is_ordinary(double x) { return std::isfinite(x) && x != 0; }

Natural product_of(uint64_t a, uint64_t b) {
  Natural high(a);
  high.multiply_add(static_cast<uint32_t>(b >> 32));
  high.shift_left(32);
  Natural low(a);
  low.multiply_add(static_cast<uint32_t>(b));
  low.add(high);
  return low;
}

/// Taylor's series of atanh, or with a `sign` of -1 of atan, for `x` up to 0.2.
double odd_series(double x, double sign) {
  double sum = 0;
  for (int power = 27; power >= 1; power -= 2) sum = 1.0 / power + sign * x * x * sum;
  return x * sum;
}

/// Taylor's series of cos x for a `first_power` of 0, and of sin(x) / x for 1. `x` is at most a quarter of pi.
double wave_series(double x, int first_power) {
  double sum = 1;
  for (int power = 20 + first_power; power > first_power; power -= 2) sum = 1 - x * x * sum / (power * (power - 1));
  return sum;
}

/// e^x - 1, without the loss of subtracting near 0.
double exp_minus_one(double x) {
  if (!(std::fabs(x) < 0.5)) return exp(x) - 1;
  double sum = 1;
  for (int power = 17; power > 1; --power) sum = 1 + x * sum / power;
  return x * sum;
}

/// log(1 + x), without the loss of adding near 0.
double log_of_one_plus(double x) { return std::fabs(x) < 0.25 ? 2 * odd_series(x / (2 + x), 1) : log(1 + x); }

/// Gives `rest`, such that log x = `exponent` * log 2 + `rest`.
double split_log(double x, int& exponent) {
  exponent = 0;
  if (!(x >= 0)) return kNotANumber;
  if (!is_ordinary(x)) return x == 0 ? -kInfinity : x;
  double fraction = std::frexp(x, &exponent);
  if (fraction < std::numbers::sqrt2 / 2) {
    fraction *= 2;
    --exponent;
  }
  return 2 * odd_series((fraction - 1) / (fraction + 1), 1);
}

/// The sine of `x` plus a number of quarter turns.
double shifted_sine(double x, int quarters) {
  if (!std::isfinite(x)) return kNotANumber;
  // The first 240 bits of 2 / pi. A piece times a float is exact, so whole turns drop out of the largest float exactly.
  constexpr double kPieces[] = {0xA2F983, 0x6E4E44, 0x1529FC, 0x2757D1, 0xF534DD,
                                0xC0DB62, 0x95993C, 0x439041, 0xFE5163, 0xABDEBB};
  const auto take_quarters = [&](double value) {
    const double whole = round_to_even(value);
    quarters += static_cast<int>(whole);
    return value - whole;
  };
  double fraction = 0;
  for (const double piece : kPieces) {
    x *= 0x1p-24;
    fraction = take_quarters(fraction + take_quarters(std::remainder(x * piece, 4.0)));
  }
  const double angle = fraction * (pi / 2);
  const double magnitude = (quarters & 1) == 0 ? angle * wave_series(angle, 1) : wave_series(angle, 0);
  return (quarters & 2) == 0 ? magnitude : -magnitude;
}

/// `x` is not negative.
double power_of_magnitude(double x, double y) {
  if (x == 1) return 1;
  // Multiplying is exact where the result lies halfway between two floats, as 4097 squared does.
  if (std::fabs(y) > 64 || y != std::floor(y)) return exp2(y * log2(x));
  double product = 1;
  for (int count = static_cast<int>(std::fabs(y)); count > 0; --count) product *= x;
  return y < 0 ? 1 / product : product;
}

}  // namespace

double fma(double x, double y, double z) {
  if (!is_ordinary(x) || !is_ordinary(y)) return x * y + z;
  if (!is_ordinary(z)) return z == 0 ? x * y : z;
  const Binary first(x);
  const Binary second(y);
  const Binary third(z);
  const int exponent = std::min(first.exponent + second.exponent, third.exponent);
  Natural product = product_of(first.significand, second.significand);
  product.shift_left(static_cast<uint32_t>(first.exponent + second.exponent - exponent));
  Natural addend(third.significand);
  addend.shift_left(static_cast<uint32_t>(third.exponent - exponent));

  const bool has_one_sign = ((x < 0) != (y < 0)) == (z < 0);
  if (!has_one_sign && product == addend) return 0;
  const bool follows_addend = has_one_sign || product < addend;
  Natural& sum = follows_addend ? addend : product;
  if (has_one_sign) {
    sum.add(product);
  } else {
    sum.subtract(follows_addend ? product : addend);
  }
  return std::copysign(round_ratio(sum, Natural(1), exponent, BinaryFormat::Double), follows_addend ? z : -z);
}

double ldexp(double x, int exponent) {
  if (!is_ordinary(x)) return x;
  constexpr int kBeyondRange = 4096;
  const Binary binary(x);
  exponent = binary.exponent + std::clamp(exponent, -kBeyondRange, kBeyondRange);
  return std::copysign(round_ratio(Natural(binary.significand), Natural(1), exponent, BinaryFormat::Double), x);
}

double sqrt(double x) {
  if (x < 0) return kNotANumber;
  if (!is_ordinary(x)) return x;
  const Binary binary(x);
  const int odd = binary.exponent & 1;
  // Long-hand, for the 54 bits of the root of significand * 2^54. The last bit decides the rounding, as no root is a
  // tie.
  uint64_t rest = binary.significand << (10 + odd);
  uint64_t remainder = 0;
  uint64_t root = 0;
  for (int bit = 0; bit < 54; ++bit, rest <<= 2) {
    remainder = remainder << 2 | rest >> 62;
    const bool fits = remainder > 4 * root;
    if (fits) remainder -= 4 * root + 1;
    root = 2 * root + (fits ? 1 : 0);
  }
  return std::ldexp(static_cast<double>((root + 1) >> 1), (binary.exponent - odd) / 2 - 26);
}

double sin(double x) { return x == 0 ? x : shifted_sine(x, 0); }

double cos(double x) { return shifted_sine(x, 1); }

double tan(double x) { return sin(x) / cos(x); }

double asin(double x) { return atan2(x, sqrt((1 - x) * (1 + x))); }

double acos(double x) { return atan2(sqrt((1 - x) * (1 + x)), x); }

double atan(double x) {
  if (std::fabs(x) > 1) return std::copysign(pi / 2, x) - atan(1 / x);
  const auto halved = [](double tangent) { return tangent / (1 + sqrt(1 + tangent * tangent)); };
  return 4 * odd_series(halved(halved(x)), -1);
}

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return kNotANumber;
  const double angle = y == 0 ? 0 : std::fabs(x) == std::fabs(y) ? pi / 4 : atan(std::fabs(y / x));
  return std::copysign(std::signbit(x) ? pi - angle : angle, y);
}

double sinh(double x) {
  const double growth = exp_minus_one(std::fabs(x));
  return std::copysign((growth + growth / (growth + 1)) / 2, x);
}

double cosh(double x) { return (exp(x) + exp(-x)) / 2; }

double tanh(double x) {
  const double growth = exp_minus_one(2 * std::fabs(x));
  return std::copysign(growth / (growth + 2), x);
}

double asinh(double x) {
  return std::isinf(x) ? x : std::copysign(log_of_one_plus(std::fabs(x) + x * x / (1 + sqrt(1 + x * x))), x);
}

double acosh(double x) { return x < 1 ? kNotANumber : log_of_one_plus(x - 1 + sqrt((x - 1) * (x + 1))); }

double atanh(double x) { return std::copysign(log_of_one_plus(2 * std::fabs(x) / (1 - std::fabs(x))) / 2, x); }

double exp(double x) { return exp2(x * log2e); }

double exp2(double x) {
  if (std::isnan(x)) return x;
  // That is far outside the range of float, and inside that of double.
  x = std::clamp(x, -1000.0, 1000.0);
  const double whole = round_to_even(x);
  return std::ldexp(1 + exp_minus_one((x - whole) * ln2), static_cast<int>(whole));
}

double log(double x) {
  int exponent = 0;
  const double rest = split_log(x, exponent);
  return exponent * ln2 + rest;
}

double log2(double x) {
  int exponent = 0;
  const double rest = split_log(x, exponent);
  return exponent + rest * log2e;
}

double pow(double x, double y) {
  if (x == 1 || y == 0) return 1;
  if (std::isnan(y) || (x < 0 && std::isfinite(x) && y != std::floor(y))) return kNotANumber;
  const bool is_odd = std::isfinite(y) && std::fabs(std::remainder(y, 2.0)) == 1;
  const double magnitude = power_of_magnitude(std::fabs(x), y);
  return is_odd ? std::copysign(magnitude, x) : magnitude;
}

}  // namespace glslx::math
