#include <gtest/gtest.h>

#include "gtests/unit/preprocessor_run.h"

namespace glslx::preprocessor_test {
namespace {

std::string condition(const std::string& expression, const std::string& before = "") {
  return expand(before + "\n#if " + expression + "\nyes\n#else\nno\n#endif");
}

/// What the markers leave in force.
ExtensionBehavior behavior_after(const std::string& body, Extension extension) {
  ExtensionBehavior behavior = ExtensionBehavior::Disable;
  for (const Token token : run(body).shader.tokens) {
    if (token.kind == TokenKind::Extension && token.value == static_cast<uint32_t>(extension)) {
      behavior = static_cast<ExtensionBehavior>(token.flags);
    }
  }
  return behavior;
}

TEST(Version, IsReadAfterCommentsAndWithAProfile) {
  const Preprocessed desktop({"// c\n/* d */\n  #  version 450 core // e"});
  EXPECT_EQ(desktop.result(), "");
  EXPECT_EQ(desktop.shader.version.number, 450);
  EXPECT_FALSE(desktop.shader.version.is_es);
  EXPECT_EQ(desktop.sources.text(desktop.shader.version_range), "#  version 450 core");
  EXPECT_TRUE(Preprocessed({"#version 320 es"}).shader.version.is_es);
}

TEST(Version, MustComeFirst) {
  for (const std::string text : {"", "x\n#version 460", "#define A\n#version 460"}) {
    EXPECT_EQ(Preprocessed({text}).result(), "!MissingVersion");
  }
  EXPECT_EQ(Preprocessed(std::vector<std::string>()).result(), "!MissingVersion");
}

TEST(Conditional, ComputesAsCxxDoes) {
  for (const std::string truth : {"1 + 2 * 3 == 7",
                                  "10 - 4 - 3 == 3",
                                  "(1 | 2 ^ 3 & 6) == 1",
                                  "1 << 2 + 1 == 8",
                                  "-8 >> 1 == -4",
                                  "-7 / 2 == -3",
                                  "-7 % 2 == -1",
                                  "0x10 - 010 == 8",
                                  "~0 == -1",
                                  "!0 + !5 == +1",
                                  "1 || 0 && 0",
                                  "1 < 2 == 2 > 1",
                                  "2 <= 2",
                                  "2 >= 2",
                                  "-1 < 0",
                                  "-1 > 0u",
                                  "-1u / 2 > 1",
                                  "0xFFFFFFFF > 0",
                                  "4294967296 == 1l << 32",
                                  "(2 && 3) == 1",
                                  "(-2147483647 - 1) / -1 == 2147483648",
                                  "(-9223372036854775807 - 1) / -1 < 0",
                                  "(-9223372036854775807 - 1) % -1 == 0",
                                  "unknown == 0"}) {
    EXPECT_EQ(condition(truth), "yes") << truth;
    EXPECT_EQ(condition("!(" + truth + ")"), "no") << truth;
  }
}

TEST(Conditional, DoesNotEvaluateTheSideThatDoesNotCount) {
  EXPECT_EQ(condition("N != 0 && 64 / N > 2", "#define N 0"), "no");
  EXPECT_EQ(condition("1 || (1 % 0 && 1 << 99)"), "yes");
  EXPECT_EQ(condition("0 && 1 || 1 / 0"), "!DirectiveDivisionByZero");
  EXPECT_EQ(Preprocessed({"#version 310 es\n#if defined(A) && A\n#endif\nx"}).result(), "x");
  EXPECT_EQ(expand("#if 1\na\n#elif 1 / 0\nb\n#endif"), "a");
}

TEST(Conditional, ExpandsMacrosButNotTheOperandOfDefined) {
  EXPECT_EQ(condition("defined A && defined ( A ) && !defined B", "#define A B"), "yes");
  EXPECT_EQ(condition("BITS(q4) == 4", "#define BITS_q4 4\n#define BITS(kind) (BITS_##kind)"), "yes");
  EXPECT_EQ(condition("HAS_A", "#define A\n#define HAS_A defined(A)"), "yes");
  EXPECT_EQ(condition("defined __LINE__ && defined GL_EXT_bfloat16"), "yes");
  EXPECT_EQ(expand("#define F(x) x\n#if !F\n(a)\n#endif"), "( a )");
}

TEST(Conditional, TakesTheFirstBranchThatHolds) {
  EXPECT_EQ(expand("#if 0\na\n#elif 0\nb\n#elif 1\nc\n#elif 1\nd\n#else\ne\n#endif\nf"), "c f");
  EXPECT_EQ(expand("#define A\n#ifdef A\na\n#endif\n#ifndef A\nb\n#else\nc\n#endif"), "a c");
  EXPECT_EQ(expand("#if 0\n#if 1\na\n#else\nb\n#endif\n#ifdef A\n#elif 1\n#endif\n#else\nc\n#endif"), "c");
}

TEST(Conditional, FindsOnlyRealDirectivesInAnInactiveGroup) {
  for (const std::string hidden : {"/*\n#else\n*/", "// \\\n#else", "x \\\n#else", "x #else", "x /*\n*/ #else",
                                   "\"/*\"", "\"\\\"/*\"", "\"//\" /*\n#else\n*/", "#define A \\\n#else", "##else",
                                   "#elsewhere", "#error x", "#unknown", "#", "#include \"missing\"", "// /*"}) {
    EXPECT_EQ(expand("#if 0\n" + hidden + "\na\n#endif\nb"), "b") << hidden;
  }
  for (const std::string shown : {" \t# else", "/* c */ #else", "/*\n*/ /**/ # /**/ else // c", "\\\n#el\\\nse"}) {
    EXPECT_EQ(expand("#if 0\nx\n" + shown + "\na\n#endif\nb"), "a b") << shown;
  }
}

TEST(Conditional, MayEndInAnotherFile) {
  EXPECT_EQ(expand("#include \"inc\"\na\n#endif\nb", {.files = {{"inc", "#if 0"}}}), "b");
}

TEST(Line, SetsTheNumberOfTheNextLine) {
  EXPECT_EQ(expand("#define N 20\n#line N + 1\n__LINE__\n__LINE__"), "21 22");
  EXPECT_EQ(expand("#line 5 7\n__FILE__ __LINE__\n#line 1\n__FILE__"), "7 5 7");
  EXPECT_EQ(Preprocessed({"#version 150\n#line 5\n__LINE__"}).result(), "6");
}

TEST(Line, RenamesOnlyTheFileThatHoldsIt) {
  const Preprocessed result = run("a\n#line 9 \"other\"\n#include \"inc\"\nc", {.files = {{"inc", "#line 70\nb"}}});
  EXPECT_EQ(result.line_of("a"), "main:2");
  EXPECT_EQ(result.line_of("b"), "inc:70");
  EXPECT_EQ(result.line_of("c"), "other:10");
  EXPECT_EQ(result.requests, std::vector<std::string>{"main inc"});
}

TEST(Include, TellsTheCallbackWhoAsksAndListsEachFileOnce) {
  const Preprocessed result =
      run("#include \"a\"\n#include <dir\\b>\nz", {.files = {{"a", "x\n#include \"dir\\b\" // c\n"}, {"dir\\b", "y"}}});
  EXPECT_EQ(result.result(), "x y y z");
  EXPECT_EQ(result.requests, (std::vector<std::string>{"main a", "a dir\\b", "main <dir\\b"}));
  EXPECT_EQ(result.shader.included_files, (std::vector<std::string>{"a", "dir\\b"}));
  EXPECT_EQ(result.sources.file_count(), 3U);
}

TEST(Include, GuardsAndPragmaOnceEndRecursion) {
  const std::string twice = "#include \"a\"\n#include \"a\"";
  EXPECT_EQ(expand(twice, {.files = {{"a", "#pragma once\n#include \"a\"\nx"}}}), "x");
  EXPECT_EQ(expand(twice, {.files = {{"a", "#ifndef G\n#define G\n#include \"a\"\nx\n#endif"}}}), "x");
}

TEST(Include, NeedsAnExtensionUnlessTheCallerSaysOtherwise) {
  const Setting strict{.files = {{"a", "x"}}, .include_without_extension = false};
  const std::string uses = "#include \"a\"\n#line 1 \"b\"";
  EXPECT_EQ(expand(uses, strict), "!DirectiveNeedsExtension");
  EXPECT_EQ(expand("#line 1 \"b\"", strict), "!DirectiveNeedsExtension");
  EXPECT_EQ(expand("#extension GL_GOOGLE_include_directive : enable\n" + uses, strict), "x");
  EXPECT_EQ(expand("#extension GL_ARB_shading_language_include : enable\n" + uses, strict), "x");
}

TEST(Pragma, KnownOnesLeaveAMarkerAndOthersNothing) {
  const Preprocessed result =
      run("a\n#pragma unroll\n#pragma\n#\n#pragma optimize(off)\n#pragma promote_uint32_indices");
  EXPECT_EQ(result.result(), "a");
  ASSERT_EQ(result.shader.tokens.size(), 3U);
  EXPECT_EQ(result.shader.tokens[1].kind, TokenKind::Pragma);
  EXPECT_EQ(static_cast<Pragma>(result.shader.tokens[1].value), Pragma::PromoteUint32Indices);
}

TEST(Extension, EveryNameIsFound) {
  for (uint16_t index = 0; index < static_cast<uint16_t>(Extension::Count); ++index) {
    const auto extension = static_cast<Extension>(index);
    EXPECT_EQ(find_extension(name_of(extension)), extension);
  }
  EXPECT_FALSE(find_extension("KHR_cooperative_matrix"));
  EXPECT_FALSE(find_extension("GL_ZZZ"));
}

TEST(Extension, ImpliesOthersTransitively) {
  const std::string body = "#extension GL_NV_cooperative_matrix_decode_vector : require";
  EXPECT_EQ(behavior_after(body, Extension::KHR_cooperative_matrix), ExtensionBehavior::Require);
  EXPECT_EQ(behavior_after(body, Extension::NV_cooperative_matrix), ExtensionBehavior::Disable);
}

TEST(Extension, DisablingOneKeepsWhatIsStillAskedFor) {
  const std::string basic = "#extension GL_KHR_shader_subgroup_basic : enable\n";
  const std::string vote = "#extension GL_KHR_shader_subgroup_vote : enable\n";
  const std::string no_vote = "#extension GL_KHR_shader_subgroup_vote : disable\n";
  const Extension implied = Extension::KHR_shader_subgroup_basic;
  EXPECT_EQ(behavior_after(vote + no_vote, implied), ExtensionBehavior::Disable);
  EXPECT_EQ(behavior_after(basic + vote + no_vote, implied), ExtensionBehavior::Enable);
  EXPECT_EQ(behavior_after(basic + vote + "#extension all : disable", implied), ExtensionBehavior::Disable);
  EXPECT_EQ(behavior_after(vote + "#extension all : warn", implied), ExtensionBehavior::Warn);
}

TEST(Extension, AMissingOneIsReportedWithThePhraseThatBuildScriptsMatch) {
  for (const std::string behavior : {"require", "enable", "warn"}) {
    const Preprocessed result = run("#extension GL_XYZ_unknown : " + behavior);
    ASSERT_EQ(result.diagnostics.all().size(), 1U);
    EXPECT_TRUE(result.diagnostics.all()[0].message.starts_with("extension not supported: GL_XYZ_unknown"));
  }
}

}  // namespace
}  // namespace glslx::preprocessor_test
