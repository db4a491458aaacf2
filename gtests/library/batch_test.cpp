#include "glslang_ext/batch.h"

#include <gmock/gmock.h>

#include "glslang_ext/reflect.h"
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

class EditedFiles : public testing::Test {
 protected:
  /// The workgroup's width, or zero after an error.
  uint32_t width() {
    glslang_ext::Options options;
    options.include_without_extension = true;
    const glslang_ext::Result result = batch_.compile_one(
        {{"main", "#version 450\n#include \"a\"\n#include \"b\"\nlayout(local_size_x = A + B) in;\nvoid main() {}"}},
        options);
    return glslang_ext::reflect(result.words).value_or(glslang_ext::Reflection()).workgroup_size[0].value;
  }

  glslang_ext::Batch& batch() { return batch_; }
  void edit(const std::string& path, const std::string& text) { files_[path] = text; }
  void remove(const std::string& path) { files_.erase(path); }
  /// The paths that the callback was asked for since the last call.
  std::string take_requests() { return std::exchange(requests_, ""); }

 private:
  std::map<std::string, std::string> files_{{"a", "#define A 1"}, {"b", "#if 0\n#else\n#define B 10\n#endif"}};
  std::string requests_;
  glslang_ext::Batch batch_{[this](const glslang_ext::IncludeRequest& request) {
    const std::string path(request.path);
    requests_ += path;
    return files_.contains(path) ? std::optional(glslang_ext::IncludedFile{"lib/" + path, files_[path]}) : std::nullopt;
  }};
};

TEST_F(EditedFiles, AreReadAgainOnceForgottenByNameOrPath) {
  EXPECT_EQ(width(), 11U);
  edit("b", "// The directives move.\n#if 0\n#define B 0\n#elif 1\n#define B 20\n#endif");
  EXPECT_EQ(width(), 11U);
  EXPECT_EQ(take_requests(), "ab");
  batch().forget("lib/b");
  EXPECT_EQ(width(), 21U);
  EXPECT_EQ(take_requests(), "b");
  edit("a", "#define A 2");
  batch().forget("a");
  EXPECT_EQ(width(), 22U);
  batch().forget("lib/unknown");
  EXPECT_EQ(width(), 22U);
  EXPECT_EQ(take_requests(), "a");
  batch().forget_all();
  EXPECT_EQ(width(), 22U);
  EXPECT_EQ(take_requests(), "ab");
}

TEST_F(EditedFiles, MayBeHiddenByANewOneInAnotherFolder) {
  EXPECT_EQ(width(), 11U);
  take_requests();
  batch().forget("src/b");
  EXPECT_EQ(width(), 11U);
  EXPECT_EQ(take_requests(), "b");
}

TEST_F(EditedFiles, MayBeDeletedAndCreated) {
  EXPECT_EQ(width(), 11U);
  remove("b");
  batch().forget("lib/b");
  EXPECT_EQ(width(), 0U);
  edit("b", "#define B 30");
  EXPECT_EQ(width(), 0U);
  // The miss has no name to match.
  batch().forget("lib/b");
  EXPECT_EQ(width(), 31U);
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
