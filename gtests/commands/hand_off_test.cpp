#include "glslang-ext/base/extension.h"
#include "glslang-ext/base/stage.h"
#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class HandOffTest : public CommandTest {
 protected:
  HandOffTest() { add("a.frag.hlsl", "float4 main() : SV_Target { return 1; }"); }

  void SetUp() override { SKIP_ON_WINDOWS("programs are found and run in another way"); }

  static std::string upstream_folder() { return std::filesystem::path(kUpstreamGlslc).parent_path(); }
  static std::string our_folder() { return std::filesystem::path(kGlslc).parent_path(); }

  /// Runs a line of shell in which `$GLSLC` and `$GLSLANG` are our commands, and PATH is `search_path`.
  ProcessResult with_path(const std::string& search_path, const std::string& line) const {
    return shell(std::string("GLSLANG='") + kGlslangValidator + "'; unset GLSLANG_EXT_UPSTREAM; export PATH='" +
                 search_path + "'; " + line);
  }

  void add_program(const std::string& name, const std::string& script) {
    add(name, "#!/bin/sh\n" + script + "\n");
    std::filesystem::permissions(path(name), std::filesystem::perms::owner_all);
  }
};

TEST_F(HandOffTest, GivesUpstreamsBytesForHlsl) {
  const std::string job = " -O -fshader-stage=frag a.frag.hlsl -o ";
  ASSERT_THAT(with_path(upstream_folder(), "$GLSLC" + job + "ours.spv && glslc" + job + "theirs.spv"),
              SucceededSilently());
  EXPECT_EQ(read("ours.spv"), read("theirs.spv"));
  ASSERT_THAT(with_path(upstream_folder(), "$GLSLANG --target-env vulkan1.2 -Wall a.frag.hlsl"), Succeeded());
  EXPECT_THAT(assembly("frag.spv"), HasSubstr("OpSource HLSL"));
}

TEST_F(HandOffTest, KeepsEveryStageAndExtensionOfVulkanGlsl) {
  add_program("spy/glslc", "echo ran");
  for (uint8_t index = 0; index < static_cast<uint8_t>(Stage::Count); ++index) {
    const std::string name = std::string("a.") + info(Stage{index}).file_ending;
    std::string text = "#version 460\n";
    for (uint16_t extension = 0; extension < static_cast<uint16_t>(Extension::Count); ++extension)
      text += "#extension " + std::string(name_of(Extension{extension})) + " : enable\n";
    add(name, text + "void main() { missing; }\n");
    const ProcessResult result = with_path("spy", "$GLSLC " + name);
    EXPECT_THAT(result, FailedWith(1, "'missing'")) << name;
    EXPECT_THAT(result.out, IsEmpty()) << name;
  }
}

TEST_F(HandOffTest, PassesTheArgumentsLessOurOwn) {
  add_program("spy/glslangValidator", R"(printf '[%s]' "$@"; exit 7)");
  const ProcessResult result =
      with_path("spy", "$GLSLANG -Wall -fpermissive -V -i '-DA=b c' --diagnostics-format=json -O good.comp");
  EXPECT_EQ(result.status, 7);
  EXPECT_EQ(result.out, "[-V][-i][-DA=b c][good.comp]");
}

TEST_F(HandOffTest, PassesAValueThatLooksLikeAnOptionOfOurs) {
  add_program("spy/glslangValidator", R"(printf '[%s]' "$@")");
  EXPECT_EQ(with_path("spy", "$GLSLANG -V a.frag.hlsl -e -Wall -o -").out,
            "[-V][a.frag.hlsl][-e][-Wall][-o][/dev/stdout][--quiet]");
}

TEST_F(HandOffTest, ReplaysAStreamThatWasAlreadyRead) {
  add("old.frag", "#version 300 es\nint version = __VERSION__;\n");
  add_program("spy/glslangValidator", "/bin/cat");
  for (const std::string input : {"--stdin -S frag", "-S frag /dev/stdin"}) {
    EXPECT_EQ(with_path("spy", "/bin/cat old.frag | $GLSLANG -E " + input).out, read("old.frag")) << input;
  }
}

TEST_F(HandOffTest, NeverHidesAnError) {
  add_program("spy/glslc", "echo ran");
  const ProcessResult result = with_path("spy", "$GLSLC wrong.comp");
  EXPECT_THAT(result, FailedWith(1, "error: "));
  EXPECT_THAT(result.out, IsEmpty());
}

