#include "gtests/package/installed.h"

#include "gtests/support/paths.h"
#include "gtests/support/process.h"

namespace glslx::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A C program too needs the C++ half of the sanitizers' runtime, if the library has them.
std::string sanitizer_link_flags() {
  return kSanitizers.empty() ? "" : std::string(kSanitizers) + " -fsanitize-link-c++-runtime -lstdc++";
}

}  // namespace

std::string sh(const TempDir& folder, const std::string& script, const std::filesystem::path& prefix) {
  const ProcessResult result = run_process({"/bin/sh", "-ec", "exec 2>&1\n" + script},
                                           {.directory = folder.path(),
                                            .environment = {{"SOURCE", kSourceDir},
                                                            {"BUILD", kBuildDir},
                                                            {"CMAKE", kCmake},
                                                            {"CPACK", kCpack},
                                                            {"CXX", kCompiler},
                                                            {"CC", kSanitizers.empty() ? "cc" : "clang"},
                                                            {"LDFLAGS", sanitizer_link_flags()},
                                                            {"TOOLS", kToolsPrefix},
                                                            {"HEADERS", kHeadersPrefix},
                                                            {"LAVAPIPE", kLavapipeManifest},
                                                            {"LIBDIR", kLibraryFolder},
                                                            {"PREFIX", prefix}}});
  EXPECT_EQ(result.status, 0) << script << "\n" << result.out;
  return result.out;
}

const TempDir& archives() {
  static const TempDir folder;
  if (!std::filesystem::exists(folder / "tar")) {
    sh(folder, R"("$CPACK" --config "$BUILD/CPackConfig.cmake" -B made
                  mkdir tar && tar -xzf made/*.tar.gz -C tar --strip-components=1
                  dpkg-deb --extract made/*.deb deb
                  rm -r made)");
  }
  return folder;
}

const TempDir& fetched_engine() {
  static const TempDir folder;
  if (!std::filesystem::exists(folder / "origin")) {
    sh(folder, R"(git init -q -b main origin
        (cd "$SOURCE" && tar -c --exclude=./.git --exclude='./build*' --exclude=./Test .) | tar -x -C origin
        git -C origin add .
        git -C origin -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm Source
        "$CMAKE" -S "$SOURCE/examples/engine" -B build "-DENGINE_COMPILER_URL=file://$PWD/origin" -DBUILD_SHARED_LIBS=ON \
            "-DCMAKE_PREFIX_PATH=$TOOLS;$HEADERS" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DGLSLANG_EXT_UPSTREAM=ON
        "$CMAKE" --build build -j2)");
  }
  return folder;
}

void expect_engine_passes(const std::string& output) {
  EXPECT_THAT(output, AllOf(HasSubstr("PASS: layer.comp with BIAS=10, compiled by glslang-ext\n"),
                            HasSubstr("PASS: layer.comp with BIAS=-3, compiled by glslang-ext, emulated"),
                            HasSubstr("PASS: tint.frag with BIAS=0, compiled by glslang-ext"), Not(HasSubstr("FAIL"))));
}

}  // namespace glslx::test
