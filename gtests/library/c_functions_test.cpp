#include <gmock/gmock.h>

#include "glslang_ext/batch_c.h"
#include "glslang_ext/matrix.h"
#include "glslang_ext/matrix_c.h"
#include "glslang_ext/reflect_c.h"
#include "gtests/library/c_calls.h"
#include "gtests/support/compile.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/shader_file.h"

namespace glslx::test {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;
using testing::StrEq;

using CReflection = std::unique_ptr<const glslang_ext_reflection, decltype(&glslang_ext_release_reflection)>;

CReflection reflect_in_c(const Words& words, const glslang_ext_reflect_options* options = nullptr) {
  return {glslang_ext_reflect(words.data(), words.size(), options), glslang_ext_release_reflection};
}

TEST(CReflection, GivesDescriptorsBlocksAndStageVariables) {
  glslang_ext::Options options = vulkan13();
  options.stage = glslang_ext::Stage::Fragment;
  const CReflection found = reflect_in_c(compile_valid(R"(#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node { Node next; };
layout(set = 1, binding = 2, row_major) uniform Scene { Node first; mat3x2 turns[4]; } scene;
layout(binding = 5, r32ui) writeonly uniform uimage2DArray images[3];
layout(push_constant) uniform Draw { layout(offset = 8) float depth; } draw;
layout(location = 3) in Data { layout(component = 1, location = 3) flat ivec3 cell; } data;
void main() { imageStore(images[1], data.cell, uvec4(scene.turns[0][0].x)); gl_FragDepth = draw.depth; })",
                                                       options));
  ASSERT_EQ(found->status, GLSLANG_EXT_SUCCESS) << found->error;
  EXPECT_THAT(*found->entry_point, FieldsAre(StrEq("main"), FieldsAre(true, GLSLANG_EXT_STAGE_FRAGMENT), 0x10));
  EXPECT_EQ(found->entry_point_count, 1U);
  ASSERT_EQ(found->descriptor_count, 2U);

  const glslang_ext_descriptor& images = *found->descriptors[0];
  EXPECT_THAT(images, FieldsAre(StrEq("images"), 0, 5, 3, FieldsAre(3, false, false, 0), false, false, testing::_,
                                images.type->element, FieldsAre(false, 0), FieldsAre(false, true),
                                FieldsAre(false, true), true, testing::_, 0));
  const glslang_ext_type& image = *images.element;
  EXPECT_THAT(std::tie(image.kind, image.scalar, image.dimension, image.is_arrayed, image.is_storage, image.format,
                       image.element),
              FieldsAre(GLSLANG_EXT_KIND_IMAGE, GLSLANG_EXT_UINT32, GLSLANG_EXT_DIM_2D, true, true, 98, nullptr));

  const glslang_ext_descriptor& scene = *found->descriptors[1];
  EXPECT_THAT(std::vector(scene.used_members, scene.used_members + scene.used_member_count), testing::ElementsAre(1));
  ASSERT_EQ(scene.type->member_count, 2U);
  const glslang_ext_member& turns = *scene.type->members[1];
  EXPECT_THAT(turns, FieldsAre(StrEq("turns"), testing::_, 16, 128, 16, true, FieldsAre(true, true)));
  EXPECT_THAT(std::tie(turns.type->length.value, turns.type->array_stride, turns.type->element->columns,
                       turns.type->element->rows),
              FieldsAre(4, 32, 3, 2));
  const glslang_ext_type* reference = scene.type->members[0]->type;
  EXPECT_STREQ(reference->element->name, "Node");
  EXPECT_EQ(reference->element->members[0]->type, reference);

  ASSERT_EQ(found->push_constant_count, 1U);
  EXPECT_THAT(*found->push_constants[0], FieldsAre(StrEq("draw"), testing::_, 8, 4, 0, 0, true, testing::_, 1));
  ASSERT_EQ(found->input_count, 1U);
  EXPECT_THAT(*found->inputs[0], FieldsAre(StrEq("cell"), testing::NotNull(), testing::NotNull(), StrEq(""),
                                           FieldsAre(true, 3), 1, 1, 0, 105, false, true, false, false, true));
  ASSERT_EQ(found->output_count, 1U);
  EXPECT_STREQ(found->outputs[0]->built_in, "FragDepth");

  ASSERT_GT(found->requirement_count, 1U);
  const glslang_ext_requirement& last = *found->requirements[found->requirement_count - 1];
  ASSERT_EQ(last.alternative_count, 1U);
  EXPECT_THAT(*last.alternatives[0], FieldsAre(10, StrEq(""), StrEq("VkPhysicalDeviceFeatures"),
                                               StrEq("fragmentStoresAndAtomics"), StrEq("")));
}

