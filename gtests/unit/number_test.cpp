#include "glslang-ext/lex/number.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace glslx {
namespace {

void expect_integer(std::string_view spelling, NumberKind kind, uint64_t value) {
  const Number number = parse_number(spelling);
  EXPECT_EQ(number.fault, NumberFault::None) << spelling;
  EXPECT_EQ(number.kind, kind) << spelling;
  EXPECT_EQ(number.integer, value) << spelling;
}

void expect_real(std::string_view spelling, NumberKind kind, double value) {
  const Number number = parse_number(spelling);
  EXPECT_EQ(number.fault, NumberFault::None) << spelling;
  EXPECT_EQ(number.kind, kind) << spelling;
  EXPECT_EQ(number.real, value) << spelling;
}

TEST(Number, IntegersInEachBaseAndWidth) {
  expect_integer("0", NumberKind::Int32, 0);
  expect_integer("017", NumberKind::Int32, 15);
  expect_integer("0x1eF", NumberKind::Int32, 0x1EF);
  expect_integer("4294967295", NumberKind::Int32, UINT32_MAX);
  expect_integer("0XFFFFFFFFU", NumberKind::Uint32, UINT32_MAX);
  expect_integer("0u", NumberKind::Uint32, 0);
  expect_integer("4294967296l", NumberKind::Int64, uint64_t{1} << 32);
  expect_integer("18446744073709551615UL", NumberKind::Uint64, UINT64_MAX);
  expect_integer("65535s", NumberKind::Int16, UINT16_MAX);
  expect_integer("0x10Us", NumberKind::Uint16, 16);
}

TEST(Number, IntegersMustFitTheirWidth) {
  for (const char* spelling : {"4294967296", "0x100000000u", "65536s", "65536us", "18446744073709551616ul"}) {
    EXPECT_EQ(parse_number(spelling).fault, NumberFault::TooLarge) << spelling;
  }
}

TEST(Number, FloatsInEachFormAndWidth) {
  expect_real("1.", NumberKind::Float32, 1);
  expect_real(".5F", NumberKind::Float32, 0.5);
  expect_real("09.5", NumberKind::Float32, 9.5);
  expect_real("25e-2", NumberKind::Float32, 0.25);
  expect_real("1.E+2f", NumberKind::Float32, 100);
  expect_real("0.1", NumberKind::Float32, 0.1F);
  expect_real("0.1lf", NumberKind::Float64, 0.1);
  expect_real("0.1HF", NumberKind::Float16, 0.1);
}

TEST(Number, AFloatIsRoundedOnce) {
  // Just above the midpoint of two floats, and nearer to it than a double can tell.
  expect_real("1.00000005960464477539062500001", NumberKind::Float32, std::nextafter(1.0F, 2.0F));
}

TEST(Number, OutOfRangeGivesInfinityOrZero) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  expect_real("1e39", NumberKind::Float32, kInfinity);
  expect_real("1000000000000000000000000000000000000000000.0e-1", NumberKind::Float32, kInfinity);
  expect_real("1e99999999999999999999lf", NumberKind::Float64, kInfinity);
  expect_real("1e-999lf", NumberKind::Float64, 0);
  expect_real("0.00000000000000000000000000000000000000000000000001e1", NumberKind::Float32, 0);
  expect_real("1.4e-45", NumberKind::Float32, std::numeric_limits<float>::denorm_min());
}

TEST(Number, RejectsWhatIsNoLiteral) {
  for (const char* spelling : {"09", "0x", "0xG", "0x0x1", "0b1", "1f", "1hf", "1lu", "1uu", "1e", "1e+", "1e+f",
                               "1.0h", "1.0l", "1.0u", "1.0f2", "2D", "1_000"}) {
    EXPECT_EQ(parse_number(spelling).fault, NumberFault::Malformed) << spelling;
  }
}

}  // namespace
}  // namespace glslx
