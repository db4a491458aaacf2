#include "gtests/matrix/tool.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;

/// Expects the library to refuse each prefix of a module that ends between two instructions.
void expect_each_cut_refused(const Words& whole) {
  glslang_ext::MatrixOptions to_khr;
  to_khr.target = glslang_ext::MatrixTarget::Khr;
  ASSERT_EQ(messages_of(glslang_ext::verify_matrices(whole)), "");
  for (size_t end = 5; end < whole.size(); end += whole[end] >> 16) {
    const Words cut(whole.begin(), whole.begin() + static_cast<ptrdiff_t>(end));
    for (const glslang_ext::Result& result : {glslang_ext::verify_matrices(cut), convert_matrices(cut, to_khr)}) {
      ASSERT_EQ(result.status, glslang_ext::Status::Error) << "cut at word " << end;
      EXPECT_EQ(result.diagnostics.at(0).name, "MalformedModule") << "cut at word " << end;
    }
  }
}

Words assembled(const std::string& text) { return to_words(spirv_matrix("as - -o -", text).out); }

TEST(CutOff, AShaderIsRefusedWhereverItEnds) {
  for (const char* name : {"khr-gemm.spv", "nv-gemm.spv"}) expect_each_cut_refused(to_words(read_file(fixture(name))));
}

TEST(CutOff, ALibraryNeedsNoEntryPointButItsExports) {
  expect_each_cut_refused(assembled(R"(
      OpCapability Shader
      OpCapability Linkage
      OpMemoryModel Logical GLSL450
      OpSource GLSL 450
      OpDecorate %f LinkageAttributes "f" Export
      %void = OpTypeVoid
      %action = OpTypeFunction %void
      %f = OpFunction %void None %action
      %start = OpLabel
      OpReturn
      OpFunctionEnd)"));
}

TEST(CutOff, AnUnknownInstructionHidesNoMissingFunction) {
  expect_each_cut_refused(assembled(R"(
      OpCapability Shader
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main"
      OpUnknown(3000, 1)
      %void = OpTypeVoid
      %action = OpTypeFunction %void
      %main = OpFunction %void None %action
      %start = OpLabel
      %call = OpFunctionCall %void %helper
      OpReturn
      OpFunctionEnd
      %helper = OpFunction %void None %action
      %begin = OpLabel
      OpReturn
      OpFunctionEnd)"));
}

TEST(CutOff, EachSubcommandSaysSo) {
  const std::string message = "the module ends before any entry point";
  for (const char* text : {"", "OpCapability Shader\nOpMemoryModel Logical GLSL450\n"}) {
    const ProcessResult module = spirv_matrix("as - -o -", text);
    EXPECT_THAT(module.err, HasSubstr("warning: " + message));
    for (const std::string subcommand : {"verify", "info", "info --json", "dis", "convert --to emulate -o -"}) {
      const ProcessResult result = spirv_matrix(subcommand + " -", module.out);
      EXPECT_EQ(result.status, 1) << subcommand;
      EXPECT_EQ(result.out, "") << subcommand;
      EXPECT_THAT(result.err, HasSubstr(message)) << subcommand;
    }
  }
}

}  // namespace
}  // namespace glslx::test