TEST_F(HandOffTest, GivesUpstreamAllTheFiles) {
  add_program("spy/glslangValidator", R"(echo "$@")");
  add_program("spy/glslc", R"(echo "$@")");
  EXPECT_EQ(with_path("spy", "$GLSLANG -V a.frag.hlsl good.comp").out, "-V a.frag.hlsl good.comp\n");
  EXPECT_EQ(with_path("spy", "$GLSLC -c good.comp a.frag.hlsl").out, "-c good.comp a.frag.hlsl\n");
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(HandOffTest, LetsUpstreamPreprocessAVersionThatOnlyOpenGlHas) {
  add("old.frag", "#version 300 es\nint version = __VERSION__;\n");
  EXPECT_THAT(with_path(upstream_folder(), "$GLSLANG -E old.frag").out, HasSubstr("version = 300"));
  EXPECT_THAT(with_path(upstream_folder(), "$GLSLANG -E -V old.frag"), FailedWith(2, "too old for Vulkan"));
}

TEST_F(HandOffTest, DropsTheMatrixOptionsUnlessTheShaderHasMatrices) {
  add_program("spy/glslc", R"(echo "$@")");
  add_program("spy/glslangValidator", R"(echo "$@")");
  add("coopmat/tile.h", "#ifdef TILE\ncoopmat <float, 3, 8, 8, 2> tile;\n#endif\nint coopmat_count;\n");
  add("tile.comp", shader_with("#extension GL_KHR_cooperative_matrix : require\n#include \"coopmat/tile.h\""));
  const std::string options = " --matrix-dialect=emulate --subgroup-size 32";
  for (const std::string arguments : {"a.frag.hlsl", "--target-env=opengl tile.comp"}) {
    EXPECT_EQ(with_path("spy", "$GLSLC " + arguments + options).out, arguments + "\n");
  }
  for (const std::string line :
       {"$GLSLC --target-env=opengl -DTILE tile.comp", "$GLSLANG -V -i -DTILE good.comp tile.comp"}) {
    const ProcessResult result = with_path("spy", line + options);
    EXPECT_THAT(result.err, HasSubstr("rules out upstream")) << line;
    EXPECT_THAT(result.out, IsEmpty()) << line;
  }
  EXPECT_THAT(with_path("spy", "$GLSLC a.frag.hlsl --matrix-dialect=odd"), FailedWith(1, "invalid value 'odd'"));
}

TEST_F(HandOffTest, ReplaysAStreamThatWasSearchedForMatrices) {
  add_program("spy/glslc", "/bin/cat");
  EXPECT_EQ(with_path("spy", "$GLSLC --target-env=opengl --subgroup-size=8 -fshader-stage=comp - <good.comp").out,
            shader());
}

TEST_F(HandOffTest, ObeysNoFallbackAfterAnUnsupportedOption) {
  EXPECT_THAT(with_path(upstream_folder(), "$GLSLC --target-env=opengl good.comp --no-fallback"),
              FailedWith(1, "OpenGL is unsupported"));
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(HandOffTest, SaysWhoCompiles) {
  EXPECT_THAT(with_path(upstream_folder(), "$GLSLC --verbose good.comp").err, HasSubstr("compiling with glslang-ext"));
  const ProcessResult result = with_path(upstream_folder(), "$GLSLC --verbose -fshader-stage=frag a.frag.hlsl");
  EXPECT_THAT(result, Succeeded());
  EXPECT_THAT(result.err, AllOf(HasSubstr(kUpstreamGlslc), HasSubstr("HLSL")));
}

TEST_F(HandOffTest, SaysWhatToInstall) {
  const ProcessResult result = with_path(our_folder(), "$GLSLC a.frag.hlsl");
  EXPECT_THAT(result, FailedWith(1, "install shaderc"));
  EXPECT_THAT(result.err, HasSubstr("HLSL"));
  EXPECT_THAT(with_path("none", "$GLSLANG -V a.frag.hlsl"), FailedWith(2, "install glslang"));
}

TEST_F(HandOffTest, SkipsItselfAndScriptsThatRunIt) {
  add_program("wrapper/glslc", std::string("exec '") + kGlslc + R"(' "$@")");
  const std::string ours = our_folder() + ":wrapper:";
  EXPECT_THAT(with_path(ours + upstream_folder(), "glslc -O --spirv-opt -fshader-stage=frag a.frag.hlsl"),
              SucceededSilently());
  EXPECT_THAT(with_path(ours, "glslc a.frag.hlsl"), FailedWith(1, "is not installed"));
}

TEST_F(HandOffTest, TheNameGlslangFindsUpstreamAndNeverItself) {
  add_program("spy/glslang", "echo ran");
  EXPECT_THAT(with_path(our_folder(), "glslang -V --quiet good.comp"), SucceededSilently());
  for (const std::string line :
       {"glslang -V a.frag.hlsl", "glslang -V --spirv-val a.frag.hlsl", "glslangValidator -V a.frag.hlsl"}) {
    EXPECT_THAT(with_path(our_folder(), line), FailedWith(2, "is not installed")) << line;
    EXPECT_EQ(with_path(our_folder() + ":spy", line).out, "ran\n") << line;
  }
}

TEST_F(HandOffTest, PrefersTheFolderInTheEnvironment) {
  add_program("spy/glslc", "echo ran");
  EXPECT_EQ(with_path(upstream_folder(), "GLSLANG_EXT_UPSTREAM=spy $GLSLC a.frag.hlsl").out, "ran\n");
  EXPECT_THAT(new_files(), Not(testing::Contains("a.spv")));
}

}  // namespace
}  // namespace glslx::test
