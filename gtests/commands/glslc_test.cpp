#include <set>
#include <sstream>
#include <utility>

#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::MatchesRegex;
using testing::Not;
using testing::StartsWith;

class Glslc : public CommandTest {
 protected:
  std::string compiled(const std::string& arguments) const {
    EXPECT_THAT(glslc("-o out.spv " + arguments), SucceededSilently()) << arguments;
    return assembly("out.spv");
  }
};

TEST_F(Glslc, WritesASpvInSilence) {
  EXPECT_THAT(glslc("good.comp"), SucceededSilently());
  EXPECT_THAT(new_files(), ElementsAre("a.spv"));
  EXPECT_THAT(assembly("a.spv"), HasSubstr("OpEntryPoint GLCompute %main \"main\""));
}

TEST_F(Glslc, CNamesEachOutputAfterItsInput) {
  for (const char* name : {"folder/deep.comp", "b.glsl", "c.comp.glsl", "plain"}) add(name, shader());
  EXPECT_THAT(glslc("-c folder/deep.comp -fshader-stage=comp b.glsl c.comp.glsl plain"), SucceededSilently());
  EXPECT_THAT(new_files(), ElementsAre("b.spv", "c.comp.spv", "deep.comp.spv", "plain.spv"));
}

TEST_F(Glslc, CGoesOnAfterAFailureAndCountsAllMessages) {
  const ProcessResult result = glslc("-c wrong.comp absent.comp good.comp warns.comp");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, AllOf(StartsWith("wrong.comp:5: error: "), HasSubstr("\nwarns.comp:3: warning: "),
                                HasSubstr("\nglslc: error: cannot open input file: 'absent.comp': "),
                                EndsWith("\n1 warning and 1 error generated.\n")));
  EXPECT_THAT(new_files(), ElementsAre("good.comp.spv", "warns.comp.spv"));
}

TEST_F(Glslc, DashIsStandardInputAndOutput) {
  compiled("good.comp");
  for (const char* arguments : {"-fshader-stage=compute - -o -", "-fshader-stage=compute - -o-"}) {
    const ProcessResult result = glslc(arguments, shader());
    EXPECT_THAT(result, Succeeded());
    EXPECT_EQ(result.out, read("out.spv"));
  }
  EXPECT_THAT(glslc("-fshader-stage=compute -", shader("?")), FailedWith(1, "<stdin>:5: error: "));
}

