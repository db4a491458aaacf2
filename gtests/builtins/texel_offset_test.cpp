#include <gtest/gtest.h>

#include "gtests/builtins/effects.h"
#include "gtests/support/compile.h"
#include "gtests/support/upstream.h"

namespace glslx::test {
namespace {

// The module needs the feature maintenance8, which the validator of the golden tests does not assume.
TEST(TexelOffsets, MayBeKnownOnlyAtRunTime) {
  constexpr std::string_view kSource = R"(#version 460
    #extension GL_EXT_texture_offset_non_const : require
    layout(binding = 0) uniform sampler2D plain;
    ivec2 at, offset;
    vec4 sampled, fetched;
    void main() {
      sampled = textureLodOffset(plain, vec2(at), 1.0, offset);
      fetched = texelFetchOffset(plain, at, 2, offset);
    })";
  const glslang_ext::Result ours = glslang_ext::compile({{"test.comp", kSource}}, vulkan13());
  const glslang_ext::Result upstream = upstream_compile({{"test.comp", kSource}}, vulkan13());
  ASSERT_EQ(ours.status, glslang_ext::Status::Success);
  ASSERT_EQ(upstream.status, glslang_ext::Status::Success);
  EXPECT_NE(effects_of(ours.words)["main"].find("Lod|Offset 2 offset"), std::string::npos);
  EXPECT_EQ(effects_of(ours.words), effects_of(upstream.words));
}

}  // namespace
}  // namespace glslx::test
