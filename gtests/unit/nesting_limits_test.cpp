// The preprocessor's limits are in preprocessor_limits_test.cpp.

#include <gtest/gtest.h>
#include <algorithm>
#include <array>

#include "glslang-ext/base/limits.h"
#include "gtests/support/compile.h"
#include "gtests/support/small_stack.h"
#include "gtests/support/text.h"

namespace glslx::test {
namespace {

using glslang_ext::Optimisation;
using glslang_ext::Result;

/// What stands around a tower of operations or types uses a few levels of its limit.
constexpr uint32_t kSurroundingLevels = 4;

std::string shader(const std::string& globals, const std::string& body) {
  return "#version 460\nlayout(binding = 0) buffer Data { int n; bool b; vec2 v; int list[]; };\n"
         "layout(binding = 3) uniform sampler2D image;\nint f(int x) { return x; }\n" +
         globals + "\nvoid main() {\n" + body + "\n}\n";
}

/// The validator needs minutes for control flow that is hundreds of levels deep.
enum class Validate : bool { No, Yes };

/// The names of the diagnostics, or "ok".
std::string outcome(const std::string& source, Validate validate = Validate::Yes,
                    Optimisation optimisation = Optimisation::None) {
  glslang_ext::Options options = vulkan13();
  options.optimisation = optimisation;
  Result result;
  on_small_stack([&] { result = glslang_ext::compile({{"test.comp", source}}, options); });
  std::string names;
  for (const glslang_ext::Diagnostic& diagnostic : result.diagnostics) {
    names += (names.empty() ? "" : " ") + diagnostic.name;
  }
  if (result.status != glslang_ext::Status::Success) return names;
  const std::string error = validate == Validate::Yes ? validation_error(result.words, result.vulkan) : "";
  return error.empty() ? "ok" : error;
}

/// The body of `main`: `start`, then `core` inside any number of `opening` and `closing`, then a semicolon.
struct Nest {
  const char* name;
  const char* start;
  const char* opening;
  const char* core;
  const char* closing;

