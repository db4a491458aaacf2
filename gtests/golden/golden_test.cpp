#include <cstdlib>

#include "gtests/golden/verdict.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"

namespace glslx::test {
namespace {

namespace fs = std::filesystem;

/// True under the target update-goldens.
bool is_updating() { return std::getenv("GLSLANG_EXT_UPDATE_GOLDENS") != nullptr; }

fs::path results_folder() { return fs::path(kTestDir) / "baseResults"; }

using Golden = testing::TestWithParam<std::string>;

TEST_P(Golden, Matches) {
  const ShaderFile shader(GetParam());
  const Compiled compiled = shader.compile();
  ASSERT_EQ(verdict_fault(shader, compiled), "") << compiled.messages;

  const std::string actual = compiled.messages + (compiled.module ? disassemble(*compiled.module) : "");
  const fs::path result = results_folder() / (GetParam() + ".out");
  if (is_updating()) write_file(result, actual);
  ASSERT_TRUE(fs::exists(result)) << "build the target update-goldens to write " << result;
  EXPECT_EQ(read_file(result), actual) << "if the change is right, build the target update-goldens";
}

INSTANTIATE_TEST_SUITE_P(, Golden, testing::ValuesIn(golden_shaders()), shader_test_name);

TEST(BaseResults, EachHasAShader) {
  for (const fs::path& result : files_in(results_folder(), ".out")) {
    const bool has_shader = fs::exists(kTestDir / result.stem());
    EXPECT_TRUE(has_shader || (is_updating() && fs::remove(result))) << result;
  }
}

}  // namespace
}  // namespace glslx::test
