// What the library must not take from, or leave in, the process that hosts it.

#include <gmock/gmock.h>
#include <malloc.h>

#include <cfenv>

#include "gtests/support/compile.h"
#include "gtests/support/paths.h"

namespace glslx::test {
namespace {

size_t bytes_in_use() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

TEST(Host, KeepsNoMemoryAfterACompile) {
  if (!kSanitizers.empty()) GTEST_SKIP() << "a sanitizer replaces the allocator, and finds leaks itself";
  glslang_ext::Options options;
  options.include_without_extension = true;
  options.include = [](const glslang_ext::IncludeRequest& request) {
    return glslang_ext::IncludedFile{std::string(request.path), "shared float NAME;"};
  };
  // Each has a name that no compile has seen, and every other one is wrong.
  const auto compile_variants = [&](int first, int count) {
    int successes = 0;
    for (int i = first; i < first + count; ++i) {
      options.macros = {{"NAME", "name" + std::to_string(i)}, {"VALUE", i % 2 == 0 ? std::to_string(i) : "true"}};
      const auto result =
          glslang_ext::compile({{"a", "#version 450\n#include \"b\"\nvoid main() { NAME = VALUE; }"}}, options);
      successes += result.status == glslang_ext::Status::Success;
    }
    return successes;
  };

  compile_variants(0, 100);
  const size_t before = bytes_in_use();
  EXPECT_EQ(compile_variants(100, 100'000), 50'000);
  // The allocator's own caches count as in use. A leak of the smallest block in each compile would be 1.6 MB.
  EXPECT_LT(bytes_in_use(), before + 50'000);
}

TEST(Host, FoldsAlikeInEveryRoundingMode) {
  const std::string_view source = R"(#version 450
      layout(binding = 0) buffer B { double d[]; };
      void main() { d[0] = 1.0lf / 3.0lf; d[1] = 0.1lf; d[2] = sqrt(2.0lf); d[3] = 0.1 + 1.0; })";
  const Words nearest = compile_valid(source);
  for (const int mode : {FE_UPWARD, FE_DOWNWARD}) {
    std::fesetround(mode);
    const Words words = glslang_ext::compile({{"test.comp", source}}, vulkan13()).words;
    const int mode_after = std::fegetround();
    std::fesetround(FE_TONEAREST);
    EXPECT_EQ(words, nearest);
    EXPECT_EQ(mode_after, mode);
  }
}

}  // namespace
}  // namespace glslx::test
