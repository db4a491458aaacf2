// The shared libraries as files: their names, symbols and needs.

#include <gmock/gmock.h>

#include <set>

#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"
#include "gtests/support/process.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;

std::string own_file(const std::string& name) { return std::string(kBuildDir) + "/lib/" + name; }

std::set<std::string> exported_functions(const std::string& file) {
  const std::vector<std::string> names =
      Pattern(R"(^[0-9a-f]+ g +DF \.text\s+[0-9a-f]+\s+(?:Base\s+)?(.+)$)")
          .captures(run_process({kObjdump, "--dynamic-syms", "--demangle", file}).out);
  return {names.begin(), names.end()};
}

using LibraryFile = testing::TestWithParam<std::string>;

TEST_P(LibraryFile, ExportsWhatUpstreamsHeadersDeclare) {
  // These take the nodes of upstream's tree, or are in no installed header.
  const Pattern internal("^glslang::(TIntermediate::|TReflection::|TPoolAllocator::|GetThreadPool|TVarEntryInfo::)");
  const std::set<std::string> ours = exported_functions(own_file(GetParam()));
  std::set<std::string> wanted = exported_functions(std::string(kToolsPrefix) + "/lib/" + GetParam());
  std::erase_if(wanted, [&](const std::string& name) { return internal.found_in(name); });
  EXPECT_EQ(wanted.empty(), GetParam() == "libSPIRV.so.16");
  EXPECT_EQ(ours, wanted);
  if (GetParam() == "libshaderc.so.1") {
    EXPECT_EQ(ours.size(), 45U);
  }
}

TEST_P(LibraryFile, HasUpstreamsNameAndNeedsOnlyTheRuntime) {
  const std::string headers = run_process({kObjdump, "--private-headers", own_file(GetParam())}).out;
  EXPECT_EQ(Pattern(R"(SONAME +(\S+))").capture(headers), GetParam());
  EXPECT_THAT(Pattern(R"(NEEDED +(\S+))").captures(headers),
              testing::Each(testing::ContainsRegex(R"(^(lib(stdc\+\+|m|gcc_s|c|dl|pthread)\.so|ld-linux))")));
  // Preloaded, it would choose the program's C++ runtime.
  EXPECT_THAT(headers, testing::Not(testing::ContainsRegex("R(UN)?PATH")));
}

TEST_P(LibraryFile, IsSmall) {
  if (!kIsOptimised) GTEST_SKIP() << "the promise is for an optimised build";
  const TempDir folder;
  ASSERT_EQ(run_process({"/usr/bin/env", "strip", "-o", folder / "stripped", own_file(GetParam())}).status, 0);
  EXPECT_LT(std::filesystem::file_size(folder / "stripped"), 2'500'000U);
}

INSTANTIATE_TEST_SUITE_P(Shared, LibraryFile,
                         testing::Values("libshaderc.so.1", "libglslang.so.16", "libSPIRV.so.16",
                                         "libglslang-default-resource-limits.so.16"),
                         [](const testing::TestParamInfo<std::string>& info) {
                           return Pattern(R"(\W)").erase_from(info.param);
                         });

TEST(LoneLibrary, CompilesAndSaysThatAssemblyNeedsSpirvTools) {
  const TempDir folder;
  std::filesystem::copy_file(own_file("libshaderc.so.1"), folder / "libshaderc.so.1");
  // This hides a copy that the system may have.
  folder.write("libSPIRV-Tools-shared.so", "no library");
  const ProcessResult result =
      run_process({CLIENT_DIR "/shaderc-client"}, {.environment = {{"LD_LIBRARY_PATH", folder.path()}}});
  EXPECT_THAT(result.out, HasSubstr("no options\tstatus\t0\n"));
  EXPECT_THAT(result.out,
              HasSubstr("assembly\tlog\ta.glsl: error: this needs SPIRV-Tools, and libSPIRV-Tools-shared.so"));
}

}  // namespace
}  // namespace glslx::test
