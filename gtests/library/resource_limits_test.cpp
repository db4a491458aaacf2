#include <gtest/gtest.h>

#include "glslang_ext/compile.h"
#include "glslang_ext/reflect.h"
#include "glslang_ext/upstream.h"

namespace glslang_ext {
namespace {

Result compile_with(const Options& options, const std::string& text) {
  return compile({{"test", "#version 460\n" + text}}, options);
}

TEST(ResourceLimits, BoundTheWorkgroupAndGiveTheConstants) {
  const std::string text = "layout(local_size_x = gl_MaxDrawBuffers, local_size_z = 128) in; void main() {}";
  Options options;
  EXPECT_EQ(compile_with(options, text).diagnostics.at(0).name, "WorkgroupTooLarge");

  options.limits.max_compute_work_group_size[2] = 128;
  options.limits.max_draw_buffers = 5;
  const Result result = compile_with(options, text);
  ASSERT_EQ(result.status, Status::Success);
  EXPECT_EQ(reflect(result.words).value().workgroup_size[0].value, 5U);
}

TEST(ResourceLimits, BoundTexelOffsets) {
  const std::string text =
      "layout(binding = 0) uniform sampler2D s; void main() { textureOffset(s, vec2(0), ivec2(-9, 8)); }";
  Options options;
  options.limits.min_program_texel_offset = -9;
  EXPECT_EQ(compile_with(options, text).diagnostics.at(0).name, "ValueOutOfRange");
  options.limits.max_program_texel_offset = 8;
  EXPECT_EQ(compile_with(options, text).status, Status::Success);
}

TEST(ResourceLimits, ReachUpstream) {
  const std::string text = "int sized[gl_MaxDrawBuffers - 32]; void main() {}";
  Options options;
  options.client = Client::OpenGl;
  options.fallback = upstream::compile;
  EXPECT_EQ(compile_with(options, text).status, Status::Error);
  options.limits.max_draw_buffers = 33;
  EXPECT_EQ(compile_with(options, text).status, Status::Success);
}

}  // namespace
}  // namespace glslang_ext
