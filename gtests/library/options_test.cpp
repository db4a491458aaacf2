#include <gmock/gmock.h>

#include "glslang_ext/reflect.h"
#include "glslang_ext/upstream.h"
#include "gtests/support/spirv.h"

namespace glslang_ext {
namespace {

using glslx::test::disassemble;
using testing::HasSubstr;

TEST(DefaultVersion, HoldsOnlyWithoutAVersionLine) {
  for (const Fallback compiler : {compile, upstream::compile}) {
    Options options;
    EXPECT_EQ(compiler({{"bare", "void main() {}"}}, options).status, Status::Error);
    options.default_glsl_version = 440;
    const auto assembly = [&](std::string_view text) {
      const Result result = compiler({{"test", text}}, options);
      return result.words.empty() ? format_diagnostics(result.diagnostics, MessageStyle::Glslang)
                                  : disassemble(result.words);
    };
    EXPECT_THAT(assembly("void main() {}"), HasSubstr("OpSource GLSL 440"));
    EXPECT_THAT(assembly("// c\n#version 450\nvoid main() {}"), HasSubstr("OpSource GLSL 450"));
  }
}

TEST(BindingOptions, ReachHlslThroughTheFallback) {
  const char* text = R"(
    Texture2D albedo : register(t0);
    Texture2D normals : register(t1);
    RWTexture2D<float4> target : register(u2);
    [numthreads(1, 1, 1)] void main() { target[uint2(0, 0)] = albedo[uint2(0, 0)] + normals[uint2(0, 0)]; })";
  Options options;
  options.language = Language::Hlsl;
  options.fallback = upstream::compile;
  options.bindings = {.shifts = {{ResourceKind::UnorderedAccess, 20}},
                      .default_sets = {},
                      .named = {{"t1", 3, 4}},
                      .hlsl_registers = true};
  const Result result = compile({{"test", text}}, options);
  ASSERT_EQ(result.status, Status::Success);
  const Reflection reflection = reflect(result.words).value_or(Reflection());
  std::vector<std::pair<uint32_t, uint32_t>> places;
  for (const DescriptorBinding& each : reflection.descriptors) places.emplace_back(each.set, each.binding);
  EXPECT_THAT(places, testing::ElementsAre(testing::Pair(0, 0), testing::Pair(0, 22), testing::Pair(3, 4)));
}

}  // namespace
}  // namespace glslang_ext
