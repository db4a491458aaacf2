#include <cstring>
#include <numeric>

#include "gtests/emulation/emulated.h"

namespace glslx::test {
namespace {

struct Shape {
  int rows;
  int columns;
  uint32_t workgroup = 0;
};

using Operations = testing::TestWithParam<Shape>;

TEST_P(Operations, EqualTheCpu) {
  const auto [rows, columns, workgroup] = GetParam();
  const int count = rows * columns;
  const Words module =
      compile_emulated("const int R = " + std::to_string(rows) + ", C = " + std::to_string(columns) + R"(;
      #define Acc(rows, columns) coopmat<float, SCOPE, rows, columns, gl_MatrixUseAccumulator>
      layout(binding = 0) buffer In { float x[]; };
      layout(binding = 1) buffer Out { int total, components; float y[]; };
      float add(const in float a, const in float b) { return a + b; }
      float mark(const in uint row, const in uint column, const in float a, const in float b) { return a * b + row * 100 + column; }
      void main() {
        Acc(R, C) m, result;
        coopMatLoad(m, x, 0, C, 0);
        coopMatReduceNV(result, m, gl_CooperativeMatrixReduceRowNV, add);
        coopMatStore(result, y, 0, C, 0);
        coopMatReduceNV(result, m, gl_CooperativeMatrixReduceColumnNV, add);
        coopMatStore(result, y, R * C, C, 0);
        coopMatReduceNV(result, m, gl_CooperativeMatrixReduceRowAndColumnNV, add);
        coopMatStore(result, y, 2 * R * C, C, 0);
        coopMatPerElementNV(result, m, mark, m - Acc(R, C)(1));
        for (int i = 0; i < m.length(); ++i) {
          result[i] += m[i];
          atomicAdd(total, int(m[i]));
        }
        atomicAdd(components, m.length());
        coopMatStore(coopmat<float, SCOPE, R, C, gl_MatrixUseA>(result), y, 3 * R * C, C, 0);
        coopmat<float, SCOPE, C, R, gl_MatrixUseB> transposed;
        coopMatTransposeNV(transposed, m);
        coopMatStore(transposed, y, 4 * R * C, R, 0);
        Acc(R / 2, C / 2) quarter;
        coopMatReduceNV(quarter, m, gl_CooperativeMatrixReduce2x2NV, add);
        coopMatStore(quarter, y, 5 * R * C, C / 2, 0);
      })",
                       {.workgroup = workgroup});
  std::vector<float> x(count);
  std::iota(x.begin(), x.end(), 1.0F);
  const int total = count * (count + 1) / 2;
  std::vector<float> expected(5 * count + count / 4);
  for (int i = 0; i < count; ++i) {
    const int row = i / columns;
    const int column = i % columns;
    for (int j = 0; j < columns; ++j) expected[i] += x[row * columns + j];
    for (int j = 0; j < rows; ++j) expected[count + i] += x[j * columns + column];
    expected[2 * count + i] = static_cast<float>(total);
    expected[3 * count + i] = x[i] * x[i] + static_cast<float>(row * 100 + column);
    expected[4 * count + column * rows + row] = x[i];
    expected[5 * count + row / 2 * (columns / 2) + column / 2] += x[i];
  }

  std::array<int, 2> counts{};
  std::vector<float> y(expected.size());
  const auto bytes = lavapipe().run({.module = module,
                                     .input = std::as_bytes(std::span(x)),
                                     .output_size = sizeof counts + y.size() * sizeof(float)});
  std::memcpy(counts.data(), bytes.data(), sizeof counts);
  std::memcpy(y.data(), bytes.data() + sizeof counts, y.size() * sizeof(float));
  EXPECT_THAT(counts, testing::ElementsAre(total, count));
  EXPECT_EQ(y, expected);
}

INSTANTIATE_TEST_SUITE_P(Subgroup, Operations, testing::Values(Shape{16, 16}, Shape{6, 10}, Shape{2, 2}));
INSTANTIATE_TEST_SUITE_P(Workgroup, Operations,
                         testing::Values(Shape{32, 32, 128}, Shape{26, 18, 96}, Shape{10, 6, 7}, Shape{2, 2, 256},
                                         Shape{22, 10, 20}));

TEST(Components, AreConvertedToIntegersOnlyInRegistersThatHoldOne) {
  for (const std::string integer : {"int", "uint"}) {
    const std::string text = disassemble(compile_emulated(R"(
        #define Acc(T) coopmat<T, gl_ScopeSubgroup, 3, 3, gl_MatrixUseAccumulator>
        Acc(float) m;
        void main() { Acc()" + integer + ")(m); }"));
    EXPECT_THAT(text, testing::ContainsRegex("OpSelectionMerge[^\n]*\n([^\n]*\n){1,8}[^\n]*OpConvertFTo"));
  }
}

TEST(Components, ShareAHelperIfTheirDecorationsAreEqual) {
  const std::string text = disassemble(compile_emulated(R"(
      void main() { precise coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> m; m = m + m; m = m + m; m = m + m; })"));
  EXPECT_THAT(text, testing::HasSubstr("NoContraction"));
  EXPECT_EQ(text.find("NoContraction"), text.rfind("NoContraction"));
}

}  // namespace
}  // namespace glslx::test
