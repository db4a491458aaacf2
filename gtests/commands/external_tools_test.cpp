// A build without the library of SPIRV-Tools runs its programs, with the same results.

#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

class ExternalTools : public CommandTest {
 protected:
  void SetUp() override { SKIP_ON_WINDOWS("there, every test uses the programs"); }

  ProcessResult with(const std::string& variable, const std::string& arguments) const {
    return shell("env -i " + variable + " '" + kBuildDir + "/gtests/glslc-with-programs' --no-fallback " + arguments);
  }
};

TEST_F(ExternalTools, GiveTheBytesOfTheLibrary) {
  for (const std::string options : {"-S", "-O --spirv-opt", "-Os --spirv-opt --target-env=vulkan1.3"}) {
    const ProcessResult linked = glslc(options + " good.comp -o -");
    ASSERT_THAT(linked, Succeeded());
    EXPECT_EQ(with(std::string("PATH='") + kSpirvToolsDir + "'", options + " good.comp -o -").out, linked.out);
    EXPECT_EQ(with(std::string("VULKAN_SDK='") + kToolsPrefix + "'", options + " good.comp -o -").out, linked.out);
  }
}

TEST_F(ExternalTools, AreNamedWhenTheyAreMissingOrFail) {
  EXPECT_THAT(with("PATH=tools", "-S good.comp"), FailedWith(1, "spirv-dis is not installed"));
  const auto with_tool = [&](const std::string& text) {
    add("tools/spirv-dis", text);
    std::filesystem::permissions(path("tools/spirv-dis"), std::filesystem::perms::owner_all);
    return with("PATH=tools", "-S good.comp");
  };
  EXPECT_THAT(with_tool("#!/bin/sh\necho too old >&2; exit 1"), FailedWith(1, "disassemble the module: too old\n"));
  EXPECT_THAT(with_tool("#!/bin/sh\nexit 3"), FailedWith(1, "spirv-dis ended with status 3"));
  EXPECT_THAT(with_tool("no program"), FailedWith(1, "'tools/spirv-dis' cannot be run: Exec format error"));
  EXPECT_THAT(new_files(), testing::IsEmpty());
}

}  // namespace
}  // namespace glslx::test
