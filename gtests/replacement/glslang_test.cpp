// What our libglslang does where upstream's is no oracle.

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/Public/resource_limits_c.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <glslang/SPIRV/SpvTools.h>
#include <glslang/SPIRV/disassemble.h>
#include <gmock/gmock.h>

#include <sstream>
#include <thread>

#include "gtests/support/files.h"
#include "gtests/support/spirv.h"
#include "gtests/support/validator_leaks.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr auto kVulkanRules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
constexpr const char* kCalling = R"(#version 450
layout(binding = 0) buffer Data { float value; };
float twice(float x) { return 2 * x; }
void main() { value = twice(value); })";

class Glslang : public testing::Test {
 protected:
  bool parse(const char* text, EShMessages messages = kVulkanRules) {
    source = text;
    shader.setStrings(&source, 1);
    return shader.parse(GetDefaultResources(), 100, false, messages);
  }

  bool link(const char* text = kCalling) {
    program.addShader(&shader);
    return parse(text) && program.link(kVulkanRules);
  }

  Words generate(glslang::SpvOptions options = {}) {
    Words words;
    glslang::GlslangToSpv(*shader.getIntermediate(), words, &logger, &options);
    return words;
  }

  const char* source = "";
  glslang::TShader shader{EShLangCompute};
  glslang::TProgram program;
  spv::SpvBuildLogger logger;
};

TEST_F(Glslang, ForgivesWhatUpstreamAccepts) {
  EXPECT_TRUE(link("#version 450\nlayout(set = 0) uniform;\nvoid main() {}"));
  EXPECT_THAT(shader.getInfoLog(), testing::StartsWith("WARNING: 0:2: "));
  EXPECT_EQ(validation_error(generate()), "");
}

TEST_F(Glslang, ReportsAnErrorOfCodeGenerationWhileParsing) {
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
  EXPECT_FALSE(
      parse("#version 460\n#extension GL_KHR_shader_subgroup_basic : require\nvoid main() { subgroupBarrier(); }"));
  EXPECT_THAT(shader.getInfoLog(), HasSubstr("SPIR-V 1.3"));
}

TEST_F(Glslang, MakesNoModuleOfAnIncompleteShader) {
  EXPECT_EQ(generate(), Words());
  EXPECT_THAT(logger.getAllMessages(), HasSubstr("error: the shader has not been parsed"));
  EXPECT_TRUE(parse("#version 450\nvoid other() {}"));
  EXPECT_EQ(generate(), Words());
  EXPECT_THAT(logger.getAllMessages(), HasSubstr("main"));
  EXPECT_THAT(shader.getInfoLog(), HasSubstr("main"));
}

TEST_F(Glslang, RefusesStepsOutOfOrder) {
  program.addShader(&shader);
  EXPECT_FALSE(program.mapIO());
  EXPECT_FALSE(program.buildReflection());
  EXPECT_EQ(program.getNumUniformBlocks(), 0);
  EXPECT_FALSE(program.link(kVulkanRules));
  EXPECT_FALSE(program.link(kVulkanRules));
  EXPECT_THAT(program.getInfoLog(),
              testing::AllOf(HasSubstr("mapIO needs"), HasSubstr("not been parsed"), HasSubstr("already")));
}

TEST_F(Glslang, RefusesWhatItCannotTake) {
  EXPECT_FALSE(parse(kCalling, static_cast<EShMessages>(kVulkanRules | EShMsgBuiltinSymbolTable)));
  EXPECT_FALSE(shader.parse(nullptr, 100, false, kVulkanRules));
  shader.setResourceSetBinding({"one"});
  EXPECT_FALSE(parse(kCalling));
  EXPECT_THAT(shader.getInfoLog(), testing::AllOf(HasSubstr("built-ins is unsupported"), HasSubstr("limits are null"),
                                                  HasSubstr("'one' is not the number")));
}

TEST_F(Glslang, RefusesAProgramsOwnMapper) {
  struct Mapper : glslang::TIoMapper {
  } own;
  ASSERT_TRUE(link());
  EXPECT_FALSE(program.mapIO(nullptr, &own));
  EXPECT_THAT(program.getInfoLog(), HasSubstr("walks the syntax tree, is unsupported by glslang-ext"));
  const std::unique_ptr<glslang::TIoMapper> mapper(glslang::GetGlslIoMapper());
  EXPECT_TRUE(program.mapIO(nullptr, mapper.get()));
  EXPECT_FALSE(mapper->setAutoPushConstantBlock("Data", 128, glslang::ElpStd430));
  EXPECT_FALSE(program.mapIO(nullptr, mapper.get()));
  EXPECT_THAT(program.getInfoLog(), HasSubstr("setAutoPushConstantBlock"));
}

