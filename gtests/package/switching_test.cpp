// Switches builds that were written for upstream, in the ways that docs/building.md gives.

#include "gtests/package/installed.h"
#include "gtests/support/spirv.h"

namespace glslx::test {
namespace {

constexpr const char* kEmptyShader = "#version 460\nvoid main() {}\n";

/// Upstream signs its modules, and glslang-ext has no generator id.
void expect_our_module(const std::filesystem::path& file) {
  const Words words = to_words(read_file(file));
  EXPECT_EQ(validation_error(words), "") << file;
  EXPECT_EQ(words.at(2), 0U) << file;
}

TEST(Switching, MesonFindsTheCommandsAndTheirVersions) {
  const TempDir folder;
  folder.write("project/a.comp", kEmptyShader);
  folder.write("project/a.frag", kEmptyShader);
  folder.write("project/a.frag.hlsl", "float4 main() : SV_Target { return 1; }");
  folder.write("project/meson_options.txt", "option('upstream', type: 'string')\n");
  folder.write("project/meson.build", R"(project('user')
      glslang = find_program('glslang', 'glslangValidator', version: '>= 11')
      upstream = find_program(get_option('upstream'))
      assert(glslang.version() == upstream.version(), 'the number that find_program takes')
      glslc = find_program('glslc', version: '>= 2023.1')
      text = run_command(glslang, '--version', check: true).stdout()
      assert(text.split(':')[2].version_compare('>= 12.2'), 'the field that Mesa takes')
      assert(text.split('\n')[0].split(':')[-1].version_compare('>= 11.0.0'), 'the field that wlroots takes')
      foreach stage : ['comp', 'frag', 'frag.hlsl']
        custom_target(input: 'a.' + stage, output: stage + '.spv', build_by_default: true,
                      command: [glslang, '-V', '@INPUT@', '-o', '@OUTPUT@'])
      endforeach
      custom_target(input: 'a.comp', output: 'glslc.spv', build_by_default: true,
                    command: [glslc, '@INPUT@', '-o', '@OUTPUT@'])
      )");
  sh(folder, R"(PATH=$PREFIX/libexec/glslang-ext/bin:$PATH:$TOOLS/bin
                meson setup build project "-Dupstream=$TOOLS/bin/glslang"
                meson compile -C build)",
     archives() / "tar");
  expect_our_module(folder / "build/comp.spv");
  expect_our_module(folder / "build/glslc.spv");
  expect_our_module(folder / "build/frag.spv");
  EXPECT_THAT(disassemble(to_words(read_file(folder / "build/frag.hlsl.spv"))), testing::HasSubstr("OpSource HLSL"));
}

TEST(Switching, FindVulkanTakesTheCommandsFromItsVariables) {
  const TempDir folder;
  folder.write("project/a.comp", kEmptyShader);
  folder.write("project/CMakeLists.txt", R"(
      cmake_minimum_required(VERSION 3.24)
      project(user C)
      find_package(Vulkan REQUIRED COMPONENTS glslc glslangValidator)
      add_custom_target(shaders ALL
                        COMMAND Vulkan::glslc "${PROJECT_SOURCE_DIR}/a.comp" -o glslc.spv
                        COMMAND Vulkan::glslangValidator -V "${PROJECT_SOURCE_DIR}/a.comp" -o glslang.spv))");
  sh(folder, R"(bin=$PREFIX/libexec/glslang-ext/bin
                VULKAN_SDK=$TOOLS "$CMAKE" -S project -B build "-DVulkan_GLSLC_EXECUTABLE=$bin/glslc" \
                    "-DVulkan_GLSLANG_VALIDATOR_EXECUTABLE=$bin/glslangValidator"
                "$CMAKE" --build build)",
     archives() / "tar");
  expect_our_module(folder / "build/glslc.spv");
  expect_our_module(folder / "build/glslang.spv");
}

}  // namespace
}  // namespace glslx::test
