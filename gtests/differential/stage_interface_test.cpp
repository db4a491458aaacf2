// Shows that the comparison sees each part of a stage's interface, on modules that upstream makes from edited shaders.

#include <gmock/gmock.h>

#include "gtests/support/compile.h"
#include "gtests/support/difference.h"
#include "gtests/support/upstream.h"

namespace glslx::test {
namespace {

struct StageShader {
  glslang_ext::Stage stage;
  std::string_view source;

  glslang_ext::Result compile(std::string_view text) const {
    glslang_ext::Options options;
    options.vulkan = glslang_ext::VulkanVersion::V1_2;
    options.stage = stage;
    return upstream_compile({{"test", text}}, options);
  }

  /// The differences of the interface that an edit makes.
  std::string after(std::string_view from, std::string_view to) const {
    std::string edited(source);
    edited.replace(edited.find(from), from.size(), to);
    const glslang_ext::Result result = compile(edited);
    EXPECT_EQ(result.status, glslang_ext::Status::Success) << to << ": " << result.diagnostics.at(0).message;
    std::string text;
    for (const Difference& difference : find_differences(edited, result, compile(source))) {
      if (difference.kind != DifferenceKind::Capability) text += difference.detail + "\n";
    }
    return text;
  }

  void expect(std::string_view from, std::string_view to, const std::string& fact) const {
    EXPECT_THAT(after(from, to), testing::HasSubstr(fact)) << to;
  }
};

constexpr StageShader kFragmentShader{glslang_ext::Stage::Fragment, R"(#version 460
  #extension GL_EXT_demote_to_helper_invocation : require
  #extension GL_EXT_terminate_invocation : require
  #extension GL_EXT_fragment_shader_barycentric : require
  layout(location = 0) in vec2 unused;
  layout(location = 1) in float corners[3];
  layout(location = 4) in Block { flat dvec3 wide; mat2 m; vec4 last; } block;
  layout(location = 0) out vec4 colour;
  layout(binding = 0, input_attachment_index = 1) uniform subpassInput before;
  layout(depth_less) out float gl_FragDepth;
  void main() { colour = gl_FragCoord; gl_FragDepth = 0; if (gl_FrontFacing) discard; })"};

constexpr StageShader kGeometryShader{glslang_ext::Stage::Geometry, R"(#version 460
  layout(triangles, invocations = 2) in;
  layout(points, max_vertices = 4) out;
  layout(location = 0, xfb_buffer = 1, xfb_offset = 4, xfb_stride = 32) out vec3 captured;
  layout(location = 1) out vec3 plain;
  out float gl_ClipDistance[2];
  void main() { gl_Position = gl_in[0].gl_Position; gl_ClipDistance[0] = 1; EmitVertex(); })"};

constexpr StageShader kControlShader{glslang_ext::Stage::TessellationControl, R"(#version 460
  layout(vertices = 3) out;
  layout(location = 0) out float each[3];
  void main() { gl_TessLevelInner[0] = 1; })"};

constexpr StageShader kHitShader{glslang_ext::Stage::ClosestHit, R"(#version 460
  #extension GL_EXT_ray_tracing : require
  layout(location = 0) rayPayloadInEXT vec4 colour;
  layout(location = 1) callableDataEXT int whole;
  layout(location = 2) callableDataEXT float real;
  hitAttributeEXT vec2 place;
  layout(shaderRecordEXT) buffer Record { float gloss; vec3 tint; };
  void main() { executeCallableEXT(0, 1); })"};

constexpr StageShader kNvMissShader{glslang_ext::Stage::Miss, R"(#version 460
  #extension GL_NV_ray_tracing : require
  layout(location = 1) callableDataNV int first;
  layout(location = 2) callableDataNV int second;
  void main() { executeCallableNV(0, 1); })"};

constexpr StageShader kAnyHitShader{glslang_ext::Stage::AnyHit, R"(#version 460
  #extension GL_EXT_ray_tracing : require
  void main() { terminateRayEXT; })"};

constexpr StageShader kTaskShader{glslang_ext::Stage::Task, R"(#version 460
  #extension GL_EXT_mesh_shader : require
  taskPayloadSharedEXT uint work[4];
  void main() { work[0] = 1; EmitMeshTasksEXT(1, 1, 1); })"};

constexpr StageShader kMeshShader{glslang_ext::Stage::Mesh, R"(#version 460
  #extension GL_NV_mesh_shader : require
  layout(lines, max_vertices = 4, max_primitives = 4) out;
  layout(location = 0) out vec4 tint[4];
  void main() {})"};

TEST(StageDifference, IgnoresNamesAndOtherWaysToSayTheSame) {
  EXPECT_EQ(kFragmentShader.after("unused", "other"), "");
  EXPECT_EQ(kFragmentShader.after("0) in vec2", "0, component = 0) in vec2"), "");
  EXPECT_EQ(kFragmentShader.after("vec4 last", "layout(location = 8) vec4 last"), "");
}

TEST(StageDifference, SeesTheModelAndItsModes) {
  const std::string_view empty = "#version 460\nvoid main() {}";
  const StageShader vertex{glslang_ext::Stage::Vertex, empty};
  EXPECT_THAT(find_differences(empty, vertex.compile(empty), kFragmentShader.compile(empty)),
              testing::Contains(testing::Field(&Difference::detail, "only ours: model Vertex")));
  kFragmentShader.expect("depth_less", "depth_greater", "mode DepthGreater");
  kGeometryShader.expect("invocations = 2", "invocations = 3", "mode Invocations 3");
  kControlShader.expect("3) out;\n  layout(location = 0) out float each[3]", "4) out", "mode OutputVertices 4");
}

TEST(StageDifference, SeesLocationsAndTypes) {
  kFragmentShader.expect("0) in vec2", "9) in vec2", "Input Location 9");
  kFragmentShader.expect("0) in vec2", "0, component = 2) in vec2", "Component 2");
  kFragmentShader.expect("vec2 unused", "vec3 unused", "Vector(Float(32) 3)");
  kFragmentShader.expect("layout(location = 0) in vec2 unused;", "", "only upstream: Input Location 0");
  kFragmentShader.expect("0) out", "0, index = 1) out", "Output Location 0 Index 1");
  kFragmentShader.expect("dvec3", "dvec2", "only ours: Input Location 7: block with Vector(Float(32) 4)");
  kFragmentShader.expect("index = 1", "index = 2", "InputAttachmentIndex 2");
}

TEST(StageDifference, SeesQualifiers) {
  for (const auto& [qualifier, decoration] : {std::pair{"flat", "Flat"},
                                              {"noperspective", "NoPerspective"},
                                              {"centroid", "Centroid"},
                                              {"sample", "Sample"},
                                              {"mediump", "RelaxedPrecision"}}) {
    kFragmentShader.expect("in vec2", std::string(qualifier) + " in vec2", std::string("Location 0 ") + decoration);
    kFragmentShader.expect("mat2", std::string(qualifier) + " mat2", std::string("Location 6 ") + decoration);
  }
  kFragmentShader.expect("in float", "pervertexEXT in float", "PerVertexKHR");
  kControlShader.expect("out float", "patch out float", "Patch");
  kGeometryShader.expect("out vec3 plain", "invariant out vec3 plain", "Location 1 Invariant");
}

TEST(StageDifference, SeesTransformFeedback) {
  kGeometryShader.expect("xfb_buffer = 1", "xfb_buffer = 2", "XfbBuffer 2");
  kGeometryShader.expect("xfb_offset = 4", "xfb_offset = 8", "Offset 8");
  kGeometryShader.expect("xfb_stride = 32", "xfb_stride = 48", "XfbStride 48");
  kGeometryShader.expect("location = 1", "location = 1, stream = 1", "Stream 1");
}

TEST(StageDifference, SeesTheBuiltInsThatAreUsed) {
  kFragmentShader.expect("= gl_FragCoord", "= gl_PointCoord.xyxy", "only ours: Input BuiltIn PointCoord");
  kFragmentShader.expect("= gl_FragCoord", "= vec4(1)", "only upstream: Input BuiltIn FragCoord");
  kGeometryShader.expect("gl_ClipDistance[2]", "gl_ClipDistance[3]", "ClipDistance: block with Array(Float(32) 3)");
  kGeometryShader.expect("gl_ClipDistance[0]", "gl_PointSize", "only ours: Output BuiltIn PointSize");
  kGeometryShader.expect("[0] = 1", "[0] + 1", "only upstream: Output BuiltIn ClipDistance");
  kGeometryShader.expect("triangles", "lines", "Input BuiltIn Position: block[2]");
  kGeometryShader.expect("void main", "invariant gl_Position; void main", "Position Invariant");
}

TEST(StageDifference, SeesHowAFragmentEndsAndAVertexIsEmitted) {
  kFragmentShader.expect("discard", "demote", "only ours: OpDemoteToHelperInvocation");
  kFragmentShader.expect("discard", "terminateInvocation", "only upstream: OpKill");
  kGeometryShader.expect("EmitVertex()", "EndPrimitive()", "only upstream: OpEmitVertex");
}

TEST(StageDifference, SeesWhatPassesBetweenRayStages) {
  kHitShader.expect("vec4 colour", "vec3 colour", "only ours: IncomingRayPayloadKHR: Vector(Float(32) 3)");
  kHitShader.expect("rayPayloadInEXT", "rayPayloadEXT", "only ours: RayPayloadKHR");
  kHitShader.expect("vec2 place", "vec3 place", "only upstream: HitAttributeKHR: Vector(Float(32) 2)");
  kHitShader.expect("(shaderRecordEXT)", "(shaderRecordEXT) layout(row_major, align = 32)", "Offset 32");
  kHitShader.expect("(0, 1)", "(0, 2)", "only ours: OpExecuteCallableKHR with CallableDataKHR: Float(32)");
  EXPECT_EQ(kHitShader.after("location = 2", "location = 3"), "");
  kNvMissShader.expect("location = 2", "location = 3", "only ours: CallableDataKHR Location 3");
  kNvMissShader.expect("(0, 1)", "(0, 2)", "only ours: OpExecuteCallableNV with location 2");
  kAnyHitShader.expect("terminateRayEXT", "ignoreIntersectionEXT", "only ours: OpIgnoreIntersectionKHR");
}

TEST(StageDifference, SeesTaskPayloadsAndTheOutputsOfAMesh) {
  kTaskShader.expect("work[4]", "work[5]", "only ours: TaskPayloadWorkgroupEXT: Array(Int(32 0) 5)");
  kTaskShader.expect("taskPayloadSharedEXT", "shared", "only ours: OpEmitMeshTasksEXT alone");
  kMeshShader.expect("out vec4", "perprimitiveNV out vec4", "Location 0 PerPrimitiveEXT");
  kMeshShader.expect("out vec4 tint[4]", "perviewNV out vec4 tint[4][]", "Location 0 PerViewNV");
  kMeshShader.expect("max_primitives = 4", "max_primitives = 2", "mode OutputPrimitivesEXT 2");
}

}  // namespace
}  // namespace glslx::test