TEST_F(Glslang, NumbersByNameOnlyWithAutomaticBindings) {
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_3);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_6);
  shader.setShiftBinding(glslang::EResSampler, 10);
  ASSERT_TRUE(link(R"(#version 460
#extension GL_EXT_descriptor_heap : require
layout(binding = 0) buffer Data { float value; };
uniform Frame { float scale; } frame;
void main() { value = frame.scale; })"));
  EXPECT_THAT(shader.getInfoLog(), HasSubstr("so it gets binding 0"));
  const std::unique_ptr<glslang::TIoMapper> mapper(glslang::GetGlslIoMapper());
  ASSERT_TRUE(program.mapIO(nullptr, mapper.get()));
  EXPECT_THAT(disassemble(generate()), HasSubstr("OpDecorate %frame Binding 0"));
}

TEST_F(Glslang, TakesSettingsThatComeAfterParsing) {
  shader.setSourceEntryPoint("main");
  ASSERT_TRUE(link());
  shader.setShiftBinding(glslang::EResSsbo, 7);
  shader.setEntryPoint("late");
  ASSERT_TRUE(program.mapIO());
  EXPECT_THAT(disassemble(generate()), testing::AllOf(HasSubstr("Binding 7"), HasSubstr("\"late\"")));
}

TEST_F(Glslang, GivesOneShaderWithSeveralOptions) {
  ASSERT_TRUE(link());
  const Words plain = generate();
  EXPECT_THAT(disassemble(generate({.stripDebugInfo = true})), Not(HasSubstr("OpName")));
  EXPECT_EQ(generate(), plain);
}

TEST_F(Glslang, LetsThreadsLinkOneShader) {
  shader.setShiftBinding(glslang::EResSsbo, 7);
  ASSERT_TRUE(link() && program.mapIO());
  const Words wanted = generate();
  const auto link_often = [&] {
    for (int round = 0; round < 500; ++round) {
      glslang::TProgram own;
      own.addShader(&shader);
      ASSERT_TRUE(own.link(kVulkanRules) && own.mapIO());
      Words words;
      glslang::GlslangToSpv(*own.getIntermediate(EShLangCompute), words);
      ASSERT_EQ(words, wanted);
    }
  };
  std::thread other(link_often);
  link_often();
  other.join();
}

TEST_F(Glslang, SaysWhatItsDebugInformationLacks) {
  shader.addSourceText("other", 5);
  ASSERT_TRUE(link());
  EXPECT_NE(generate({.generateDebugInfo = true, .compilerSignature = "engine"}), Words());
  EXPECT_THAT(logger.getAllMessages(), testing::AllOf(HasSubstr("warning: the debug information holds"),
                                                      HasSubstr("warning: naming the compiler")));
}

TEST_F(Glslang, MakesPathsAbsoluteOnRequest) {
  const char* text = "#version 450\nfault";
  const char* name = "a.comp";
  shader.setStringsWithLengthsAndNames(&text, nullptr, &name, 1);
  EXPECT_FALSE(
      shader.parse(GetDefaultResources(), 100, false, static_cast<EShMessages>(kVulkanRules | EShMsgAbsolutePath)));
  EXPECT_THAT(shader.getInfoLog(), testing::StartsWith("ERROR: " + std::filesystem::absolute(name).string() + ":2: "));
}

TEST_F(Glslang, PreprocessesWithoutAClient) {
  const char* text = "#version 450\n#ifdef VULKAN\nvulkan\n#else\nneither\n#endif\n";
  shader.setStrings(&text, 1);
  glslang::TShader::ForbidIncluder includer;
  std::string result;
  EXPECT_TRUE(
      shader.preprocess(GetDefaultResources(), 100, ENoProfile, false, false, EShMsgDefault, &result, includer));
  EXPECT_THAT(result, HasSubstr("neither"));
  text = "#version 120\n";
  EXPECT_FALSE(
      shader.preprocess(GetDefaultResources(), 100, ENoProfile, false, false, EShMsgDefault, &result, includer));
  EXPECT_THAT(shader.getInfoLog(), HasSubstr("only OpenGL has is unsupported"));
}

TEST_F(Glslang, TransformsItsOwnModule) {
  ASSERT_TRUE(link());
  const glslang::TIntermediate& tree = *shader.getIntermediate();
  const glslang::SpvOptions options;
  Words words = generate();
  glslang::SpirvToolsTransform(tree, words, &logger, &options, false);
  glslang::SpirvToolsStripDebugInfo(tree, words, &logger);
  glslang::SpirvToolsValidate(tree, words, &logger, false);
  EXPECT_EQ(logger.getAllMessages(), "");
  EXPECT_EQ(glslang::MapToSpirvToolsEnv(tree, &logger), SPV_ENV_VULKAN_1_0);
  std::ostringstream text;
  glslang::SpirvToolsDisassemble(text, words);
  EXPECT_THAT(text.str(),
              testing::AllOf(HasSubstr("OpFMul"), Not(HasSubstr("OpFunctionCall")), Not(HasSubstr("OpName"))));

  words.pop_back();
  glslang::SpirvToolsValidate(tree, words, &logger, false);
  glslang::SpirvToolsStripDebugInfo(tree, words, &logger);
  glslang::SpirvToolsEliminateDeadInputComponents(SPV_ENV_VULKAN_1_0, words, &logger);
  EXPECT_THAT(logger.getAllMessages(),
              testing::AllOf(HasSubstr("error: the module is invalid"), HasSubstr("did not just make"),
                             HasSubstr("InputComponents is unsupported")));
}