TEST(CReflection, TakesOptionsAndNamesFaults) {
  const Words words = compile_valid(R"(#version 460
layout(local_size_x_id = 2) in;
shared int s[gl_WorkGroupSize.x];
void main() { s[0] = 1; })");
  const glslang_ext_specialization width{2, 48};
  glslang_ext_reflect_options options{sizeof options, "main", {true, GLSLANG_EXT_STAGE_COMPUTE}, &width, 1};
  const CReflection found = reflect_in_c(words, &options);
  EXPECT_THAT(found->workgroup_size[0], FieldsAre(48, true, true, 2));
  EXPECT_EQ(found->shared_memory.value, 192U);
  EXPECT_EQ(found->specialization_constant_count, 1U);

  options.entry_point = "other";
  EXPECT_THAT(reflect_in_c(words, &options)->error, HasSubstr("no entry point 'other'"));
  options.stage.value = 99;
  EXPECT_THAT(reflect_in_c(words, &options)->error, HasSubstr("'stage'"));
  options.size = 0;
  EXPECT_THAT(reflect_in_c(words, &options)->error, HasSubstr("'size'"));
  const CReflection refused = reflect_in_c({1, 2, 3});
  EXPECT_EQ(refused->status, GLSLANG_EXT_ERROR);
  EXPECT_THAT(refused->error, HasSubstr("not SPIR-V"));
  EXPECT_STREQ(refused->entry_point->name, "");
  EXPECT_THAT(CReflection(glslang_ext_reflect(nullptr, 5, nullptr), glslang_ext_release_reflection)->error,
              HasSubstr("'words'"));
}

TEST(CBatch, SharesFilesAndForgetsThem) {
  struct Disk {
    const char* text = "#define WIDTH 4";
    int reads = 0;
    int releases = 0;
  } disk;
  const auto read = [](void* data, const glslang_ext_include_request*, glslang_ext_source* file) {
    file->text = static_cast<Disk*>(data)->text;
    ++static_cast<Disk*>(data)->reads;
    return true;
  };
  const std::unique_ptr<glslang_ext_batch, decltype(&glslang_ext_release_batch)> batch(
      glslang_ext_create_batch(
          read, [](void* data, const glslang_ext_source*) { ++static_cast<Disk*>(data)->releases; }, &disk),
      glslang_ext_release_batch);
  const glslang_ext_source source{"a",
                                  "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include \"b\"\n"
                                  "layout(local_size_x = WIDTH) in;\nvoid main() {}",
                                  0};
  const glslang_ext_batch_job jobs[] = {{&source, 1, nullptr}, {nullptr, 1, nullptr}, {&source, 1, nullptr}};
  const glslang_ext_result* results[3] = {};
  ASSERT_TRUE(glslang_ext_batch_compile(batch.get(), jobs, 3, 2, results));
  EXPECT_EQ(owned(results[0])->workgroup_size[0].value, 4U);
  EXPECT_THAT(owned(results[1])->messages, HasSubstr("'sources'"));
  EXPECT_EQ(owned(results[2])->workgroup_size[0].value, 4U);

  const auto width = [&] {
    return owned(glslang_ext_batch_compile_one(batch.get(), &source, 1, nullptr))->workgroup_size[0].value;
  };
  disk.text = "#define WIDTH 8";
  EXPECT_EQ(width(), 4U);
  EXPECT_TRUE(glslang_ext_batch_forget(batch.get(), "b"));
  EXPECT_EQ(width(), 8U);
  disk.text = "#define WIDTH 16";
  EXPECT_TRUE(glslang_ext_batch_forget(batch.get(), nullptr));
  EXPECT_EQ(width(), 16U);
  EXPECT_THAT(disk, FieldsAre(testing::_, 3, 3));

  EXPECT_FALSE(glslang_ext_batch_compile(batch.get(), nullptr, 1, 0, results));
  EXPECT_FALSE(glslang_ext_batch_forget(nullptr, "b"));
  EXPECT_THAT(owned(glslang_ext_batch_compile_one(nullptr, &source, 1, nullptr))->messages, HasSubstr("'batch'"));
}

