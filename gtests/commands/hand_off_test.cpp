#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class HandOffTest : public CommandTest {
 protected:
  static constexpr const char* kFragment =
      "#version 450\nlayout(location = 0) out vec4 c;\nvoid main() { c = vec4(1); }\n";

  HandOffTest() {
    add("a.frag", kFragment);
    add("clock.comp", shader_with("#extension GL_EXT_shader_realtime_clock : require"));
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
  ASSERT_THAT(with_path(upstream_folder(), "$GLSLC -O a.frag -o ours.spv && glslc -O a.frag -o theirs.spv"),
              SucceededSilently());
  EXPECT_EQ(read("ours.spv"), read("theirs.spv"));
  ASSERT_THAT(with_path(upstream_folder(), "$GLSLANG -V -Wall a.frag"), Succeeded());
  EXPECT_THAT(assembly("frag.spv"), HasSubstr("Fragment"));
}

TEST_F(HandOffTest, PassesTheArgumentsLessOurOwn) {
  add_program("spy/glslangValidator", R"(printf '[%s]' "$@"; exit 7)");
  const ProcessResult result =
      with_path("spy", "$GLSLANG -Wall -fpermissive -V --invert-y '-DA=b c' --diagnostics-format=json -O good.comp");
  EXPECT_EQ(result.status, 7);
  EXPECT_EQ(result.out, "[-V][--invert-y][-DA=b c][good.comp]");
}

TEST_F(HandOffTest, PassesAValueThatLooksLikeAnOptionOfOurs) {
  add_program("spy/glslangValidator", R"(printf '[%s]' "$@")");
  EXPECT_EQ(with_path("spy", "$GLSLANG -V a.frag -e -Wall -o -").out,
            "[-V][a.frag][-e][-Wall][-o][/dev/stdout][--quiet]");
}

TEST_F(HandOffTest, ReplaysAStreamThatWasAlreadyRead) {
  for (const std::string input : {"-", "/dev/stdin"}) {
    ASSERT_THAT(with_path(upstream_folder(), "/bin/cat clock.comp | $GLSLC -fshader-stage=comp " + input + " -o a.spv"),
                SucceededSilently());
    EXPECT_THAT(assembly("a.spv"), HasSubstr("GL_EXT_shader_realtime_clock"));
    std::filesystem::remove(path("a.spv"));
  }
}

TEST_F(HandOffTest, NeverHidesAnError) {
  add_program("spy/glslc", "echo ran");
  add("both.comp", shader_with("#error first\n#extension GL_EXT_shader_realtime_clock : require"));
  for (const std::string arguments : {"wrong.comp", "both.comp"}) {
    const ProcessResult result = with_path("spy", "$GLSLC " + arguments);
    EXPECT_THAT(result, FailedWith(1, "error: ")) << arguments;
    EXPECT_THAT(result.out, IsEmpty()) << arguments;
  }
}

TEST_F(HandOffTest, GivesUpstreamOnlyTheInputsThatNeedIt) {
  add_program("spy/glslc", R"(echo "$@")");
  EXPECT_EQ(with_path("spy", "$GLSLC -fpermissive -c good.comp a.frag").out, "-c a.frag\n");
  EXPECT_THAT(new_files(), testing::Contains("good.comp.spv"));

  const ProcessResult result = with_path("spy", "$GLSLC -c wrong.comp a.frag");
  EXPECT_THAT(result, FailedWith(1, "error: "));
  EXPECT_EQ(result.out, "-c a.frag\n");
}

TEST_F(HandOffTest, ObeysNoFallbackAfterAnUnsupportedOption) {
  EXPECT_THAT(with_path(upstream_folder(), "$GLSLC -std=450 good.comp --no-fallback"),
              FailedWith(1, "'-std=450' is unsupported"));
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(HandOffTest, SaysWhoCompiles) {
  EXPECT_THAT(with_path(upstream_folder(), "$GLSLC --verbose good.comp").err, HasSubstr("compiling with glslang-ext"));
  const ProcessResult result = with_path(upstream_folder(), "$GLSLC --verbose a.frag");
  EXPECT_THAT(result, Succeeded());
  EXPECT_THAT(result.err, AllOf(HasSubstr(kUpstreamGlslc), HasSubstr("the stage 'frag'")));
}

TEST_F(HandOffTest, SaysWhatToInstall) {
  const ProcessResult result = with_path(our_folder(), "$GLSLC clock.comp");
  EXPECT_THAT(result, FailedWith(1, "install shaderc"));
  EXPECT_THAT(result.err, HasSubstr("GL_EXT_shader_realtime_clock"));
  EXPECT_THAT(with_path("none", "$GLSLANG -V a.frag"), FailedWith(2, "install glslang"));
}

TEST_F(HandOffTest, SkipsItselfAndScriptsThatRunIt) {
  add_program("wrapper/glslc", std::string("exec '") + kGlslc + R"(' "$@")");
  const std::string ours = our_folder() + ":wrapper:";
  EXPECT_THAT(with_path(ours + upstream_folder(), "glslc -O --spirv-opt a.frag"), SucceededSilently());
  EXPECT_THAT(with_path(ours, "glslc a.frag"), FailedWith(1, "is not installed"));
}

TEST_F(HandOffTest, TheNameGlslangFindsUpstreamAndNeverItself) {
  add_program("spy/glslang", "echo ran");
  EXPECT_THAT(with_path(our_folder(), "glslang -V --quiet good.comp"), SucceededSilently());
  for (const std::string line : {"glslang -V a.frag", "glslang -V --spirv-val a.frag", "glslangValidator -V a.frag"}) {
    EXPECT_THAT(with_path(our_folder(), line), FailedWith(2, "is not installed")) << line;
    EXPECT_EQ(with_path(our_folder() + ":spy", line).out, "ran\n") << line;
  }
}

TEST_F(HandOffTest, PrefersTheFolderInTheEnvironment) {
  add_program("spy/glslc", "echo ran");
  EXPECT_EQ(with_path(upstream_folder(), "GLSLANG_EXT_UPSTREAM=spy $GLSLC a.frag").out, "ran\n");
  EXPECT_THAT(new_files(), Not(testing::Contains("a.spv")));
}

}  // namespace
}  // namespace glslx::test
