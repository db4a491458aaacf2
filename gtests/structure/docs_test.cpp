#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "glslang-ext/base/extension.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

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
  std::multiset<std::string> listed = listed_extensions(read_file(std::string(kSourceDir) + "/docs/extensions.md"));
  for (size_t index = 0; index < static_cast<size_t>(Extension::Count); ++index) {
    const auto extension = static_cast<Extension>(index);
    const std::string name(name_of(extension));
    EXPECT_TRUE(!is_supported(extension) || listed.extract(name)) << "docs/extensions.md lacks " << name;
  }
  EXPECT_THAT(listed, testing::IsEmpty()) << "docs/extensions.md lists these twice, or they are not Native";
}

}  // namespace
}  // namespace glslx::test
