// Records small shell scripts as builds.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "benchmarks/job_list.h"
#include "gtests/support/files.h"
#include "gtests/support/library_job.h"
#include "gtests/support/paths.h"
#include "gtests/support/process.h"

namespace glslx::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Arguments = std::vector<std::string>;

class Record : public testing::Test {
 protected:
  Record() {
    folder_.write("a.comp", "#version 460\nvoid main() {}\n");
    folder_.write("a.vert", "#version 460\nvoid main() {}\n");
    folder_.write("inc/size.h", "layout(local_size_x = 4) in;\n");
    folder_.write(
        "sized.comp",
        "#version 460\n#extension GL_GOOGLE_include_directive : require\n#include \"size.h\"\nvoid main() {}\n");
  }

  /// The real compilers are ours, which are quick.
  ProcessResult run(const Arguments& command) const {
    return run_process(command, {.directory = folder_.path(),
                                 .environment = {{"PATH", std::string(kBuildDir) + "/bin:" + std::getenv("PATH")}}});
  }
  ProcessResult record(const std::string& script) const {
    return run({BENCHMARK, "--record", "jobs", "--", "sh", "-ec", script});
  }

  std::vector<Arguments> jobs_of(const std::string& script) const {
    const ProcessResult result = record(script);
    EXPECT_EQ(result.status, 0) << result.out << result.err;
    std::vector<Arguments> jobs;
    for (const benchmark::Job& job : benchmark::read_jobs(at("jobs"))) jobs.push_back(job.arguments);
    return jobs;
  }

  /// From another folder than the build's.
  static std::string module_of(const Arguments& job) {
    const glslang_ext::Result result = LibraryJob(benchmark::command_of(job), job).compile(glslang_ext::compile);
    EXPECT_EQ(result.status, glslang_ext::Status::Success) << testing::PrintToString(job);
    return {reinterpret_cast<const char*>(result.words.data()), result.words.size() * sizeof(uint32_t)};
  }

  /// The build wrote 0.spv, 1.spv and so on.
  void expect_modules_of_the_build(const std::vector<Arguments>& jobs) const {
    for (size_t i = 0; i < jobs.size(); ++i)
      EXPECT_EQ(module_of(jobs[i]), read_file(folder_ / (std::to_string(i) + ".spv")));
  }

  std::string at(const char* name) const { return fs::canonical(folder_.path()) / name; }

  TempDir folder_;
};

TEST_F(Record, DropsOutputsAndMakesPathsAbsolute) {
  EXPECT_THAT(jobs_of("glslc -O -I inc sized.comp -o out.spv -MD -MF out.d -MT x -DN=1\n"
                      "cd inc; glslangValidator -V -I. ../sized.comp --depfile other.d -o other.spv"),
              ElementsAre(Arguments{"-O", "-I" + at("inc"), at("sized.comp"), "-DN=1"},
                          Arguments{"-V", "-I" + at("inc/."), at("inc/../sized.comp")}));
  for (const char* output : {"out.spv", "out.d", "inc/other.spv", "inc/other.d"}) EXPECT_TRUE(fs::exists(at(output)));
  EXPECT_FALSE(fs::exists(at("jobs.sources")));
}

TEST_F(Record, TheBenchmarkRunsTheListFromAnotherFolder) {
  folder_.write("limits.conf", "MaxDrawBuffers 4\n");
  record(
      "glslc -Iinc sized.comp -flimit-file limits.conf --no-fallback -Wall -oout.spv\n"
      "glslang --client vulkan100 a.vert limits.conf\n"
      "glslangValidator --stdin -S comp -V < a.comp\n"
      "glslc -c -fshader-stage=comp a.comp -fshader-stage=vert a.vert");
  const ProcessResult result = run_process({BENCHMARK, "--only", "cold", at("jobs")}, {.directory = "/"});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, HasSubstr("Cold, 5 of 5 jobs"));
}

