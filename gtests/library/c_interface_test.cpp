#include <gmock/gmock.h>

#include "gtests/library/c_calls.h"
#include "gtests/support/compile.h"

namespace glslx::test {
namespace {

TEST(CInterface, CanBePermissiveAndFollowTheStagePragma) {
  constexpr const char* kSource = R"(#version 460
#pragma shader_stage(compute)
layout(binding = 0) writeonly buffer Out { int result; };
void main() { result = abs(result); })";
  glslang_ext_options options = default_c_options();
  options.stage = GLSLANG_EXT_STAGE_VERTEX;
  options.stage_from_pragma = true;
  EXPECT_EQ(compile_in_c(kSource, &options)->status, GLSLANG_EXT_ERROR);
  options.permissive = true;
  const CResult result = compile_in_c(kSource, &options);
  EXPECT_EQ(result->status, GLSLANG_EXT_SUCCESS);
  EXPECT_EQ(result->stage, GLSLANG_EXT_STAGE_COMPUTE);
  ASSERT_EQ(result->diagnostic_count, 1U);
  EXPECT_FALSE(result->diagnostics[0].is_error);
  EXPECT_STREQ(result->diagnostics[0].name, "ReadOfWriteOnly");
}

TEST(CInterface, GivesTheWordsAndTheReflection) {
  constexpr const char* kSource = R"(#version 460
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 64) in;
layout(constant_id = 5) const uint ROWS = 8;
void main() { coopmat<float, gl_ScopeSubgroup, ROWS, 4, gl_MatrixUseAccumulator> m; })";
  const CResult result = compile_in_c(kSource, nullptr);
  ASSERT_EQ(result->status, GLSLANG_EXT_SUCCESS) << result->messages;
  EXPECT_EQ(Words(result->words, result->words + result->word_count), compile_valid(kSource, {}));
  EXPECT_EQ(result->vulkan, 11U);
  EXPECT_EQ(result->spirv, 13U);
  EXPECT_EQ(result->workgroup_size[0].value, 64U);
  ASSERT_EQ(result->specialization_constant_count, 1U);
  EXPECT_THAT(result->specialization_constants[0],
              testing::FieldsAre(testing::StrEq("ROWS"), 5, GLSLANG_EXT_UINT32, 8));
  ASSERT_EQ(result->matrix_count, 1U);
  EXPECT_EQ(result->matrices[0].component, GLSLANG_EXT_FLOAT32);
  EXPECT_THAT(result->matrices[0].rows, testing::FieldsAre(8, true, true, 5));
  EXPECT_EQ(result->matrices[0].use.value, 2U);
}

TEST(CInterface, ReadsIncludesAndMacrosAndGivesDiagnostics) {
  int releases = 0;
  const glslang_ext_macro macro{"NAME", "twice"};
  glslang_ext_options options = default_c_options();
  options.macros = &macro;
  options.macro_count = 1;
  options.include_without_extension = true;
  options.user_data = &releases;
  options.include = [](void*, const char* path, const char*, bool, glslang_ext_source* file) {
    *file = {"lib/a.h", "int NAME; and more", 9};
    return std::string_view(path) == "a.h";
  };
  options.release_include = [](void* count, const glslang_ext_source*) { ++*static_cast<int*>(count); };

  constexpr const char* kSource = "#version 450\n#include \"a.h\"\nint twice;\nvoid main() {}";
  const CResult result = compile_in_c(kSource, &options);
  EXPECT_EQ(result->status, GLSLANG_EXT_ERROR);
  EXPECT_EQ(releases, 1);
  ASSERT_EQ(result->included_file_count, 1U);
  EXPECT_STREQ(result->included_files[0], "lib/a.h");
  ASSERT_EQ(result->diagnostic_count, 1U);
  EXPECT_STREQ(result->diagnostics[0].name, "Redefinition");
  ASSERT_EQ(result->diagnostics[0].note_count, 1U);
  EXPECT_STREQ(result->diagnostics[0].notes[0].location.file, "lib/a.h");
  EXPECT_THAT(result->messages, testing::StartsWith("test.comp:3: error: "));
  EXPECT_THAT(compile_in_c(kSource, &options, glslang_ext_preprocess)->text,
              testing::ContainsRegex("twice;\n.*\nint twice"));
}

