#include <gmock/gmock.h>

#include <string>

#include "gtests/support/compile.h"

namespace glslx::test {
namespace {

using namespace glslang_ext;  // NOLINT(google-build-using-namespace)

/// `body` starts on line 11.
std::string matrix_shader(const std::string& globals, const std::string& body) {
  return R"(#version 460
#extension GL_KHR_cooperative_matrix : enable
#extension GL_NV_cooperative_matrix2 : enable
#extension GL_NV_cooperative_vector : enable
#extension GL_KHR_shader_subgroup_ballot : enable
#extension GL_EXT_shared_memory_block : enable
#define Tile coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>
layout(local_size_x = 8) in; layout(binding = 0) buffer Data { uint n; float data[]; };
)" + globals +
         "\nvoid main() {\n" + body + "}";
}

constexpr const char* kStore = "coopMatStore(Tile(1), data, 0, 8, gl_CooperativeMatrixLayoutRowMajor);";
constexpr const char* kAdd = "float add(const in float a, const in float b) { return a + b; }";
constexpr const char* kReduce =
    "Tile t; coopMatReduceNV(t, Tile(data[0]), gl_CooperativeMatrixReduceRowNV, add); coopMatStore(t, data, 0, 8, 0);";

TEST(Target, IsTheOldestThatAMatrixShaderNeeds) {
  struct Case {
    std::string globals;
    std::string body;
    VulkanVersion vulkan;
    SpirvVersion spirv;
  };
  const std::string store = kStore;
  const Case cases[] = {
      {"", store, VulkanVersion::V1_1, SpirvVersion::V1_3},
      {"", "n = gl_SubgroupID + subgroupBroadcast(n, 1);" + store, VulkanVersion::V1_1, SpirvVersion::V1_3},
      {"#pragma use_variable_pointers", store, VulkanVersion::V1_1, SpirvVersion::V1_3},
      {"shared Block { uint s; };", "s = n;" + store, VulkanVersion::V1_2, SpirvVersion::V1_4},
      {"", "n = subgroupBroadcast(n, n);" + store, VulkanVersion::V1_2, SpirvVersion::V1_5},
      {kAdd, kReduce, VulkanVersion::V1_3, SpirvVersion::V1_6},
      {"", "data[0] = coopvecNV<float, 8>(data[1])[n];", VulkanVersion::V1_3, SpirvVersion::V1_6},
  };
  for (const Case& each : cases) {
    const Result result = compile_source(matrix_shader(each.globals, each.body), {});
    ASSERT_EQ(result.status, Status::Success) << each.body;
    EXPECT_EQ(result.vulkan, each.vulkan) << each.body;
    EXPECT_EQ(result.spirv, each.spirv) << each.body;
    EXPECT_EQ(result.words[1] >> 8 & 0xFF, static_cast<uint32_t>(each.spirv)) << each.body;
  }
}

TEST(Target, DoesNotRiseForWhatEmulationRemoves) {
  Options options;
  options.matrices.target = MatrixTarget::Emulate;
  options.matrices.subgroup_size = 8;
  EXPECT_EQ(compile_source(matrix_shader(kAdd, kReduce), options).spirv, SpirvVersion::V1_3);
  options.vulkan = VulkanVersion::V1_1;
  EXPECT_EQ(compile_source(matrix_shader(kAdd, kReduce), options).status, Status::Success);
}

TEST(Target, ThatIsNamedStays) {
  Options options;
  options.vulkan = VulkanVersion::V1_2;
  const Result result = compile_source(matrix_shader("", "data[0] = coopvecNV<float, 8>(data[1])[n];"), options);
  ASSERT_EQ(result.diagnostics.size(), 1U);
  EXPECT_EQ(result.diagnostics[0].name, "NeedsSpirv");
  EXPECT_EQ(result.diagnostics[0].location.line, 4U);
  EXPECT_THAT(result.words, testing::IsEmpty());
}

TEST(Target, OfAShaderWithoutMatricesStaysAndItsErrorsKeepTheirOrder) {
  std::vector<std::string> errors;
  for (const auto& error :
       compile_source(matrix_shader("", "one;\nn = gl_SubgroupID;\ntwo;\nsubgroupBarrier();\nthree;"), {})
           .diagnostics) {
    errors.push_back(error.name + " " + std::to_string(error.location.line));
  }
  EXPECT_THAT(errors, testing::ElementsAre("Undeclared 11", "NeedsSpirv 12", "Undeclared 13", "NeedsSpirv 14",
                                           "Undeclared 15"));
}

}  // namespace
}  // namespace glslx::test
