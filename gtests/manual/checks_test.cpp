// The checks of the manual must find what is wrong in a page.
#include <gmock/gmock.h>

#include <string>

#include "gtests/manual/links.h"
#include "gtests/manual/page.h"
#include "gtests/manual/walkthrough.h"
#include "gtests/support/files.h"

namespace glslx::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::string fenced(const std::string& language, const std::string& text, const std::string& marker = "") {
  return (marker.empty() ? "" : "<!-- " + marker + " -->\n") + "```" + language + "\n" + text + "\n```\n";
}

PageFaults faults_in(const std::string& markdown) {
  const Page page = read_page(markdown);
  return page.faults.empty() ? walk_through(page) : page.faults;
}

TEST(PageChecks, FindACommandThatFails) {
  EXPECT_THAT(faults_in(fenced("sh", "glslc examples/gemm.comp -o a.spv") + fenced("sh", "spirv-val a.spv")),
              IsEmpty());
  EXPECT_THAT(faults_in("Text\n" + fenced("sh", "glslc absent.comp\ntrue")),
              ElementsAre(StartsWith("line 2: the commands end with the status")));
  EXPECT_THAT(faults_in("1. Item\n\n   ```sh\n   false\n   ```\n"),
              ElementsAre(StartsWith("line 3: the commands end")));
  EXPECT_THAT(faults_in(fenced("sh", "false", "not run: it needs a GPU")), IsEmpty());
}

TEST(PageChecks, FindACommandThatShouldFailAndDoesNot) {
  EXPECT_THAT(faults_in(fenced("sh", "glslc absent.comp", "fails")), IsEmpty());
  EXPECT_THAT(faults_in(fenced("sh", "true", "fails")), ElementsAre(HasSubstr("the status 0")));
  EXPECT_THAT(faults_in(fenced("sh", "./absent-program", "fails")), ElementsAre(HasSubstr("the status 127")));
}

TEST(PageChecks, SaveFilesForLaterCommands) {
  EXPECT_THAT(faults_in(fenced("json", "{}", "file: sub/a.json") + fenced("glsl", "// b.comp\nint i;") +
                        fenced("glsl", "// Not c.comp\nint j;") +
                        fenced("sh", "grep -x {} sub/a.json\ngrep 'int i;' b.comp\ntest ! -e c.comp")),
              IsEmpty());
}

TEST(PageChecks, FindAWrongOutput) {
  const auto faults_with = [](const std::string& shown) {
    return faults_in(fenced("sh", "echo one; echo two >&2; echo '     |  ^'") + fenced("text", shown, "output"));
  };
  EXPECT_THAT(faults_with("one\n...\ntwo\n     |  ^"), IsEmpty());
  for (const std::string wrong : {"three", "on", "one", "     |   ^"}) {
    EXPECT_THAT(faults_with("one\n" + wrong),
                ElementsAre(StartsWith("line 5: the commands do not print\n" + wrong + "\nbut")));
  }
}

TEST(PageChecks, CompareLinesWithoutTheirTimes) {
  const std::string command = fenced("sh", "echo '16  950 us   4.41  split  ok'");
  EXPECT_THAT(faults_in(command + fenced("text", "16  1.23 ms  3.41  split  ok", "output")), IsEmpty());
  EXPECT_THAT(faults_in(command + fenced("text", "32  1.23 ms  3.41  split  ok", "output")), testing::SizeIs(1));
  EXPECT_THAT(faults_in(command + fenced("text", "16  1.23 ms  3.41  device  ok", "output")), testing::SizeIs(1));
}

TEST(PageChecks, FindWarningsThatThePageDoesNotShow) {
  const std::string command = fenced("sh", "echo 'a.comp:1: warning: odd' >&2");
  EXPECT_THAT(faults_in(command + fenced("text", "a.comp:1: warning: odd", "output")), IsEmpty());
  EXPECT_THAT(faults_in(command), ElementsAre(StartsWith("line 1: the commands give a warning")));
  EXPECT_THAT(faults_in(command + fenced("sh", "true")),
              ElementsAre(StartsWith("line 1: the commands give a warning")));
  EXPECT_THAT(faults_in(fenced("sh", "echo 'Validation Error: odd'")), ElementsAre(HasSubstr("the validation layer")));
}

