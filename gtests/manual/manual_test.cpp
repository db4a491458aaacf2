#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "gtests/manual/links.h"
#include "gtests/manual/page.h"
#include "gtests/manual/walkthrough.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"

namespace glslx::test {
namespace {

std::filesystem::path in_source(const std::string& name) { return std::filesystem::path(kSourceDir) / name; }

std::vector<std::string> manual_pages() {
  std::vector<std::string> pages{"README.md", "CONTRIBUTING.md"};
  for (const std::filesystem::path& page : files_in(in_source("docs"), ".md"))
    pages.push_back("docs" / page.filename());
  return pages;
}

std::string page_test_name(const testing::TestParamInfo<std::string>& page) {
  std::string name = std::filesystem::path(page.param).stem();
  std::ranges::replace(name, '-', '_');
  return name;
}

using Manual = testing::TestWithParam<std::string>;

TEST_P(Manual, IsTrue) {
  const std::filesystem::path path = in_source(GetParam());
  const Page page = read_page(read_file(path));
  for (const PageFaults& faults : {page.faults, broken_links(path), walk_through(page)}) {
    for (const std::string& fault : faults) ADD_FAILURE() << GetParam() << ", " << fault;
  }
}

INSTANTIATE_TEST_SUITE_P(, Manual, testing::ValuesIn(manual_pages()), page_test_name);

TEST(Tutorial, LeavesNoCommandOrOutputUnchecked) {
  const std::vector<FencedBlock> blocks = read_page(read_file(in_source("docs/matrix-shaders.md"))).blocks;
  for (const char* language : {"sh", "text"})
    EXPECT_NE(std::ranges::count(blocks, language, &FencedBlock::language), 0) << language;
  for (const FencedBlock& block : blocks)
    EXPECT_TRUE(block.check != FencedBlock::Check::None || !block.saved_as.empty()) << "line " << block.line;
}

}  // namespace
}  // namespace glslx::test
