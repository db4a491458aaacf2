// Shows that the comparison sees each part of an interface, on modules that upstream makes from one edited shader.

#include <gmock/gmock.h>

#include "gtests/support/difference.h"
#include "gtests/support/upstream.h"

namespace glslx::test {
namespace {

using glslang_ext::VulkanVersion;
using testing::HasSubstr;

constexpr std::string_view kShader = R"(#version 460
  #extension GL_EXT_buffer_reference : require
  layout(local_size_x_id = 1, local_size_y = 2) in;
  layout(constant_id = 0) const int count = 3;
  layout(buffer_reference) buffer Node;
  layout(buffer_reference) buffer Node { Node next; layout(offset = 16) int key; };
  layout(set = 0, binding = 4, std430) buffer Data { float a[2]; layout(column_major) mat2 m; };
  layout(push_constant) uniform Push { layout(offset = 8) Node first; };
  layout(binding = 5, r32f) uniform image2D picture;
  void main() { float local = count + first.key; a[0] = local * m[0][0]; })";

glslang_ext::Result compile_upstream(std::string_view source, VulkanVersion vulkan) {
  glslang_ext::Options options;
  options.vulkan = vulkan;
  return upstream_compile({{"test.comp", source}}, options);
}

std::string difference_after(std::string_view from, std::string_view to, VulkanVersion vulkan = VulkanVersion::V1_1) {
  std::string edited(kShader);
  edited.replace(edited.find(from), from.size(), to);
  std::string text;
  for (const Difference& difference :
       find_differences(edited, compile_upstream(edited, vulkan), compile_upstream(kShader, vulkan))) {
    text += describe(difference) + "\n";
  }
  return text;
}

TEST(InterfaceDifference, IgnoresNamesAndCode) {
  EXPECT_EQ(difference_after("Data", "Other"), "");
  EXPECT_EQ(difference_after("local * m[0][0]", "sqrt(local + 2)"), "");
}

TEST(InterfaceDifference, SeesResources) {
  EXPECT_THAT(difference_after("set = 0", "set = 1"), HasSubstr("DescriptorSet 1"));
  EXPECT_THAT(difference_after("binding = 4", "binding = 6"), HasSubstr("Binding 6"));
  EXPECT_THAT(difference_after("r32f", "rgba32f"), HasSubstr("Rgba32f"));
  EXPECT_THAT(difference_after("layout(binding = 5, r32f) uniform image2D picture;", ""), HasSubstr("only upstream"));
}

TEST(InterfaceDifference, SeesLayouts) {
  EXPECT_THAT(difference_after("offset = 8", "offset = 24"), HasSubstr("Offset 24"));
  EXPECT_THAT(difference_after("offset = 16", "offset = 20"), HasSubstr("Offset 20"));
  EXPECT_THAT(difference_after("std430", "std140"), HasSubstr("ArrayStride 16"));
  EXPECT_THAT(difference_after("mat2", "mat2x4"), HasSubstr("MatrixStride 16"));
  EXPECT_THAT(difference_after("column_major", "row_major"), HasSubstr("RowMajor"));
}

TEST(InterfaceDifference, SeesSpecializationConstants) {
  EXPECT_THAT(difference_after("constant_id = 0", "constant_id = 9"), HasSubstr("3 SpecId 9"));
  EXPECT_THAT(difference_after("count = 3", "count = 7"), HasSubstr("7 SpecId 0"));
}

TEST(InterfaceDifference, SeesTheWorkgroupSizeInEachOfItsForms) {
  for (const VulkanVersion vulkan : {VulkanVersion::V1_1, VulkanVersion::V1_3}) {
    EXPECT_THAT(difference_after("size_y = 2", "size_y = 5", vulkan), HasSubstr("size 1 SpecId 1 5 1"));
    EXPECT_THAT(difference_after("size_x_id", "size_z_id", vulkan), HasSubstr("size 1 2 1 SpecId 1"));
    EXPECT_THAT(difference_after("size_x_id = 1", "size_x = 8", vulkan), HasSubstr("size 8 2 1"));
  }
}

TEST(InterfaceDifference, SeesAFurtherCapability) {
  EXPECT_EQ(difference_after("a[0] = local", "double wide = local; a[0] = float(wide)"), "capability `Float64`\n");
}

}  // namespace
}  // namespace glslx::test
