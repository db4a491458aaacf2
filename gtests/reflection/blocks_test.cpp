#include "gtests/reflection/reflected.h"

namespace glslx::test {
namespace {

using glslang_ext::ReflectedType;
using glslang_ext::Reflection;
using glslang_ext::ScalarType;
using glslang_ext::TypeKind;
using testing::_;
using testing::ElementsAre;
using testing::FieldsAre;

auto member_is(const char* name, uint32_t offset, uint64_t size, uint32_t matrix_stride = 0,
               bool is_row_major = false) {
  return FieldsAre(name, _, offset, size, matrix_stride, is_row_major, _);
}

TEST(Blocks, GiveOffsetsSizesAndStridesUnderEachRule) {
  for (const Reflection& found : reflections_of_both("comp", R"(
#extension GL_EXT_scalar_block_layout : require
struct Light { vec3 place; float power[2]; };
#define MEMBERS { float a; mat2x3 m; layout(row_major) mat2x3 r; Light lights[2]; dvec2 d;
layout(binding = 0, std140) uniform U MEMBERS } u;
layout(binding = 1, std430) buffer S MEMBERS mat2 rest[]; } s;
layout(binding = 2, scalar) buffer C MEMBERS } c;
void main() {})")) {
    const auto block = [&](size_t place) { return found.types.at(found.descriptors.at(place).type); };
    EXPECT_THAT(block(0).members,
                ElementsAre(member_is("a", 0, 4), member_is("m", 16, 32, 16), member_is("r", 48, 48, 16, true),
                            member_is("lights", 96, 96), member_is("d", 192, 16)));
    EXPECT_THAT(block(1).members,
                ElementsAre(member_is("a", 0, 4), member_is("m", 16, 32, 16), member_is("r", 48, 24, 8, true),
                            member_is("lights", 80, 64), member_is("d", 144, 16), member_is("rest", 160, 0, 8)));
    EXPECT_THAT(block(2).members,
                ElementsAre(member_is("a", 0, 4), member_is("m", 4, 24, 12), member_is("r", 28, 24, 8, true),
                            member_is("lights", 52, 40), member_is("d", 96, 16)));
    EXPECT_EQ(block(0).size, 208U);
    EXPECT_EQ(block(1).size, 160U);

    const ReflectedType& matrix = found.types.at(block(0).members[1].type);
    EXPECT_THAT(std::tie(matrix.kind, matrix.scalar, matrix.columns, matrix.rows),
                FieldsAre(TypeKind::Matrix, ScalarType::Float32, 2, 3));
    const ReflectedType& lights = found.types.at(block(0).members[3].type);
    EXPECT_EQ(lights.array_stride, 48U);
    EXPECT_EQ(found.types.at(lights.element).name, "Light");
    EXPECT_THAT(found.types.at(lights.element).members,
                ElementsAre(member_is("place", 0, 12), member_is("power", 16, 32)));
    const ReflectedType& rest = found.types.at(block(1).members.at(5).type);
    EXPECT_TRUE(rest.is_runtime_sized);
    EXPECT_EQ(rest.array_stride, 16U);
  }
}

TEST(Blocks, AReferenceMayLeadBackToItsBlock) {
  for (const Reflection& found : reflections_of_both("comp", R"(
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { int value; Node children[2]; };
layout(push_constant) uniform Root { Node root; };
void main() { root.children[1].value = 1; })")) {
    const ReflectedType& root = found.types.at(found.push_constants.at(0).type);
    ASSERT_THAT(root.members, ElementsAre(member_is("root", 0, 8)));
    const ReflectedType& reference = found.types.at(root.members[0].type);
    ASSERT_EQ(reference.kind, TypeKind::Reference);
    const ReflectedType& node = found.types.at(reference.element);
    ASSERT_THAT(node.members, ElementsAre(member_is("value", 0, 4), member_is("children", 8, 16)));
    EXPECT_EQ(found.types.at(node.members[1].type).element, root.members[0].type);
  }
}

TEST(Blocks, PushConstantsHaveARangeThatVulkanTakes) {
  for (const Reflection& found : reflections_of_both("vert", R"(
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(push_constant) uniform Draw { layout(offset = 18) uint16_t first; vec4 place; uint8_t last; } draw;
void main() { gl_Position = draw.place; })")) {
    EXPECT_THAT(found.push_constants, ElementsAre(FieldsAre("draw", _, 16, 36, 0, 0, true, ElementsAre(1))));
  }
}

TEST(Blocks, AShaderRecordIsNoDescriptor) {
  for (const Reflection& found : reflections_of_both("rmiss", R"(
#extension GL_EXT_ray_tracing : require
layout(shaderRecordEXT) buffer Record { vec3 sky; } record;
void main() {})")) {
    EXPECT_THAT(found.descriptors, testing::IsEmpty());
    EXPECT_THAT(found.shader_records, ElementsAre(FieldsAre("record", _, 0, 12, 0, 0, false, ElementsAre())));
  }
}

TEST(SharedMemory, FollowsStd430AndTheSpecialization) {
  for (const Words& module : modules_of_both("comp", R"(
layout(constant_id = 0) const int N = 10;
struct Cell { vec3 v; bool b; float f; };
shared bool flag;
shared Cell cells[N + 1];
shared float last;
void main() { flag = true; cells[0].f = 1; last = 2; })")) {
    EXPECT_THAT(glslang_ext::reflect(module)->shared_memory, FieldsAre(16 + 11 * 32 + 4, true, std::nullopt));
    EXPECT_EQ(glslang_ext::reflect_module(module, {.specialization = {{0, 99}}}).reflection->shared_memory.value,
              16U + 100 * 32 + 4);
    EXPECT_EQ(glslang_ext::reflect_module(module, {.specialization = {{0, 1U << 30}}}).reflection->shared_memory.value,
              UINT32_MAX);
  }
}

TEST(SharedMemory, BlocksOverlap) {
  for (const Reflection& found : reflections_of_both("comp", R"(
#extension GL_EXT_shared_memory_block : require
shared A { vec4 v[4]; float end; };
shared B { int i[8]; };
void main() { end = i[0]; })")) {
    EXPECT_THAT(found.shared_memory, FieldsAre(68, false, std::nullopt));
  }
}

TEST(SharedMemory, IsApartFromATasksPayload) {
  for (const Reflection& found : reflections_of_both("task", R"(
#extension GL_EXT_mesh_shader : require
taskPayloadSharedEXT uvec2 ids[32];
shared uint count;
void main() { ids[count] = uvec2(1); EmitMeshTasksEXT(1, 1, 1); })")) {
    EXPECT_EQ(found.shared_memory.value, 4U);
    EXPECT_EQ(found.task_payload.value, 256U);
  }
}

}  // namespace
}  // namespace glslx::test
