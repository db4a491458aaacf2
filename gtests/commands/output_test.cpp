#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Outputs = CommandTest;
using Sibling = CommandTest;

TEST_F(Outputs, AnErrorLeavesTheOldOutputAlone) {
  add("out.spv", "old");
  EXPECT_THAT(glslc("wrong.comp -o out.spv -MD"), FailedWith(1, "error"));
  EXPECT_EQ(read("out.spv"), "old");
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Outputs, AWriteThatStopsHalfWayLeavesTheOldOutputAlone) {
  SKIP_ON_WINDOWS("it needs ulimit");
  add("out.txt", "old");
  EXPECT_THAT(shell("trap '' XFSZ; ulimit -f 1; exec \"$GLSLC\" --no-fallback good.comp -mfmt=num -o out.txt"),
              FailedWith(1, "cannot write output file: 'out.txt': File too large"));
  EXPECT_EQ(read("out.txt"), "old");
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Outputs, ModuleAndDepfileAreWrittenTogetherOrNotAtAll) {
  EXPECT_THAT(glslc("good.comp -o out.spv -MD -MF absent/out.d"), FailedWith(1, "'absent/out.d': No such file"));
  EXPECT_THAT(glslang("-V good.comp -o absent/out.spv --depfile out.d"), FailedWith(1, "'absent/out.spv': No such"));
  EXPECT_THAT(glslang("-V good.comp -o . --depfile out.d"), FailedWith(1, "Is a directory"));
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Outputs, AFullDiskIsAnError) {
  EXPECT_THAT(shell("\"$GLSLC\" --no-fallback good.comp -o - >/dev/full"), FailedWith(1, "No space left"));
}

