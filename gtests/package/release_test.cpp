// What was made with or for release 0.1.0 works with this one. Nothing in release-0.1.0/ may change.
// Its source.tar.gz holds that release's examples/ and C header.

#include "gtests/package/installed.h"
#include "gtests/support/spirv.h"

namespace glslx::test {
namespace {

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
            "status 0, released 2\n"
            "magic 07230203, Vulkan 12, SPIR-V 14, dialect 1\n"
            "workgroup 8, id 9\n"
            "file a\nfile b\n"
            "FIRST = 1\nSECOND = 5\n"
            "uses 7\n"
            "status 1, released 2\n"
            "error Undeclared at a.comp:14\n"
            "did you mean 'data'?\n"
            "error ReadOfWriteOnly at a.comp:14\n");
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
                   $auto -DN=8 --device rdna3.json)"),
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
