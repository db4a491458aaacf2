#include "examples/engine/layout.h"
#include "gtests/reflection/reflected.h"

namespace glslx::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(EngineLayout, JoinsTheStages) {
  const glslang_ext::Reflection vertex = reflections_of_both("vert", R"(
layout(set = 2, binding = 1) uniform texture2D heights[2];
layout(set = 0, binding = 3) uniform Camera { mat4 view; };
layout(push_constant) uniform Draw { layout(offset = 16) vec4 place; };
void main() {})")[0];
  const glslang_ext::Reflection fragment = reflections_of_both("frag", R"(
layout(set = 2, binding = 1) uniform sampler filters[4];
layout(push_constant) uniform Style { layout(offset = 8) float radius; };
void main() {})")[0];
  constexpr VkShaderStageFlags kBoth = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;
  const runner::Layout layout = engine::layout_of({vertex, fragment});
  EXPECT_THAT(
      layout.sets,
      ElementsAre(ElementsAre(FieldsAre(3, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1, VK_SHADER_STAGE_VERTEX_BIT, nullptr)),
                  ElementsAre(),
                  ElementsAre(FieldsAre(1, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 4, kBoth, nullptr))));
  EXPECT_THAT(layout.push_constants, FieldsAre(kBoth, 8, 24));
  EXPECT_THAT(engine::slot_of(vertex, "Camera"), FieldsAre(0, 3));

  glslang_ext::Reflection clashing = fragment;
  clashing.descriptors[0].descriptor_type = glslang_ext::DescriptorType::StorageImage;
  EXPECT_THROW(engine::layout_of({vertex, clashing}), std::runtime_error);
}

}  // namespace
}  // namespace glslx::test
