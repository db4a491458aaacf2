#include <vulkan/vulkan_core.h>

#include "gtests/reflection/reflected.h"

namespace glslx::test {
namespace {

using glslang_ext::DescriptorType;
using glslang_ext::ImageDimension;
using glslang_ext::ReflectedType;
using glslang_ext::Reflection;
using glslang_ext::ScalarType;
using glslang_ext::TypeKind;
using testing::ElementsAre;
using testing::FieldsAre;

constexpr const char* kEachKind = R"(
#extension GL_EXT_ray_query : require
layout(set = 1, binding = 0) uniform sampler bare;
layout(set = 1, binding = 1) uniform sampler2DArrayShadow combined;
layout(set = 1, binding = 2) uniform textureCube cube;
layout(set = 1, binding = 3, rg16i) uniform writeonly iimage3D volume;
layout(set = 1, binding = 4) uniform usamplerBuffer texels;
layout(set = 1, binding = 5, r32ui) uniform uimageBuffer counters;
layout(set = 0, binding = 7) buffer Data { float x; } data;
layout(set = 0, binding = 6) uniform Scene { float y; } scene;
layout(set = 2, binding = 0, input_attachment_index = 3) uniform subpassInputMS earlier;
layout(set = 2, binding = 9) uniform accelerationStructureEXT world;
void main() {
  data.x = texture(samplerCube(cube, bare), vec3(scene.y)).x + subpassLoad(earlier, 0).x;
  imageStore(volume, textureSize(combined, 0), ivec4(imageAtomicAdd(counters, 0, texelFetch(texels, 0).x)));
})";

TEST(Descriptors, HaveVulkansTypesInOldAndNewSpirv) {
  for (const char* target : {"--target-env=vulkan1.0", "--target-env=vulkan1.3"}) {
    for (const Reflection& found : reflections_of_both("frag", kEachKind, target)) {
      EXPECT_THAT(found.entry_point, FieldsAre("main", glslang_ext::Stage::Fragment, VK_SHADER_STAGE_FRAGMENT_BIT));
      EXPECT_THAT(
          descriptor_lines(found),
          ElementsAre("0.6 scene type 6 x1 declared r- does r-", "0.7 data type 7 x1 declared rw does -w",
                      "1.0 bare type 0 x1 declared r- does r-", "1.1 combined type 1 x1 declared r- does --",
                      "1.2 cube type 2 x1 declared r- does r-", "1.3 volume type 3 x1 declared -w does -w",
                      "1.4 texels type 4 x1 declared r- does r-", "1.5 counters type 5 x1 declared rw does rw",
                      "2.0 earlier type 10 x1 declared r- does r-", "2.9 world type 1000150000 x1 declared r- unused"));
      const auto type_of = [&](size_t place) { return found.types.at(found.descriptors.at(place).element); };
      EXPECT_EQ(type_of(0).name, "Scene");
      EXPECT_THAT(type_of(3).image, FieldsAre(ImageDimension::Dim2D, true, false, true, false, 0));
      EXPECT_THAT(type_of(5).image, FieldsAre(ImageDimension::Dim3D, false, false, false, true, VK_FORMAT_R16G16_SINT));
      EXPECT_EQ(type_of(5).scalar, ScalarType::Int32);
      EXPECT_THAT(type_of(8).image, FieldsAre(ImageDimension::Subpass, false, true, false, false, 0));
      EXPECT_EQ(found.descriptors.at(8).input_attachment_index, 3U);
      EXPECT_FALSE(found.descriptors.at(7).input_attachment_index);
    }
  }
}

TEST(Descriptors, HaveEnumeratorsWithVulkansValues) {
  const std::pair<DescriptorType, VkDescriptorType> twins[] = {
      {DescriptorType::Sampler, VK_DESCRIPTOR_TYPE_SAMPLER},
      {DescriptorType::CombinedImageSampler, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER},
      {DescriptorType::SampledImage, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE},
      {DescriptorType::StorageImage, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE},
      {DescriptorType::UniformTexelBuffer, VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER},
      {DescriptorType::StorageTexelBuffer, VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER},
      {DescriptorType::UniformBuffer, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER},
      {DescriptorType::StorageBuffer, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER},
      {DescriptorType::InputAttachment, VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT},
      {DescriptorType::AccelerationStructure, VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR},
      {DescriptorType::AccelerationStructureNv, VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_NV},
      {DescriptorType::SampleWeightImage, VK_DESCRIPTOR_TYPE_SAMPLE_WEIGHT_IMAGE_QCOM},
      {DescriptorType::BlockMatchImage, VK_DESCRIPTOR_TYPE_BLOCK_MATCH_IMAGE_QCOM},
      {DescriptorType::Tensor, VK_DESCRIPTOR_TYPE_TENSOR_ARM}};
  for (const auto& [ours, vulkans] : twins) EXPECT_EQ(static_cast<VkDescriptorType>(ours), vulkans);
}

TEST(Descriptors, NeedNoNames) {
  for (const Reflection& found : reflections_of_both("frag", kEachKind, "--target-env=vulkan1.3 -O")) {
    EXPECT_EQ(descriptor_lines(found).at(5), "1.3  type 3 x1 declared -w does -w");
  }
}

TEST(Descriptors, OfVendorsHaveTheirOwnTypes) {
  const auto types = [](const char* ending, const char* source) {
    std::vector<uint32_t> all;
    for (const Reflection& found : reflections_of_both(ending, source)) {
      for (const auto& each : found.descriptors) all.push_back(static_cast<uint32_t>(each.descriptor_type));
    }
    return all;
  };
  EXPECT_THAT(types("rgen", R"(#extension GL_NV_ray_tracing : require
layout(binding = 0) uniform accelerationStructureNV world;
void main() {})"),
              testing::AllOf(testing::SizeIs(2), testing::Each(VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_NV)));
  EXPECT_THAT(types("comp", R"(#extension GL_ARM_tensors : require
layout(binding = 0) uniform tensorARM<int, 2> grid;
void main() {})"),
              testing::AllOf(testing::SizeIs(2), testing::Each(VK_DESCRIPTOR_TYPE_TENSOR_ARM)));
  const std::vector<uint32_t> processing = types("frag", R"(#extension GL_QCOM_image_processing : require
layout(binding = 0) uniform texture2DArray weights;
layout(binding = 1) uniform texture2D blocks;
layout(binding = 2) uniform sampler s;
layout(binding = 3) uniform sampler2D plain;
layout(location = 0) out vec4 colour;
void main() {
  colour = textureWeightedQCOM(plain, vec2(0), sampler2DArray(weights, s)) +
           textureBlockMatchSADQCOM(sampler2D(blocks, s), uvec2(0), sampler2D(blocks, s), uvec2(0), uvec2(4));
})");
  EXPECT_EQ(processing.at(0), VK_DESCRIPTOR_TYPE_SAMPLE_WEIGHT_IMAGE_QCOM);
  EXPECT_EQ(processing.at(1), VK_DESCRIPTOR_TYPE_BLOCK_MATCH_IMAGE_QCOM);
}

TEST(Descriptors, CountTheirArrays) {
  for (const Words& module : modules_of_both("comp", R"(
#extension GL_EXT_nonuniform_qualifier : require
layout(constant_id = 4) const int N = 5;
layout(binding = 0) uniform sampler2D row[6];
layout(binding = 1) uniform sampler2D any[];
layout(binding = 2) uniform sampler2D some[N];
layout(binding = 3) uniform sampler2D more[N * 2];
layout(binding = 4) buffer A { int i; } a;
layout(binding = 4) buffer B { vec4 v; } b;
void main() { b.v = textureLod(any[a.i], vec2(0), 0); })")) {
    const Reflection found = glslang_ext::reflect(module).value();
    ASSERT_EQ(found.descriptors.size(), 6U);
    EXPECT_THAT(found.descriptors[0].count, FieldsAre(6, false, std::nullopt));
    EXPECT_EQ(found.types[found.descriptors[0].type].length.value, 6U);
    EXPECT_EQ(found.types[found.descriptors[0].element].kind, TypeKind::SampledImage);
    EXPECT_THAT(found.descriptors[1].count, FieldsAre(0, false, std::nullopt));
    EXPECT_THAT(found.descriptors[2].count, FieldsAre(5, true, 4));
    EXPECT_THAT(found.descriptors[3].count, FieldsAre(10, true, std::nullopt));
    for (size_t place = 0; place < 6; ++place) {
      EXPECT_EQ(found.descriptors[place].is_runtime_sized, place == 1);
      EXPECT_EQ(found.descriptors[place].is_aliased, place >= 4);
    }
    const Reflection given = glslang_ext::reflect_module(module, {.specialization = {{4, 7}}}).reflection.value();
    EXPECT_THAT(given.descriptors[2].count, FieldsAre(7, true, 4));
    EXPECT_EQ(given.descriptors[3].count.value, 14U);
    EXPECT_EQ(given.specialization_constants.at(0).default_bits, 5U);
  }
}

TEST(Descriptors, AccessFollowsCallsAndSkipsDeadFunctions) {
  for (const Reflection& found : reflections_of_both("comp", R"(
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_image_load_formatted : require
layout(binding = 0) uniform image2D from;
layout(binding = 1) uniform image2D to;
layout(binding = 2) buffer Sized { int first; int rest[]; } sized;
layout(binding = 3) buffer Tiles { float unused; float tile[]; } tiles[2];
layout(binding = 4) buffer Mixed { readonly int a; int b; writeonly int c; } mixed;
layout(binding = 5) readonly buffer Dead { int d; } dead;
vec4 get(image2D image) { return imageLoad(image, ivec2(0)); }
void put(image2D image, vec4 texel) { imageStore(image, ivec2(sized.rest.length()), texel); }
void copy(image2D a, image2D b) { put(b, get(a)); }
int never() { return dead.d; }
void main() {
  copy(from, to);
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> m;
  coopMatLoad(m, tiles[1].tile, 0, 8, 0);
  mixed.c = mixed.a;
})")) {
    EXPECT_THAT(descriptor_lines(found),
                ElementsAre("0.0 from type 3 x1 declared rw does r-", "0.1 to type 3 x1 declared rw does -w",
                            "0.2 sized type 7 x1 declared rw does --", "0.3 tiles type 7 x2 declared rw does r-",
                            "0.4 mixed type 7 x1 declared rw does rw", "0.5 dead type 7 x1 declared r- unused"));
    EXPECT_THAT(found.descriptors.at(2).used_members, ElementsAre(1));
    EXPECT_THAT(found.descriptors.at(3).used_members, ElementsAre(1));
    EXPECT_THAT(found.descriptors.at(4).used_members, ElementsAre(0, 2));
    const ReflectedType& mixed = found.types.at(found.descriptors.at(4).type);
    EXPECT_THAT(mixed.members.at(0).declared_access, FieldsAre(true, false));
    EXPECT_THAT(mixed.members.at(2).declared_access, FieldsAre(false, true));
  }
}

TEST(Descriptors, AHeapIsNoneButIsNoted) {
  for (const Reflection& found : reflections_of_both("comp", R"(
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap) buffer Data { int x; } data[];
void main() { data[1].x = 2; })")) {
    EXPECT_THAT(found.descriptors, testing::IsEmpty());
    EXPECT_TRUE(found.uses_resource_heap);
    EXPECT_FALSE(found.uses_sampler_heap);
  }
}

}  // namespace
}  // namespace glslx::test
