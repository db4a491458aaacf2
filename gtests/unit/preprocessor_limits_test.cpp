#include <gtest/gtest.h>

#include "glslang-ext/base/limits.h"
#include "gtests/support/small_stack.h"
#include "gtests/unit/preprocessor_run.h"

namespace glslx::preprocessor_test {
namespace {

std::string expand_on_small_stack(const std::string& body, const Setting& setting = {}) {
  std::string outcome;
  test::on_small_stack([&] {
    const Preprocessed result = run(body, setting);
    outcome = result.diagnostics.all().empty() ? std::to_string(result.code().size()) + " tokens" : result.result();
  });
  return outcome;
}

std::string nest(std::string_view opening, size_t depth) { return repeat(opening, depth) + "1" + repeat(")", depth); }

std::string doubling_macros(const std::string& seed, int count) {
  std::string text = "#define M0 " + seed + "\n";
  for (int level = 0; level < count; ++level) {
    text += "#define M" + std::to_string(level + 1) + repeat(" M" + std::to_string(level), 2) + "\n";
  }
  return text + "M" + std::to_string(count);
}

TEST(PreprocessorLimits, NestingInConditions) {
  EXPECT_EQ(expand_on_small_stack("#if 1" + repeat(" + 1", 100'000) + "\nx\n#endif"), "1 tokens");
  EXPECT_EQ(expand_on_small_stack("#if " + repeat("!", 100'000) + "1\nx\n#endif"), "1 tokens");
  for (const char* opening : {"(", "-(", "1 + 2 * (", "1||1&&1|1^1&1<1+1*("}) {
    EXPECT_EQ(expand_on_small_stack("#if " + nest(opening, limits::kNesting) + "\nx\n#endif"), "1 tokens");
    for (const size_t depth : {limits::kNesting + 1, 100'000U}) {
      EXPECT_EQ(expand_on_small_stack("#if " + nest(opening, depth) + "\n#endif"), "!DirectiveNestedTooDeep");
    }
  }
}

TEST(PreprocessorLimits, ConditionalsNestWithoutBound) {
  EXPECT_EQ(expand_on_small_stack(repeat("#if 1\n", 100'000) + "x\n" + repeat("#endif\n", 100'000)), "1 tokens");
}

TEST(PreprocessorLimits, NestingInArguments) {
  EXPECT_EQ(expand_on_small_stack("#define F(x) x\n" + nest("F(", limits::kMacroDepth)), "1 tokens");
  EXPECT_EQ(expand_on_small_stack("#define F(x) x\n" + nest("F(", 1000)), "!MacroTooDeep");
  EXPECT_EQ(expand_on_small_stack("#define F(x) x\n" + nest("F(", 100'000)), "!TooManyTokens");
}

TEST(PreprocessorLimits, MacrosThatDouble) {
  EXPECT_EQ(expand_on_small_stack(doubling_macros("x", 10)), "1024 tokens");
  EXPECT_EQ(expand_on_small_stack(doubling_macros("x", 40)), "!TooManyTokens");
  EXPECT_EQ(expand_on_small_stack(doubling_macros("", 40)), "!TooManyTokens");
  EXPECT_EQ(expand_on_small_stack("#define D(a) (a + a)\n" + nest("D(", 40)), "!TooManyTokens");
  EXPECT_EQ(expand_on_small_stack("#define C(a) a##a\n#define D(a) C(a)\n" + nest("D(", 40)), "!TokenTooLong");
}

TEST(PreprocessorLimits, LongMacrosCannotExhaustTheLocations) {
  EXPECT_EQ(expand_on_small_stack(doubling_macros("x /*" + repeat(" ", 1 << 20) + "*/", 13)), "!TooManyTokens");
}

TEST(PreprocessorLimits, PlainTokens) {
  EXPECT_EQ(expand_on_small_stack(std::string(limits::kExpandedTokens + 1, ';')), "!TooManyTokens");
}

TEST(PreprocessorLimits, TokenLength) {
  const std::string longest(limits::kTokenLength, 'a');
  EXPECT_EQ(expand_on_small_stack(longest + " \"" + longest + "\""), "2 tokens");
  EXPECT_EQ(expand_on_small_stack(longest + "a"), "!TokenTooLong");
  EXPECT_EQ(expand_on_small_stack("a\\\n" + longest + longest), "!TokenTooLong");
}

TEST(PreprocessorLimits, Includes) {
  Setting chain{.files = {{"0", "x"}}};
  for (uint32_t level = 1; level <= limits::kIncludeDepth; ++level) {
    chain.files[std::to_string(level)] = "#include \"" + std::to_string(level - 1) + "\"";
  }
  EXPECT_EQ(expand_on_small_stack("#include \"" + std::to_string(limits::kIncludeDepth - 1) + "\"", chain), "1 tokens");
  EXPECT_EQ(expand_on_small_stack("#include \"" + std::to_string(limits::kIncludeDepth) + "\"", chain),
            "!IncludeTooDeep");
}

TEST(PreprocessorLimits, Messages) {
  EXPECT_EQ(expand(repeat("$ ", 100)), repeat("!StrayCharacter ", limits::kErrors) + "!TooManyErrors");
  const Preprocessed warned = run(repeat("#extension GL_X : warn\n", limits::kWarnings + 5) + "$");
  EXPECT_EQ(warned.diagnostics.all().size(), limits::kWarnings + 1);
  EXPECT_EQ(warned.diagnostics.all().back().id, Diag::StrayCharacter);
}

}  // namespace
}  // namespace glslx::preprocessor_test
