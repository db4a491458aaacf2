#include "glslang_ext/batch.h"

#include <gtest/gtest.h>

#include "gtests/support/shader_file.h"

namespace glslx::test {
namespace {

TEST(Batch, AsksOnceForEachFileAndGivesTheWordsOfSingleCompiles) {
  const auto header = [](const glslang_ext::IncludeRequest& request) {
    return glslang_ext::IncludedFile{
        std::string(request.path),
        "#if N == 3\n#error three\n#elif N % 2 // \"\n#define M -N\n#else\n#define M N\n#endif"};
  };
  int requests = 0;
  glslang_ext::Batch batch([&](const glslang_ext::IncludeRequest& request) {
    ++requests;
    return header(request);
  });
  std::vector<glslang_ext::BatchJob> jobs(20);
  for (size_t i = 0; i < jobs.size(); ++i) {
    jobs[i].sources = {{"a", "#version 450\n#include \"b\"\nshared int s;\nvoid main() { s = M; }"}};
    jobs[i].options.include_without_extension = true;
    jobs[i].options.macros = {{"N", std::to_string(i)}};
  }
  const std::vector<glslang_ext::Result> results = batch.compile(jobs, 4);
  EXPECT_EQ(requests, 1);
  for (size_t i = 0; i < jobs.size(); ++i) {
    jobs[i].options.include = header;
    EXPECT_EQ(results[i].status, i == 3 ? glslang_ext::Status::Error : glslang_ext::Status::Success);
    EXPECT_EQ(results[i].words, glslang_ext::compile(jobs[i].sources, jobs[i].options).words);
  }
}

TEST(Batch, SkipsAsTheScannerDoesInEachGoldenShader) {
  const auto batched = [](const std::vector<glslang_ext::Source>& sources, const glslang_ext::Options& options) {
    return glslang_ext::Batch().compile_one(sources, options);
  };
  for (const std::string& name : golden_shaders()) {
    const LibraryJob job = ShaderFile(name).library_job();
    const glslang_ext::Result alone = job.compile(glslang_ext::compile);
    const glslang_ext::Result shared = job.compile(batched);
    EXPECT_EQ(shared.words, alone.words) << name;
    EXPECT_EQ(shared.diagnostics.size(), alone.diagnostics.size()) << name;
  }
}

}  // namespace
}  // namespace glslx::test
