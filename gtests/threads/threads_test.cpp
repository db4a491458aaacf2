#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "glslang_ext/batch.h"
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

TEST(Threads, MayCompileWhileABatchForgetsAFile) {
  std::atomic<uint32_t> on_disk = 1;
  std::atomic<uint32_t> announced = 1;
  glslang_ext::Batch batch([&](const glslang_ext::IncludeRequest&) {
    const uint32_t version = on_disk;
    // Each version has its directives in other places.
    return glslang_ext::IncludedFile{
        "size.h", "#if 0" + std::string(version, '\n') + "#else\n#define SIZE " + std::to_string(version) + "\n#endif"};
  });
  glslang_ext::Options options;
  options.include_without_extension = true;
  const auto expect_a_current_text = [&] {
    const uint32_t oldest = announced;
    const glslang_ext::Result result = batch.compile_one(
        {{"a", "#version 450\n#include \"size.h\"\nlayout(local_size_x = SIZE) in;\nvoid main() {}"}}, options);
    EXPECT_GE(glslang_ext::reflect(result.words).value_or(glslang_ext::Reflection{}).workgroup_size[0].value, oldest);
  };
  constexpr uint32_t kLastVersion = 200;
  std::vector<std::jthread> threads(3);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      while (announced != kLastVersion) expect_a_current_text();
    });
  }
  while (announced != kLastVersion) {
    ++on_disk;
    batch.forget("size.h");
    ++announced;
    expect_a_current_text();
  }
}

}  // namespace
}  // namespace glslx::test
