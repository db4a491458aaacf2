#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

class BatchCommand : public CommandTest {
 protected:
  BatchCommand() {
    add("my lib/value.h",
        "#if 0\n/*\n#else\n*/\n#elif N > 1\n#define VALUE (N * 10)\n#else\n#define VALUE N\n#endif\n");
    add("variant.comp",
        "#version 450\n#include \"value.h\"\nlayout(binding = 0) buffer B { int v; };\nvoid main() { v = VALUE; }\n");
  }
};

TEST_F(BatchCommand, GivesTheBytesOfSingleRuns) {
  std::vector<std::string> jobs;
  for (const char* flags : {"-O", "-g", "-S", "-O --spirv-opt", "-mfmt=c", "-E", "-Os"}) {
    const std::string number = std::to_string(jobs.size());
    jobs.push_back("-I 'my lib' variant.comp \"-DN=(" + number + " + 0)\" -MD -o out" + number + " " + flags);
  }
  std::string list = "\xEF\xBB\xBF# All variants.\r\n";
  for (const std::string& job : jobs) list += "\r\n" + job;
  add("jobs", list);
  ASSERT_THAT(glslc("--batch jobs -j 3"), SucceededSilently());
  for (size_t i = 0; i < jobs.size(); ++i) {
    const std::string name = "out" + std::to_string(i);
    const std::string batched = read(name) + read(name + ".d");
    ASSERT_THAT(glslc(jobs[i]), SucceededSilently());
    EXPECT_EQ(read(name) + read(name + ".d"), batched) << jobs[i];
  }
}

TEST_F(BatchCommand, GoesOnAfterAFailureAndReportsInOrder) {
  const ProcessResult result = glslc(
      "--batch - -j4", "wrong.comp -o 1\n--nonsense\ngood.comp -o 3\nwarns.comp -o 4\na.hlsl -o 5\ngood.comp 'open\n");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err,
              testing::ContainsRegex("wrong.comp:5: error.*-:1: note.*-:2: unknown argument.*warns.comp:3: warning"
                                     ".*--no-fallback rules out.*-:6: a quote.*4 of 6 jobs failed"));
  EXPECT_THAT(new_files(), testing::ElementsAre("3", "4"));
}

TEST_F(BatchCommand, ContinuesALineAtABackslash) {
  SKIP_ON_WINDOWS("a backslash is a part of a path");
  ASSERT_THAT(glslc("-I 'my lib' variant.comp -DN=12 -o single"), SucceededSilently());
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    std::string list;
    for (const char* line : {R"(# A comment is not continued. \)", R"(-I "my \)", R"(lib" \)", R"(\)",
                             R"(  variant.comp -DN=1\)", R"(2 -o joined\\)", "wrong.comp \\", "  -o 2"}) {
      list += line + end;
    }
    const ProcessResult result = glslc("--batch -", list + "good.comp -o last \\");
    EXPECT_THAT(result.err, testing::ContainsRegex("^wrong.comp:5: error.*\n-:7: note.*1 of 3 jobs failed"));
    EXPECT_EQ(read("joined\\"), read("single"));
    EXPECT_TRUE(std::filesystem::remove(path("joined\\")) && std::filesystem::remove(path("last")));
  }
  EXPECT_THAT(glslc("--batch -", "good.comp \\ \n-o 1\n"), FailedWith(1, "-:1: white space follows the backslash"));
  EXPECT_THAT(glslc("--batch -", "good.comp '-DA=\\\n1'\n"), FailedWith(1, "-:1: a quote is not closed"));
}

TEST_F(BatchCommand, RefusesWhatItCannotRun) {
  EXPECT_THAT(glslc("--batch absent"), FailedWith(1, "cannot read the job list 'absent'"));
  EXPECT_THAT(glslc("--batch -", "-E good.comp -o b.comp\nb.comp"), FailedWith(1, "-:2: a job cannot read the output"));
  EXPECT_THAT(glslc("--batch - -j 0"), FailedWith(1, "-j needs a number"));
  EXPECT_THAT(glslc("--batch -", "\xFF\xFEg"), FailedWith(1, "UTF-16"));
}

TEST_F(BatchCommand, ReportsRunningOutOfMemoryAndGoesOn) {
  SKIP_ON_WINDOWS("it needs ulimit");
  if (!kSanitizers.empty()) GTEST_SKIP() << "the sanitizers cannot start under a limit on memory";
  // One runs out in being read, and the other in the compiler.
  add("long.comp", shader(std::string(size_t{24} << 20, ' ')));
  std::string statements;
  for (int i = 0; i < 150'000; ++i) statements += "v[0] += v[1] * 3;\n";
  add("large.comp", shader(statements));
  add("jobs", "long.comp -o 1\ngood.comp -o 2\nlarge.comp -o 3\nlarge.comp -o 4\ngood.comp -o 5\n");
  for (const std::string threads : {"1", "2", "5"}) {
    const ProcessResult result = shell("ulimit -v 40000; exec \"$GLSLC\" --no-fallback --batch jobs -j " + threads);
    EXPECT_THAT(result, FailedWith(1, "3 of 5 jobs failed"));
    EXPECT_THAT(result.err,
                testing::ContainsRegex("out of memory\njobs:1: .*out of memory\njobs:3: .*out of memory\njobs:4: "));
    ASSERT_THAT(new_files(), testing::ElementsAre("2", "5"));
    EXPECT_EQ(assembly("2"), assembly("5"));
    for (const char* name : {"2", "5"}) std::filesystem::remove(path(name));
  }
}

}  // namespace
}  // namespace glslx::test
