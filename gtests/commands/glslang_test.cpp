#include <array>
#include <cstdio>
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
using testing::Not;
using testing::StartsWith;

class Glslang : public CommandTest {
 protected:
  std::string compiled(const std::string& arguments) const {
    EXPECT_THAT(glslang("--quiet -o out.spv " + arguments), SucceededSilently()) << arguments;
    return assembly("out.spv");
  }
};

TEST_F(Glslang, WritesCompSpvAndNamesTheFileOnStderr) {
  const ProcessResult result = glslang("-V good.comp");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, "");
  EXPECT_EQ(result.err, "good.comp\n");
  EXPECT_THAT(new_files(), ElementsAre("comp.spv"));
  EXPECT_THAT(assembly("comp.spv"), HasSubstr("OpEntryPoint GLCompute %main \"main\""));
}

TEST_F(Glslang, AnErrorGivesStatus2AndNoFiles) {
  const ProcessResult result = glslang("-V wrong.comp --depfile out.d");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, StartsWith("wrong.comp\nERROR: wrong.comp:5: "));
  EXPECT_THAT(result.err, EndsWith("ERROR: 1 compilation errors.  No code generated.\n"));
  EXPECT_EQ(result.out, "SPIR-V is not generated for failed compile or link\n");
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Glslang, AMissingMainGivesTheLinkStatus) {
  add("library.comp", "#version 450\nvoid helper() {}\n");
  EXPECT_THAT(glslang("-V library.comp"), FailedWith(3, "ERROR: "));
}

TEST_F(Glslang, QuietKeepsMessagesAndSilentDropsThem) {
  EXPECT_THAT(glslang("-V --quiet warns.comp").err, StartsWith("WARNING: warns.comp:3: "));
  EXPECT_THAT(glslang("-V --quiet -w warns.comp"), SucceededSilently());
  const ProcessResult silent = glslang("-V -s wrong.comp");
  EXPECT_EQ(silent.status, 2);
  EXPECT_EQ(silent.err, "");
}

TEST_F(Glslang, TakesTheStageFromTheNameOrFromS) {
  add("a.comp.glsl", shader());
  add("a.txt", shader());
  add("a.frag", shader());
  for (const char* arguments : {"-V a.comp.glsl", "-V -S comp a.txt", "-V a.frag -S comp"}) {
    EXPECT_THAT(compiled(arguments), HasSubstr("GLCompute"));
  }
}

TEST_F(Glslang, ReadsStandardInput) {
  const ProcessResult result = glslang("--stdin -S comp -V", shader());
  EXPECT_EQ(result.err, "stdin\n");
  EXPECT_EQ(assembly("comp.spv"), compiled("-V good.comp"));
}

TEST_F(Glslang, TargetsChooseTheSpirvVersion) {
  for (const auto& [arguments, version] : {std::pair{"-V", "1.0"},
                                           {"-V100", "1.0"},
                                           {"--client vulkan100", "1.0"},
                                           {"--target-env vulkan1.1", "1.3"},
                                           {"--target-env vulkan1.2 -V", "1.5"},
                                           {"--TARGET-ENV vulkan1.3", "1.6"},
                                           {"--target-env vulkan1.4", "1.6"},
                                           {"-V --target-env spirv1.3", "1.3"},
                                           {"--target-env spirv1.4 --target-env vulkan1.1", "1.4"},
                                           {"--target-env vulkan1.3 --target-env spirv1.5", "1.5"}}) {
    compiled(std::string(arguments) + " --spirv-val good.comp");
    EXPECT_EQ(to_words(read("out.spv")).at(1), 0x10000U + ((version[2] - '0') << 8)) << arguments;
  }
}

TEST_F(Glslang, MacrosApplyInOrderAndThePreambleFollowsThem) {
  add("macros.comp", "#version 450\nA B C D E F(1)\n");
  const ProcessResult result =
      glslang("-E macros.comp -DA=one -DB -DC=gone -UC --D D=four '-P#define E five' '-DF(x)=x'");
  EXPECT_THAT(result, Succeeded());
  EXPECT_THAT(result.out, ContainsRegex("one +C +four +five +1"));
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Glslang, PreprocessingDefinesVulkanOnlyWithV) {
  add("client.comp", "#version 450\n#ifdef VULKAN\nfor_vulkan\n#endif\n");
  EXPECT_THAT(glslang("-E client.comp").out, AllOf(HasSubstr("#version"), Not(HasSubstr("for_vulkan"))));
  EXPECT_THAT(glslang("-E -V client.comp").out, HasSubstr("for_vulkan"));
}

TEST_F(Glslang, APreprocessorErrorPrintsNothingOnStdout) {
  add("stop.comp", shader_with("#error stop"));
  const ProcessResult result = glslang("-E stop.comp");
  EXPECT_THAT(result, FailedWith(2, "ERROR: stop.comp:3: "));
  EXPECT_EQ(result.out, "");
}

TEST_F(Glslang, RenamesTheEntryPoint) {
  EXPECT_THAT(compiled("-V good.comp -e start"), ContainsRegex("OpEntryPoint GLCompute %[a-z]+ \"start\""));
  EXPECT_THAT(compiled("-V good.comp -e go --source-entrypoint main"), HasSubstr("\"go\""));
}

TEST_F(Glslang, NumbersBindingsOnlyOnRequest) {
  add("unbound.comp", "#version 450\nbuffer Data { int v; };\nvoid main() { v = 1; }\n");
  EXPECT_THAT(glslang("-V unbound.comp"), FailedWith(2, "binding"));
  EXPECT_THAT(compiled("-V unbound.comp --amb"), HasSubstr("Binding 0"));
}

