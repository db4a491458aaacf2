#include <gtest/gtest.h>

#include <thread>

#include "glslang_ext/reflect.h"
#include "gtests/support/shader_file.h"

namespace glslx::test {
namespace {

struct Outcome {
  Words words;
  std::string messages;
  size_t matrix_count = 0;
  friend bool operator==(const Outcome&, const Outcome&) = default;
};

Outcome outcome_of(const LibraryJob& job) {
  const glslang_ext::Result result = job.compile(glslang_ext::compile);
  return {result.words, format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslc),
          glslang_ext::reflect(result.words).value_or(glslang_ext::Reflection{}).matrices.size()};
}

TEST(Threads, GiveTheBytesOfOneThread) {
  constexpr size_t kThreads = 8;
  const std::vector<std::string> shaders = golden_shaders();
  ASSERT_FALSE(shaders.empty());
  std::vector<LibraryJob> jobs;
  jobs.reserve(shaders.size());
  for (const std::string& shader : shaders) jobs.push_back(ShaderFile(shader).library_job());

  // The threads come first, so that nothing has been set up by an earlier compile.
  std::vector<std::vector<Outcome>> outcomes(kThreads);
  {
    std::vector<std::jthread> threads;
    threads.reserve(kThreads);
    for (std::vector<Outcome>& own : outcomes) {
      threads.emplace_back([&] {
        for (const LibraryJob& job : jobs) own.push_back(outcome_of(job));
      });
    }
  }
  for (size_t i = 0; i < jobs.size(); ++i) {
    const Outcome alone = outcome_of(jobs[i]);
    for (const std::vector<Outcome>& own : outcomes) EXPECT_TRUE(own[i] == alone) << shaders[i];
  }
}

}  // namespace
}  // namespace glslx::test