TEST_F(Glslang, WritesAModule) {
  ASSERT_TRUE(link());
  const Words words = generate();
  const TempDir folder;
  EXPECT_TRUE(glslang::OutputSpvBin(words, (folder / "a.spv").c_str()));
  EXPECT_EQ(to_words(read_file(folder / "a.spv")), words);
  EXPECT_TRUE(glslang::OutputSpvHex(words, (folder / "a.h").c_str(), "module"));
  EXPECT_THAT(read_file(folder / "a.h"), HasSubstr("const uint32_t module[] = {\n\t0x07230203,"));
  EXPECT_FALSE(glslang::OutputSpvBin(words, (folder / "missing/a.spv").c_str()));
  std::ostringstream text;
  spv::Disassemble(text, words);
  EXPECT_THAT(text.str(), HasSubstr("OpEntryPoint GLCompute"));
}

TEST_F(Glslang, BoundsItsReflection) {
  ASSERT_TRUE(
      link("#version 450\nstruct S { int x; };\nlayout(binding = 0) buffer B { S many[100000000]; };\nvoid main() { "
           "many[1].x = 1; }"));
  EXPECT_FALSE(program.buildReflection());
  EXPECT_THAT(program.getInfoLog(), HasSubstr("would list more than"));
  EXPECT_TRUE(program.buildReflection(EShReflectionStrictArraySuffix));
  EXPECT_STREQ(program.getUniformName(0), "many[0].x");
}

TEST(GlslangHandles, LinkAndRefuseOpenGl) {
  const char* text = "#version 450\nvoid other() {}";
  ShHandle compiler = ShConstructCompiler(EShLangCompute, 0);
  ShHandle linker = ShConstructLinker(EShExFragment, 0);
  EXPECT_EQ(ShCompile(compiler, &text, 1, nullptr, EShOptNone, GetDefaultResources(), 0, 110, false, kVulkanRules), 1);
  EXPECT_EQ(ShLinkExt(linker, &compiler, 1), 0);
  EXPECT_THAT(ShGetInfoLog(linker), testing::StartsWith("ERROR: Linking compute stage: "));
  EXPECT_EQ(ShGetUniformLocation(linker, "a"), -1);
  EXPECT_THAT(ShGetInfoLog(linker), HasSubstr("OpenGL"));
  ShDestruct(linker);
  ShDestruct(compiler);
}

TEST(GlslangC, ParsesWithoutPreprocessingAndRefusesAMissingStage) {
  glslang_input_t input{};
  input.stage = GLSLANG_STAGE_COMPUTE;
  input.client = GLSLANG_CLIENT_VULKAN;
  input.resource = glslang_default_resource();
  EXPECT_EQ(glslang_shader_create(&input), nullptr);
  input.code = kCalling;
  glslang_shader_t* shader = glslang_shader_create(&input);
  glslang_program_t* program = glslang_program_create();
  glslang_program_add_shader(program, shader);
  EXPECT_EQ(glslang_shader_parse(shader, &input), 1);
  EXPECT_EQ(glslang_program_link(program, 0), 1);
  glslang_program_SPIRV_generate(program, GLSLANG_STAGE_VERTEX);
  EXPECT_EQ(glslang_program_SPIRV_get_size(program), 0U);
  EXPECT_THAT(glslang_program_SPIRV_get_messages(program), HasSubstr("no such stage"));
  // Many programs delete in this order.
  glslang_shader_delete(shader);
  glslang_program_delete(program);
}

TEST_F(Glslang, ValidationAllowsWhatADeviceFeatureAllows) {
  ASSERT_TRUE(link(R"(#version 450
#extension GL_EXT_texture_offset_non_const : require
layout(binding = 0) buffer Data { vec4 value; ivec2 offset; };
layout(binding = 1) uniform sampler2D picture;
void main() { value = textureLodOffset(picture, value.xy, 0, offset); })"));
  Words words = generate();
  ASSERT_FALSE(words.empty());
  glslang::SpirvToolsValidate(*shader.getIntermediate(), words, &logger, false);
  EXPECT_EQ(logger.getAllMessages(), "");
}

TEST_F(Glslang, ValidationReportsAFaultThatTheValidatorCannotQuote) {
  ASSERT_TRUE(link(R"(#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 128) float integer_add(float a, float b);
void main() { integer_add(1, 2); })"));
  glslang::SpvOptions options;
  options.emitNonSemanticShaderDebugInfo = options.validate = true;
  ignoring_validator_leaks([&] { return generate(options); });
  EXPECT_THAT(logger.getAllMessages(), HasSubstr("the module is invalid: the validator cannot describe the fault"));
}

}  // namespace
}  // namespace glslx::test
