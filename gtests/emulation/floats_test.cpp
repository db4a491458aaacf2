// Every code of each small float, and the values around each of them, against arithmetic in long doubles.

#include <bit>
#include <cmath>
#include <limits>

#include "gtests/emulation/emulated.h"
#include "gtests/support/random.h"

namespace glslx::test {
namespace {

struct SmallFormat {
  const char* type;
  int exponent_bits;
  int mantissa_bits;
  int special_codes;  ///< How many of the largest magnitudes are no numbers. If there are several, the first is
                      ///< infinity.

  uint32_t sign() const { return 1U << (exponent_bits + mantissa_bits); }
  uint32_t largest() const { return sign() - 1 - special_codes; }

  /// As if the numbers went on past the largest.
  long double magnitude(uint32_t code) const {
    const int exponent = static_cast<int>(code >> mantissa_bits);
    const uint32_t digits = code % (1U << mantissa_bits) + (exponent != 0 ? 1U << mantissa_bits : 0);
    return std::ldexp(static_cast<long double>(digits),
                      std::max(exponent, 1) + 1 - (1 << (exponent_bits - 1)) - mantissa_bits);
  }
  double value(uint32_t code) const {
    const uint32_t low = code % sign();
    const double special = low == largest() + 1 && special_codes > 1 ? INFINITY : NAN;
    return std::copysign(low > largest() ? special : static_cast<double>(magnitude(low)), code >= sign() ? -1 : 1);
  }
  double nearest(long double number, bool saturates) const {
    if (std::isnan(number)) return NAN;
    uint32_t code = 0;
    for (uint32_t step = sign() / 2; step != 0; step /= 2)
      code += code + step <= largest() && magnitude(code + step) <= std::abs(number) ? step : 0;
    const long double middle = (magnitude(code) + magnitude(code + 1)) / 2;
    if (std::abs(number) > middle || (std::abs(number) == middle && code % 2 != 0)) ++code;
    return value((saturates ? std::min(code, largest()) : code) + (std::signbit(number) ? sign() : 0));
  }
};
constexpr SmallFormat kBfloat16{"bfloat16_t", 8, 7, 128};
constexpr SmallFormat kFloatE4m3{"floate4m3_t", 4, 3, 1};
constexpr SmallFormat kFloatE5m2{"floate5m2_t", 5, 2, 4};
constexpr SmallFormat kFloat16{"float16_t", 5, 10, 1024};

bool is_same(double a, double b) {
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}

/// Runs a statement on each `x[i]` and `y[i]`.
template <class Out, class In>
std::vector<Out> run_each(const std::string& from, const std::string& to, const std::string& statement,
                          const std::vector<In>& input, size_t outputs = 1) {
  const Words module = compile_emulated(fill(R"(
      layout(binding = 0, scalar) readonly buffer In { $0 x[]; };
      layout(binding = 1, scalar) writeonly buffer Out { $1 y[]; };
      void main() { for (uint i = gl_LocalInvocationIndex; i < $3; i += gl_WorkGroupSize.x) { $2; } })",
                                             {from, to, statement, std::to_string(input.size())}));
  return run_on<Out>(module, input, outputs * input.size());
}

template <class Code>
std::vector<Code> all_codes() {
  std::vector<Code> codes;
  for (uint32_t code = 0; code <= std::numeric_limits<Code>::max(); ++code) codes.push_back(static_cast<Code>(code));
  return codes;
}

template <class In, class Value>
void expect_narrows(const SmallFormat& to, const char* from, const std::vector<In>& input, Value value_of,
                    bool saturates = false) {
  const std::string statement =
      saturates ? "saturatedConvertEXT(y[i], x[i])" : std::string("y[i] = ") + to.type + "(x[i])";
  const size_t bytes = to.sign() > 128 ? 2 : 1;
  const std::vector<uint8_t> codes = run_each<uint8_t>(from, to.type, statement, input, bytes);
  for (size_t at = 0; at < input.size(); ++at) {
    const double found = to.value(codes[at * bytes] | (bytes == 2 ? codes[at * bytes + 1] << 8 : 0));
    const long double given = value_of(input[at]);
    ASSERT_TRUE(is_same(found, to.nearest(given, saturates)))
        << from << " " << given << " as " << to.type << " gives " << found;
  }
}

/// Each number of the format, each point half way between two, and their neighbours.
template <class Float>
std::vector<Float> hard_cases(const SmallFormat& format) {
  using Limits = std::numeric_limits<Float>;
  std::vector<Float> cases{Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(), Limits::max(), Limits::min()};
  for (uint32_t code = 0; code <= format.largest(); ++code) {
    for (const long double point :
         {format.magnitude(code), (format.magnitude(code) + format.magnitude(code + 1)) / 2}) {
      const auto near = static_cast<Float>(code % 3 == 0 ? -point : point);
      cases.insert(cases.end(), {near, std::nextafter(near, Limits::max()), std::nextafter(near, -Limits::max())});
    }
  }
  return cases;
}

template <class Integer>
std::vector<Integer> integers_near_ties() {
  std::vector<Integer> cases{0, std::numeric_limits<Integer>::min(), std::numeric_limits<Integer>::max()};
  for (int shift = 0; shift + 9 <= std::numeric_limits<Integer>::digits; ++shift) {
    for (const Integer digits : {17, 19, 257, 259, 511}) {
      for (const Integer off : {0, 1, 2})
        cases.insert(cases.end(), {(digits << shift) + off - 1, 1 - off - (digits << shift)});
    }
  }
  return cases;
}

TEST(SmallFloats, NarrowOnceToTheNearestEven) {
  const auto itself = [](auto value) { return static_cast<long double>(value); };
  for (const SmallFormat& format : {kBfloat16, kFloatE4m3, kFloatE5m2}) {
    expect_narrows(format, "float", hard_cases<float>(format), itself);
    expect_narrows(format, "double", hard_cases<double>(format), itself);
    expect_narrows(format, "float16_t", all_codes<uint16_t>(), [](uint16_t code) { return kFloat16.value(code); });
    expect_narrows(format, "int", integers_near_ties<int32_t>(), itself);
    expect_narrows(format, "uint", integers_near_ties<uint32_t>(), itself);
    expect_narrows(format, "int64_t", integers_near_ties<int64_t>(), itself);
    expect_narrows(format, "int8_t", all_codes<uint8_t>(), [](uint8_t code) { return static_cast<int8_t>(code); });
  }
  for (const SmallFormat& format : {kFloat16, kFloatE4m3, kFloatE5m2})
    expect_narrows(format, "bfloat16_t", all_codes<uint16_t>(), [](uint16_t code) { return kBfloat16.value(code); });
  for (const SmallFormat& format : {kFloat16, kFloatE4m3})
    expect_narrows(format, "floate5m2_t", all_codes<uint8_t>(), [](uint8_t code) { return kFloatE5m2.value(code); });
}

TEST(SmallFloats, SaturateAtTheLargestNumber) {
  for (const SmallFormat& format : {kFloatE4m3, kFloatE5m2})
    expect_narrows(
        format, "float", hard_cases<float>(format), [](float value) { return value; }, true);
}

template <class Code, class Value>
void expect_widens(const std::string& from, const std::string& expression, Value value_of) {
  const std::vector<float> values =
      run_each<float>(from, "float", "y[i] = float(" + expression + ")", all_codes<Code>());
  for (uint32_t code = 0; code < values.size(); ++code)
    ASSERT_TRUE(is_same(values[code], value_of(code))) << expression << " of " << code;
}

constexpr SmallFormat kSubByteFormats[] = {{"e2m1", 2, 1, 0}, {"e2m3", 2, 3, 0}, {"e3m2", 3, 2, 0}};

TEST(SmallFloats, WidenExactly) {
  expect_widens<uint16_t>("bfloat16_t", "x[i]", [](uint32_t code) { return kBfloat16.value(code); });
  for (const SmallFormat& format : {kFloatE4m3, kFloatE5m2})
    expect_widens<uint8_t>(format.type, "x[i]", [&](uint32_t code) { return format.value(code); });
  expect_widens<uint8_t>("floatue8m0_t", "x[i]", [](uint32_t code) {
    return code == 255 ? NAN : std::ldexp(1.0, static_cast<int>(code) - 127);
  });
  expect_widens<uint8_t>("floatmxint8_t", "x[i]", [](uint32_t code) { return static_cast<int8_t>(code) / 64.0; });
  for (const SmallFormat& format : kSubByteFormats) {
    expect_widens<uint8_t>("uint8_t", fill("bitcastExtractf$0EXT(x[i], 1)", {format.type}),
                           [&](uint32_t code) { return format.value(code / 2 % (2 * format.sign())); });
  }
}

TEST(SmallFloats, WidenToDoublesWithTheirSubnormals) {
  const std::vector<double> values =
      run_each<double>("bfloat16_t", "double", "y[i] = double(x[i])", all_codes<uint16_t>());
  for (uint32_t code = 0; code < values.size(); ++code)
    ASSERT_TRUE(is_same(values[code], kBfloat16.value(code))) << code;
}

TEST(SmallFloats, HaveADotProductOfASpecializedLength) {
  const Words module = compile_emulated(R"(
      layout(constant_id = 0) const int N = 5;
      layout(binding = 1) buffer Out { float y; };
      void main() {
        const vector<bfloat16_t, N> v = vector<bfloat16_t, N>(bfloat16_t(y));
        y = float(dot(v, v));
      })");
  // lavapipe has no long vectors.
  EXPECT_THAT(disassemble(module), testing::ContainsRegex("%float_dot = OpFunction.*OpLoopMerge.*OpFMul"));
}

TEST(SmallFloats, OfFewerThanEightBitsArePackedWithoutGaps) {
  const std::vector<uint32_t> input{0x00C71E5A, 0x0038A9F4};
  for (const SmallFormat& format : kSubByteFormats) {
    const int width = format.exponent_bits + format.mantissa_bits + 1;
    const std::string packed = width == 4 ? "uint16_t(x[i])" : "unpack8(x[i]).xyz";
    const std::string again = fill("packFloat4xf$0EXT(v.yzwx)", {format.type});
    const std::vector<float> found = run_each<float>(
        "uint", "float",
        fill("f$0vec4 v = unpackFloat4xf$0EXT($1); for (int j = 0; j < 4; ++j) y[5 * i + j] = vec4(v)[j]; y[5 * i + 4] "
             "= $2",
             {format.type, packed, width == 4 ? "float(" + again + ")" : "float(pack32(u8vec4(" + again + ", 0)))"}),
        input, 5);
    for (size_t at = 0; at < input.size(); ++at) {
      const uint32_t bits = input[at] % (1U << 4 * width);
      for (int part = 0; part < 4; ++part)
        EXPECT_EQ(found[5 * at + part], format.value((bits >> part * width) % (1U << width))) << format.type;
      EXPECT_EQ(found[5 * at + 4], bits >> width | bits % (1U << width) << 3 * width) << format.type;
    }
  }
}

TEST(SmallFloats, KeepTheirSpecializationAndMeetIntegersOfTheirWidth) {
  const Words module = compile_emulated(R"(
      layout(constant_id = 0) const float GIVEN = 1;
      const bfloat16_t ROUNDED = bfloat16_t(GIVEN);
      layout(binding = 0) buffer In { u16vec2 codes; };
      layout(binding = 1) buffer Out { float y[]; };
      struct Pair { bf16vec2 floats; u16vec2 integers; };
      bfloat16_t first(bf16vec2 v) { return v.x; }
      uint16_t first(u16vec2 v) { return v.x; }
      void main() {
        const Pair pair = Pair(uintBitsToBFloat16EXT(codes), codes);
        y[0] = float(ROUNDED);
        y[1] = float(codes.y != 0 ? first(pair.floats) : bfloat16_t(7));
        y[2] = float(first(pair.integers));
        y[3] = float(dot(pair.floats, bf16vec2(2, 4)));
        y[4] = float(int(pair.floats.y));
      })");
  EXPECT_THAT(run_on<float>(module, std::vector<uint16_t>{0x3FC0, 0xC020}, 5, {{0, std::bit_cast<uint32_t>(259.0F)}}),
              testing::ElementsAre(260, 1.5, 0x3FC0, -7, -2));
}

}  // namespace
}  // namespace glslx::test
