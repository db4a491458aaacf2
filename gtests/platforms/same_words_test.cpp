// Another platform's build gives the words and messages of this one. docs/platforms.md says how it is run.

#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "gtests/platforms/record.h"
#include "gtests/support/files.h"
#include "gtests/support/shader_file.h"

namespace glslx::test {
namespace {

/// What follows "module" in the lines of one mode.
std::set<std::string> modules_in(const std::vector<std::string>& record, const std::string& mode) {
  const std::string marker = "\t" + mode + "\tmodule\t";
  std::set<std::string> modules;
  for (const std::string& line : record) {
    if (const size_t at = line.find(marker); at != std::string::npos) modules.insert(line.substr(at + marker.size()));
  }
  return modules;
}

/// Two records would also agree if nothing compiled, or if the modes did nothing.
void expect_substance(const std::vector<std::string>& record) {
  const std::set<std::string> plain = modules_in(record, "");
  for (const std::string& name : golden_shaders()) {
    if (!ShaderFile(name).must_compile()) continue;
    const auto has_module = [&](const std::string& line) { return line.starts_with(name + "\t\tmodule\t"); };
    EXPECT_TRUE(std::ranges::any_of(record, has_module)) << name;
  }
  for (const std::string mode : std::span(kRecordedModes).subspan(1)) {
    const auto is_new = [&](const std::string& module) { return !plain.contains(module); };
    EXPECT_GE(std::ranges::count_if(modules_in(record, mode), is_new), mode.starts_with("--matrix") ? 10 : 200) << mode;
  }
  EXPECT_GE(modules_in(record, "constants").size(), 30U);
  EXPECT_THAT(record, testing::Each(testing::Not(testing::HasSubstr("\tconstants\tnone"))));
}

TEST(Record, HoldsTheModulesOfEveryMode) { expect_substance(record_compiles()); }

TEST(OtherPlatform, GivesTheSameWordsAndMessages) {
  const char* path = std::getenv("GLSLANG_EXT_TEST_RECORD");
  ASSERT_NE(path, nullptr) << "this test is run by the presets of other platforms";
  std::vector<std::string> theirs = split_lines(read_file(path));
  ASSERT_NE(theirs.at(0), platform_name());
  theirs.erase(theirs.begin());

  const std::vector<std::string> ours = record_compiles();
  expect_substance(ours);
  ASSERT_EQ(theirs.size(), ours.size());
  for (size_t index = 0; index < ours.size(); ++index) EXPECT_EQ(theirs[index], ours[index]);
  std::printf("Compared %zu compiles.\n", ours.size());
}

}  // namespace
}  // namespace glslx::test