TEST_F(Outputs, ReplacesALongerFileAndKeepsItPrivate) {
  SKIP_ON_WINDOWS("files have no mode");
  add("out.spv", std::string(100'000, 'x'));
  fs::permissions(path("out.spv"), fs::perms::owner_read | fs::perms::owner_write);
  ASSERT_THAT(glslc("good.comp -o out.spv"), SucceededSilently());
  EXPECT_THAT(assembly("out.spv"), HasSubstr("GLCompute"));
  EXPECT_EQ(fs::status(path("out.spv")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Outputs, WritesThroughASymbolicLink) {
  SKIP_ON_WINDOWS("wine does not show symbolic links");
  fs::create_symlink("real.spv", path("link.spv"));
  for (const char* state : {"dangling", "existing"}) {
    ASSERT_THAT(glslc("good.comp -o link.spv"), SucceededSilently()) << state;
    EXPECT_TRUE(fs::is_symlink(path("link.spv"))) << state;
    EXPECT_THAT(assembly("real.spv"), HasSubstr("GLCompute")) << state;
  }
}

TEST_F(Outputs, AFailedWriteLeavesTheTargetOfALinkAlone) {
  SKIP_ON_WINDOWS("wine does not show symbolic links");
  add("real.txt", "old");
  fs::create_directory(path("sub"));
  fs::create_symlink("../real.txt", path("sub/link"));
  EXPECT_THAT(shell("trap '' XFSZ; ulimit -f 1; exec \"$GLSLC\" --no-fallback good.comp -mfmt=num -o sub/link"),
              FailedWith(1, "File too large"));
  EXPECT_THAT(glslc("good.comp -o sub/link -MD -MF sub"), FailedWith(1, "Is a directory"));
  EXPECT_THAT(glslc("good.comp -o real.txt -MD -MF " + std::string(300, 'd')), FailedWith(1, "name too long"));
  EXPECT_EQ(read("real.txt"), "old");

  fs::create_symlink("loop", path("loop"));
  EXPECT_THAT(glslc("good.comp -o loop"), FailedWith(1, "symbolic links"));
}

TEST_F(Outputs, RefusesTwoOutputsWithOnePath) {
  EXPECT_THAT(glslc("good.comp -o out.spv -MD -MF ./out.spv"), FailedWith(1, "two outputs have this path"));
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Outputs, AppendsToADescriptorThatAppends) {
  SKIP_ON_WINDOWS("it needs /dev/stdout");
  add("log", "old\n");
  ASSERT_THAT(shell("\"$GLSLC\" --no-fallback -E good.comp -o /dev/stdout >>log"), SucceededSilently());
  EXPECT_THAT(read("log"), testing::StartsWith("old\n#version"));
}

TEST_F(Outputs, MessagesSendNoCommandsToATerminal) {
  add("stage.comp", "#version 450\n#pragma shader_stage(\x1B[31m)\n");
  add("a\x1B.comp", shader());
  for (const ProcessResult& result : {glslc("stage.comp"), glslc("'absent\x1B.comp'"), glslang("-V 'a\x1B.comp'"),
                                      run_process({kSpirvMatrix, "verify", "absent\x1B.spv"})}) {
    EXPECT_THAT(result.err, testing::AllOf(HasSubstr("<U+001B>"), testing::Not(HasSubstr("\x1B"))));
  }
}

TEST_F(Outputs, AnArrayNeedsAName) {
  EXPECT_THAT(glslang("-V good.comp --vn 'a-b'"), FailedWith(1, "invalid value 'a-b'"));
}

TEST_F(Outputs, WritesIntoANamedPipe) {
  SKIP_ON_WINDOWS("it needs mkfifo");
  ASSERT_THAT(shell("mkfifo pipe; timeout 60 cat pipe >copy.spv & \"$GLSLC\" --no-fallback good.comp -o pipe && wait"),
              SucceededSilently());
  EXPECT_TRUE(fs::is_fifo(path("pipe")));
  EXPECT_THAT(assembly("copy.spv"), HasSubstr("GLCompute"));
}

TEST_F(Outputs, GlslangTakesDashForStandardOutput) {
  const ProcessResult result = glslang("-V good.comp -o -");
  EXPECT_EQ(validation_error(to_words(result.out)), "");
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Outputs, NeverOverwritesASource) {
  add("main.comp", shader_with("#include \"a.h\""));
  add("a.h", "// a header\n");
  fs::create_symlink("good.comp", path("link"));
  EXPECT_THAT(glslc("good.comp -o ./good.comp"), FailedWith(1, "also an input"));
  EXPECT_THAT(glslc("good.comp -o link"), FailedWith(1, "also an input"));
  EXPECT_THAT(glslc("main.comp -MD -MF a.h"), FailedWith(1, "also an input"));
  EXPECT_EQ(read("good.comp"), shader());
  EXPECT_EQ(read("a.h"), "// a header\n");
  EXPECT_THAT(new_files(), ElementsAre("link"));
}

TEST_F(Sibling, IsNeededOnlyForSpirvTools) {
  SKIP_ON_WINDOWS("there is no sibling");
  fs::copy_file(kGlslc, path("glslc"));
  EXPECT_THAT(run(path("glslc"), "good.comp"), SucceededSilently());
  EXPECT_THAT(run(path("glslc"), "-O good.comp"), SucceededSilently());
  EXPECT_THAT(run(path("glslc"), "-E -O --spirv-opt good.comp"), Succeeded());
  EXPECT_THAT(run(path("glslc"), "-O --spirv-opt good.comp"), FailedWith(1, "glslang-ext-tools"));
}

TEST_F(Sibling, IsFoundThroughALinkWhoseNameChoosesTheCommand) {
  SKIP_ON_WINDOWS("wine does not show symbolic links");
  fs::create_symlink(kGlslangValidator, path("my-glslc"));
  const ProcessResult result = run(path("my-glslc"), "-fshader-stage=compute -S - -o -", shader());
  EXPECT_THAT(result, Succeeded());
  EXPECT_THAT(result.out, HasSubstr("OpFunctionCall"));
}

}  // namespace
}  // namespace glslx::test
