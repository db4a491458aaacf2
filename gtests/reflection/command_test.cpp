#include "gtests/matrix/tool.h"
#include "gtests/reflection/reflected.h"
#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;

std::string compact_json(const std::string& arguments, const Words& module) {
  const ProcessResult result = spirv_matrix("reflect - " + arguments, bytes_of(module));
  EXPECT_EQ(result.status, 0) << result.err;
  return Pattern(R"(\s|")").erase_from(result.out);
}

TEST(ReflectCommand, PrintsAllOfAModule) {
  const Words module = modules_of_both("vert", R"(
layout(set = 1, binding = 2, row_major) uniform Camera { mat4 views[2]; } camera;
layout(binding = 0, r32f) readonly uniform image2D heights;
layout(push_constant) uniform Draw { layout(offset = 4) int view; };
layout(location = 3) in dvec2 place;
out gl_PerVertex { vec4 gl_Position; };
void main() { gl_Position = camera.views[view] * imageLoad(heights, ivec2(place)); })",
                                       "--target-env=vulkan1.1")[0];
  EXPECT_EQ(compact_json("", module), Pattern(R"(\s)").erase_from(R"({
    entryPoint: {name: main, stage: vert, stageFlag: 1},
    entryPoints: [{name: main, stage: vert, stageFlag: 1}],
    descriptors: [
      {name: heights, set: 0, binding: 0, descriptorType: VK_DESCRIPTOR_TYPE_STORAGE_IMAGE,
       count: {value: 1, specialized: false}, type: 2, element: 2,
       declaredAccess: read, access: read, used: true, usedMembers: []},
      {name: camera, set: 1, binding: 2, descriptorType: VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
       count: {value: 1, specialized: false}, type: 1, element: 1,
       declaredAccess: read, access: read, used: true, usedMembers: [0]}],
    pushConstants: [{name: , type: 3, offset: 4, size: 4, used: true, usedMembers: [0]}],
    shaderRecords: [],
    inputs: [{name: place, type: 4, location: 3, locationCount: 1, component: 0, format: VK_FORMAT_R64G64_SFLOAT,
              used: true}],
    outputs: [{name: gl_Position, type: 6, block: 5, builtIn: Position, used: true}],
    specializationConstants: [],
    workgroupSize: [{value: 0, specialized: false}, {value: 0, specialized: false}, {value: 0, specialized: false}],
    sharedMemory: {value: 0, specialized: false},
    taskPayload: {value: 0, specialized: false},
    usesResourceHeap: false,
    usesSamplerHeap: false,
    matrices: [],
    requirements: [
      {cause: SPIR-V 1.3, alternatives: [{vulkan: 1.1}]},
      {cause: Float64, alternatives: [{structure: VkPhysicalDeviceFeatures, member: shaderFloat64}]}],
    types: [
      {kind: other},
      {kind: struct, name: Camera, size: 128, members: [
        {name: views, type: 7, offset: 0, size: 128, matrixStride: 16, rowMajor: true, declaredAccess: readWrite}]},
      {kind: image, scalar: float32, dimension: 2D, storage: true, format: VK_FORMAT_R32_SFLOAT},
      {kind: struct, name: Draw, size: 8, members: [
        {name: view, type: 8, offset: 4, size: 4, declaredAccess: readWrite}]},
      {kind: vector, scalar: float64, rows: 2, size: 16},
      {kind: struct, name: gl_PerVertex, members: [
        {name: gl_Position, type: 6, offset: 0, size: 0, declaredAccess: readWrite}]},
      {kind: vector, scalar: float32, rows: 4, size: 16},
      {kind: array, element: 9, length: {value: 2, specialized: false}, arrayStride: 64, size: 128},
      {kind: scalar, scalar: int32, size: 4},
      {kind: matrix, scalar: float32, rows: 4, columns: 4}]
  })"));
}

TEST(ReflectCommand, SpecializesAndPicksAnEntryPoint) {
  const Words module = compile_valid(
      "#version 460\nlayout(constant_id = 2) const int N = 4;\nshared int s[N];\nvoid main() { s[0] = 1; }");
  EXPECT_THAT(compact_json("", module), HasSubstr("sharedMemory:{value:16,specialized:true}"));
  EXPECT_THAT(compact_json("--specialize N=100 --entry-point main --stage comp", module),
              HasSubstr("sharedMemory:{value:400,"));
  EXPECT_THAT(spirv_matrix("reflect - --stage frag", bytes_of(module)),
              testing::FieldsAre(1, "", "-: error: the module has no entry point for the fragment stage\n"));
  EXPECT_THAT(spirv_matrix("reflect - --entry-point other", bytes_of(module)).err, HasSubstr("no entry point 'other'"));
  EXPECT_EQ(spirv_matrix("reflect - --stage pixel", bytes_of(module)).status, 2);
}

TEST(ReflectCommand, RefusesWhatIsNoModule) {
  EXPECT_THAT(spirv_matrix("reflect -", "#version 460"), testing::FieldsAre(1, "", HasSubstr("not SPIR-V")));
}

}  // namespace
}  // namespace glslx::test
