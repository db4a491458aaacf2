// Multiply-adds of random shapes, types, layouts and strides, against the CPU.

#include <algorithm>
#include <bit>
#include <cstring>
#include <random>

#include "gtests/emulation/emulated.h"
#include "gtests/support/random.h"

namespace glslx::test {
namespace {

struct Number {
  const char* name;
  uint32_t bytes;
  bool is_float;
  bool is_signed;
  uint32_t exponent_bits = 0;
};
constexpr Number kF16{"float16_t", 2, true, true, 5};
constexpr Number kF32{"float", 4, true, true, 8};
constexpr Number kBf16{"bfloat16_t", 2, true, true, 8};
constexpr Number kE4m3{"floate4m3_t", 1, true, true, 4};
constexpr Number kE5m2{"floate5m2_t", 1, true, true, 5};
constexpr Number kS8{"int8_t", 1, false, true};
constexpr Number kU8{"uint8_t", 1, false, false};
constexpr Number kS16{"int16_t", 2, false, true};
constexpr Number kU16{"uint16_t", 2, false, false};
constexpr Number kS32{"int", 4, false, true};
constexpr Number kU32{"uint", 4, false, false};

struct Mix {
  Number a, b, c;
  bool saturates = false;
};
constexpr Mix kMixes[] = {{kF16, kF16, kF32},     {kF16, kF16, kF16},     {kF32, kF32, kF32},    {kS8, kS8, kS32},
                          {kU8, kU8, kU32, true}, {kS8, kU8, kS32, true}, {kS16, kU16, kS16},    {kU32, kS32, kS32},
                          {kS8, kS8, kS16, true}, {kU8, kS8, kU8},        {kU8, kU8, kU8, true}, {kBf16, kBf16, kF32},
                          {kE4m3, kE5m2, kF16}};
constexpr std::array<uint32_t, 3> kShapes[] = {{16, 16, 16}, {16, 8, 32}, {8, 32, 16}, {8, 8, 8},
                                               {5, 7, 3},    {1, 1, 1},   {12, 20, 9}};
/// Some have several blocks of registers, or several steps of the inner dimension, for each size of workgroup.
constexpr std::array<uint32_t, 3> kLargeShapes[] = {{32, 64, 32}, {44, 37, 35}, {16, 16, 16}, {3, 90, 17},
                                                    {90, 5, 20},  {1, 1, 1},    {20, 30, 64}};
/// Powers of two, multiples of them, and an odd size.
constexpr uint32_t kWorkgroups[] = {128, 8, 96, 256, 7, 32, 1024, 20};
/// The types of arrays' elements, with their sizes.
constexpr std::pair<const char*, uint32_t> kElements[] = {{"uvec4", 16},  {"float", 4},   {"uint8_t", 1},
                                                          {"f16vec2", 4}, {"int16_t", 2}, {"uint64_t", 8}};

constexpr size_t kRoom = 16384;  ///< Bytes for each matrix.
constexpr int kUntouched = 0x25;

/// The bits of a whole number, which a float must hold exactly.
uint32_t encode(int64_t value, const Number& type) {
  if (!type.is_float) return static_cast<uint32_t>(value);
  const auto bits = std::bit_cast<uint32_t>(static_cast<float>(value));
  if (type.bytes == 4 || value == 0) return bits;
  const uint32_t width = 8 * type.bytes;
  const uint32_t rebias = 128 - (1U << (type.exponent_bits - 1));
  return bits >> 31 << (width - 1) | ((bits & 0x7FFFFFFF) - (rebias << 23)) >> (24 - width + type.exponent_bits);
}

int64_t largest_of(const Number& type) { return (int64_t{1} << (8 * type.bytes - (type.is_signed ? 1 : 0))) - 1; }
int64_t least_of(const Number& type) { return type.is_signed ? -largest_of(type) - 1 : 0; }

/// One matrix and its place in memory.
struct Stored {
  /// Dot products rely on the alignment of lines that Vulkan demands.
  Stored(std::mt19937& random, Number component, uint32_t row_count, uint32_t column_count, bool is_aligned)
      : type(component),
        rows(row_count),
        columns(column_count),
        is_column_major(random() % 2 != 0),
        values(size_t{rows} * columns) {
    // With subgroups of 16, lavapipe crashes on a store of 64 bits.
    const size_t choices = std::size(kElements) - (lavapipe_subgroup_size() == 16 ? 1 : 0);
    std::tie(element, element_bytes) =
        random() % 3 == 0 ? std::pair(type.name, type.bytes) : kElements[random() % choices];
    stride = ((is_column_major ? rows : columns) * type.bytes + element_bytes - 1) / element_bytes + random() % 2;
    offset = random() % 3;
    const uint32_t step = is_aligned ? std::max(4 / element_bytes, 1U) : 1;
    stride = (stride + step - 1) / step * step;
    offset *= step;
  }

