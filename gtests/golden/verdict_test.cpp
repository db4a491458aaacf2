// The verdict is all that guards a rewrite of the results, so each of its checks is shown to fail.

#include "gtests/golden/verdict.h"

#include <gmock/gmock.h>

#include "gtests/support/compile.h"
#include "gtests/support/files.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;

std::string fault(const std::string& comments, const Compiled& compiled) {
  const TempDir folder;
  return verdict_fault(ShaderFile(folder.write("stride.comp", comments + "\n// args: -V\n")), compiled);
}

Compiled accepted() { return {0, "", compile_valid("#version 450\nlayout(local_size_x = 7) in; void main() {}")}; }

Compiled refused() {
  return {2, "ERROR: stride.comp:14: no such Name\n  14 | int layout;\n     |     ^\nERROR: stride.comp:20: more\n"};
}

TEST(Verdict, CannotBeFlipped) {
  EXPECT_EQ(fault("// expect: valid", accepted()), "");
  EXPECT_EQ(fault("// expect: valid", refused()), "refused");
  EXPECT_EQ(fault("// expect: error 14", refused()), "");
  EXPECT_EQ(fault("// expect: error 14", accepted()), "accepted");
  EXPECT_THAT(fault("// expect: vaild", refused()), HasSubstr("takes"));
  EXPECT_ANY_THROW(fault("", accepted()));
}

TEST(Verdict, NeedsACleanRefusalOnTheRightLine) {
  EXPECT_THAT(fault("// expect: error 20", refused()), HasSubstr("on line 14"));
  EXPECT_THAT(fault("// expect: error", {-11, refused().messages}), HasSubstr("signal 11"));
  EXPECT_THAT(fault("// expect: error", {1, "unknown option"}), HasSubstr("no ERROR"));
  EXPECT_THAT(fault("// expect: error", {2, refused().messages, Words{}}), HasSubstr("a module was written"));
}

TEST(Verdict, NeedsAWarningOnTheRightLineOrSilence) {
  Compiled warned = accepted();
  warned.messages = "WARNING: stride.comp:7: first\nWARNING: stride.comp:9: second\n";
  EXPECT_EQ(fault("// expect: warning 7\n// says: second", warned), "");
  EXPECT_EQ(fault("// expect: warning", warned), "");
  EXPECT_EQ(fault("// expect: valid", warned), "");
  EXPECT_THAT(fault("// expect: warning 9", warned), HasSubstr("on line 7"));
  EXPECT_THAT(fault("// expect: warning", accepted()), HasSubstr("no WARNING"));
  EXPECT_THAT(fault("// expect: warning 7\n// lacks: OpReturn", warned), HasSubstr("has /OpReturn/"));
  EXPECT_EQ(fault("// expect: warning 7", {2, warned.messages + refused().messages}), "refused");

  EXPECT_EQ(fault("// expect: silent", accepted()), "");
  EXPECT_EQ(fault("// expect: silent", warned), "warned");
  EXPECT_EQ(fault("// expect: silent", refused()), "refused");
}

TEST(Verdict, ReadsMessagesWithoutNameAndQuotedSource) {
  EXPECT_EQ(fault("// expect: error\n// says: such name", refused()), "");
  EXPECT_THAT(fault("// expect: error\n// says: stride|layout|14", refused()), HasSubstr("do not say"));
}

TEST(Verdict, ValidatesAndSearchesTheModule) {
  EXPECT_EQ(fault("// expect: valid\n// has: LocalSize 7 1 1$\n// lacks: Float64", accepted()), "");
  EXPECT_THAT(fault("// expect: valid\n// has: LocalSize 8", accepted()), HasSubstr("lacks /LocalSize 8/"));
  EXPECT_THAT(fault("// expect: valid\n// lacks: OpReturn", accepted()), HasSubstr("has /OpReturn/"));
  EXPECT_THAT(fault("// expect: valid", {}), HasSubstr("no module"));

  Compiled cut_short = accepted();
  cut_short.module.value().pop_back();
  EXPECT_THAT(fault("// expect: valid", cut_short), HasSubstr("invalid SPIR-V"));
}

TEST(Verdict, NeedsExactlyTheReportsThatAreStated) {
  const auto fault_of = [](const std::string& body) {
    const TempDir folder;
    const std::string source = "#version 450\nvoid main() {\n" + body + "\n}\n";
    return reports_fault(ShaderFile(folder.write("a.comp", source)), compile_source(source).diagnostics);
  };
  EXPECT_EQ(fault_of("a;  // reports: Undeclared\n// reports: StrayJump\nbreak;"), "");
  EXPECT_EQ(fault_of("a; b;  // reports: Undeclared"), "unexpected Undeclared on line 3\n");
  EXPECT_EQ(fault_of("a;  // reports: Undeclared StrayJump"), "missing StrayJump on line 3\n");
  EXPECT_THAT(fault_of("a;\n;  // reports: Undeclared"), HasSubstr("missing Undeclared on line 4"));
}

TEST(Verdict, ReadsCommentsAfterAByteOrderMarkAndBeforeCrlf) {
  EXPECT_EQ(fault("\xEF\xBB\xBF// expect: error 14\r\n// says: name$\r", refused()), "");
}

}  // namespace
}  // namespace glslx::test
