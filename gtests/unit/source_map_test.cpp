#include <gtest/gtest.h>

#include "gtests/unit/preprocessor_run.h"

namespace glslx::preprocessor_test {
namespace {

std::string_view text_between(const Preprocessed& result, std::string_view first, std::string_view last) {
  return result.sources.text(result.token(first).range().to(result.token(last).range()));
}

TEST(SourceMap, GivesFileLineAndColumn) {
  const Preprocessed result = run("#include \"inc\"\n\n  a + b\n", {.files = {{"inc", "x\r\n y"}}});
  const Position b = result.sources.position(result.token("b").loc);
  EXPECT_EQ(b.file, FileId(0));
  EXPECT_EQ(b.line, 4U);
  EXPECT_EQ(b.column, 7U);
  EXPECT_EQ(result.sources.line_text(result.token("b").loc), "  a + b");

  const SourceFile& included = result.sources.file(result.sources.position(result.token("y").loc).file);
  EXPECT_EQ(included.name, "inc");
  EXPECT_EQ(included.text, "x\n y");
  EXPECT_EQ(included.kind, FileKind::Include);
  EXPECT_EQ(result.sources.text(result.sources.included_from(result.token("y").loc)), "\"inc\"");
  EXPECT_FALSE(result.sources.included_from(result.token("b").loc).begin);
}

TEST(SourceMap, NowhereHasNoFileOrText) {
  const SourceMap sources;
  EXPECT_FALSE(sources.position({}).file);
  EXPECT_EQ(sources.text({}), "");
  EXPECT_EQ(sources.line_text({}), "");
}

TEST(SourceMap, ABodyTokenStandsForTheOutermostInvocationAndAnArgumentForItself) {
  const Preprocessed result = run("#define INNER body\n#define OUTER(x) INNER x\n\nOUTER(\nargument)");
  EXPECT_EQ(result.line_of("body"), "main:5");
  EXPECT_EQ(result.line_of("argument"), "main:6");
  EXPECT_EQ(text_between(result, "body", "body"), "OUTER(\nargument)");
  EXPECT_EQ(text_between(result, "argument", "argument"), "argument");
}

TEST(SourceMap, TextCoversEveryInvocationThatARangeTouches) {
  const Preprocessed result = run("#define M m\n#define F(x) first x last\n(M * 2) F(a) z");
  EXPECT_EQ(text_between(result, "m", "2"), "M * 2");
  EXPECT_EQ(text_between(result, "(", "m"), "(M");
  EXPECT_EQ(text_between(result, "first", "a"), "F(a)");
  EXPECT_EQ(text_between(result, "a", "last"), "F(a)");
  EXPECT_EQ(text_between(result, "last", "z"), "F(a) z");
}

TEST(SourceMap, TextIsEmptyAcrossFilesOrBackwards) {
  const Preprocessed result = run("#define R(x, y) y x\nR(p, q) a\n#include \"inc\"\nc", {.files = {{"inc", "b"}}});
  EXPECT_EQ(text_between(result, "a", "b"), "");
  EXPECT_EQ(text_between(result, "b", "c"), "");
  EXPECT_EQ(text_between(result, "q", "p"), "");
  EXPECT_EQ(text_between(result, "b", "b"), "b");
}

TEST(SourceMap, TheLastTokenOfAStringStaysInIt) {
  const Preprocessed result({"#version 460\na", "+b"});
  EXPECT_EQ(text_between(result, "a", "a"), "a");
  EXPECT_EQ(result.line_of("+"), "second:1");
}

TEST(SourceMap, AnExpansionLeadsToItsDefinition) {
  const Preprocessed result = run("#define F(x) 1 + x ## y\nF(a)");
  const SourceRange pasted = result.token("ay").range();
  const Expansion expansion = result.sources.expansion_at(pasted.begin).value_or(Expansion{});
  EXPECT_EQ(result.sources.text(expansion.macro_name), "F");
  EXPECT_EQ(result.sources.text(expansion.invocation), "F(a)");
  EXPECT_EQ(result.sources.text(result.sources.in_definition(pasted)), "x ## y");
  EXPECT_FALSE(result.sources.expansion_at(expansion.invocation.begin));
}

}  // namespace
}  // namespace glslx::preprocessor_test
