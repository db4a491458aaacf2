// What our libshaderc does where upstream's is no oracle.

#include <gmock/gmock.h>
#include <shaderc/shaderc.hpp>

#include "gtests/support/spirv.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kEmptyShader = "#version 450\nvoid main() {}\n";

shaderc::SpvCompilationResult compile_with(const shaderc::CompileOptions& options,
                                           const std::string& text = kEmptyShader) {
  return shaderc::Compiler().CompileGlslToSpv(text, shaderc_compute_shader, "a.comp", options);
}

TEST(Shaderc, ForgivesWhatUpstreamAcceptsEvenIfWarningsAreErrors) {
  shaderc::CompileOptions options;
  options.SetWarningsAsErrors();
  const auto result = compile_with(options, "#version 450\nlayout(set = 0) uniform;\nvoid main() {}");
  EXPECT_EQ(result.GetCompilationStatus(), shaderc_compilation_status_success);
  EXPECT_THAT(result.GetErrorMessage(), StartsWith("a.comp:2: warning: "));
  EXPECT_EQ(validation_error({result.begin(), result.end()}), "");
}

TEST(Shaderc, MakesNoErrorOfAWarningThatUpstreamLacks) {
  shaderc::CompileOptions options;
  options.SetWarningsAsErrors();
  const auto result =
      shaderc::Compiler().CompileGlslToSpv("#version 450\nlayout(location = 0) in Ids { int id; };\nvoid main() {}",
                                           shaderc_fragment_shader, "a.frag", options);
  EXPECT_EQ(result.GetCompilationStatus(), shaderc_compilation_status_success);
  EXPECT_EQ(result.GetNumWarnings(), 1U);
}

TEST(Shaderc, ReadsTextAsWindowsSavesIt) {
  const auto clean = compile_with({});
  const auto saved = compile_with({}, "\xEF\xBB\xBF#version 450\r\nvoid main() {}");
  EXPECT_EQ(Words(saved.begin(), saved.end()), Words(clean.begin(), clean.end()));
  EXPECT_NE(clean.begin(), clean.end());
}

TEST(Shaderc, ReportsASettingThatItCannotTake) {
  const auto message_after = [](const auto& set) {
    shaderc::CompileOptions options;
    set(options);
    const auto result = compile_with(options);
    EXPECT_EQ(result.GetCompilationStatus(), shaderc_compilation_status_compilation_error);
    EXPECT_EQ(result.GetNumErrors(), 1U);
    return result.GetErrorMessage();
  };
  EXPECT_EQ(message_after([](auto& options) { options.SetForcedVersionProfile(450, shaderc_profile_es); }),
            "a.comp: error: version 450 has no 'es' profile\n");
  EXPECT_THAT(message_after([](auto& options) { options.SetForcedVersionProfile(450, shaderc_profile_compatibility); }),
              HasSubstr("compatibility"));
  EXPECT_THAT(message_after([](auto& options) { options.SetForcedVersionProfile(-3, shaderc_profile_none); }),
              HasSubstr("version"));
  EXPECT_THAT(message_after([](auto& options) { options.SetLimit(static_cast<shaderc_limit>(120), 1); }),
              HasSubstr("limit 120"));
  EXPECT_THAT(message_after([](auto& options) { options.SetTargetEnvironment(shaderc_target_env_webgpu, 0); }),
              HasSubstr("WebGPU"));
  EXPECT_THAT(message_after([](auto& options) {
                options.SetBindingBaseForStage(shaderc_glsl_infer_from_source, shaderc_uniform_kind_image, 1);
              }),
              HasSubstr("no stage"));
}

TEST(Shaderc, TakesTheTargetThatWasSetLast) {
  shaderc::CompileOptions options;
  options.SetTargetEnvironment(shaderc_target_env_webgpu, 0);
  options.SetTargetEnvironment(shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
  const auto result = compile_with(options);
  ASSERT_EQ(result.GetErrorMessage(), "");
  EXPECT_EQ(result.begin()[1], 0x010500U);
}

TEST(Shaderc, GivesTheIncludersReasonOrItsException) {
  struct Includer : shaderc::CompileOptions::IncluderInterface {
    shaderc_include_result* GetInclude(const char* path, shaderc_include_type, const char*, size_t) override {
      if (path == std::string_view("throws")) throw std::runtime_error("the disk is gone");
      return &failure;
    }
    void ReleaseInclude(shaderc_include_result*) override {}
    shaderc_include_result failure{"", 0, "no access\n", 10, nullptr};
  };
  shaderc::CompileOptions options;
  options.SetIncluder(std::make_unique<Includer>());
  EXPECT_THAT(compile_with(options, "#version 450\n#include \"a.h\"").GetErrorMessage(),
              testing::ContainsRegex("^a.comp:2: error: [^\n]*'a.h'[^\n]*: no access\n"));
  EXPECT_EQ(compile_with(options, "#version 450\n#include \"throws\"").GetErrorMessage(),
            "a.comp: error: the disk is gone\n");
}

}  // namespace
}  // namespace glslx::test
