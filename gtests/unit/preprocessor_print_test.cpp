#include <gtest/gtest.h>

#include "gtests/unit/preprocessor_run.h"

namespace glslx::preprocessor_test {
namespace {

std::string print(const std::string& shader, const Setting& setting = {}) {
  return Preprocessed({shader}, setting, Preprocessed::Text).text;
}

TEST(Print, KeepsLinesIndentsAndTheDirectivesThatMatter) {
  EXPECT_EQ(print("// c\n#version 450 core\n#define N 2\n#extension GL_EXT_ray_query:enable\n#pragma  unroll(N)\n"
                  "#pragma once\n  f(a,  N); // d\n#if 0\nb\n#endif\nc"),
            "\n#version 450 core\n\n#extension GL_EXT_ray_query : enable\n#pragma unroll(N)\n\n  f(a, 2);\n\n\n\nc\n");
}

TEST(Print, SeparatesTokensThatWouldMerge) {
  EXPECT_EQ(print("#version 460\n#define I(x) x\n-I(-)1 I(a)b I(/)/ I(/)* I(1).5 I(.)5 I(<)<= I(a)+b"),
            "#version 460\n\n- -1 a b / / / * 1 .5 . 5 < <= a+b\n");
}

TEST(Print, APragmaThatEndsInABackslashDoesNotSwallowTheNextLine) {
  EXPECT_EQ(Preprocessed({print("#version 460\n#pragma x \\ \na")}).result(), "a");
}

TEST(Print, GivesTheSameTokensOnTheSameLinesWhenReadAgain) {
  const Setting setting{.files = {{"inc", "#pragma use_variable_pointers\nb\n#define F(x) [x]\n"}},
                        .macros = {{"N", "4"}},
                        .preamble = "p"};
  for (const std::string version : {"460", "150", "310 es"}) {
    const std::string shader = "#version " + version + "\na\n#include \"inc\"\nF(N) \"s\\\"\"" + repeat("\n", 30) +
                               "c\n#extension all : disable\n#line 3 \"other\"\nd\n#line 2\ne";
    const Preprocessed original({shader}, setting);
    const Preprocessed again({print(shader, setting)}, {.include_without_extension = false});
    ASSERT_EQ(again.result(), "p a b [ 4 ] \"s\\\"\" c d e");
    for (const std::string_view name : {"p", "a", "b", "4", "c", "d", "e"}) {
      EXPECT_EQ(again.line_of(name), original.line_of(name)) << name;
    }
  }
}

TEST(Print, ListsIncludesAndGivesNothingAfterAnError) {
  const Preprocessed result({"#version 460\n#include \"a\"\n#error"}, {.files = {{"a", "x"}}}, Preprocessed::Text);
  EXPECT_EQ(result.shader.included_files, std::vector<std::string>{"a"});
  EXPECT_EQ(result.text, "");
}

}  // namespace
}  // namespace glslx::preprocessor_test
