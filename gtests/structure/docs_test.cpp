#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "glslang-ext/base/extension.h"
#include "glslang-ext/base/limits.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

std::string source_file(const std::string& name) { return read_file(std::filesystem::path(kSourceDir) / name); }

/// The extensions in a page's tables, whose rows read "| `GL_PREFIX_` | `name`, `name` |".
std::multiset<std::string> listed_extensions(const std::string& page) {
  const Pattern row(R"(^\| `(GL_\w+)` \|)");
  const Pattern not_names(R"(^\|.*?\||[`,|])");
  std::multiset<std::string> listed;
  for (const std::string& line : split_lines(page)) {
    const std::optional<std::string> prefix = row.capture(line);
    if (!prefix) continue;
    std::istringstream names(not_names.erase_from(line));
    for (std::string name; names >> name;) listed.insert(*prefix + name);
  }
  return listed;
}

TEST(Docs, ListExactlyTheExtensionsThatWeCompile) {
  const std::string page = source_file("docs/extensions.md");
  std::multiset<std::string> listed = listed_extensions(page.substr(0, page.find("## Extensions of OpenGL")));
  for (size_t index = 0; index < static_cast<size_t>(Extension::Count); ++index) {
    const auto extension = static_cast<Extension>(index);
    const std::string name(name_of(extension));
    EXPECT_TRUE(listed.extract(name)) << "docs/extensions.md lacks " << name;
  }
  EXPECT_THAT(listed, testing::IsEmpty()) << "docs/extensions.md lists these twice, or glslang-ext lacks them";
}

TEST(Docs, SayWhichExtensionsAreRun) {
  const Pattern extension_line(R"(^#extension (GL_\w+))");
  std::set<std::string> run;
  for (const char* folder : {"Test/kernels", "Test/emulated", "Test/drawing", "Test/tracing"}) {
    for (const auto& file : std::filesystem::directory_iterator(std::filesystem::path(kSourceDir) / folder)) {
      for (const std::string& line : split_lines(read_file(file))) {
        if (const std::optional<std::string> name = extension_line.capture(line)) run.insert(*name);
      }
    }
  }
  const std::string page = source_file("docs/extensions.md");
  EXPECT_THAT(listed_extensions(page.substr(0, page.find("## Only validated"))), testing::ElementsAreArray(run));
}

TEST(Docs, StateEveryLimit) {
  using namespace limits;
  const auto row = [](const std::string& name, uint32_t value) { return "`" + name + "`" + std::to_string(value); };
#define ROW(name) row(#name, name)
  const std::vector<std::string> rows = {
      ROW(kSourceBytes),      ROW(kSkippedBytes),     ROW(kFileBytes),       ROW(kTokenLength),
      ROW(kIncludeDepth),     ROW(kInclusions),       ROW(kMacroDepth),      ROW(kMacroParameters),
      ROW(kExpandedTokens),   ROW(kMacroTokens),      ROW(kNesting),         ROW(kSpecifierNesting),
      ROW(kExpressionHeight), ROW(kValues),           ROW(kBlockBytes),      ROW(kMatricesInType),
      ROW(kMatricesInValues), ROW(kErrors),           ROW(kWarnings),        ROW(kQuotedLineBytes),
      ROW(kInstructionWords), ROW(kConstituents),     ROW(kStructMembers),   ROW(kSwitchCases),
      ROW(kParameters),       ROW(kControlFlowDepth), ROW(kGlobalVariables), ROW(kLocalVariables),
      ROW(kIdBound),          ROW(kReenteredBytes),   ROW(kLocations),       ROW(kSmallestSubgroup),
      ROW(kLargestSubgroup)};
#undef ROW
  const auto is_constant = [](const std::string& line) { return line.starts_with("inline constexpr"); };
  ASSERT_EQ(std::ranges::count_if(split_lines(source_file("glslang-ext/base/limits.h")), is_constant),
            std::ssize(rows));

  std::vector<std::string> stated;
  for (const std::string& line : split_lines(source_file("docs/limits.md"))) {
    if (const auto cells = Pattern(R"(^\| (`k\w+` \| [\d,]+))").capture(line))
      stated.push_back(Pattern("[ |,]").erase_from(*cells));
  }
  EXPECT_THAT(stated, testing::UnorderedElementsAreArray(rows));
}

}  // namespace
}  // namespace glslx::test
