// The shared memory that workgroup scope adds.

#include "glslang_ext/reflect.h"
#include "gtests/emulation/emulated.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;

std::string product_of(uint32_t size) {
  return "#define Tile(use) coopmat<float, SCOPE, " + std::to_string(size) + ", " + std::to_string(size) +
         R"(, gl_MatrixUse##use>
      layout(binding = 0) buffer In { float x[]; };
      layout(binding = 1) buffer Out { float y[]; };
      Tile(Accumulator) product() { return coopMatMulAdd(Tile(A)(x[0]), Tile(B)(x[1]), Tile(Accumulator)(1)); }
      )";
}

constexpr const char* kStoreProduct = "void main() { coopMatStore(product(), y, 0, 1024, 0); }";

uint32_t shared_bytes(const Words& module, uint32_t invocations = 0) {
  return glslang_ext::reflect_module(module, {.specialization = {{100, invocations}}}).reflection->shared_memory.value;
}

TEST(WorkgroupMemory, DoesNotGrowWithTheMatrices) {
  for (const uint32_t size : {8, 64, 1024})
    EXPECT_EQ(shared_bytes(compile_emulated(product_of(size) + kStoreProduct, {.workgroup = 256})), 8192U);
  EXPECT_EQ(shared_bytes(compile_emulated(product_of(64) + kStoreProduct, {.workgroup = 32})), 3072U);
}

TEST(WorkgroupMemory, StaysWithinItsBoundForEachSpecializedSize) {
  const Words module =
      compile_emulated(product_of(64) + kStoreProduct, {.workgroup = 1, .is_workgroup_specialized = true});
  for (uint32_t invocations = 1; invocations <= 1024; ++invocations) {
    EXPECT_LE(shared_bytes(module, invocations), 8192U) << invocations;
    EXPECT_GE(shared_bytes(module, invocations), 4 * invocations) << invocations;
  }
}

TEST(WorkgroupMemory, IsAddedOnlyForAnExchange) {
  EXPECT_EQ(shared_bytes(compile_emulated(product_of(16) + kStoreProduct)), 0U);
  EXPECT_EQ(shared_bytes(compile_emulated(
                product_of(16) + "void main() { coopMatStore(Tile(A)(x[0]) * 2.0, y, 0, 16, 0); }", {.workgroup = 64})),
            0U);
}

TEST(WorkgroupMemory, LiesBeforeBlocksWithAnExplicitLayout) {
  const Words module = compile_emulated(product_of(8) + R"(
      shared Floats { float floats[64]; };
      shared Words { uint words[64]; };
      void main() {
        floats[gl_LocalInvocationIndex] = gl_LocalInvocationIndex;
        barrier();
        coopMatStore(product(), y, 0, 8, 0);
        y[64 + gl_LocalInvocationIndex] = uintBitsToFloat(words[gl_LocalInvocationIndex]);
      })",
                                        {.workgroup = 64});
  std::vector<float> expected(64, 8 * 2 * 3 + 1);
  for (int lane = 0; lane < 64; ++lane) expected.push_back(static_cast<float>(lane));
  EXPECT_EQ(run_on<float>(module, std::vector<float>{2, 3}, 128), expected);
}

TEST(WorkgroupMemory, IsOrderedAsVulkansMemoryModelWants) {
  const std::string text = disassemble(compile_emulated(product_of(16) + kStoreProduct, {.workgroup = 64}));
  EXPECT_THAT(text,
              testing::AllOf(HasSubstr("MakePointerAvailable|NonPrivatePointer"),
                             HasSubstr("MakePointerVisible|NonPrivatePointer"), testing::Not(HasSubstr("Shuffle"))));
}

TEST(WorkgroupSize, CountsAsAUsualOneForUnrollingUntilItIsSpecialized) {
  const auto rolled_loops = [](const Emulated& how) {
    const std::string text = disassemble(compile_emulated(product_of(64) + kStoreProduct, how));
    size_t count = 0;
    for (size_t at = 0; (at = text.find("DontUnroll", at + 1)) != std::string::npos;) ++count;
    return count;
  };
  EXPECT_LT(rolled_loops({.workgroup = 1, .is_workgroup_specialized = true}), rolled_loops({.workgroup = 1}) / 2);
}

TEST(WorkgroupSize, IsRefusedAboveWhatTheMemorySuits) {
  glslang_ext::Options options = vulkan13();
  options.matrices.target = glslang_ext::MatrixTarget::Emulate;
  options.matrices.specialization = {{0, 2048}};
  const glslang_ext::Result result = compile_source(R"(#version 460
      #extension GL_NV_cooperative_matrix2 : require
      #extension GL_KHR_cooperative_matrix : require
      #extension GL_KHR_memory_scope_semantics : require
      layout(local_size_x_id = 0) in;
      #define SCOPE gl_ScopeWorkgroup
      )" + product_of(16) + kStoreProduct,
                                                    options);
  ASSERT_EQ(result.diagnostics.size(), 1U);
  EXPECT_THAT(result.diagnostics[0].message, HasSubstr("up to 1024 invocations, but the workgroup has 2048"));
}

}  // namespace
}  // namespace glslx::test