TEST_F(Glslang, TheLastDebugOptionWins) {
  EXPECT_THAT(compiled("-V good.comp"), AllOf(HasSubstr("OpName"), Not(HasSubstr("OpLine"))));
  EXPECT_THAT(compiled("-V good.comp -g0 -g"), AllOf(HasSubstr("OpName"), HasSubstr("OpLine")));
  EXPECT_THAT(compiled("-V good.comp -g -g0"), Not(ContainsRegex("OpName|OpLine|OpSource")));
}

TEST_F(Glslang, EmbedsTheSourceBeyondANulInAComment) {
  add("zero.comp", shader(std::string("/* a") + '\0' + "b */"));
  for (const std::string flag : {"-g", "-gVS"}) EXPECT_THAT(compiled("-V zero.comp " + flag), HasSubstr("/* a b */"));
}

TEST_F(Glslang, OptimisingInlinesAndKeepsNames) {
  EXPECT_THAT(compiled("-V good.comp -Os"), AllOf(HasSubstr("OpName"), Not(HasSubstr("OpFunctionCall"))));
  EXPECT_THAT(compiled("-V good.comp -O"), Not(HasSubstr("OpFunctionCall")));
  EXPECT_THAT(compiled("-V good.comp -Os -Od"), HasSubstr("OpFunctionCall"));
}

TEST_F(Glslang, HPrintsAssemblyAndStillWritesTheModule) {
  const ProcessResult result = glslang("-H good.comp");
  EXPECT_THAT(result, Succeeded());
  EXPECT_THAT(result.out, AllOf(StartsWith("; SPIR-V\n"), HasSubstr("OpEntryPoint GLCompute %main")));
  EXPECT_THAT(assembly("comp.spv"), HasSubstr("GLCompute"));
}

TEST_F(Glslang, WritesHexAndHeaders) {
  compiled("-V good.comp");
  const Words words = to_words(read("out.spv"));
  std::string lines;
  for (size_t i = 0; i < words.size(); ++i) {
    std::array<char, 16> word{};
    std::snprintf(word.data(), word.size(), "0x%08x", words[i]);
    lines.append(i % 8 == 0 ? "\t" : "").append(word.data());
    lines.append(i + 1 == words.size() ? "\n" : (i % 8 == 7 ? ",\n" : ","));
  }
  const std::string comment = "\t// glslang-ext " + std::string(glslang_ext::version()) + "\n";

  ASSERT_THAT(glslang("-V good.comp -x"), Succeeded());
  EXPECT_EQ(read("comp.spv"), comment + lines);
  ASSERT_THAT(glslang("-V good.comp --vn kernel -o kernel.h"), Succeeded());
  EXPECT_EQ(read("kernel.h"), comment + "\t #pragma once\nconst uint32_t kernel[] = {\n" + lines + "};\n");
}

TEST_F(Glslang, UsageErrorsGiveStatus1) {
  add("a.glsl", shader());
  for (const auto& [arguments, message] : {std::pair{"-V good.comp --bogus", "--bogus: unrecognized"},
                                           {"-V good.comp -Z", "-Z: unrecognized"},
                                           {"-V good.comp -o", "'-o' is missing"},
                                           {"-V good.comp -I folder", "without a space"},
                                           {"-V good.comp -S compute", "invalid value 'compute'"},
                                           {"-V good.comp --target-env vulkan1.5", "invalid value 'vulkan1.5'"},
                                           {"-V good.comp --diagnostics-format=xml", "invalid value 'xml'"},
                                           {"good.comp --target-env spirv1.3", "needs -V"},
                                           {"good.comp -o out.spv", "needs -V"},
                                           {"-E good.comp -o out.txt", "takes no -o"},
                                           {"-V good.comp --glsl-version 310", "invalid value '310'"},
                                           {"-V --stdin", "must provide -S"},
                                           {"-V a.glsl", "gives no stage"},
                                           {"-V absent.comp", "'absent.comp': No such file"}}) {
    const ProcessResult result = glslang(arguments);
    EXPECT_THAT(result, FailedWith(1, message)) << arguments;
    EXPECT_THAT(result.err, StartsWith("glslangValidator: Error: ")) << arguments;
  }
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Glslang, SaysWhatIsUnsupported) {
  add("a.comp.hlsl", "");
  for (const auto& [arguments, what] :
       {std::pair{"-V a.comp.hlsl", "HLSL"},
        {"-V -D good.comp", "the option '-D'"},
        {"-G good.comp", "the option '-G'"},
        {"--target-env opengl good.comp", "OpenGL"},
        {"good.comp", "OpenGL"},
        {"-V a.comp.hlsl good.comp", "HLSL"},
        {"-V good.comp --dump-builtin-symbols", "the option '--dump-builtin-symbols'"}}) {
    const ProcessResult result = glslang(arguments);
    EXPECT_THAT(result, FailedWith(2, what)) << arguments;
    EXPECT_THAT(result.err, HasSubstr("is unsupported")) << arguments;
  }
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Glslang, PrintsHelpAndVersion) {
  for (const char* arguments : {"", "-V", "-h", "--help"}) {
    const ProcessResult result = glslang(arguments);
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, StartsWith("Usage: glslangValidator"));
  }
  const ProcessResult result = glslang("--version");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out, split_lines(run_process({kUpstreamGlslangValidator, "--version"}).out).at(0) +
                            "\nglslang-ext " + std::string(glslang_ext::version()) + "\n");
  for (const char* option : {"-dumpversion", "-dumpfullversion"}) {
    EXPECT_THAT(glslang(option), Succeeded());
    EXPECT_EQ(glslang(option).out, run_process({kUpstreamGlslangValidator, option}).out);
  }
}

}  // namespace
}  // namespace glslx::test
