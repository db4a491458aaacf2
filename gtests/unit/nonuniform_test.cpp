#include <gmock/gmock.h>

#include <string>

#include "gtests/support/compile.h"
#include "gtests/support/pattern.h"
#include "gtests/support/spirv.h"

namespace glslx::test {
namespace {

using glslang_ext::Optimisation;

struct Flow {
  const char* name;
  const char* functions;
  const char* body;  ///< It sets `result`.
};

std::string compiled(const Flow& flow, Optimisation optimisation) {
  glslang_ext::Options options = vulkan13();
  options.optimisation = optimisation;
  options.debug_info = glslang_ext::DebugInfo::None;
  return disassemble(compile_valid(std::string(R"(#version 460
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(binding = 0) buffer In { uint value; } table[4];
layout(binding = 1) buffer Out { uint result; uint stored; };
layout(binding = 2) uniform usampler2D maps[4];
layout(binding = 3) uniform utexture2D pictures[4];
layout(binding = 4) uniform sampler nearest;
layout(binding = 5, r32ui) uniform uimage2D images[4];
#define I gl_LocalInvocationIndex
)") + flow.functions + "\nvoid main() {" +
                                       flow.body + "}",
                                   options));
}

/// Whether `use` matches with `\1` standing for an id that is decorated.
bool is_marked(const std::string& text, const std::string& use) {
  return Pattern(R"(OpDecorate (%\w+) NonUniform\n[\s\S]*)" + use).found_in(text);
}

constexpr const char* kBufferLoad = R"(\1 = OpAccessChain %_ptr_StorageBuffer_uint %\w+ %\w+ %uint_0\n)";

using NonUniformIndex = testing::TestWithParam<Flow>;

TEST_P(NonUniformIndex, ReachesTheAccess) {
  for (const Optimisation optimisation : {Optimisation::None, Optimisation::Speed}) {
    const std::string text = compiled(GetParam(), optimisation);
    EXPECT_TRUE(is_marked(text, kBufferLoad)) << text;
    EXPECT_THAT(text, testing::HasSubstr("OpCapability StorageBufferArrayNonUniformIndexing"));
  }
}

constexpr Flow kIndexFlows[] = {
    {"Local", "", "uint k = nonuniformEXT(I); result = table[k].value;"},
    {"ConstLocal", "", "const uint k = nonuniformEXT(I), m = k + 1; result = table[m].value;"},
    {"Assignment", "", "uint k = 0; if (I > 1) k += nonuniformEXT(I); result = table[k].value;"},
    {"LaterIteration", "",
     "uint k = 0; for (int n = 0; n < 2; ++n) { result = table[k].value; k = nonuniformEXT(I); }"},
    {"Global", "uint k; void pick() { k = nonuniformEXT(I); }", "pick(); result = table[k].value;"},
    {"GlobalInitializer", "uint k = nonuniformEXT(I);", "result = table[k].value;"},
    {"Member", "struct S { uint k[2]; };", "S s; s.k[1] = nonuniformEXT(I); S t = s; result = table[t.k[1]].value;"},
    {"Parameter", "uint at(uint k) { return table[k].value; }", "result = at(nonuniformEXT(I));"},
    {"ParameterOfPrototype",
     "uint at(uint k);\nuint f() { return at(nonuniformEXT(I)); }\nuint at(uint k) { return table[k].value; }",
     "result = f();"},
    {"OutParameter", "void pick(out uint k) { k = nonuniformEXT(I); }", "uint k; pick(k); result = table[k].value;"},
    {"Result", "uint pick() { if (I > 3) return 0; return nonuniformEXT(I); }", "result = table[pick()].value;"},
    {"QualifiedVariable", "", "nonuniformEXT uint k = I; uint m = k; result = table[m].value;"},
    {"ResultOfDefinition",
     "uint pick();\nuint f() { return table[pick()].value; }\nnonuniformEXT uint pick() { return I; }",
     "result = f();"},
    {"ThroughHelper", "uint low(uint k) { return k & 3; }", "uint k = nonuniformEXT(I); result = table[low(k)].value;"},
    {"ArgumentToOutput", "void low(uint k, out uint m) { m = k & 3; }",
     "uint k = nonuniformEXT(I), m; low(k, m); result = table[m].value;"},
    {"ArgumentToGlobal", "uint g; void keep(uint k) { g = k; } uint kept() { return g; }",
     "keep(nonuniformEXT(I)); result = table[kept()].value;"},
    {"ConvertedConstants", "",
     "uint k; if (I > 1) k = nonuniformEXT(0); else k = nonuniformEXT(2) + 1; result = table[k].value;"},
    {"Builtin", "", "uint k = min(nonuniformEXT(I), 3); result = table[k].value;"},
    {"BuiltinOutput", "", "uint k; uaddCarry(nonuniformEXT(I), ~0u, k); result = table[k].value;"},
};

INSTANTIATE_TEST_SUITE_P(, NonUniformIndex, testing::ValuesIn(kIndexFlows),
                         [](const auto& test) { return test.param.name; });

TEST(NonUniform, ReachesDescriptorsThatAreParameters) {
  struct Case {
    Flow flow;
    const char* use;
    const char* capability;
  };
  const Case cases[] = {
      {{"marked by the caller",
        "uint g(usampler2D s) { return texture(s, vec2(0)).x; } uint f(usampler2D s) { return g(s); }",
        "result = f(maps[nonuniformEXT(I)]);"},
       R"(OpImageSampleExplicitLod %\w+ \1 )",
       "SampledImageArrayNonUniformIndexing"},
      {{"marked by the callee", "uint f(usampler2D s) { return texelFetch(nonuniformEXT(s), ivec2(0), 0).x; }",
        "result = f(maps[I]);"},
       R"(OpImageFetch %\w+ \1 )",
       "SampledImageArrayNonUniformIndexing"},
      {{"combined", "uint f(utexture2D t) { return texture(nonuniformEXT(usampler2D(t, nearest)), vec2(0)).x; }",
        "result = f(pictures[I]);"},
       R"(OpImageSampleExplicitLod %\w+ \1 )",
       "SampledImageArrayNonUniformIndexing"},
      {{"atomic", "uint f(uimage2D i) { return imageAtomicAdd(i, ivec2(0), 1); }",
        "uint k = nonuniformEXT(I); result = f(images[k]);"},
       R"(OpAtomicIAdd %\w+ \1 )",
       "StorageImageArrayNonUniformIndexing"},
  };
  for (const Case& each : cases) {
    for (const Optimisation optimisation : {Optimisation::None, Optimisation::Speed}) {
      const std::string text = compiled(each.flow, optimisation);
      EXPECT_TRUE(is_marked(text, each.use)) << each.flow.name << "\n" << text;
      EXPECT_THAT(text, testing::HasSubstr(each.capability)) << each.flow.name;
    }
  }
}

TEST(NonUniform, AsksForNothingWhereNoMarkFlows) {
  constexpr Flow kUniformFlows[] = {
      {"another variable", "", "uint k = nonuniformEXT(I), m = gl_WorkGroupID.x; result = table[m].value + k;"},
      {"a buffer", "", "stored = nonuniformEXT(I); result = table[stored].value;"},
      {"a broadcast", "", "uint k = nonuniformEXT(I); result = table[subgroupBroadcastFirst(k)].value;"},
      {"another call", "uint low(uint k) { return k & 3; }",
       "stored = low(nonuniformEXT(I)); result = table[low(gl_WorkGroupID.x)].value;"},
      {"an unused function",
       "uint at(uint k) { return table[k].value; } uint unused() { return at(nonuniformEXT(I)); }",
       "result = at(gl_WorkGroupID.x);"},
  };
  for (const Flow& flow : kUniformFlows)
    EXPECT_FALSE(Pattern(R"( NonUniform\n|NonUniformIndexing)").found_in(compiled(flow, Optimisation::None)))
        << flow.name;
}

}  // namespace
}  // namespace glslx::test
