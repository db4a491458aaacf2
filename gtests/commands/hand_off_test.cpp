#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class HandOffTest : public CommandTest {
 protected:
  HandOffTest() {
    add("a.rmiss", "#version 460\nvoid main() {}\n");
    add("vendor.comp", shader_with("#extension GL_AMD_gcn_shader : require"));
  }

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

TEST_F(HandOffTest, GivesUpstreamsBytesForAnotherStage) {
  ASSERT_THAT(with_path(upstream_folder(), "$GLSLC -O a.rmiss -o ours.spv && glslc -O a.rmiss -o theirs.spv"),
              SucceededSilently());
  EXPECT_EQ(read("ours.spv"), read("theirs.spv"));
  ASSERT_THAT(with_path(upstream_folder(), "$GLSLANG --target-env vulkan1.2 -Wall a.rmiss"), Succeeded());
  EXPECT_THAT(assembly("rmiss.spv"), HasSubstr("OpEntryPoint Miss"));
}

TEST_F(HandOffTest, PassesTheArgumentsLessOurOwn) {
  add_program("spy/glslangValidator", R"(printf '[%s]' "$@"; exit 7)");
  const ProcessResult result =
      with_path("spy", "$GLSLANG -Wall -fpermissive -V --nsf '-DA=b c' --diagnostics-format=json -O good.comp");
  EXPECT_EQ(result.status, 7);
  EXPECT_EQ(result.out, "[-V][--nsf][-DA=b c][good.comp]");
}

TEST_F(HandOffTest, PassesAValueThatLooksLikeAnOptionOfOurs) {
  add_program("spy/glslangValidator", R"(printf '[%s]' "$@")");
  EXPECT_EQ(with_path("spy", "$GLSLANG -V a.rmiss -e -Wall -o -").out,
            "[-V][a.rmiss][-e][-Wall][-o][/dev/stdout][--quiet]");
}

TEST_F(HandOffTest, ReplaysAStreamThatWasAlreadyRead) {
  for (const std::string input : {"-", "/dev/stdin"}) {
    ASSERT_THAT(
        with_path(upstream_folder(), "/bin/cat vendor.comp | $GLSLC -fshader-stage=comp " + input + " -o a.spv"),
        SucceededSilently());
    EXPECT_THAT(assembly("a.spv"), HasSubstr("GL_AMD_gcn_shader"));
    std::filesystem::remove(path("a.spv"));
  }
}

TEST_F(HandOffTest, NeverHidesAnError) {
  add_program("spy/glslc", "echo ran");
  add("both.comp", shader_with("#error first\n#extension GL_AMD_gcn_shader : require"));
  for (const std::string arguments : {"wrong.comp", "both.comp"}) {
    const ProcessResult result = with_path("spy", "$GLSLC " + arguments);
    EXPECT_THAT(result, FailedWith(1, "error: ")) << arguments;
    EXPECT_THAT(result.out, IsEmpty()) << arguments;
  }
}

TEST_F(HandOffTest, GivesUpstreamOnlyTheInputsThatNeedIt) {
  add_program("spy/glslc", R"(echo "$@")");
  EXPECT_EQ(with_path("spy", "$GLSLC -fpermissive -c good.comp a.rmiss").out, "-c a.rmiss\n");
  EXPECT_THAT(new_files(), testing::Contains("good.comp.spv"));

  const ProcessResult result = with_path("spy", "$GLSLC -c wrong.comp a.rmiss");
  EXPECT_THAT(result, FailedWith(1, "error: "));
  EXPECT_EQ(result.out, "-c a.rmiss\n");
}

