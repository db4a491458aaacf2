// Switches a program from shaderc and glslang to the installed replacements.

#include "gtests/package/installed.h"
#include "gtests/support/paths.h"

namespace glslx::test {
namespace {

constexpr std::string_view kEngineOfUpstream = R"(
    #include <glslang/Include/glslang_c_interface.h>
    #include <glslang/Public/resource_limits_c.h>
    #include <shaderc/shaderc.h>
    #include <stdio.h>
    #include <string.h>
    int main(void) {
      const char* text = "#version 450\nvoid main() {}";
      shaderc_compiler_t compiler = shaderc_compiler_initialize();
      shaderc_compilation_result_t result =
          shaderc_compile_into_spv(compiler, text, strlen(text), shaderc_compute_shader, "a.comp", "main", NULL);
      printf("shaderc's generator is %x\n", ((const unsigned*)shaderc_result_get_bytes(result))[2]);
      shaderc_result_release(result);
      result = shaderc_compile_into_spv_assembly(compiler, text, strlen(text), shaderc_compute_shader, "a.comp", "main", NULL);
      printf("%.8s\n", shaderc_result_get_bytes(result));
      shaderc_result_release(result);
      shaderc_compiler_release(compiler);

      glslang_input_t input = {GLSLANG_SOURCE_GLSL, GLSLANG_STAGE_COMPUTE, GLSLANG_CLIENT_VULKAN, GLSLANG_TARGET_VULKAN_1_0,
                               GLSLANG_TARGET_SPV, GLSLANG_TARGET_SPV_1_0, text, .resource = glslang_default_resource()};
      glslang_initialize_process();
      glslang_shader_t* shader = glslang_shader_create(&input);
      glslang_program_t* program = glslang_program_create();
      glslang_program_add_shader(program, shader);
      if (!glslang_shader_preprocess(shader, &input) || !glslang_shader_parse(shader, &input) ||
          !glslang_program_link(program, 0)) return 1;
      glslang_program_SPIRV_generate(program, input.stage);
      printf("glslang's generator is %x\n", glslang_program_SPIRV_get_ptr(program)[2]);
      glslang_program_delete(program);
      glslang_shader_delete(shader);
      return 0;
    })";

/// Our modules name no generator.
constexpr std::string_view kOutputOfOurs = "shaderc's generator is 0\n; SPIR-V\nglslang's generator is 0\n";

TEST(Installed, ReplacesSharedLibrariesOnlyOnRequest) {
  const TempDir folder;
  folder.write("engine.c", kEngineOfUpstream);
  sh(folder, R"("$CC" $LDFLAGS engine.c -I"$TOOLS/include" -L"$TOOLS/lib" -Wl,-rpath,"$TOOLS/lib",--enable-new-dtags \
                    -lshaderc -lglslang -lglslang-default-resource-limits)");
  for (const char* tree : {"tar", "deb/usr"}) {
    EXPECT_EQ(sh(folder, R"(LD_LIBRARY_PATH=$PREFIX/$LIBDIR/glslang-ext ./a.out)", archives() / tree), kOutputOfOurs);
    EXPECT_THAT(sh(folder, R"(LD_LIBRARY_PATH=$PREFIX/$LIBDIR ./a.out)", archives() / tree),
                testing::AllOf(testing::HasSubstr("; SPIR-V"), testing::Not(testing::HasSubstr("is 0\n"))));
  }
}

TEST(Installed, ReplacesStaticLibraries) {
  const TempDir folder;
  folder.write("engine.c", kEngineOfUpstream);
  folder.write("CMakeLists.txt", R"(
      cmake_minimum_required(VERSION 3.20)
      project(engine C)
      find_package(glslang-ext 0.2 REQUIRED COMPONENTS shaderc glslang)
      add_executable(engine engine.c)
      target_link_libraries(engine PRIVATE glslang-ext::shaderc glslang-ext::glslang))");
  EXPECT_EQ(sh(folder, R"("$CMAKE" -B build "-DCMAKE_PREFIX_PATH=$PREFIX;$TOOLS" >log && "$CMAKE" --build build >log
                          LD_LIBRARY_PATH=$PREFIX/$LIBDIR/glslang-ext/spirv-tools build/engine)",
               archives() / "tar"),
            kOutputOfOurs);
}

TEST(Configuring, InstallsThePinnedGlslangIfTheSystemsCannotBeReplaced) {
  const TempDir folder;
  // It stands in for the installer, so that the test needs no network.
  folder.write("micromamba", R"(#!/bin/sh -e
      while [ "$1" != --prefix ]; do shift; done
      mkdir -p "$2/conda-meta"
      cp "$TOOLS"/conda-meta/glslang-*.json "$2/conda-meta"
      ln -s "$TOOLS/include" "$2/include")");
  const std::string log = sh(folder, R"(
      chmod +x micromamba
      mkdir -p system/include/glslang system/lib/cmake/glslang
      touch system/lib/cmake/glslang/glslang-config.cmake
      printf '#define GLSLANG_VERSION_MAJOR 16\n#define GLSLANG_VERSION_MINOR 5\n' >system/include/glslang/build_info.h
      PATH=$PWD:$PATH "$CMAKE" -S "$SOURCE" -B build -DGLSLANG_EXT_REPLACEMENTS=ON -DGLSLANG_EXT_COMMANDS=OFF \
          "-DCMAKE_PREFIX_PATH=$PWD/system;$TOOLS;$HEADERS"
      "$CMAKE" --build build --target help)");
  EXPECT_THAT(log, testing::AllOf(testing::HasSubstr("Installing glslang=="),
                                  testing::HasSubstr("glslang-ext-shared-glslang")));
}

}  // namespace
}  // namespace glslx::test
