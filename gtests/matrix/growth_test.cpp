// Converted and emulated modules grow in proportion to the shader.

#include <cstring>

#include "gtests/matrix/tool.h"
#include "gtests/support/kernel.h"
#include "gtests/support/text.h"

namespace glslx::test {
namespace {

using glslang_ext::MatrixTarget;

glslang_ext::Options growth_options(MatrixTarget target) {
  glslang_ext::Options options = vulkan13();
  options.matrices.target = target;
  options.matrices.subgroup_size = 8;
  return options;
}

constexpr const char* kTotal = "layout(binding = 1) buffer Total { int total; };";

/// Every invocation must come to the same total.
int run_for_total(const Words& module) {
  const std::array<std::byte, 16> input{};
  int total = 0;
  std::memcpy(&total, lavapipe().run({.module = module, .input = input, .output_size = sizeof total}).data(),
              sizeof total);
  return total;
}

/// A table of the values 0 to `count`, of which each call adds one. With `wraps`, each call is in a function of its
/// own.
std::string table_in_calls(int count, bool wraps) {
  const std::string table = "const Nv table[] = {Nv(0.0hf)" + numbered(", Nv($.0hf)", count) + "};" + kTotal +
                            "int pick(const Nv all[table.length()], int i) { Nv m = all[i]; return int(m[0]); }";
  const std::string calls = numbered(wraps ? "sum += wrap@();" : "sum += pick(table, $);", count);
  return matrix_shader("int sum = 0;" + calls + "total = sum;",
                       table + (wraps ? numbered("int wrap@() { return pick(table, $); }", count) : ""));
}

/// Each constant is one more than the one before it, and each is used.
std::string chain_from_length(int count) {
  return matrix_shader("int sum = 0;" + numbered("sum += c$; sum -= c0;", count) + "total = sum;",
                       kTotal + ("Nv m; const int c0 = m.length();" + numbered("const int c$ = c@ + 1;", count)));
}

void expect_linear(const std::function<std::string(int)>& shader, MatrixTarget target) {
  const Words small = compile_valid(shader(40), growth_options(target));
  EXPECT_EQ(run_for_total(small), 40 * 41 / 2);
  EXPECT_LT(compile_valid(shader(400), growth_options(target)).size(), 12 * small.size());
}

TEST(Growth, OfAConstantTableInManyCallsIsLinear) {
  for (const bool wraps : {false, true})
    expect_linear([&](int count) { return table_in_calls(count, wraps); }, MatrixTarget::Emulate);
}

TEST(Growth, OfAChainFromALengthIsLinear) {
  for (const MatrixTarget target : {MatrixTarget::Khr, MatrixTarget::Emulate}) expect_linear(chain_from_length, target);
}

TEST(Growth, OfFunctionsThatAreCopiedForEachUseIsBounded) {
  const std::string source = matrix_shader("Nv a, c; coopMatLoadNV(a, x, 0, 8, false);" +
                                               numbered("c = coopMatMulAddNV(pass(a), pass(a), c);", 200) +
                                               "coopMatStoreNV(c, y, 0, 8, false);",
                                           kTotal + ("Nv pass(Nv m) {" + numbered("total += @;", 400) + "return m; }"));
  // Copies for all 400 calls would take 2.7 million words. Validating even this takes long.
  const glslang_ext::Result result = glslang_ext::compile({{"a.comp", source}}, growth_options(MatrixTarget::Khr));
  EXPECT_EQ(result.status, glslang_ext::Status::Success) << messages_of(result);
  EXPECT_LT(result.words.size(), 600'000U);
}

TEST(Growth, OfValuesWithManyMatricesIsBounded) {
  const std::string source =
      matrix_shader("Wide a, b;" + numbered("a = b; b = a;", 600), "struct Wide {" + numbered("Nv m@;", 4000) + "};");
  EXPECT_THAT(messages_of(compile_source(source, growth_options(MatrixTarget::Khr))),
              testing::HasSubstr("too many matrices in all"));
}

}  // namespace
}  // namespace glslx::test