  std::string statement(size_t depth) const {
    return start + numbered(opening, depth) + core + numbered(closing, depth) + ";";
  }
  std::string source(size_t depth) const { return shader("", statement(depth)); }
};

constexpr Nest kNests[] = {
    {"Parentheses", "n = ", "(", "n", ")"},
    {"Horner", "v.x = ", "@ + v.y * (", "v.y", ")"},
    {"HornerFromTheLeft", "v.x = ", "(", "v.y", " * v.y + @)"},
    {"Negations", "n = ", "-(", "n", ")"},
    {"Calls", "n = ", "n + n * -f(", "n", ")"},
    {"BuiltinCalls", "n = ", "abs(", "n", ")"},
    {"Textures", "v = ", "v + v * texture(image, ", "v", ").xy"},
    {"Constructors", "v = ", "vec2(1, ", "v", ")"},
    {"Subscripts", "n = ", "list[n + 2 * ", "n", "]"},
    {"Assignments", "", "n += (", "1", ")"},
    {"FirstChoices", "n = ", "b ? (", "1", ") : n"},
    {"SecondChoices", "n = ", "b ? n : (", "1", ")"},
    {"ShortCircuits", "b = ", "n++ > 0 && (", "b", ")"},
    {"Blocks", "", "{", "n = f(1);", "}"},
    {"Ifs", "", "if (b) ", "n = 1", ""},
    {"IfsWithBraces", "", "if (list[@] > 0) {", "n = 1;", "}"},
    {"Elses", "", "if (b) { n = @; } else {", "n = 1;", "}"},
    {"Loops", "", "for (int i = 0; b; ++n) {", "n = 1;", "}"},
    {"DoLoops", "", "do ", "n = 1", "; while (b)"},
    {"Switches", "", "switch (n) { case 0: ", "n = 1;", "}"},
    {"CasesWithBraces", "", "switch (n) { case 0: { n = @; } break; default: {", "n = 1;", "break; }}"},
};

using Nesting = testing::TestWithParam<Nest>;

TEST_P(Nesting, FitsTheStackUpToTheLimitAndIsAnErrorAbove) {
  const Nest& nest = GetParam();
  EXPECT_EQ(outcome(nest.source(20)), "ok");
  EXPECT_EQ(outcome(nest.source(limits::kNesting), Validate::No, Optimisation::Speed), "ok");
  EXPECT_EQ(outcome(nest.source(limits::kNesting + 1)), "NestingTooDeep");
  EXPECT_EQ(outcome(nest.source(50'000)), "NestingTooDeep");
}

INSTANTIATE_TEST_SUITE_P(, Nesting, testing::ValuesIn(kNests), [](const auto& nest) { return nest.param.name; });

/// `body` at the deepest nesting of statements.
std::string in_deepest_statement(const std::string& opening, const std::string& body) {
  const std::string closing(static_cast<size_t>(std::ranges::count(opening, '{')), '}');
  return shader("", numbered(opening, limits::kNesting) + body + numbered(closing, limits::kNesting));
}

TEST(Limits, StatementsAndBracketsAreCountedApart) {
  for (const char* opening : {"if (b) {", "for (; b; ++n) {", "switch (n) { case 0:", "switch (n) { case 0: {"}) {
    for (const Nest& nest :
         {Nest{"", "n = ", "n += n += n += f(", "n", ")"}, Nest{"", "v = ", "v + v * texture(image, ", "v", ").xy"}}) {
      EXPECT_EQ(outcome(in_deepest_statement(opening, nest.statement(limits::kNesting)), Validate::No), "ok");
    }
  }
}

TEST(Limits, SpecifiersInsideEachOther) {
  const auto lengths = [](size_t depth) {
    const std::string nest = numbered("coopvecNV<int, ", depth) + "1" + numbered(">(0).length()", depth);
    const std::string body = "n = " + numbered("f(", limits::kNesting - 1) + nest + numbered(")", limits::kNesting - 1);
    std::string source = in_deepest_statement("if (b) {", body + ";");
    return source.insert(source.find('\n'), "\n#extension GL_NV_cooperative_vector : require");
  };
  EXPECT_EQ(outcome(lengths(limits::kSpecifierNesting), Validate::No), "ok");
  EXPECT_EQ(outcome(lengths(limits::kSpecifierNesting + 1)), "NestingTooDeep");
}

TEST(Limits, ExpressionHeight) {
  for (const Nest& tower : {Nest{"Prefixes", "n = ", "~", "n", ""}, Nest{"Assignments", "", "n += ", "1", ""},
                            Nest{"Postfixes", "v = ", "", "(v + v)", ".yx"}}) {
    const std::string highest = tower.statement(limits::kExpressionHeight - kSurroundingLevels);
    EXPECT_EQ(outcome(shader("", highest)), "ok") << tower.name;
    EXPECT_EQ(outcome(in_deepest_statement("if (b) {", highest), Validate::No), "ok") << tower.name;
    EXPECT_EQ(outcome(tower.source(limits::kExpressionHeight + 1)), "ExpressionTooDeep") << tower.name;
    EXPECT_EQ(outcome(tower.source(50'000)), "ExpressionTooDeep") << tower.name;
  }
  const Nest choices{"", "n = ", "b ? ", "n", " : n"};
  EXPECT_EQ(outcome(choices.source(limits::kControlFlowDepth), Validate::No), "ok");
  EXPECT_EQ(outcome(choices.source(50'000)), "ExpressionTooDeep");
}

TEST(Limits, ArraysOfArrays) {
  const auto array = [](size_t depth) {
    return shader("layout(binding = 1) buffer Deep { int deep" + numbered("[1]", depth) + "; };",
                  "int copy" + numbered("[1]", depth) + " = deep; b = copy == deep; deep = copy;");
  };
  EXPECT_EQ(outcome(array(limits::kNesting - kSurroundingLevels)), "ok");
  EXPECT_EQ(outcome(shader("int deep" + numbered("[1]", limits::kNesting + 1) + ";", "")), "NestingTooDeep");
  const std::string half = numbered("[1]", limits::kNesting / 2 + 1);
  EXPECT_EQ(outcome(shader("int" + half + " deep" + half + ";", "")), "TypeTooDeep");
}

TEST(Limits, StructsInStructs) {
  const auto nested = [](size_t depth) {
    const std::string last = "S" + std::to_string(depth - 1);
    return shader("struct S0 { bool x; };" + numbered("struct S$ { S@ x; };", depth - 1) +
                      "layout(binding = 1) buffer Deep { " + last + " deep; };",
                  last + " copy = deep; b = copy == deep; deep = copy;");
  };
  // SPIR-V allows 255 levels of structs, and the block is one.
  EXPECT_EQ(outcome(nested(254)), "ok");
  EXPECT_EQ(outcome(shader("struct S0 { bool x; };" + numbered("struct S$ { S@ x; };", 255), "")), "TypeTooDeep");
}

TEST(Limits, InitializerLists) {
  const auto list = [](size_t depth, size_t braces) {
    return shader("",
                  "int a" + numbered("[1]", depth) + " = " + numbered("{", braces) + "n" + numbered("}", braces) + ";");
  };
  EXPECT_EQ(outcome(list(limits::kNesting, limits::kNesting)), "ok");
  EXPECT_EQ(outcome(list(limits::kNesting, limits::kNesting + 1)), "NestingTooDeep");
}

TEST(Limits, ElseIfChainsEndAtSpirvsLimit) {
  const auto chain = [](size_t length) { return shader("", numbered("if (n == @) n = $; else ", length) + "n = 0;"); };
  EXPECT_EQ(outcome(chain(limits::kControlFlowDepth), Validate::No), "ok");
  EXPECT_EQ(outcome(chain(limits::kControlFlowDepth + 1)), "SpirvLimit");
  EXPECT_EQ(outcome(chain(50'000)), "SpirvLimit");
}

TEST(Limits, ChainsOfChoicesGoAsFar) {
  const auto chain = [](const std::string& target, const std::string& link, const std::string& last, size_t length) {
    return shader(
        "#extension GL_EXT_shader_16bit_storage : require\nlayout(constant_id = 0) const int key = 1;\n"
        "layout(binding = 1) buffer Halves { float16_t h, halves[]; };",
        target + numbered(link, length) + last + ";");
  };
  const std::array<std::array<std::string, 3>, 6> run_time{{
      {"n = ", "n == @ ? $ : ", "0"},
      {"n = ", "key == @ ? list[$] : ", "list[0]"},
      {"v.x = ", "n == @ ? v.y : n == -$ ? n : ", "0u"},
      {"h = ", "n == @ ? halves[$] : ", "h"},
      {"mat2 m = ", "n == @ ? mat2($) : ", "mat2(0); v = m[1]"},
      {"", "n == @ ? barrier() : ", "barrier()"},
  }};
  for (const auto& [target, link, last] : run_time) {
    const size_t length = limits::kControlFlowDepth / static_cast<size_t>(std::ranges::count(link, '?'));
    EXPECT_EQ(outcome(chain(target, link, last, 20)), "ok") << link;
    EXPECT_EQ(outcome(chain(target, link, last, length), Validate::No, Optimisation::Speed), "ok") << link;
    EXPECT_EQ(outcome(chain(target, link, last, 5000)), "SpirvLimit") << link;
  }
  // These need no branches.
  for (const char* link : {"key == @ ? $ : ", "4000 == @ ? $ : ", "4000 == @ ? list[$] : "}) {
    EXPECT_EQ(outcome(chain("n = ", link, "0", 5000), Validate::Yes, Optimisation::Speed), "ok") << link;
  }
}

TEST(Limits, ChainsNeedNoStack) {
  constexpr size_t kLength = 20'000;
  EXPECT_EQ(outcome(shader("", "n = n" + numbered(" + n", kLength) + ";")), "ok");
  EXPECT_EQ(outcome(shader("", "n = 1" + numbered(", n = @", kLength) + ";")), "ok");
  EXPECT_EQ(outcome(shader("layout(constant_id = 0) const int k0 = 1;" + numbered("const int k$ = k@ + 1;", kLength),
                           "n = k" + std::to_string(kLength) + ";")),
            "ok");
  const std::string calls = "void g0() {}" + numbered("void g$() { g@(); }", kLength);
  EXPECT_EQ(outcome(shader(calls, "g" + std::to_string(kLength) + "();"), Validate::No), "ok");
}

TEST(Limits, CodeThatDoublesAtEachStepEndsInAnError) {
  const std::string structs = "struct S0 { bool x; };" + numbered("struct S$ { S@ x, y; };", 26);
  EXPECT_EQ(outcome(shader(structs, "S26 left, right; b = left == right;")), "SpirvLimit");

  // A function is emitted once for each combination of formats, and each level here adds one choice.
  constexpr size_t kLevels = 24;
  const std::string parameters = "(image2D p" + numbered(", image2D p@", kLevels) + ")";
  const std::string shifted = numbered(", p@", kLevels - 1) + ");";
  const std::string functions =
      "layout(binding = 1, r32f) uniform image2D x; layout(binding = 2, rgba8) uniform image2D y; void g0" +
      parameters + "{}" + numbered("void g$" + parameters + "{ g@(x, p" + shifted + "g@(y, p" + shifted + "}", kLevels);
  EXPECT_EQ(outcome(shader(functions, "g24(x" + numbered(", x", kLevels) + ");")), "SpirvLimit");
}

TEST(Limits, NoInstructionIsTooLongToWrite) {
  const std::string call = "debugPrintfEXT(\"a\"" + numbered(", 1", limits::kInstructionWords) + ");";
  EXPECT_EQ(outcome("#version 460\n#extension GL_EXT_debug_printf : require\nvoid main() {" + call + "}"),
            "SpirvLimit");
}

TEST(Limits, PreprocessedTextIsBounded) {
  const std::string source =
      "#version 460\n#define M0 " + std::string(1000, 'a') + "\n" + numbered("#define M$ M@ M@\n", 16) + "M16";
  const auto result = glslang_ext::preprocess({{"a.comp", source}}, {});
  ASSERT_FALSE(result.diagnostics.empty());
  EXPECT_EQ(result.diagnostics[0].name, "SourceTooLarge");
}

TEST(Limits, MessagesDoNotCopyAHugeLine) {
  const auto result = compile_source(shader("", "unknown;" + std::string(limits::kQuotedLineBytes, ' ') + "n = 1;"));
  ASSERT_EQ(result.diagnostics.size(), 1U);
  EXPECT_EQ(result.diagnostics[0].location.line_text, "");
  EXPECT_EQ(format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslc).find('^'), std::string::npos);
}

TEST(Limits, ATableOf1024By1024) {
  const auto table_from = [](const std::string& globals) {
    Result result = compile_source(shader(globals, "v.x = table[n][list[0]];"));
    EXPECT_EQ(format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslc), "");
    return result;
  };
  // Every element differs, and the text has more than 16 MB.
  std::string rows;
  for (int row = 0; row < 1024; ++row)
    rows += "{" + numbered("-" + std::to_string(1000 + row) + ".@e+00f,    ", 1024) + "},\n";
  const Result braces = table_from("const float table[1024][1024] = {" + rows + "};");
  EXPECT_GT(braces.words.size(), size_t{4} << 20);

  const std::string macros = "#define AT(x) int(x)\n#define ROW(r) int[](AT(r)" + numbered(", AT(@)", 1023) + ")\n";
  const Result constructors =
      table_from(macros + "const int table[][] = int[][](ROW(0)" + numbered(", ROW($)", 1023) + ");");
  EXPECT_EQ(validation_error(constructors.words, constructors.vulkan), "");
}

TEST(Limits, SpirvsCountsCanBeReached) {
  EXPECT_EQ(outcome(shader("void g(int p" + numbered(", int p@", limits::kParameters - 1) + ") {}",
                           "g(n" + numbered(", n", limits::kParameters - 1) + ");")),
            "ok");
  EXPECT_EQ(outcome(shader("struct S {" + numbered("int m@;", limits::kStructMembers) + "} s;", "n = s.m0;")), "ok");
  EXPECT_EQ(outcome(shader("", "switch (n) {" + numbered("case @: ", limits::kSwitchCases) + "n = 1; }")), "ok");
  EXPECT_EQ(outcome(shader("const int k[] = {0" + numbered(", 1", limits::kConstituents - 1) + "};", "n = k[n];")),
            "ok");
}

}  // namespace
}  // namespace glslx::test
