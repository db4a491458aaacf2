// Each rule is shown to fail on a module that spirv-val passes, and to pass on its nearest correct neighbour.

#include "gtests/support/vulkan_rules.h"
#include "gtests/golden/generated.h"

#include <gmock/gmock.h>

#include <spirv-tools/libspirv.hpp>

namespace glslx::test {
namespace {

using testing::HasSubstr;

struct ModuleParts {
  std::string declarations = {};  ///< Capabilities and extensions.
  std::string decorations = {};
  std::string statements = {};
  std::string addressing = "PhysicalStorageBuffer64";
};

/// `%buffers` is an array of blocks with a float and a matrix, and `%fill` writes to the image that it is given.
std::string assembly_of(const ModuleParts& parts) {
  return R"(OpCapability Shader OpCapability Image1D
    OpCapability ShaderNonUniform OpCapability PhysicalStorageBufferAddresses )" +
         parts.declarations + " OpMemoryModel " + parts.addressing + R"( GLSL450
    OpEntryPoint GLCompute %main "main" %buffers %picture
    OpExecutionMode %main LocalSize 1 1 1
    OpDecorate %buffers DescriptorSet 0 OpDecorate %buffers Binding 0
    OpDecorate %picture DescriptorSet 0 OpDecorate %picture Binding 1
    OpDecorate %Block Block
    OpMemberDecorate %Block 0 Offset 0 OpMemberDecorate %Block 1 Offset 16
    OpMemberDecorate %Block 1 MatrixStride 16 OpMemberDecorate %Block 1 RowMajor
    )" + parts.decorations +
         R"(
    %void = OpTypeVoid
    %int = OpTypeInt 32 1
    %float = OpTypeFloat 32
    %vec4 = OpTypeVector %float 4
    %mat4 = OpTypeMatrix %vec4 4
    %c0 = OpConstant %int 0
    %c1 = OpConstant %int 1
    %c2 = OpConstant %int 2
    %one = OpConstant %float 1
    %Block = OpTypeStruct %float %mat4
    %Blocks = OpTypeArray %Block %c2
    %Image = OpTypeImage %float 1D 0 0 0 2 R32f
    %to_float = OpTypePointer StorageBuffer %float
    %to_vec4 = OpTypePointer StorageBuffer %vec4
    %to_Block = OpTypePointer StorageBuffer %Block
    %to_Blocks = OpTypePointer StorageBuffer %Blocks
    %to_Image = OpTypePointer UniformConstant %Image
    %Main = OpTypeFunction %void
    %Fill = OpTypeFunction %void %to_Image
    %buffers = OpVariable %to_Blocks StorageBuffer
    %picture = OpVariable %to_Image UniformConstant
    %fill = OpFunction %void None %Fill
    %given = OpFunctionParameter %to_Image
    %start = OpLabel
    %image = OpLoad %Image %given
    OpImageWrite %image %c0 %one
    OpReturn OpFunctionEnd
    %main = OpFunction %void None %Main
    %entry = OpLabel
    %index = OpIAdd %int %c0 %c1
    %first = OpAccessChain %to_float %buffers %index %c0
    )" + parts.statements +
         " OpReturn OpFunctionEnd";
}

Words assembled(const ModuleParts& parts, uint32_t minor = 6) {
  Words words;
  EXPECT_TRUE(spvtools::SpirvTools(SPV_ENV_UNIVERSAL_1_6).Assemble(assembly_of(parts), &words));
  words.at(1) = 0x10000 | minor << 8;
  EXPECT_EQ(spirv_val_error(words), "");
  return words;
}

std::string broken_rule(const ModuleParts& parts) { return broken_vulkan_rule(assembled(parts)); }

constexpr const char* kLoadFirst = "%value = OpLoad %float %first";
constexpr const char* kStoreFirst = "OpStore %first %one";

TEST(VulkanRules, ForbidReadsOfNonReadable) {
  const std::string member = "OpMemberDecorate %Block 0 NonReadable";
  const std::string load_block = "%block = OpAccessChain %to_Block %buffers %c0 %whole = OpLoad %Block %block";
  EXPECT_THAT(broken_rule({"", member, kLoadFirst}), HasSubstr("read of NonReadable"));
  EXPECT_THAT(broken_rule({"", member, load_block}), HasSubstr("read of NonReadable"));
  EXPECT_THAT(broken_rule({"", "OpDecorate %buffers NonReadable", kLoadFirst}), HasSubstr("read of NonReadable"));
  EXPECT_EQ(broken_rule({"", member, kStoreFirst}), "");
  EXPECT_EQ(broken_rule({"", "OpDecorate %picture NonReadable", "%handle = OpLoad %Image %picture"}), "");
  EXPECT_EQ(broken_rule({"", "OpMemberDecorate %Block 1 NonReadable", kLoadFirst}), "");
}

TEST(VulkanRules, ForbidWritesToNonWritable) {
  const std::string member = "OpMemberDecorate %Block 0 NonWritable";
  const std::string call = "%call = OpFunctionCall %void %fill %picture";
  EXPECT_THAT(broken_rule({"", member, kStoreFirst}), HasSubstr("write to NonWritable"));
  EXPECT_THAT(broken_rule({"", "OpDecorate %picture NonWritable", call}), HasSubstr("write to NonWritable"));
  EXPECT_EQ(broken_rule({"", member, kLoadFirst}), "");
  EXPECT_EQ(broken_rule({"", "OpDecorate %picture NonReadable", call}), "");
}

