// Constants whose bits differ between C libraries or processors. This test also runs on the other platforms.

#include <gmock/gmock.h>

#include "gtests/support/compile.h"

namespace glslx::test {
namespace {

/// The module holds the words of the value in a row.
void expect_bits(const std::string& type, const std::string& expression, const Words& expected) {
  const Words module = compile_valid("#version 450\nlayout(binding = 0) buffer B { " + type +
                                     " v; };\nvoid main() { v = " + expression + "; }");
  EXPECT_TRUE(std::search(module.begin(), module.end(), expected.begin(), expected.end()) != module.end())
      << expression;
}

TEST(FoldedBits, AreTheNearestToTheTrueValue) {
  expect_bits("float", "cos(1e15)", {0x3DD7C630});
  expect_bits("float", "sin(3e38)", {0x3F5FF9C4});
  expect_bits("float", "tan(1.5707964)", {0xCBAE8A4A});
  expect_bits("float", "pow(4097.0, 2.0)", {0x4B801000});
  expect_bits("float", "exp(-100.0)", {0x0000001B});
  expect_bits("double", "fma(3.3lf, 7.7lf, 1.1lf)", {0x5C28F5C2, 0x403A828F});
  expect_bits("double", "fma(0.1lf, 10.0lf, -1.0lf)", {0x00000000, 0x3C900000});
  expect_bits("double", "sqrt(0.9999999999999999lf)", {0xFFFFFFFF, 0x3FEFFFFF});
  expect_bits("double", "2.2250738585072011e-308lf", {0xFFFFFFFF, 0x000FFFFF});
}

TEST(FoldedBits, OfEveryComputedNanAreTheSame) {
  for (const char* expression :
       {"0.0 / 0.0", "sqrt(-1.0)", "log(-1.0)", "1e39 - 1e39", "uintBitsToFloat(0xFFC12345u) + 1"})
    expect_bits("float", expression, {0x7FC00000});
  expect_bits("double", "0.0lf / 0.0lf", {0, 0x7FF80000});
  expect_bits("float", "uintBitsToFloat(0xFFC12345u)", {0xFFC12345});
}

}  // namespace
}  // namespace glslx::test
