#include <gmock/gmock.h>

#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"
#include "gtests/support/process.h"

namespace glslx::test {
namespace {

class WindowsArchive : public testing::Test {
 protected:
  /// Unpacks the .zip as "my tools", and runs a script that must succeed.
  std::string after_unpacking(const std::string& script) const {
    const std::string unpack = R"(exec 2>&1
        "$CPACK" --config "$GLSLANG_EXT_TEST_WINDOWS/CPackConfig.cmake" -B made >/dev/null
        "$CMAKE" -E tar xf made/*.zip && rm -r made && mv glslang-ext-* 'my tools'
        )";
    const ProcessResult result =
        run_process({"/bin/sh", "-ec", unpack + script},
                    {.directory = folder_.path(),
                     .environment = {{"CMAKE", kCmake}, {"CPACK", kCpack}, {"SOURCE", kSourceDir}, {"WINEPATH", ""}}});
    EXPECT_EQ(result.status, 0) << result.out;
    return result.out;
  }

  TempDir folder_;
};

TEST_F(WindowsArchive, ImportsOnlyWhatWindowsHas) {
  after_unpacking("");
  std::vector<std::string> names;
  for (const std::filesystem::path& file : std::filesystem::recursive_directory_iterator(folder_.path())) {
    if (file.extension() != ".exe" && file.extension() != ".dll") continue;
    names.push_back(file.filename());
    EXPECT_THAT(Pattern(R"(DLL Name: (\S+))").captures(run_process({kObjdump, "--private-headers", file}).out),
                testing::UnorderedElementsAre("KERNEL32.dll", "msvcrt.dll"))
        << file;
  }
  EXPECT_THAT(names, testing::IsSupersetOf({"libglslang-ext.dll", "glslang-ext.exe", "glslang-ext-glslc.exe",
                                            "spirv-matrix.exe", "glslang.exe", "glslangValidator.exe", "glslc.exe",
                                            "shaderc_shared.dll", "glslang.dll", "glslang-default-resource-limits.dll",
                                            "SPIRV.dll"}));
}

TEST_F(WindowsArchive, ServesItsCommandsAndACProgram) {
  EXPECT_THAT(after_unpacking(R"(cp "$SOURCE/examples/gemm.comp" .
      "$WINE" 'my tools/bin/glslang-ext.exe' -V --no-fallback gemm.comp -o one.spv
      "$WINE" 'my tools/bin/glslang-ext-glslc.exe' --no-fallback --matrix-dialect=emulate --subgroup-size=8 gemm.comp
      "$WINE" 'my tools/bin/spirv-matrix.exe' verify one.spv
      "$CMAKE" -S "$SOURCE/examples/c" -B build --toolchain "$SOURCE/cmake/toolchains/mingw.cmake" \
          "-DCMAKE_PREFIX_PATH=$PWD/my tools"
      "$CMAKE" --build build
      WINEPATH="Z:$PWD/my tools/bin" "$WINE" build/c-example.exe)"),
              testing::HasSubstr("workgroups of 32\r\nconstant 7 is ROWS\r\nmatrix of 16x8\r\n"));
}

}  // namespace
}  // namespace glslx::test
