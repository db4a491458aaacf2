// Compares our own arithmetic with glibc's and libstdc++'s, which are careful.

#include "glslang-ext/sema/portable_math.h"

#include <gtest/gtest.h>

#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <random>

#include "glslang-ext/lex/decimal.h"

namespace glslx {
namespace {

template <class Real>
bool are_identical(Real a, Real b) {
  return (std::isnan(a) && std::isnan(b)) || (a == b && std::signbit(a) == std::signbit(b));
}

template <class Real>
std::vector<Real> special_values() {
  using Limits = std::numeric_limits<Real>;
  std::vector<Real> values{0, 0.25, 0.5, 1, 1 + Limits::epsilon(), 1 - Limits::epsilon() / 2, 2, 3, 10, 150, 4097};
  values.insert(values.end(),
                {Limits::denorm_min(), Limits::min(), Limits::max(), Limits::infinity(), Limits::quiet_NaN()});
  for (size_t index = 0, count = values.size(); index < count; ++index) values.push_back(-values[index]);
  return values;
}

/// The special values, then any patterns of bits, numbers of everyday size, and near multiples of a quarter turn.
std::vector<float> sample_floats(size_t count) {
  std::mt19937 random(1);
  std::vector<float> values = special_values<float>();
  while (values.size() < count) {
    values.push_back(std::bit_cast<float>(static_cast<uint32_t>(random())));
    values.push_back(std::ldexp(static_cast<float>(static_cast<int32_t>(random())), -24 - random() % 12));
    values.push_back(static_cast<float>(std::acos(0.0) * static_cast<double>(random() % 100'000)));
  }
  return values;
}

struct UnaryFunction {
  const char* name;
  double (*ours)(double);
  double (*reference)(double);
};

TEST(PortableMath, FunctionsOfOneFloatGiveTheNearestFloat) {
#define ROW(name) \
  UnaryFunction { #name, math::name, std::name }
  for (const UnaryFunction& function :
       {ROW(sin), ROW(cos), ROW(tan), ROW(asin), ROW(acos), ROW(atan), ROW(sinh), ROW(cosh), ROW(tanh), ROW(asinh),
        ROW(acosh), ROW(atanh), ROW(exp), ROW(exp2), ROW(log), ROW(log2)}) {
#undef ROW
    for (const float x : sample_floats(30'000)) {
      ASSERT_TRUE(are_identical<float>(function.ours(x), function.reference(x)))
          << function.name << " of " << std::hexfloat << x;
    }
  }
}

TEST(PortableMath, FunctionsOfTwoFloatsGiveTheNearestFloat) {
  const std::vector<float> values = sample_floats(400);
  for (const double x : values) {
    for (const double y : values) {
      ASSERT_TRUE(are_identical<float>(math::pow(x, y), std::pow(x, y))) << std::hexfloat << x << " " << y;
      ASSERT_TRUE(are_identical<float>(math::atan2(x, y), std::atan2(x, y))) << std::hexfloat << x << " " << y;
    }
  }
}

void expect_exact_results(double x, double y, double z, int exponent) {
  SCOPED_TRACE(testing::Message() << std::hexfloat << x << " " << y << " " << z << " " << exponent);
  EXPECT_TRUE(are_identical(math::fma(x, y, z), std::fma(x, y, z)));
  EXPECT_TRUE(are_identical(math::sqrt(x), std::sqrt(x)));
  EXPECT_TRUE(are_identical(math::ldexp(x, exponent), std::ldexp(x, exponent)));
}

TEST(PortableMath, FmaSqrtAndLdexpOfDoublesAreCorrectlyRounded) {
  const std::vector<double> special = special_values<double>();
  for (const double x : special) {
    for (const double y : special) {
      for (const double z : special) expect_exact_results(x, y, z, y < 0 ? INT32_MIN : INT32_MAX);
    }
  }
  std::mt19937_64 random(1);
  for (int round = 0; round < 10'000 && !HasFailure(); ++round) {
    const auto x = std::bit_cast<double>(random());
    const auto y = std::bit_cast<double>(random());
    const int exponent = static_cast<int>(random() % 4200) - 2100;
    expect_exact_results(x, y, std::bit_cast<double>(random()), exponent);
    expect_exact_results(x, y, -(x * y), exponent);
    expect_exact_results(x, y, std::ldexp(x * y, exponent % 60), exponent);
  }
}

void expect_nearest(const std::string& text) {
  EXPECT_EQ(read_decimal(text, BinaryFormat::Float), std::strtof(text.c_str(), nullptr)) << text;
  EXPECT_EQ(read_decimal(text, BinaryFormat::Double), std::strtod(text.c_str(), nullptr)) << text;
}

/// The number halfway to the next one up: exactly, a little above, and cut off after some digits.
template <class Real>
void expect_nearest_around_midpoint(Real value, int digits) {
  if (!std::isfinite(value)) return;
  const long double gap = value - std::nextafter(value, Real{0});
  for (const int precision : {digits, 800}) {
    char text[900];
    std::snprintf(text, sizeof text, "%.*Le", precision, value + gap / 2);
    expect_nearest(text);
    expect_nearest(std::string(text).insert(std::string_view(text).find('e'), "1"));
  }
}

TEST(Decimal, GivesTheNearestNumber) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 20'000 && !HasFailure(); ++round) {
    const std::string whole = std::to_string(random() >> random() % 64);
    const std::string fraction = std::to_string(random() >> random() % 64);
    const int range = round % 4 == 0 ? 350 : 50;
    expect_nearest(whole + "." + fraction + "e" + std::to_string(static_cast<int>(random() % (2 * range)) - range));
    expect_nearest("0.00" + fraction);
  }
}

TEST(Decimal, BreaksTiesToEvenAndSeesEveryDigit) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 1000 && !HasFailure(); ++round) {
    expect_nearest_around_midpoint(std::bit_cast<float>(static_cast<uint32_t>(random() >> 33)), 6 + round % 20);
    expect_nearest_around_midpoint(std::bit_cast<double>(random() >> 1), 14 + round % 10);
  }
  for (const float edge : {FLT_TRUE_MIN, FLT_MIN, FLT_MAX}) expect_nearest_around_midpoint(edge, 20);
  for (const double edge : {DBL_TRUE_MIN, DBL_MIN, DBL_MAX}) expect_nearest_around_midpoint(edge, 20);
  for (const char* half_of_least :
       {"2.4703282292062327e-324", "2.4703282292062328e-324", "7.00649232162408535e-46", "7.00649232162408536e-46"}) {
    expect_nearest(half_of_least);
  }
}

}  // namespace
}  // namespace glslx
