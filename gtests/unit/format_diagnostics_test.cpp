#include <gtest/gtest.h>

#include "api/public_diagnostics.h"
#include "glslang_ext/compile.h"
#include "gtests/unit/preprocessor_run.h"

namespace glslang_ext {
namespace {

using glslx::preprocessor_test::Preprocessed;
using glslx::preprocessor_test::repeat;
using glslx::preprocessor_test::run;

Diagnostic error_at(const std::string& line, uint32_t column, uint32_t length) {
  return {Severity::Error, "Name", "wrong", {"a.comp", 14, column, length, line}, {}};
}

/// The source line and the caret line for an error that marks `marked`.
std::string excerpt(const std::string& before, const std::string& marked, const std::string& after = "") {
  const auto column = static_cast<uint32_t>(before.size() + 1);
  const std::string text = format_diagnostics(
      {error_at(before + marked + after, column, static_cast<uint32_t>(marked.size()))}, MessageStyle::Glslc);
  return text.substr(text.find('\n') + 1);
}

std::string messages_of(const Preprocessed& result, const Options& options = {}) {
  return format_diagnostics(to_public(result.diagnostics, result.sources, options), MessageStyle::Glslc);
}

TEST(FormatDiagnostics, StartsAsEachCommandDoes) {
  Diagnostic error = error_at("a = bcd;", 5, 3);
  error.notes = {{{"b.h", 123456, 1, 1, "x"}, "here"}, {{}, "advice"}};
  const Diagnostic warning{Severity::Warning, "Name", "odd", {}, {}};
  EXPECT_EQ(format_diagnostics({error, warning}, MessageStyle::Glslang),
            "ERROR: a.comp:14: wrong\n"
            "  14 | a = bcd;\n"
            "     |     ^~~\n"
            "NOTE: b.h:123456: here\n"
            "123456 | x\n"
            "       | ^\n"
            "NOTE: advice\n"
            "WARNING: odd\n");
  EXPECT_TRUE(format_diagnostics({error}, MessageStyle::GlslangWithColumn).starts_with("ERROR: a.comp:14:5: wrong\n"));
  error.notes.erase(error.notes.begin());
  EXPECT_EQ(format_diagnostics({error, warning}, MessageStyle::Glslc),
            "a.comp:14: error: wrong\n"
            "  14 | a = bcd;\n"
            "     |     ^~~\n"
            "note: advice\n"
            "warning: odd\n");
}

TEST(FormatDiagnostics, TheCaretFollowsTabsAndWideCharacters) {
  EXPECT_EQ(excerpt("\ta\t", "b"), "  14 |     a   b\n     |         ^\n");
  EXPECT_EQ(excerpt("/*\u00e9\u77e9*/", "\u77e9"), "  14 | /*\u00e9\u77e9*/\u77e9\n     |        ^~\n");
  EXPECT_EQ(excerpt("end", ""), "  14 | end\n     |    ^\n");
}

TEST(FormatDiagnostics, ShowsControlCharactersAndBadBytesByTheirCode) {
  EXPECT_EQ(excerpt("\x1B\xE9 ", "\xC2\xA0"), "  14 | <U+001B><E9> <U+00A0>\n     |              ^~~~~~~~\n");
  EXPECT_EQ(format_diagnostics({{Severity::Error, "Name", "a\nERROR: b", {}, {}}}, MessageStyle::Glslang),
            "ERROR: a<U+000A>ERROR: b\n");
}

TEST(FormatDiagnostics, ShowsAWindowOfALongLine) {
  EXPECT_EQ(excerpt(repeat("a", 1000), "X", repeat("b", 1000)),
            "  14 | ..." + repeat("a", 60) + "X" + repeat("b", 99) + "...\n     | " + repeat(" ", 63) + "^\n");
  EXPECT_EQ(excerpt("", repeat("x", 1000)), "  14 | " + repeat("x", 160) + "...\n     | ^" + repeat("~", 159) + "\n");
  EXPECT_EQ(excerpt(repeat("\u77e9", 100) + "a", "X", repeat("\u77e9", 100) + "a").find('<'), std::string::npos);
}

TEST(FormatDiagnostics, SurvivesAPlaceOutsideItsLine) {
  EXPECT_EQ(format_diagnostics({error_at("ab", 90, 90)}, MessageStyle::Glslc),
            "a.comp:14: error: wrong\n  14 | ab\n     |   ^\n");
}

TEST(FormatDiagnostics, ColourOnlyAddsEscapeSequences) {
  std::string text = format_diagnostics({error_at("a", 1, 1)}, MessageStyle::Glslang, true);
  EXPECT_TRUE(text.starts_with("\x1B[1;31mERROR: \x1B[0m"));
  for (size_t at = 0; (at = text.find('\x1B')) != std::string::npos;) text.erase(at, text.find('m', at) + 1 - at);
  EXPECT_EQ(text, format_diagnostics({error_at("a", 1, 1)}, MessageStyle::Glslang));
}

TEST(PublicDiagnostics, NamesTheMacrosAndIncludesInvolved) {
  const Preprocessed result = run("#define OUTER(x) x + INNER\n#include \"inc\"",
                                  {.files = {{"inc", "a = OUTER(1);"}}, .macros = {{"INNER", "2 $"}}});
  EXPECT_EQ(messages_of(result),
            "inc:1: error: stray '$' in the shader\n"
            "   1 | a = OUTER(1);\n"
            "     |     ^~~~~~~~\n"
            "main:2: note: in the expansion of macro 'OUTER'\n"
            "   2 | #define OUTER(x) x + INNER\n"
            "     |                      ^~~~~\n"
            "<command line>:1: note: in the expansion of macro 'INNER'\n"
            "   1 | #define INNER 2 $\n"
            "     |                 ^\n"
            "main:3: note: in the file included from here\n"
            "   3 | #include \"inc\"\n"
            "     |          ^~~~~\n");
}

TEST(PublicDiagnostics, ARangeOverSeveralLinesEndsWithItsFirst) {
  const Preprocessed result = run("#define F(a)\nx F(1,\n2)");
  const Diagnostic diagnostic = to_public(result.diagnostics, result.sources, {}).at(0);
  EXPECT_EQ(diagnostic.name, "MacroArgumentCount");
  EXPECT_EQ(diagnostic.location.column, 3U);
  EXPECT_EQ(diagnostic.location.length, 4U);
}

TEST(PublicDiagnostics, AppliesTheWarningOptions) {
  const Preprocessed result = run("#define A__B\n#extension GL_X : enable\n$");
  const auto severities = [&](Warnings warnings, bool as_errors) {
    Options options;
    options.warnings = warnings;
    options.warnings_as_errors = as_errors;
    std::string letters;
    for (const Diagnostic& diagnostic : to_public(result.diagnostics, result.sources, options)) {
      letters += diagnostic.severity == Severity::Error ? 'E' : 'W';
    }
    return letters;
  };
  EXPECT_EQ(severities(Warnings::None, true), "E");
  EXPECT_EQ(severities(Warnings::Default, false), "WE");
  EXPECT_EQ(severities(Warnings::Default, true), "EE");
  EXPECT_EQ(severities(Warnings::All, false), "WWE");
}

}  // namespace
}  // namespace glslang_ext