TEST(CInterface, FallsBackOnlyWhenAsked) {
  glslang_ext_options options = default_c_options();
  options.is_opengl = true;
  EXPECT_EQ(compile_in_c("#version 460\nvoid main() {}", &options)->status, GLSLANG_EXT_UNSUPPORTED);
  options.fallback = glslang_ext_upstream();
  const CResult result = compile_in_c("#version 460\nvoid main() {}", &options);
  EXPECT_EQ(result->status, GLSLANG_EXT_SUCCESS);
  EXPECT_TRUE(result->is_from_upstream);
}

TEST(CInterface, HasTheOptionsOfTheStagesThatDraw) {
  glslang_ext_options options = default_c_options();
  options.vulkan = 13;
  options.glsl_version = 450;
  options.auto_locate = options.invert_y = options.nan_clamp = options.discard_is_terminate = true;
  const auto assembly = [&](uint32_t stage, const char* text) {
    options.stage = stage;
    const CResult result = compile_in_c(text, &options);
    EXPECT_STREQ(result->messages, "");
    return disassemble(Words(result->words, result->words + result->word_count));
  };
  EXPECT_THAT(assembly(GLSLANG_EXT_STAGE_VERTEX, "in vec4 a, b; void main() { gl_Position = max(a, b); }"),
              testing::AllOf(testing::HasSubstr("%b Location 1"), testing::HasSubstr(" NMax "),
                             testing::HasSubstr("OpFNegate")));
  EXPECT_THAT(assembly(GLSLANG_EXT_STAGE_FRAGMENT, "void main() { discard; }"),
              testing::HasSubstr("OpTerminateInvocation"));
}

TEST(CInterface, LinksUnits) {
  const glslang_ext_source vertex{"a.vert", "#version 450\nvoid main() {}", 0};
  const glslang_ext_source fragment{
      "a.frag", "#version 450\nlayout(location = 0) in float x;\nvoid main() { gl_FragDepth = x; }", 0};
  const glslang_ext_unit units[] = {{GLSLANG_EXT_STAGE_FRAGMENT, &fragment, 1}, {GLSLANG_EXT_STAGE_VERTEX, &vertex, 1}};
  const glslang_ext_result* results[2] = {};
  ASSERT_EQ(glslang_ext_link(units, 2, nullptr, results), 2U);
  const CResult first(results[0], glslang_ext_release);
  const CResult second(results[1], glslang_ext_release);
  EXPECT_EQ(first->stage, GLSLANG_EXT_STAGE_VERTEX);
  EXPECT_EQ(first->status, GLSLANG_EXT_SUCCESS);
  ASSERT_EQ(second->diagnostic_count, 1U);
  EXPECT_STREQ(second->diagnostics[0].name, "InputWithoutOutput");
}

TEST(CInterface, NamesABadArgumentOfLink) {
  const auto messages = [](const glslang_ext_unit* units) {
    const glslang_ext_result* result = nullptr;
    return glslang_ext_link(units, 1, nullptr, &result) == 1 ? CResult(result, glslang_ext_release)->messages
                                                             : std::string();
  };
  const glslang_ext_source source{"a.vert", "#version 450\nvoid main() {}", 0};
  const glslang_ext_unit of_no_stage{99, &source, 1};
  const glslang_ext_unit without_sources{GLSLANG_EXT_STAGE_VERTEX, nullptr, 1};
  EXPECT_THAT(messages(&of_no_stage), testing::HasSubstr("'stage'"));
  EXPECT_THAT(messages(&without_sources), testing::HasSubstr("'sources'"));
  EXPECT_THAT(messages(nullptr), testing::HasSubstr("'units'"));

  const glslang_ext_unit good{GLSLANG_EXT_STAGE_VERTEX, &source, 1};
  const glslang_ext_result* result = nullptr;
  EXPECT_EQ(glslang_ext_link(&good, 0, nullptr, &result), 0U);
  EXPECT_EQ(glslang_ext_link(&good, 1, nullptr, nullptr), 0U);
}

TEST(CInterface, NamesAnOptionThatIsOutOfRange) {
  glslang_ext_options options = default_c_options();
  options.vulkan = 3;
  EXPECT_THAT(compile_in_c("", &options)->messages, testing::HasSubstr("'vulkan'"));
  options = {};
  EXPECT_THAT(compile_in_c("", &options)->messages, testing::HasSubstr("'size'"));
}

}  // namespace
}  // namespace glslx::test
