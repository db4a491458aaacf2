#include <gtest/gtest.h>

#include "gtests/unit/preprocessor_run.h"

namespace glslx::preprocessor_test {
namespace {

TEST(Macro, RescansItsReplacementWithWhatFollows) {
  EXPECT_EQ(expand("#define A B\n#define B(x) x + 1\nA(2) A A\n(3)"), "2 + 1 B 3 + 1");
  EXPECT_EQ(expand("#define TWICE(f, x) f(f(x))\n#define NEG(x) -x\nTWICE(NEG, 1)"), "- - 1");
  EXPECT_EQ(expand("#define OPEN F(1,\n#define F(a, b) b a\nOPEN 2)"), "2 1");
}

TEST(Macro, UsesTheDefinitionsInForceWhereItIsUsed) {
  EXPECT_EQ(expand("#define A B\n#define B 1\nA\n#undef B\nA\n#define B 2\nA"), "1 B 2");
}

TEST(Macro, IsNotExpandedInsideItself) {
  EXPECT_EQ(expand("#define x x + 1\nx"), "x + 1");
  EXPECT_EQ(expand("#define x y\n#define y x\nx y"), "x y");
  EXPECT_EQ(expand("#define abs(a) abs(a + 1)\nabs(abs(x))"), "abs ( abs ( x + 1 ) + 1 )");
  EXPECT_EQ(expand("#define x x + 1\n#define ID(a) a\nID(ID(x))"), "x + 1");
  EXPECT_EQ(expand("#define ID(a) a\nID(ID)(1)"), "ID ( 1 )");
  EXPECT_EQ(expand("#define ID(a) a\n#define OPEN ID(OPEN\nOPEN)"), "OPEN");
}

TEST(Macro, IsExpandedAgainOnceItsReplacementIsLeft) {
  EXPECT_EQ(expand("#define ping(x) x pong\n#define pong(x) x ping\nping(1)(2)(3)"), "1 2 3 pong");
}

TEST(Macro, SplitsArgumentsAtCommasOutsideParentheses) {
  const std::string swap = "#define SWAP(a, b) b | a\n#define PAIR 1, 2\n";
  EXPECT_EQ(expand(swap + "SWAP(f(1, 2), (3, 4))"), "( 3 , 4 ) | f ( 1 , 2 )");
  EXPECT_EQ(expand(swap + "SWAP([1, 2])"), "2 ] | [ 1");
  EXPECT_EQ(expand(swap + "SWAP(PAIR, x)"), "x | 1 , 2");
  EXPECT_EQ(expand(swap + "SWAP /* c */\n(\n1, // ,\n2\n)"), "2 | 1");
  EXPECT_EQ(expand(swap + "SWAP(,)"), "|");
  EXPECT_EQ(expand("#define ONE(a) [a]\n#define NONE() 0\nONE() NONE( )"), "[ ] 0");
}

TEST(Macro, IsAFunctionOnlyIfTheParenthesisTouchesTheName) {
  EXPECT_EQ(expand("#define A (x) x\n#define B/**/(x) x\nA B"), "( x ) x ( x ) x");
  EXPECT_EQ(expand("#define F(x) x\nF\n#define G 1\n(G)"), "F ( 1 )");
}

TEST(Macro, LeavesAnUnusedArgumentUnexpanded) { EXPECT_EQ(expand("#define FIRST(a, b) a\nFIRST(1, FIRST(2))"), "1"); }

TEST(Macro, BodyRunsThroughBlockCommentsButNotStrings) {
  EXPECT_EQ(expand("#define A 1 /* x\ny */ + 2 / 3 // z\nb A"), "b 1 + 2 / 3");
  EXPECT_EQ(expand("#define A \"/*\"\nb A /**/"), "b \"/*\"");
}

TEST(Macro, Pastes) {
  const std::string cat = "#define CAT(a, b) a ## b\n#define XCAT(a, b) CAT(a, b)\n#define N 3\n#define v3 found\n";
  EXPECT_EQ(expand(cat + "CAT(v, N) XCAT(v, N) CAT(N, N)"), "vN found NN");
  EXPECT_EQ(expand(cat + "CAT(73, u) CAT(1., hf) CAT(0x, 1F) CAT(1, .5) CAT(image, 2D)"), "73u 1.hf 0x1F 1.5 image2D");
  EXPECT_EQ(expand(cat + "CAT(<<, =) CAT(+, +) CAT(a b, c d)"), "<<= ++ a bc d");
  EXPECT_EQ(expand(cat + "x CAT(, a) CAT(b, ) CAT(, ) CAT(N, )"), "x a b 3");
  EXPECT_EQ(expand("#define C3(a, b, c) x a##b##c\nC3(p, , r) C3(, , r) C3(p, q, r)"), "x pr x r x pqr");
  EXPECT_EQ(expand("#define A x ## y\nA"), "xy");
  EXPECT_EQ(run(cat + "CAT(7, u)").code().at(0).kind, TokenKind::Number);
}

TEST(Macro, APasteCannotMakeACommentOrADirective) {
  EXPECT_EQ(expand("#define CAT(a, b) a##b\nCAT(/, /)"), "!InvalidPaste");
  EXPECT_EQ(expand("#define ID(a) a\nID(#) define X"), "!StrayHash");
}

TEST(Macro, StringifiesTheExpandedArgument) {
  const std::string quote = "#define S(x) #x\n#define N 3\n";
  EXPECT_EQ(expand(quote + "S( a  +\nb ) S(a+b) S()"), R"("a + b" "a+b" "")");
  EXPECT_EQ(expand(quote + R"(S(N) S("a\n"))"), R"("3" "a\n")");
}

TEST(Macro, MayBeDefinedAgainOnlyInTheSameWay) {
  EXPECT_EQ(expand("#define A(x) x + 1\n#define A( x )   x /**/ +  1 // c\nA(1)"), "1 + 1");
  EXPECT_EQ(expand("#define VULKAN 100\nVULKAN"), "100");
  for (const std::string other : {"A(x) x+1", "A(y) y + 1", "A(x) x + 2", "A (x) x + 1", "A(x, y) x + 1", "VULKAN 3"}) {
    EXPECT_EQ(expand("#define A(x) x + 1\n#define " + other), "!MacroRedefined") << other;
  }
}

TEST(Macro, PredefinedOnesFollowTheProfile) {
  const std::string names = "__VERSION__ VULKAN GL_ES GL_core_profile GL_KHR_cooperative_matrix GL_OES_texture_buffer";
  EXPECT_EQ(expand(names), "460 100 GL_ES 1 1 GL_OES_texture_buffer");
  EXPECT_EQ(Preprocessed({"#version 310 es\n" + names}).result(),
            "310 100 1 GL_core_profile GL_KHR_cooperative_matrix 1");
  EXPECT_EQ(expand("GL_COMPUTE_SHADER GL_EXT_nontemporal_keyword GL_unknown"), "1 1 GL_unknown");
  EXPECT_EQ(Preprocessed({"#version 450\nGL_EXT_nontemporal_keyword"}).result(), "GL_EXT_nontemporal_keyword");
  EXPECT_EQ(expand("#undef VULKAN\nVULKAN"), "VULKAN");
}

TEST(Macro, LineIsThatOfTheOutermostInvocation) { EXPECT_EQ(expand("#define L __LINE__\n#define M L\nL\nM"), "4 5"); }

TEST(Macro, ReservedNamesAreOpenToIntrinsicsAndOptions) {
  EXPECT_EQ(expand("#extension GL_EXT_spirv_intrinsics : enable\n#define GL_X 1\nGL_X"), "1");
  EXPECT_EQ(expand("GL_X", {.macros = {{"GL_X", "2"}}}), "2");
  EXPECT_EQ(Preprocessed({"#version 310 es\n#undef __LINE__"}).result(), "!ReservedMacroName");
}

TEST(Macro, OptionsApplyInOrderBeforeThePreamble) {
  const Setting setting{.macros = {{"EMPTY", ""},
                                   {"UNROLL", "[[unroll]]"},
                                   {"MAX", "float16_t(65504.0)"},
                                   {"F(a,b)", "b a"},
                                   {"GONE", "1"},
                                   {"GONE", std::nullopt},
                                   {"TWICE", "1"},
                                   {"ODD", "1\n2 // \\"},
                                   {"TWICE", "2"}},
                        .preamble = "#if TWICE == 2\nfirst\n#endif"};
  EXPECT_EQ(expand("EMPTY UNROLL MAX F(1, 2) GONE TWICE ODD __LINE__", setting),
            "first [ [ unroll ] ] float16_t ( 65504.0 ) 2 1 GONE 2 1 2 2");
}

}  // namespace
}  // namespace glslx::preprocessor_test
