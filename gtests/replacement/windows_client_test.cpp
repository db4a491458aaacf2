// Runs the clients on the DLLs. The preset `windows` builds them, and runs this with wine.

#include <gmock/gmock.h>

#include "gtests/replacement/transcript.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

std::string without_library_name(const Transcript& transcript) {
  return Pattern(R"((lib)?SPIRV-Tools-shared\.(so|dll))").erase_from(as_text(transcript));
}

using WindowsClient = testing::TestWithParam<std::string>;

TEST_P(WindowsClient, SeesTheSameAsOnLinux) {
  ASSERT_TRUE(is_windows());
  // Wine has no SPIRV-Tools, so the native client gets none either.
  const TempDir libraries;
  libraries.write("libSPIRV-Tools-shared.so", "no library");
  for (const char* mode : {"", "refused", "threads"}) {
    const Transcript native = run_client(CLIENT_DIR "/" + GetParam() + "-client-static", libraries.path(), mode);
    ASSERT_FALSE(native.empty());
    const Transcript windows = run_client(windows_build() + "/lib/" + GetParam() + "-client.exe", "", mode);
    const std::vector<std::string> wanted = split_lines(without_library_name(native));
    EXPECT_THAT(split_lines(without_library_name(windows)), testing::ContainerEq(wanted)) << mode;
  }
}

INSTANTIATE_TEST_SUITE_P(Interfaces, WindowsClient, testing::Values("shaderc", "glslang", "glslang_c"),
                         [](const testing::TestParamInfo<std::string>& info) { return info.param; });

}  // namespace
}  // namespace glslx::test