TEST_F(Glslc, ReadsALongPipeToItsEnd) {
  add("long.comp", shader(std::string(200'000, ' ') + "v[0] = 12345;"));
  ASSERT_THAT(shell("cat long.comp | \"$GLSLC\" --no-fallback -fshader-stage=compute -"), SucceededSilently());
  EXPECT_THAT(assembly("a.spv"), HasSubstr("12345"));
}

TEST_F(Glslc, TheStageComesFromTheOptionThenThePragmaThenTheName) {
  const std::string pragmas =
      "#ifdef DRAW\n#pragma shader_stage(vertex)\n#else\n#pragma shader_stage( compute )\n#endif";
  add("a.glsl", shader_with(pragmas));
  add("a.vert", shader_with(pragmas));
  add("a.comp", shader_with(pragmas));
  EXPECT_THAT(compiled("a.glsl"), HasSubstr("GLCompute"));
  EXPECT_THAT(compiled("a.vert"), HasSubstr("GLCompute"));
  EXPECT_THAT(compiled("-DDRAW -fshader-stage=compute a.vert"), HasSubstr("GLCompute"));
  EXPECT_THAT(compiled("-DDRAW a.comp"), HasSubstr("OpEntryPoint Vertex"));
  add("late.glsl", "#version 460\n#extension GL_EXT_mesh_shader : require\n#pragma shader_stage(task)\nvoid main() {}");
  EXPECT_THAT(compiled("late.glsl"), HasSubstr("OpEntryPoint TaskEXT"));
}

TEST_F(Glslc, TargetsChooseTheSpirvVersion) {
  for (const auto& [arguments, minor] : {std::pair{"", 0},
                                         {"--target-env=vulkan", 0},
                                         {"--target-env=vulkan1.1", 3},
                                         {"--target-env=vulkan1.2", 5},
                                         {"--target-env=vulkan1.3", 6},
                                         {"--target-env=vulkan1.4", 6},
                                         {"--target-spv=spv1.4 --target-env=vulkan1.1", 4},
                                         {"--target-spv=spv1.5", 5}}) {
    compiled(std::string(arguments) + " -O good.comp");
    EXPECT_EQ(to_words(read("out.spv")).at(1), 0x10000U + (minor << 8)) << arguments;
  }
}

TEST_F(Glslc, OptimisingStripsNamesUnlessGIsGiven) {
  EXPECT_THAT(compiled("good.comp -O"), Not(ContainsRegex("OpName|OpFunctionCall")));
  EXPECT_THAT(compiled("good.comp -Os"), Not(ContainsRegex("OpName|OpFunctionCall")));
  EXPECT_THAT(compiled("good.comp -O -g"),
              AllOf(HasSubstr("OpName"), HasSubstr("OpLine"), Not(HasSubstr("OpFunctionCall"))));
  EXPECT_THAT(compiled("good.comp -O -O0"), AllOf(HasSubstr("OpName"), HasSubstr("OpFunctionCall")));
}

TEST_F(Glslc, OptimisesScalarLayoutWithASpecializedWorkgroupSize) {
  add("scalar.comp", R"(#version 450
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x_id = 0) in;
layout(binding = 0, scalar) buffer Data { float first; vec3 points[]; };
void main() { points[gl_LocalInvocationIndex] = vec3(first); }
)");
  EXPECT_THAT(compiled("scalar.comp -O --target-env=vulkan1.3"),
              AllOf(HasSubstr("ArrayStride 12"), HasSubstr("SpecId 0")));
}

TEST_F(Glslc, SWritesAssemblyThatAssembles) {
  ASSERT_THAT(glslc("-S good.comp"), SucceededSilently());
  EXPECT_THAT(new_files(), ElementsAre("good.comp.spvasm"));
  ASSERT_THAT(run_process({std::string(kSpirvToolsDir) + "/spirv-as", "--target-env", "vulkan1.0",
                           path("good.comp.spvasm"), "-o", path("again.spv")}),
              Succeeded());
  EXPECT_THAT(assembly("again.spv"), HasSubstr("OpFunctionCall"));
}

TEST_F(Glslc, EPreprocessesToStdoutOrAFileWithoutAStage) {
  add("macros.glsl", "#version 450\nfirst A B C last\n");
  const ProcessResult result = glslc("-E macros.glsl -DA -DB= -DC=x=1");
  EXPECT_THAT(result.out, ContainsRegex("first +x *= *1 +last"));
  EXPECT_THAT(glslc("-E macros.glsl -DA -DB= -DC=x=1 -o out.txt"), SucceededSilently());
  EXPECT_EQ(read("out.txt"), result.out);
}

TEST_F(Glslc, FormatsWordsAsText) {
  const std::string binary = glslc("good.comp -mfmt=bin -o -").out;
  const std::string numbers = glslc("good.comp -mfmt=num -o -").out;
  ASSERT_THAT(numbers, MatchesRegex("((0x[0-9a-f]{8},){4}\n)+(0x[0-9a-f]{8},){0,3}0x[0-9a-f]{8}\n"));
  Words words;
  for (size_t at = numbers.find("0x"); at != std::string::npos; at = numbers.find("0x", at + 1)) {
    words.push_back(std::stoul(numbers.substr(at, 10), nullptr, 16));
  }
  EXPECT_EQ(words, to_words(binary));
  EXPECT_EQ(glslc("good.comp -mfmt=c -o -").out, "{" + numbers.substr(0, numbers.size() - 1) + "}\n");
}

TEST_F(Glslc, NumbersBindingsOnlyOnRequest) {
  add("unbound.comp", "#version 450\nbuffer Data { int v; };\nvoid main() { v = 1; }\n");
  EXPECT_THAT(glslc("unbound.comp"), FailedWith(1, "binding"));
  EXPECT_THAT(compiled("unbound.comp -fauto-bind-uniforms"), HasSubstr("Binding 0"));
}

TEST_F(Glslc, WarningsCanBeErrorsOrOff) {
  EXPECT_THAT(glslc("warns.comp -Werror"), FailedWith(1, "warns.comp:3: error: "));
  EXPECT_THAT(new_files(), IsEmpty());
  EXPECT_THAT(glslc("warns.comp -Wall"), FailedWith(0, "1 warning generated.\n"));
  EXPECT_THAT(glslc("warns.comp -w -Wall -Werror"), SucceededSilently());
}

TEST_F(Glslc, NamesAMissingExtensionAsBuildScriptsExpect) {
  add("probe.comp", shader_with("#extension GL_NO_such_extension : require"));
  EXPECT_THAT(glslc("-o - -fshader-stage=compute --target-env=vulkan1.3 probe.comp"),
              FailedWith(1, "extension not supported: GL_NO_such_extension"));
}

TEST_F(Glslc, UsageErrorsGiveStatus1) {
  add("a.glsl", shader());
  add("odd.glsl", shader_with("#pragma shader_stage(odd)"));
  for (const auto& [arguments, message] : {std::pair{"", "no input files"},
                                           {"good.comp -Z", "unknown argument: '-Z'"},
                                           {"good.comp -o", "'-o' is missing"},
                                           {"good.comp -D=1", "name is missing"},
                                           {"good.comp -O2", "invalid value '2'"},
                                           {"good.comp -mfmt=rust", "invalid value 'rust'"},
                                           {"good.comp -S -mfmt=c", "-mfmt cannot"},
                                           {"good.comp --target-env=metal", "invalid value 'metal'"},
                                           {"good.comp --target-spv=spv1.7", "invalid value 'spv1.7'"},
                                           {"-fshader-stage=odd good.comp", "stage not recognized: 'odd'"},
                                           {"odd.glsl", "stage not recognized: 'odd'"},
                                           {"a.glsl -fshader-stage=compute", "gives no stage"},
                                           {"good.comp warns.comp", "add -c"},
                                           {"-c good.comp warns.comp -o out.spv", "cannot specify -o"},
                                           {"good.comp -M -MD", "not both"},
                                           {"good.comp -MF out.d", "need -M or -MD"},
                                           {"-c good.comp warns.comp -MD -MT all", "only one input"},
                                           {"-fshader-stage=compute .", "Is a directory"}}) {
    const ProcessResult result = glslc(arguments);
    EXPECT_THAT(result, FailedWith(1, message)) << arguments;
    EXPECT_THAT(result.err, StartsWith("glslc: error: ")) << arguments;
  }
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Glslc, SaysWhatIsUnsupportedAndWritesNothing) {
  for (const auto& [arguments, what] : {std::pair{"-x hlsl good.comp", "HLSL"},
                                        {"a.hlsl", "HLSL"},
                                        {"a.spvasm", "assembling"},
                                        {"--target-env=opengl good.comp", "OpenGL"},
                                        {"'-flimit=whileLoops 0' good.comp", "the limit 'whileLoops 0'"}}) {
    const ProcessResult result = glslc(arguments);
    EXPECT_THAT(result, FailedWith(1, what)) << arguments;
    EXPECT_THAT(result.err, HasSubstr("is unsupported")) << arguments;
  }
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Glslc, HasTheLimitsOfItsNamesake) {
  const std::set<std::string> constants{
#define LIMIT(constant, ...) #constant,
#define LIMIT_XYZ(...)
#define ONLY_CONSTANTS
#include "glslang-ext/base/resource_limits.def"
#undef ONLY_CONSTANTS
#undef LIMIT_XYZ
#undef LIMIT
  };
  std::istringstream listed(run_process({kUpstreamGlslc, "--show-limits"}).out);
  std::ostringstream text;
  std::ostringstream essl;
  for (std::string name, value; listed >> name >> value;) {
    if (!constants.contains("gl_" + name)) continue;
    (name.ends_with("EXT") ? essl : text) << "int same" << name << "[gl_" << name << " == " << value << " ? 1 : 0];\n";
  }
  ASSERT_THAT(text.str(), HasSubstr("gl_MaxDrawBuffers == 8"));
  add("limits.frag", "#version 460\n" + text.str() + "void main() {}");
  EXPECT_THAT(glslc("limits.frag"), SucceededSilently());
  add("essl.frag",
      "#version 310 es\n#extension GL_EXT_blend_func_extended : require\n" + essl.str() + "void main() {}");
  EXPECT_THAT(glslc("essl.frag"), SucceededSilently());
}

TEST_F(Glslc, PrintsHelpAndVersion) {
  const ProcessResult help = glslc("--help");
  EXPECT_EQ(help.status, 0);
  EXPECT_THAT(help.out, StartsWith("Usage: glslc"));
  const ProcessResult version = glslc("--version");
  EXPECT_EQ(version.status, 0);
  // Upstream's line ends with the commit that it was built from.
  const std::string upstream = split_lines(run_process({kUpstreamGlslc, "--version"}).out).at(0);
  const std::string followed = upstream.substr(0, upstream.rfind(' '));
  EXPECT_EQ(version.out, followed + "\nglslang-ext " + std::string(glslang_ext::version()) + "\n");
  EXPECT_EQ("shaderc v" + glslc("-dumpversion").out, followed + "\n");
}

}  // namespace
}  // namespace glslx::test
