#include <gtest/gtest.h>

#include "gtests/structure/include_rule.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

namespace fs = std::filesystem;

/// Returns how many directives the file has.
int check_includes(const fs::path& file) {
  const Pattern quoted(R"re(^\s*#\s*include\s*"(.*?)")re");
  const Pattern angled(R"(^\s*#\s*include\s*<(.*?)>)");
  int count = 0;
  for (const std::string& line : split_lines(read_file(kSourceDir / file))) {
    if (const auto header = quoted.capture(line)) {
      EXPECT_TRUE(may_include(file, *header)) << file << ": " << line;
      ++count;
    } else if (const auto package = angled.capture(line)) {
      EXPECT_TRUE(may_include_package(file, *package)) << file << ": " << line;
      ++count;
    }
  }
  return count;
}

TEST(Includes, RunOneWay) {
  for (const char* folder : {"glslang-ext", "SPIRV", "api", "StandAlone", "layer", "replacement"}) {
    int count = 0;
    for (const auto& entry : fs::recursive_directory_iterator(fs::path(kSourceDir) / folder)) {
      if (entry.is_regular_file()) count += check_includes(entry.path().lexically_relative(kSourceDir));
    }
    EXPECT_GT(count, 0) << folder;
  }
}

TEST(IncludeRule, FollowsTheOrderOfFolders) {
  EXPECT_TRUE(may_include("glslang-ext/parse/a.cpp", "glslang-ext/sema/b.h"));
  EXPECT_TRUE(may_include("StandAlone/a.cpp", "glslang_ext/compile.h"));
  EXPECT_FALSE(may_include("glslang-ext/sema/a.cpp", "glslang-ext/matrix/b.h"));
  EXPECT_FALSE(may_include("glslang-ext/parse/a.cpp", "SPIRV/module/b.h"));
  EXPECT_FALSE(may_include("SPIRV/builder/a.cpp", "SPIRV/passes/b.h"));
  EXPECT_FALSE(may_include("glslang-ext/lex/a.cpp", "glslang-ext/base/../parse/b.h"));
  EXPECT_FALSE(may_include("glslang-ext/lex/a.cpp", "b.h"));
  EXPECT_FALSE(may_include("replacement/glslang/a.cpp", "StandAlone/b.h"));
  EXPECT_FALSE(may_include("glslang-ext/unlisted/a.cpp", "glslang-ext/base/b.h"));
}

TEST(IncludeRule, KeepsMostOfTheFrontEndFromTheBackEnd) {
  EXPECT_TRUE(may_include("SPIRV/lower/a.cpp", "glslang-ext/builtins/b.h"));
  EXPECT_TRUE(may_include("SPIRV/passes/a.cpp", "glslang-ext/base/b.h"));
  EXPECT_FALSE(may_include("SPIRV/lower/a.cpp", "glslang-ext/lex/b.h"));
  EXPECT_FALSE(may_include("SPIRV/passes/a.cpp", "glslang-ext/tree/b.h"));
}

TEST(IncludeRule, KeepsUpstreamInTheOptionalTargets) {
  EXPECT_TRUE(may_include_package("api/spirv_tools/a.cpp", "spirv-tools/libspirv.hpp"));
  EXPECT_FALSE(may_include_package("api/compile.cpp", "spirv-tools/libspirv.hpp"));
  EXPECT_FALSE(may_include_package("StandAlone/a.cpp", "glslang/Public/ShaderLang.h"));
  EXPECT_FALSE(may_include_package("glslang-ext/lex/a.cpp", "api/compile.h"));
  EXPECT_FALSE(may_include("api/compile.cpp", "glslang_ext/spirv_tools.h"));
  EXPECT_FALSE(may_include("api/compile.cpp", "glslang_ext/upstream.h"));
}

TEST(IncludeRule, KeepsPublicHeadersToThemselves) {
  EXPECT_TRUE(may_include("api/include/glslang_ext/a.h", "glslang_ext/compile.h"));
  EXPECT_TRUE(may_include_package("api/include/glslang_ext/a.h", "vector"));
  EXPECT_FALSE(may_include("api/include/glslang_ext/a.h", "glslang-ext/base/id.h"));
  EXPECT_FALSE(may_include_package("api/include/glslang_ext/a.h", "vulkan/vulkan.h"));
  EXPECT_FALSE(may_include("SPIRV/lower/a.cpp", "glslang_ext/compile.h"));
}

}  // namespace
}  // namespace glslx::test
