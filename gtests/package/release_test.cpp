// What was made with or for release 0.1.0 works with this one. Nothing in release-0.1.0/ may change.
// Its source.tar.gz holds that release's examples/ and C header.

#include "gtests/package/installed.h"
#include "gtests/support/paths.h"
#include "gtests/support/spirv.h"

namespace glslx::test {
namespace {

constexpr const char* kClientOutput =
    "status 0, released 2\n"
    "magic 07230203, Vulkan 12, SPIR-V 14, dialect 1\n"
    "workgroup 8, id 9\n"
    "file a\nfile b\n"
    "FIRST = 1\nSECOND = 5\n"
    "uses 7\n"
    "status 1, released 2\n"
    "error Undeclared at a.comp:14\n"
    "did you mean 'data'?\n"
    "error ReadOfWriteOnly at a.comp:14\n";

class FirstRelease : public testing::Test {
 protected:
  /// Runs a script in a folder that holds the release's files.
  std::string run(const std::string& script) const {
    return sh(folder_,
              R"(cp "$SOURCE"/gtests/package/release-0.1.0/* .
                          tar -xzf source.tar.gz
                          PATH=$PREFIX/libexec/glslang-ext/bin:$PATH
                          )" +
                  script,
              archives() / "tar");
  }

  TempDir folder_;
};

TEST_F(FirstRelease, ItsExamplesBuildAndPass) {
  // The release's own CMakeLists.txt for gemm.cpp is a part of its whole project.
  folder_.write("CMakeLists.txt", R"(
      cmake_minimum_required(VERSION 3.25)
      project(examples C CXX)
      find_package(glslang-ext 0.1 REQUIRED)
      add_subdirectory(examples/c)
      add_subdirectory(examples/engine)
      add_executable(gemm examples/gemm.cpp)
      target_link_libraries(gemm PRIVATE glslang-ext::glslang-ext vulkan-runner))");
  const std::string output = run(R"("$CMAKE" -S . -B build "-DCMAKE_PREFIX_PATH=$PREFIX;$TOOLS"
      "$CMAKE" --build build -j2
      build/examples/c/c-example
      build/examples/engine/engine examples/engine/shaders "$LAVAPIPE"
      glslangValidator -V --target-env vulkan1.3 --no-fallback examples/gemm.comp -o gemm.spv
      build/gemm gemm.spv "$LAVAPIPE")");
  expect_engine_passes(output);
  EXPECT_THAT(output, testing::HasSubstr("workgroups of 32\nconstant 7 is ROWS\nmatrix of 16x8\n"));
}

TEST_F(FirstRelease, AProgramCompiledWithItsCHeaderRuns) {
  EXPECT_EQ(run(R"(export PKG_CONFIG_PATH=$PREFIX/$LIBDIR/pkgconfig LD_LIBRARY_PATH=$PREFIX/$LIBDIR
                   "$CC" $LDFLAGS -std=c99 -Iapi/include client.c $(pkg-config --libs glslang-ext)
                   ./a.out)"),
            kClientOutput);
}

/// Programs that ask the loader for libglslang-ext.so.0.1, and an installed shared library of this release.
class FirstReleaseBinaries : public FirstRelease {
 protected:
  /// Links `program` against a library that has the old name and the functions of `stub`, then removes that library.
  std::string link_and_run(const std::string& compiler, const std::string& stub, const std::string& program) const {
    // The objects are those of the build that is already there. Only its install rules are new.
    sh(fetched_engine(), R"([ ! -e installed ] || exit 0
        "$CMAKE" build -DGLSLANG_EXT_INSTALL=ON -DGLSLANG_EXT_COMMANDS=OFF && "$CMAKE" --build build -j2
        "$CMAKE" --install build --prefix installed)");
    return run("mkdir old\n" + compiler + " -shared -fPIC -Wl,-soname,libglslang-ext.so.0.1 -o old/libglslang-ext.so " +
               stub + "\n" + compiler + " " + program + R"( -Lold -lglslang-ext && rm -r old
               objdump -p a.out | grep -q 'NEEDED *libglslang-ext.so.0.1$'
               LD_LIBRARY_PATH=')" +
               (fetched_engine() / "installed" / kLibraryFolder).string() + R"(' ./a.out || echo failed)");
  }
};

TEST_F(FirstReleaseBinaries, InCStillLoadAndRun) {
  folder_.write("stub.c", R"(void glslang_ext_compile(void) {} void glslang_ext_preprocess(void) {}
                             void glslang_ext_release(void) {} void glslang_ext_version(void) {})");
  EXPECT_EQ(link_and_run("cc", "stub.c", "-std=c99 -Iapi/include client.c"), kClientOutput);
}

TEST_F(FirstReleaseBinaries, InCxxAreRefusedSinceTheStructuresHaveGrown) {
  const std::string function = R"(#include <string_view>
                                  namespace glslang_ext { std::string_view version())";
  folder_.write("stub.cpp", function + " { return {}; } }");
  folder_.write("old.cpp", function + "; } int main() { return glslang_ext::version().empty(); }");
  EXPECT_THAT(link_and_run(R"("$CXX" -std=c++17)", "stub.cpp", "old.cpp"),
              testing::EndsWith("undefined symbol: _ZN11glslang_ext7versionEv\nfailed\n"));
  const std::string exports = sh(fetched_engine(), R"(nm -D --defined-only installed/$LIBDIR/libglslang-ext.so.0.1)");
  EXPECT_THAT(split_lines(exports), testing::Each(testing::HasSubstr(" T glslang_ext_")));
  EXPECT_THAT(sh(fetched_engine(), R"(objdump -p installed/$LIBDIR/libglslang-ext.so)"),
              testing::ContainsRegex("SONAME +libglslang-ext.so.0.2\n"));
}

TEST_F(FirstRelease, ItsDeviceFilesOpenWhole) {
  folder_.write("a.comp", R"(#version 450
      #extension GL_KHR_cooperative_matrix : require
      #extension GL_KHR_memory_scope_semantics : require
      #extension GL_EXT_shader_explicit_arithmetic_types : require
      #define Tile(T, use) coopmat<T, gl_ScopeSubgroup, N, N, gl_MatrixUse##use>
      layout(binding = 0) buffer Data { int data[]; };
      void main() {
        coopMatStore(coopMatMulAdd(Tile(int8_t, A)(1), Tile(int8_t, B)(1), Tile(int, Accumulator)(0)), data, 0, N, 0);
      })");
  EXPECT_EQ(run(R"(auto="glslc --matrix-dialect=auto a.comp"
                   $auto -DN=8 --device lavapipe.json
                   $auto -DN=16 --device rdna3.json
                   $auto -DN=8 --device rdna3.json 2>&1 | head -n 1)"),
            "glslc: a.comp: chose --matrix-dialect=khr\n"
            "glslc: a.comp: chose --matrix-dialect=khr\n"
            "glslc: a.comp: chose --matrix-dialect=emulate\n");
}

TEST_F(FirstRelease, ItsJobListsOpenWhole) {
  folder_.write("value.comp", "#version 450\nlayout(binding = 0) buffer B { int n; };\nvoid main() { n = VALUE; }\n");
  EXPECT_EQ(run("glslc --no-fallback --batch jobs.txt"), "");
  int value = 100;
  for (const char* name : {"plain.spv", "single quotes.spv", R"(double "quotes" $ \a.spv)", R"(back slash\)",
                           "in#word.spv", "$unexpanded*.spv"}) {
    EXPECT_THAT(disassemble(to_words(read_file(folder_ / name))),
                testing::HasSubstr("%int_" + std::to_string(++value)));
  }
}

}  // namespace
}  // namespace glslx::test
