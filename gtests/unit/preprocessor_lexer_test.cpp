#include <gtest/gtest.h>

#include <algorithm>

#include "gtests/unit/preprocessor_run.h"

namespace glslx::preprocessor_test {
namespace {

TEST(Lexer, EveryPunctuatorReadsAsItsSpelling) {
  for (auto index = static_cast<uint8_t>(TokenKind::LeftParen); index < static_cast<uint8_t>(TokenKind::Hash);
       ++index) {
    const auto kind = static_cast<TokenKind>(index);
    const std::vector<Token> tokens = run(std::string(spelling_of(kind))).code();
    ASSERT_EQ(tokens.size(), 1U) << spelling_of(kind);
    EXPECT_EQ(tokens[0].kind, kind);
    EXPECT_EQ(tokens[0].length, spelling_of(kind).size());
  }
}

TEST(Lexer, TakesTheLongestToken) {
  EXPECT_EQ(expand("a+++b<<=c>>>=d^^^e"), "a ++ + b <<= c >> >= d ^^ ^ e");
  EXPECT_EQ(expand("[[unroll]]"), "[ [ unroll ] ]");
}

TEST(Lexer, NumbersEndWhereGlslEndsThem) {
  EXPECT_EQ(expand("1.5e-3f+.5+2.+1e+2lf"), "1.5e-3f + .5 + 2. + 1e+2lf");
  EXPECT_EQ(expand("0xE+1 0xFE-1"), "0xE + 1 0xFE - 1");
  EXPECT_EQ(expand("1.0.xx 1u.xx"), "1.0 . xx 1u . xx");
}

TEST(Lexer, ReadsAlikeNearTheEndOfTheTextAndBeforeIt) {
  for (const std::string text :
       {"a", "abcdefg", "abcdefgh", "1e+2", "1e-2f", "0xE+1", "1.5", "2D", "ab\\\ncd", "1\\\n.5"})
    EXPECT_EQ(expand("\n" + std::string(17, ' ') + text + "          ;"), expand(text) + " ;") << text;
}

TEST(Lexer, StringsKeepEscapesAndHideComments) {
  const Preprocessed result = run(R"("a\"b\\" "/* //" x)");
  EXPECT_EQ(result.result(), R"("a\"b\\" "/* //" x)");
  EXPECT_EQ(result.names[result.code()[0].name()], R"(a\"b\\)");
}

TEST(Lexer, CommentsSeparateTokens) {
  EXPECT_EQ(expand("a/**/b/***/c/*/ */d// e\nf"), "a b c d f");
  EXPECT_EQ(expand("a // \xE7\x9F\xA9 caf\xE9 \xFF\n/* \xF0\x9F\x98\x80 */ b"), "a b");
  EXPECT_EQ(expand(std::string("a // x\0y\nb /*\0*/", 16)), "a b");
  EXPECT_EQ(expand("a\t\v\fb"), "a b");
}

TEST(Lexer, AContinuationMayStandAnywhere) {
  const std::string shader = R"(#version 460 core
#define F(a, b) a##b /* x */ <<= 1.5e+3f // y
#if 0 // z
/* #endif */ "/*" skipped
#elif defined(F)
F(x, y) "s \" \\" .5 >= __LINE__
#endif
#include "inc"
)";
  const Setting setting{.files = {{"inc", "included"}}};
  const std::string before = R"(xy <<= 1.5e+3f "s \" \\" .5 >= )";
  ASSERT_EQ(Preprocessed({shader}, setting).result(), before + "6 included");
  for (size_t at = 0; at <= shader.size(); ++at) {
    const std::string expected = before + (at <= shader.find("__LINE__") ? "7" : "6") + " included";
    for (const char* continuation : {"\\\n", "\\\r\n"}) {
      // One inside a line comment gets a warning.
      const Preprocessed result({std::string(shader).insert(at, continuation)}, setting);
      EXPECT_FALSE(result.diagnostics.has_errors()) << at;
      EXPECT_EQ(result.spelled(), expected) << at;
    }
  }
}

TEST(Lexer, AStringMayEndAnywhere) {
  const std::string shader = "#version 460\n#define TWO(x) x /* c */ x\nTWO(name) += 1.5;";
  for (size_t at = 0; at <= shader.size(); ++at) {
    EXPECT_EQ(Preprocessed({shader.substr(0, at), shader.substr(at)}).result(), "name name += 1.5 ;") << at;
  }
}

TEST(Lexer, EachStringCountsItsOwnLines) {
  const Preprocessed result({"#version 460\na __FILE__\n", "", "\xEF\xBB\xBF\n\nb __FILE__ __LINE__"});
  EXPECT_EQ(result.result(), "a 0 b 2 3");
  EXPECT_EQ(result.line_of("a"), "main:2");
  EXPECT_EQ(result.line_of("b"), "third:3");
}

TEST(Lexer, FilesAsUsersSaveThemGiveTheSameTokensAndLines) {
  for (const std::string mark : {"", "\xEF\xBB\xBF"}) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
      const auto save = [&](std::initializer_list<std::string_view> lines) {
        std::string text = mark;
        for (const std::string_view line : lines) text.append(text == mark ? "" : end).append(line);
        return text;
      };
      const Preprocessed result({save({"#version 460", "// c", "#include \"inc\"", "", "b TWO", "#if 1", "#endif"})},
                                {.files = {{"inc", save({"#define TWO \\", "2", "a"})}}});
      EXPECT_EQ(result.result(), "a b 2");
      EXPECT_EQ(result.line_of("a"), "inc:3");
      EXPECT_EQ(result.line_of("b"), "main:5");
    }
  }
}

TEST(Lexer, NamesUtf16WithOrWithoutAMark) {
  for (const std::string_view start : {"\xFF\xFE#.v.", "\xFE\xFF.#.v", "#.v.e.", ".#.v.e"}) {
    std::string text(start);
    std::replace(text.begin(), text.end(), '.', '\0');
    EXPECT_EQ(Preprocessed({text}).result(), "!SourceIsUtf16");
    EXPECT_EQ(expand("#include \"inc\"", {.files = {{"inc", text}}}), "!SourceIsUtf16");
  }
}

TEST(Lexer, StrayCharactersMatterOnlyInCode) {
  EXPECT_EQ(expand("#define A $ @ '\n#pragma $ \"\n#if 0\n$ it's \"\n#endif\nx"), "x");
  EXPECT_EQ(expand("a \xC3\x97 b $"), "!StrayNonAscii !StrayCharacter");
}

TEST(Lexer, TheLastTokenIsEndAndHasAPlace) {
  const Preprocessed result = run("a\nb");
  EXPECT_EQ(result.shader.tokens.back().kind, TokenKind::End);
  EXPECT_EQ(result.line_of(result.shader.tokens.back().loc), "main:3");
  EXPECT_EQ(Preprocessed({""}).shader.tokens.size(), 1U);
}

}  // namespace
}  // namespace glslx::preprocessor_test