TEST_F(HandOffTest, GivesUpstreamAllTheFilesThatAreLinked) {
  add_program("spy/glslangValidator", R"(echo "$@")");
  EXPECT_EQ(with_path("spy", "$GLSLANG -V a.rmiss good.comp").out, "-V a.rmiss good.comp\n");
  EXPECT_EQ(with_path("spy", "$GLSLANG -V vendor.comp good.comp").out, "-V vendor.comp good.comp\n");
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
  add("tile.mesh", shader_with("#extension GL_KHR_cooperative_matrix : require\n#include \"coopmat/tile.h\""));
  add("a.hlsl", "float4 main() : SV_Target { return 1; }");
  const std::string options = " --matrix-dialect=emulate --subgroup-size 32";
  for (const std::string arguments : {"tile.mesh", "vendor.comp", "a.hlsl", "-fubo-binding-base 4 tile.mesh"}) {
    EXPECT_EQ(with_path("spy", "$GLSLC " + arguments + options).out, arguments + "\n");
  }
  for (const std::string line : {"$GLSLC -DTILE tile.mesh", "$GLSLC -fubo-binding-base 4 -DTILE tile.mesh",
                                 "$GLSLANG -V -DTILE tile.mesh good.comp", "$GLSLANG -V --nsf -DTILE tile.mesh"}) {
    const ProcessResult result = with_path("spy", line + options);
    EXPECT_THAT(result.err, HasSubstr("rules out upstream")) << line;
    EXPECT_THAT(result.out, IsEmpty()) << line;
  }
  EXPECT_THAT(with_path("spy", "$GLSLC a.hlsl --matrix-dialect=odd"), FailedWith(1, "invalid value 'odd'"));
}

TEST_F(HandOffTest, ReplaysAStreamThatWasSearchedForMatrices) {
  add_program("spy/glslc", "/bin/cat");
  EXPECT_EQ(with_path("spy", "$GLSLC -fhlsl-offsets --subgroup-size=8 -fshader-stage=comp - <good.comp").out, shader());
}

TEST_F(HandOffTest, ObeysNoFallbackAfterAnUnsupportedOption) {
  EXPECT_THAT(with_path(upstream_folder(), "$GLSLC -fhlsl-offsets good.comp --no-fallback"),
              FailedWith(1, "'-fhlsl-offsets' is unsupported"));
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(HandOffTest, SaysWhoCompiles) {
  EXPECT_THAT(with_path(upstream_folder(), "$GLSLC --verbose good.comp").err, HasSubstr("compiling with glslang-ext"));
  const ProcessResult result = with_path(upstream_folder(), "$GLSLC --verbose a.rmiss");
  EXPECT_THAT(result, Succeeded());
  EXPECT_THAT(result.err, AllOf(HasSubstr(kUpstreamGlslc), HasSubstr("the stage 'rmiss'")));
}

TEST_F(HandOffTest, SaysWhatToInstall) {
  const ProcessResult result = with_path(our_folder(), "$GLSLC vendor.comp");
  EXPECT_THAT(result, FailedWith(1, "install shaderc"));
  EXPECT_THAT(result.err, HasSubstr("GL_AMD_gcn_shader"));
  EXPECT_THAT(with_path("none", "$GLSLANG -V a.rmiss"), FailedWith(2, "install glslang"));
}

TEST_F(HandOffTest, SkipsItselfAndScriptsThatRunIt) {
  add_program("wrapper/glslc", std::string("exec '") + kGlslc + R"(' "$@")");
  const std::string ours = our_folder() + ":wrapper:";
  EXPECT_THAT(with_path(ours + upstream_folder(), "glslc -O --spirv-opt a.rmiss"), SucceededSilently());
  EXPECT_THAT(with_path(ours, "glslc a.rmiss"), FailedWith(1, "is not installed"));
}

TEST_F(HandOffTest, TheNameGlslangFindsUpstreamAndNeverItself) {
  add_program("spy/glslang", "echo ran");
  EXPECT_THAT(with_path(our_folder(), "glslang -V --quiet good.comp"), SucceededSilently());
  for (const std::string line :
       {"glslang -V a.rmiss", "glslang -V --spirv-val a.rmiss", "glslangValidator -V a.rmiss"}) {
    EXPECT_THAT(with_path(our_folder(), line), FailedWith(2, "is not installed")) << line;
    EXPECT_EQ(with_path(our_folder() + ":spy", line).out, "ran\n") << line;
  }
}

TEST_F(HandOffTest, PrefersTheFolderInTheEnvironment) {
  add_program("spy/glslc", "echo ran");
  EXPECT_EQ(with_path(upstream_folder(), "GLSLANG_EXT_UPSTREAM=spy $GLSLC a.rmiss").out, "ran\n");
  EXPECT_THAT(new_files(), Not(testing::Contains("a.spv")));
}

}  // namespace
}  // namespace glslx::test