  void write_to(std::byte* room) const {
    for (size_t i = 0; i < values.size(); ++i) {
      const size_t line = is_column_major ? i % columns : i / columns;
      const uint32_t bits = encode(values[i], type);
      std::memcpy(
          room + (offset + line * stride) * element_bytes + (is_column_major ? i / columns : i % columns) * type.bytes,
          &bits, type.bytes);
    }
  }
  std::string array(const std::string& name) const {
    return element + (" " + name) + "[" + std::to_string(kRoom / element_bytes) + "];";
  }
  std::string place(const std::string& name, const std::string& layout = "") const {
    return name + ", " + std::to_string(offset) + ", " + std::to_string(stride) + ", " +
           (layout.empty() ? std::to_string(is_column_major ? 1 : 0) : layout);
  }

  Number type;
  uint32_t rows, columns;
  bool is_column_major;
  std::vector<int64_t> values;
  const char* element = "";
  uint32_t element_bytes = 0, stride = 0, offset = 0;
};

void choose_values(std::mt19937& random, Stored& matrix, bool saturates, bool is_addend) {
  const Number& type = matrix.type;
  for (int64_t& value : matrix.values) {
    value = least_of(type) + static_cast<int64_t>(random() % (largest_of(type) - least_of(type) + 1));
    // Floats must stay exact, and the products of a saturating sum must not overflow.
    if (type.is_float || (saturates && !is_addend)) value %= 3;
    if (saturates && is_addend && random() % 2 == 0) value = value < 0 ? least_of(type) + 1 : largest_of(type) - 1;
  }
}

void expect_product(uint32_t seed, const std::array<uint32_t, 3>& shape, uint32_t workgroup) {
  std::mt19937 random(seed * 1000 + tested_subgroup_size() + workgroup);
  const Mix& mix = kMixes[seed % std::size(kMixes)];
  const auto [m, n, k] = shape;
  // The second round of the mixes has dot products.
  const Emulated how{random() % 2 == 0, seed / std::size(kMixes) % 2 != 0, workgroup,
                     workgroup != 0 && random() % 2 == 0};
  const bool is_aligned = how.has_dot_product;
  std::array<Stored, 4> parts{{{random, mix.a, m, k, is_aligned},
                               {random, mix.b, k, n, is_aligned},
                               {random, mix.c, m, n, false},
                               {random, mix.c, m, n, false}}};
  auto& [a, b, c, d] = parts;
  std::vector<std::byte> input(3 * kRoom);
  for (size_t i = 0; i < 3; ++i) {
    choose_values(random, parts[i], mix.saturates, i == 2);
    parts[i].write_to(&input[i * kRoom]);
  }
  for (size_t i = 0; i < d.values.size(); ++i) {
    auto sum = static_cast<uint64_t>(c.values[i]);
    for (size_t j = 0; j < k; ++j)
      sum += static_cast<uint64_t>(a.values[i / n * k + j]) * static_cast<uint64_t>(b.values[j * n + i % n]);
    d.values[i] = mix.saturates ? std::clamp(static_cast<int64_t>(sum), least_of(mix.c), largest_of(mix.c))
                                : static_cast<int64_t>(sum);
  }
  std::vector<std::byte> expected(kRoom, std::byte{kUntouched});
  d.write_to(expected.data());

  const bool is_specialized = random() % 2 == 0;
  std::string source;
  std::map<uint32_t, uint32_t> constants;
  for (const auto& [name, value] : {std::pair("M", m), {"N", n}, {"K", k}, {"LAYOUT", d.is_column_major ? 1U : 0U}}) {
    const auto id = static_cast<uint32_t>(constants.size());
    if (is_specialized) source += "layout(constant_id = " + std::to_string(id) + ") ";
    source += std::string("const int ") + name + " = " + std::to_string(is_specialized ? 1 : value) + ";\n";
    constants[id] = value;
  }
  const std::string in = random() % 2 == 0 ? "bound" : "pushed_in";
  const std::string out = random() % 2 == 0 ? "result" : "pushed_out";
  const std::string inputs = "{" + a.array("a") + b.array("b") + c.array("c") + "}";
  source +=
      "layout(binding = 0) readonly buffer In " + inputs + " bound; layout(buffer_reference) buffer InRef " + inputs +
      ";\n" + "layout(binding = 1) coherent buffer Out {" + d.array("d") +
      "} result; layout(buffer_reference) buffer OutRef {" + d.array("d") + "};\n" +
      "layout(binding = 1) coherent buffer Bytes { uint words[]; }; layout(push_constant) uniform P { InRef pushed_in; "
      "OutRef pushed_out; };\n" +
      "shared " + c.array("staged") + "\nvoid main() {\n" +
      "for (uint i = gl_LocalInvocationIndex; i < words.length(); i += gl_WorkGroupSize.x) words[i] = 0x25252525;\n" +
      "coopmat<" + mix.a.name + ", SCOPE, M, K, gl_MatrixUseA> a; coopMatLoad(a, " + a.place(in + ".a") + ");\n" +
      "coopmat<" + mix.b.name + ", SCOPE, K, N, gl_MatrixUseB> b; coopMatLoad(b, " + b.place(in + ".b") + ");\n" +
      "coopmat<" + mix.c.name + ", SCOPE, M, N, gl_MatrixUseAccumulator> c; coopMatLoad(c, " + c.place(in + ".c") +
      ");\n" + "coopMatStore(c, " + c.place("staged") + "); memoryBarrierBuffer(); barrier(); coopMatLoad(c, " +
      c.place("staged") + ");\n" +
      // A matrix whose components a shader may see is not packed.
      (random() % 2 == 0 ? "if (a.length() < 0) return;\n" : "") + "c = coopMatMulAdd(a, b, c" +
      (mix.saturates ? ", gl_MatrixOperandsSaturatingAccumulation" : "") + ");\n" + "coopMatStore(c, " +
      d.place(out + ".d", "LAYOUT") + ");\n}";
  const Words module = compile_emulated(source, how);
  constants[100] = workgroup;
  EXPECT_TRUE(
      lavapipe().run({.module = module, .input = input, .output_size = expected.size(), .constants = constants}) ==
      expected)
      << source;
}

using SubgroupSweep = testing::TestWithParam<uint32_t>;
using WorkgroupSweep = testing::TestWithParam<uint32_t>;

TEST_P(SubgroupSweep, EqualsTheCpu) { expect_product(GetParam(), kShapes[GetParam() % std::size(kShapes)], 0); }

TEST_P(WorkgroupSweep, EqualsTheCpu) {
  expect_product(GetParam(), kLargeShapes[GetParam() % std::size(kLargeShapes)],
                 kWorkgroups[GetParam() % std::size(kWorkgroups)]);
}

INSTANTIATE_TEST_SUITE_P(, SubgroupSweep, testing::Range(seeds_to_test(22).first, seeds_to_test(22).end));
INSTANTIATE_TEST_SUITE_P(, WorkgroupSweep, testing::Range(seeds_to_test(18).first, seeds_to_test(18).end));

}  // namespace
}  // namespace glslx::test