TEST(CMatrices, AreVerifiedForASpecializationAndConverted) {
  const Words words = compile_valid(R"(#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 8) in;
layout(constant_id = 1) const uint N = 8;
layout(binding = 0) buffer B { float data[]; };
void main() { coopMatStore(coopmat<float, gl_ScopeSubgroup, N, N, gl_MatrixUseAccumulator>(1), data, 0, N, 0); })");
  const glslang_ext_device_matrix tile{GLSLANG_EXT_LIST_KHR, 16, 16, 16, 1, 1, 1, 1, 3, false, 0};
  glslang_ext_device device{};
  device.subgroup_size = 8;
  device.matrices = &tile;
  device.matrix_count = 1;
  glslang_ext_specialization size{1, 16};
  glslang_ext_options options = default_c_options();
  options.device = &device;
  options.specializations = &size;
  options.specialization_count = 1;
  EXPECT_STREQ(owned(glslang_ext_verify_matrices(words.data(), words.size(), &options))->messages, "");
  size.bits = 12;
  EXPECT_EQ(owned(glslang_ext_verify_matrices(words.data(), words.size(), &options))->status, GLSLANG_EXT_ERROR);

  options.matrix_target = GLSLANG_EXT_MATRICES_AUTO;
  const CResult converted = owned(glslang_ext_convert_matrices(words.data(), words.size(), &options));
  EXPECT_EQ(converted->matrix_target, GLSLANG_EXT_MATRICES_EMULATE);
  EXPECT_EQ(converted->matrix_count, 0U);
  ASSERT_NE(converted->matrix_note_count, 0U);
  EXPECT_THAT(converted->matrix_notes[0].message, HasSubstr("emulated, because"));
  EXPECT_EQ(validation_error(words_of(converted), glslang_ext::VulkanVersion::V1_3), "");
  EXPECT_THAT(owned(glslang_ext_verify_matrices(nullptr, 1, nullptr))->messages, HasSubstr("'words'"));
}

TEST(CMatrices, UseDotProductsOnlyIfTheyAreAllowed) {
  const Words words = ShaderFile("kernels/coop-gemm-s8.comp").compile_valid();
  glslang_ext_options options = default_c_options();
  options.matrix_target = GLSLANG_EXT_MATRICES_EMULATE;
  options.subgroup_size = 8;
  for (const uint32_t is_allowed : {0, 1}) {
    options.integer_dot_product = is_allowed;
    const std::string text =
        disassemble(words_of(owned(glslang_ext_convert_matrices(words.data(), words.size(), &options))));
    EXPECT_EQ(text.find("DotProduct") != std::string::npos, is_allowed != 0);
  }
}

TEST(CMatrices, FollowIntelsNumbering) {
  const Words words = to_words(read_file(std::filesystem::path(kTestDir) / "modules/intel-gemm.spv"));
  glslang_ext_options in_c = default_c_options();
  in_c.matrix_target = GLSLANG_EXT_MATRICES_KHR;
  EXPECT_THAT(owned(glslang_ext_convert_matrices(words.data(), words.size(), &in_c))->messages, HasSubstr("numbering"));
  in_c.intel_numbering = GLSLANG_EXT_NUMBERING_MLIR;
  glslang_ext::MatrixOptions options;
  options.target = glslang_ext::MatrixTarget::Khr;
  options.intel_numbering = glslang_ext::IntelNumbering::Mlir;
  const glslang_ext::Result expected = convert_matrices(words, options);
  const CResult converted = owned(glslang_ext_convert_matrices(words.data(), words.size(), &in_c));
  EXPECT_EQ(words_of(converted), expected.words);
  EXPECT_EQ(converted->messages, format_diagnostics(expected.diagnostics, glslang_ext::MessageStyle::Glslc));
  EXPECT_THAT(converted->messages, testing::Not(HasSubstr("numbering")));
}

TEST(CResults, HaveTheStagePragmaAndFormatInAnotherStyle) {
  constexpr const char* kSource = "#version 450\n#pragma shader_stage(vertex)\nint a;\nint a;";
  const CResult result = compile_in_c(kSource, nullptr);
  EXPECT_TRUE(result->has_stage_pragma);
  EXPECT_STREQ(result->stage_pragma, "vertex");
  EXPECT_FALSE(compile_in_c("#version 450", nullptr)->has_stage_pragma);
  const glslang_ext::Result expected = glslang_ext::compile({{"test.comp", kSource}});
  for (const bool colour : {false, true}) {
    const char* text = glslang_ext_format_diagnostics(result->diagnostics, result->diagnostic_count,
                                                      GLSLANG_EXT_STYLE_GLSLANG_WITH_COLUMN, colour);
    EXPECT_EQ(text, format_diagnostics(expected.diagnostics, glslang_ext::MessageStyle::GlslangWithColumn, colour));
    glslang_ext_release_text(text);
  }
  EXPECT_EQ(glslang_ext_format_diagnostics(result->diagnostics, 1, 3, false), nullptr);
  EXPECT_EQ(glslang_ext_format_diagnostics(nullptr, 1, GLSLANG_EXT_STYLE_GLSLC, false), nullptr);
}

TEST(CVersions, GiveTheDefaultSpirv) {
  EXPECT_EQ(glslang_ext_default_spirv_version(12), 15U);
  EXPECT_EQ(glslang_ext_default_spirv_version(14), 16U);
  EXPECT_EQ(glslang_ext_default_spirv_version(15), 0U);
  EXPECT_EQ(glslang_ext_default_spirv_version(0), 0U);
}

}  // namespace
}  // namespace glslx::test
