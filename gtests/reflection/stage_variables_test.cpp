#include <vulkan/vulkan_core.h>

#include "gtests/reflection/reflected.h"

namespace glslx::test {
namespace {

using glslang_ext::Reflection;
using glslang_ext::StageVariable;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

/// Without the built-ins that nothing uses, since only upstream declares those.
std::vector<std::string> stage_lines(const std::vector<StageVariable>& variables) {
  std::vector<std::string> lines;
  for (const StageVariable& each : variables) {
    if (!each.location && !each.is_used) continue;
    std::string& line = lines.emplace_back(each.location ? each.name : each.built_in);
    if (each.location) {
      line += " at " + std::to_string(*each.location) + "." + std::to_string(each.component) + " x" +
              std::to_string(each.location_count);
    }
    for (const auto& [is_set, word] : {std::pair{each.is_arrayed, " arrayed"},
                                       {each.is_flat, " flat"},
                                       {each.is_patch, " patch"},
                                       {each.is_per_primitive, " primitive"},
                                       {each.index == 1, " second"},
                                       {!each.is_used, " unused"}}) {
      if (is_set) line += word;
    }
  }
  return lines;
}

TEST(StageVariables, OfAVertexShaderHaveFormats) {
  for (const Reflection& found : reflections_of_both("vert", R"(
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(location = 9) in f16vec4 tint;
layout(location = 0) in vec3 place;
layout(location = 0, component = 3) in float size;
layout(location = 1) in mat3x2 turn;
layout(location = 4) in dvec3 far[2];
layout(location = 8) in ivec2 cell;
layout(location = 2) out Data { mat2 m; flat uint id; layout(location = 7, component = 1) vec2 uv; float last; } data;
void main() { gl_Position = vec4(place, gl_VertexIndex); data.id = 1; })")) {
    EXPECT_THAT(stage_lines(found.inputs),
                ElementsAre("place at 0.0 x1", "size at 0.3 x1 unused", "turn at 1.0 x3 unused", "far at 4.0 x4 unused",
                            "cell at 8.0 x1 unused", "tint at 9.0 x1 unused", "VertexIndex"));
    std::vector<uint32_t> formats;
    for (const StageVariable& input : found.inputs) formats.push_back(input.format);
    formats.resize(7);
    EXPECT_THAT(formats, ElementsAre(VK_FORMAT_R32G32B32_SFLOAT, VK_FORMAT_R32_SFLOAT, VK_FORMAT_R32G32_SFLOAT,
                                     VK_FORMAT_R64G64B64_SFLOAT, VK_FORMAT_R32G32_SINT, VK_FORMAT_R16G16B16A16_SFLOAT,
                                     VK_FORMAT_UNDEFINED));
    EXPECT_THAT(stage_lines(found.outputs), ElementsAre("m at 2.0 x2 unused", "id at 4.0 x1 flat",
                                                        "uv at 7.1 x1 unused", "last at 8.0 x1 unused", "Position"));
    EXPECT_EQ(found.types.at(found.outputs.at(0).block.value()).name, "Data");
  }
}

TEST(StageVariables, LoseTheArrayThatIsForVertices) {
  for (const Reflection& found : reflections_of_both("tesc", R"(
layout(vertices = 3) out;
layout(location = 0) in vec2 pairs[][2];
layout(location = 0) out float weights[];
layout(location = 1) patch out float edges[3];
void main() {
  weights[gl_InvocationID] = pairs[0][1].x + gl_in[1].gl_Position.x;
  gl_TessLevelOuter[0] = edges[0] = 1;
})")) {
    EXPECT_THAT(stage_lines(found.inputs),
                UnorderedElementsAre("pairs at 0.0 x2 arrayed", "Position arrayed", "InvocationId"));
    EXPECT_THAT(stage_lines(found.outputs),
                ElementsAre("weights at 0.0 x1 arrayed", "edges at 1.0 x3 patch", "TessLevelOuter patch"));
    EXPECT_EQ(found.types.at(found.outputs.at(0).type).kind, glslang_ext::TypeKind::Scalar);
  }
  for (const Reflection& found : reflections_of_both("mesh", R"(
#extension GL_EXT_mesh_shader : require
layout(triangles, max_vertices = 3, max_primitives = 1) out;
layout(location = 0) perprimitiveEXT out vec4 tints[];
void main() { tints[0] = vec4(1); })")) {
    EXPECT_THAT(stage_lines(found.outputs), ElementsAre("tints at 0.0 x1 arrayed primitive"));
  }
}

TEST(StageVariables, OfAFragmentShaderHaveAnIndex) {
  for (const Reflection& found : reflections_of_both("frag", R"(
#extension GL_EXT_fragment_shader_barycentric : require
layout(location = 0) pervertexEXT in vec4 corners[];
layout(location = 1) in vec4 steps[3];
layout(location = 0, index = 1) out vec4 factor;
layout(location = 0) out vec4 colour;
void main() { colour = corners[1]; factor = steps[1]; })")) {
    EXPECT_THAT(stage_lines(found.inputs), ElementsAre("corners at 0.0 x1 arrayed", "steps at 1.0 x3"));
    EXPECT_THAT(stage_lines(found.outputs), ElementsAre("colour at 0.0 x1", "factor at 0.0 x1 second"));
  }
}

}  // namespace
}  // namespace glslx::test