TEST_F(Record, QuotesAsAShellDoes) {
  fs::copy(at("a.comp"), at("it's #1.comp"));
  const Arguments job = {R"(-DA="x" \ $y)", at("it's #1.comp")};
  EXPECT_THAT(jobs_of(R"(glslc '-DA="x" \ $y' "it's #1.comp")"), ElementsAre(job));
  EXPECT_EQ(split_arguments(split_lines(read_file(at("jobs"))).at(0)), job);
}

TEST_F(Record, GivesEachSourceAJob) {
  EXPECT_THAT(jobs_of("glslc -c a.comp a.vert; glslang -V a.vert a.comp"),
              ElementsAre(Arguments{"-c", at("a.comp")}, Arguments{"-c", at("a.vert")}, Arguments{"-V", at("a.vert")},
                          Arguments{"-V", at("a.comp")}));
}

TEST_F(Record, SkipsProbesAndFailures) {
  const ProcessResult result = record(
      "glslc --version; glslang --version; glslc -E a.comp; glslc -M a.comp\n"
      "glslangValidator -V sized.comp || echo status $?; glslc a.vert");
  EXPECT_THAT(result.out, testing::AllOf(HasSubstr("shaderc v"), HasSubstr("status 2")));
  EXPECT_THAT(result.err, HasSubstr("size.h"));
  EXPECT_EQ(read_file(at("jobs")), "'" + at("a.vert") + "'\n");
}

TEST_F(Record, SaysWhyACompileIsNoJob) {
  folder_.write("b.comp", "#version 460\nvoid other() {}\n");
  const ProcessResult result = record(
      "glslang -V a.comp b.comp; glslang -V a.comp '-P\n'; glslc a.vert\n"
      "glslc /..$PWD/a.comp");
  EXPECT_THAT(result.err, HasSubstr("left out, with a comment in the list: 3"));
  EXPECT_THAT(split_lines(read_file(at("jobs"))),
              ElementsAre(HasSubstr("several files of one stage"), HasSubstr("line break"), HasSubstr("a.vert"),
                          HasSubstr("more '..' than folders")));
  EXPECT_EQ(benchmark::read_jobs(at("jobs")).size(), 1U);
}

TEST_F(Record, AHandOffToUpstreamIsOneCall) {
  const std::string upstream = fs::path(kUpstreamGlslc).parent_path();
  record("PATH=$PATH:'" + upstream + "' glslc --target-env=opengl a.comp");
  EXPECT_TRUE(fs::exists(at("a.spv")));
  EXPECT_THAT(split_lines(read_file(at("jobs"))),
              ElementsAre(testing::StartsWith("# left out, because glslang-ext refuses")));
}

TEST_F(Record, KeepsStreams) {
  const std::vector<Arguments> jobs = jobs_of(
      "cd inc; cat ../sized.comp | glslc -fshader-stage=comp - -o ../0.spv\n"
      "cat ../sized.comp | glslang -V --stdin -S comp -o ../1.spv\n"
      "cat ../a.vert | glslc -fshader-stage=vert /dev/stdin -o ../2.spv");
  ASSERT_EQ(jobs.size(), 3U);
  expect_modules_of_the_build(jobs);
}

TEST_F(Record, KeepsSourcesThatTheBuildRewritesOrDeletes) {
  const std::vector<Arguments> jobs = jobs_of(
      "glslc -Iinc sized.comp -o 0.spv\n"
      "echo 'layout(local_size_x = 8) in;' > inc/size.h\n"
      "glslc -Iinc sized.comp -o 1.spv\n"
      "mkdir made; cp a.vert made; glslc made/a.vert -o 2.spv\n"
      "glslc made/../a.comp -o 3.spv; rm -r made");
  ASSERT_EQ(jobs.size(), 4U);
  expect_modules_of_the_build(jobs);
  EXPECT_NE(module_of(jobs[0]), module_of(jobs[1]));
  EXPECT_THAT(jobs[1], ElementsAre("-I" + at("inc"), at("sized.comp")));
}

TEST_F(Record, ParallelCallsStayWhole) {
  const std::string padding = "-DP=" + std::string(20'000, 'x');
  std::vector<Arguments> expected(32);
  for (size_t i = 0; i < expected.size(); ++i)
    expected[i] = {"-DN=" + std::to_string(i), padding, "-I" + at("inc"), at("sized.comp")};
  EXPECT_THAT(jobs_of("for n in $(seq 0 31); do glslc -DN=$n " + padding + " -Iinc sized.comp -o $n.spv & done; wait"),
              testing::UnorderedElementsAreArray(expected));
}

TEST_F(Record, AddsToAList) {
  folder_.write("jobs", "-O old.comp");
  EXPECT_THAT(jobs_of("glslc a.comp"), ElementsAre(Arguments{"-O", "old.comp"}, Arguments{at("a.comp")}));
}

TEST_F(Record, ExplainsABuildThatNamesItsCompilerByPath) {
  const std::string stand_in = STAND_IN_FOLDER "/glslc";
  const ProcessResult result = record("'" + kGlslc + "' a.comp");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("-DVulkan_GLSLC_EXECUTABLE=" + stand_in));
  EXPECT_THAT(jobs_of("'" + stand_in + "' a.comp"), ElementsAre(Arguments{at("a.comp")}));
}

TEST_F(Record, AStandInOnlyCompilesOutsideARecording) {
  const ProcessResult result = run_process({STAND_IN_FOLDER "/glslc", "a.comp"},
                                           {.directory = folder_.path(), .environment = {{"PATH", STAND_IN_FOLDER}}});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, IsEmpty());
  EXPECT_TRUE(fs::exists(at("a.spv")));
}

TEST_F(Record, EndsAsTheCommandDoes) {
  EXPECT_EQ(record("glslc a.comp; exit 7").status, 7);
  EXPECT_EQ(benchmark::read_jobs(at("jobs")).size(), 1U);
  EXPECT_THAT(run({BENCHMARK, "--record", "jobs", "--", "./missing"}).err, HasSubstr("cannot run ./missing"));
  EXPECT_EQ(run({BENCHMARK, "--record", "jobs", "--"}).status, 2);
  EXPECT_THAT(run({BENCHMARK, "--record", "missing/jobs", "--", "true"}).err, HasSubstr("cannot write"));
}

}  // namespace
}  // namespace glslx::test
