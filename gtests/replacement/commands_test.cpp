// Upstream's own commands are clients of its libraries too. On ours, they must make the modules that our commands make.

#include <gmock/gmock.h>

#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/process.h"
#include "gtests/support/shader_file.h"

namespace glslx::test {
namespace {

struct Route {
  const char* name;
  const char* upstream_command;
  const std::string* own_command;
  const char* arguments;
  const char* libraries;
};

constexpr const char* kBothOfGlslang = "libglslang.so.16 libglslang-default-resource-limits.so.16";

constexpr Route kRoutes[] = {
    {"GlslcOnShaderc", kUpstreamGlslc, &kGlslc, "--target-env=vulkan1.3 -O", "libshaderc.so.1"},
    {"GlslcOnGlslang", kUpstreamGlslc, &kGlslc, "--target-env=vulkan1.3", "libglslang.so.16"},
    {"GlslangOnGlslang", kUpstreamGlslangValidator, &kGlslangValidator, "--target-env vulkan1.3", kBothOfGlslang},
};

/// Empty if the command fails.
std::string module_from(const std::string& line, const std::string& shader, const std::string& libraries) {
  const TempDir folder;
  std::vector<std::string> command = split_arguments(line);
  command.insert(command.end(), {shader, "-o", folder / "out.spv"});
  const ProcessResult result =
      run_process(command, {.directory = kTestDir, .environment = {{"LD_PRELOAD", libraries}}});
  EXPECT_GE(result.status, 0) << shader << ": " << result.err;
  // Upstream's libshaderc writes its own name into the third word.
  return result.status == 0 ? read_file(folder / "out.spv").erase(8, 4) : "";
}

using UpstreamCommand = testing::TestWithParam<Route>;

TEST_P(UpstreamCommand, MakesOurModules) {
  if (!kSanitizers.empty()) GTEST_SKIP() << "upstream's commands lack the sanitizers' runtime";
  const Route& route = GetParam();
  std::string libraries;
  for (const std::string& name : split_arguments(route.libraries))
    libraries += std::string(kBuildDir) + "/lib/" + name + " ";
  size_t module_count = 0;
  for (const std::string& shader : golden_shaders()) {
    const std::string arguments = std::string("' ") + route.arguments;
    const std::string own =
        module_from("'" + (*route.own_command + arguments) + " --no-fallback -fpermissive", shader, "");
    EXPECT_TRUE(module_from("'" + (route.upstream_command + arguments), shader, libraries) == own) << shader;
    module_count += own.empty() ? 0 : 1;
  }
  EXPECT_GT(module_count, 100U);
}

INSTANTIATE_TEST_SUITE_P(Routes, UpstreamCommand, testing::ValuesIn(kRoutes),
                         [](const testing::TestParamInfo<Route>& info) { return info.param.name; });

}  // namespace
}  // namespace glslx::test
