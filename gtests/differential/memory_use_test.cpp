// Shows that the comparison sees each decoration and memory operand, on modules that upstream makes from one edited
// shader.

#include <gmock/gmock.h>

#include "gtests/support/compile.h"
#include "gtests/support/difference.h"
#include "gtests/support/upstream.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kMemoryShader = R"(#version 460
  #extension GL_EXT_buffer_reference : require
  #extension GL_EXT_nonuniform_qualifier : require
  #extension GL_KHR_memory_scope_semantics : require
  layout(binding = 0) buffer Data { int n; float x; };
  layout(binding = 1) buffer Table { int entry; } tables[4];
  layout(binding = 2, r32f) uniform image2D picture;
  layout(binding = 3) buffer Unused { int unused; };
  layout(buffer_reference) buffer Node { int key; };
  layout(push_constant) uniform Push { Node first; };
  void main() {
    Node node = first;
    node.key = tables[n].entry;
    float sum = x * x + imageLoad(picture, ivec2(0)).x;
    x = sum;
    atomicAdd(n, 1, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
    memoryBarrierBuffer();
  })";

std::string edited(std::string source, std::string_view from, std::string_view to) {
  return source.replace(source.find(from), from.size(), to);
}

/// The edited shader stands for ours.
std::string memory_difference(std::string_view from, std::string_view to, const std::string& source) {
  const std::string ours = edited(source, from, to);
  std::string text;
  for (const Difference& difference : find_differences(ours, upstream_compile({{"a.comp", ours}}, vulkan13()),
                                                       upstream_compile({{"a.comp", source}}, vulkan13()))) {
    if (difference.kind == DifferenceKind::Memory) text += difference.detail + "\n";
  }
  return text;
}

std::string in_glsl450(std::string_view from, std::string_view to) {
  return memory_difference(from, to, std::string(kMemoryShader));
}

std::string in_vulkan_model(std::string_view from, std::string_view to) {
  return memory_difference(from, to, edited(std::string(kMemoryShader), "\n", "\n#pragma use_vulkan_memory_model\n"));
}

TEST(MemoryDifference, IgnoresFunctionsAndLocals) {
  EXPECT_EQ(in_glsl450("x = sum;", "float copy[2]; copy[n] = sum; x = copy[1];"), "");
  const std::string with_function = edited(std::string(kMemoryShader), "void main",
                                           "vec4 texel(ivec2 at) { return imageLoad(picture, at); } void main");
  EXPECT_EQ(memory_difference("imageLoad(picture, ivec2(0))", "texel(ivec2(0))", with_function), "");
}

TEST(MemoryDifference, SeesTheModel) {
  EXPECT_THAT(in_glsl450("\n", "\n#pragma use_vulkan_memory_model\n"), HasSubstr("only ours: memory model: Vulkan"));
}

TEST(MemoryDifference, SeesDecorationsOfResources) {
  EXPECT_THAT(in_glsl450("int unused", "coherent int unused"), HasSubstr("Binding 3 member 0: Coherent"));
  EXPECT_THAT(in_glsl450("int unused", "volatile int unused"), HasSubstr("member 0: Coherent Volatile"));
  EXPECT_THAT(in_glsl450("buffer Unused", "writeonly buffer Unused"), HasSubstr("member 0: NonReadable"));
  EXPECT_THAT(in_glsl450("buffer Unused", "restrict buffer Unused"), HasSubstr("member 0: Restrict"));
  EXPECT_THAT(in_glsl450("uniform image2D", "readonly uniform image2D"), HasSubstr("Binding 2: NonWritable"));
}

TEST(MemoryDifference, SeesDecorationsOfReferencesAndValues) {
  EXPECT_THAT(in_glsl450("int key", "writeonly int key"), HasSubstr("OpStore of PhysicalStorageBuffer: NonReadable"));
  EXPECT_THAT(in_glsl450("Node node", "restrict Node node"), HasSubstr("references: Restrict"));
  EXPECT_THAT(in_glsl450("tables[n]", "tables[nonuniformEXT(n)]"), HasSubstr("Binding 1: NonUniform"));
  EXPECT_THAT(in_glsl450("float sum", "precise float sum"), HasSubstr("OpFMul: NoContraction"));
}

TEST(MemoryDifference, SeesOperandsAndTheirScopes) {
  EXPECT_THAT(in_vulkan_model("Node node", "coherent Node node"),
              HasSubstr("OpStore of PhysicalStorageBuffer: NonPrivate Available scope 5"));
  EXPECT_THAT(in_vulkan_model("float x", "workgroupcoherent float x"),
              HasSubstr("Binding 0: NonPrivate Visible scope 2"));
  EXPECT_THAT(in_vulkan_model("int entry", "volatile int entry"), HasSubstr("Visible scope 5 Volatile"));
  EXPECT_THAT(in_vulkan_model("uniform image2D", "devicecoherent uniform image2D"),
              HasSubstr("Binding 2: NonPrivate Visible scope 1"));
}

TEST(MemoryDifference, SeesAtomicsAndBarriers) {
  EXPECT_THAT(in_glsl450("gl_ScopeWorkgroup", "gl_ScopeDevice"), HasSubstr("scope 1 semantics 68"));
  EXPECT_THAT(in_glsl450("gl_SemanticsRelease", "gl_SemanticsAcquire"), HasSubstr("scope 2 semantics 66"));
  EXPECT_THAT(in_glsl450("memoryBarrierBuffer", "memoryBarrierShared"), HasSubstr("only ours: OpMemoryBarrier"));
  EXPECT_THAT(in_glsl450("memoryBarrierBuffer();", ""), HasSubstr("only upstream: OpMemoryBarrier"));
}

}  // namespace
}  // namespace glslx::test