TEST(VulkanRules, ForbidAChainOnAChainIntoARowMajorMatrix) {
  const std::string column = "%column = OpAccessChain %to_vec4 %buffers %c0 %c1 %c2 ";
  const std::string chained = column + "%cell = OpAccessChain %to_float %column %c1";
  EXPECT_THAT(broken_rule({"", "", chained}), HasSubstr("row-major"));
  EXPECT_EQ(broken_rule({"", "", column + "%value = OpLoad %vec4 %column OpStore %column %value"}), "");
  EXPECT_EQ(broken_rule({"", "", chained, "Logical"}), "");
}

TEST(VulkanRules, AreBrokenByAnAtomicInARowMajorMatrixAsItsWarningSays) {
  const glslang_ext::Result result = glslang_ext::compile({{"test.comp", atomic_in_row_major_matrix()}});
  ASSERT_EQ(spirv_val_error(result.words), "");
  EXPECT_EQ(result.diagnostics.at(0).name, "AtomicInRowMajorMatrix");
  EXPECT_THAT(broken_vulkan_rule(result.words), HasSubstr("only for loads and stores: OpAtomicFAddEXT"));
}

TEST(VulkanRules, NeedTheVersionOfAnExtension) {
  const ModuleParts parts{R"(OpExtension "SPV_NV_cooperative_matrix2")"};
  EXPECT_THAT(broken_vulkan_rule(assembled(parts, 5)), HasSubstr("needs SPIR-V 1.6"));
  EXPECT_EQ(broken_vulkan_rule(assembled(parts, 6)), "");
}

TEST(VulkanRules, NeedTheCapabilityAndTheDecorationForANonUniformIndex) {
  const std::string capability = "OpCapability StorageBufferArrayNonUniformIndexing";
  const std::string index = "OpDecorate %index NonUniform ";
  const std::string pointer = "OpDecorate %first NonUniform ";
  EXPECT_THAT(broken_rule({"", index + pointer, kLoadFirst}), HasSubstr("needs StorageBufferArrayNonUniformIndexing"));
  EXPECT_THAT(broken_rule({"", pointer, kLoadFirst}), HasSubstr("needs StorageBufferArrayNonUniformIndexing"));
  EXPECT_THAT(broken_rule({capability, index, kLoadFirst}), HasSubstr("needs NonUniform"));
  EXPECT_EQ(broken_rule({capability, index + pointer, kLoadFirst}), "");
}

TEST(VulkanRules, NeedVolatileOnABuiltInThatMayChange) {
  const auto broken = [](const std::string& stage, const std::string& built_in, const std::string& model,
                         const std::string& decoration, const std::string& operand) {
    Words words;
    EXPECT_TRUE(spvtools::SpirvTools(SPV_ENV_UNIVERSAL_1_5)
                    .Assemble("OpCapability RayTracingKHR OpCapability GroupNonUniform " +
                                  std::string(model == "Vulkan" ? "OpCapability VulkanMemoryModel" : "") +
                                  R"( OpExtension "SPV_KHR_ray_tracing" OpMemoryModel Logical )" + model +
                                  " OpEntryPoint " + stage + R"( %main "main" %input OpDecorate %input BuiltIn )" +
                                  built_in + decoration + " %void = OpTypeVoid %type = " +
                                  (built_in == "RayTmaxKHR" ? "OpTypeFloat 32" : "OpTypeInt 32 0") + R"(
        %pointer = OpTypePointer Input %type
        %input = OpVariable %pointer Input
        %Main = OpTypeFunction %void
        %main = OpFunction %void None %Main
        %entry = OpLabel
        %value = OpLoad %type %input )" +
                                  operand + " OpReturn OpFunctionEnd",
                              &words));
    EXPECT_EQ(spirv_val_error(words), "");
    return broken_vulkan_rule(words);
  };
  for (const auto& [stage, built_in] : {std::pair{"IntersectionKHR", "RayTmaxKHR"}, {"MissKHR", "SubgroupSize"}}) {
    EXPECT_THAT(broken(stage, built_in, "GLSL450", "", ""), HasSubstr("needs Volatile"));
    EXPECT_THAT(broken(stage, built_in, "Vulkan", "", ""), HasSubstr("needs Volatile"));
    EXPECT_EQ(broken(stage, built_in, "GLSL450", " OpDecorate %input Volatile", ""), "");
    EXPECT_EQ(broken(stage, built_in, "Vulkan", "", "Volatile"), "");
    EXPECT_EQ(broken("AnyHitKHR", built_in, "GLSL450", "", ""), "");
  }
}

TEST(VulkanRules, ArePartOfValidation) {
  EXPECT_THAT(validation_error(assembled({"", "OpDecorate %buffers NonReadable", kLoadFirst})),
              HasSubstr("NonReadable"));
}

}  // namespace
}  // namespace glslx::test