TEST(PageChecks, FindAWrongVerdict) {
  EXPECT_THAT(faults_in(fenced("glsl", "int i = absent;", "ours: error; upstream: error")), IsEmpty());
  EXPECT_THAT(
      faults_in(fenced("glsl", "int i;", "ours: error; upstream: invalid")),
      ElementsAre(HasSubstr("'ours: error' should be 'valid'"), HasSubstr("'upstream: invalid' should be 'valid'")));
  EXPECT_THAT(faults_in(fenced("glsl", "#extension GL_absent : enable", "ours: valid; upstream: warning")),
              ElementsAre(HasSubstr("'ours: valid' should be 'warning'")));
}

TEST(PageChecks, PassOnTheStageAndTheArguments) {
  const std::string shader = "#version 450\nvoid main() { gl_FragDepth = DEPTH; }";
  EXPECT_THAT(faults_in(fenced("glsl", shader, "ours: valid; upstream: valid; stage: frag; args: -DDEPTH=0.5")),
              IsEmpty());
  EXPECT_THAT(faults_in(fenced("glsl", shader, "ours: error; upstream: error; args: --absent")),
              ElementsAre(HasSubstr("wrong arguments"), HasSubstr("wrong arguments")));
}

TEST(PageChecks, FindUnknownAndMisplacedComments) {
  const auto only_fault = [](const std::string& markdown, const std::string& words) {
    EXPECT_THAT(read_page(markdown).faults, ElementsAre(HasSubstr(words))) << markdown;
  };
  for (const char* marker : {"fail", "not run", "file: ../a", "ours: valid", "ours: invalid; upstream: valid"})
    only_fault(fenced("glsl", "", marker), "is unknown");
  only_fault(fenced("text", "", "fails"), "only for a block of sh");
  only_fault(fenced("sh", "", "ours: valid; upstream: valid"), "only for a block of glsl");
  only_fault(fenced("sh", "") + fenced("json", "", "output"), "only for a block of text");
  only_fault(fenced("sh", "") + fenced("sh", "", "not run: slow") + fenced("text", "", "output"), "follows no command");
  only_fault("<!-- fails -->\n\n" + fenced("sh", ""), "line 1: a comment must be alone");
  only_fault("Text <!-- fails -->\n" + fenced("sh", ""), "line 1: a comment must be alone");
  only_fault("```sh\ntrue\n", "not closed");
  EXPECT_THAT(read_page("`<!-- fails -->`\n" + fenced("html", "<!-- text -->")).faults, IsEmpty());
}

TEST(PageChecks, FindLinksThatLeadNowhere) {
  const TempDir folder;
  folder.write("other.md", "# 1. What `-O` does, in [short](a.md)\n## Twice\n## Twice\n" + fenced("sh", "# Comment"));
  const auto broken = [&](const std::string& text) {
    return broken_links(folder.write("docs/a.md", "# Own\n" + text));
  };
  EXPECT_THAT(broken("[a](#own) [`b`](../other.md#1-what--o-does-in-short) [c](../other.md#twice-1) [d](..)\n"
                     "[e](https://example.org/absent) `f[0](absent)`"),
              IsEmpty());
  EXPECT_THAT(
      broken("[a](other.md) [b](#twice)\n[c](../other.md#comment)\n[d]: absent.md"),
      ElementsAre("line 2: the link 'other.md' leads to no file", "line 2: the link '#twice' leads to no heading",
                  "line 3: the link '../other.md#comment' leads to no heading",
                  "line 4: the link 'absent.md' leads to no file"));
}

}  // namespace
}  // namespace glslx::test
