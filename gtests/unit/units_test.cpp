#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "glslang_ext/link.h"
#include "gtests/support/compile.h"
#include "gtests/support/spirv.h"

namespace glslx::test {
namespace {

using glslang_ext::Result;

std::string with_version(const std::string& text) {
  return "#version 460\n#extension GL_EXT_buffer_reference : require\n" + text + "\n";
}

Result link_stage(const std::vector<std::string>& texts, glslang_ext::Stage stage) {
  glslang_ext::Options options = vulkan13();
  options.debug_info = glslang_ext::DebugInfo::None;
  std::vector<std::string> sources;
  sources.reserve(texts.size());
  std::vector<glslang_ext::Unit> units;
  units.reserve(texts.size());
  for (const std::string& text : texts) units.push_back({stage, {{"unit", sources.emplace_back(with_version(text))}}});
  return glslang_ext::link(units, options).at(0);
}

/// The two units must give the module that `whole` gives alone.
void expect_as_one(const std::string& first, const std::string& second, const std::string& whole,
                   glslang_ext::Stage stage = glslang_ext::Stage::Fragment) {
  const Result linked = link_stage({first, second}, stage);
  ASSERT_EQ(format_diagnostics(linked.diagnostics, glslang_ext::MessageStyle::Glslc), "") << first;
  EXPECT_EQ(validation_error(linked.words, linked.vulkan), "") << first;
  EXPECT_EQ(disassemble(linked.words), disassemble(link_stage({whole}, stage).words)) << first;
}

/// The last message of two fragment units, of which the first gets an empty `main`.
std::string fault_of(const std::string& first, const std::string& second) {
  const Result result = link_stage({first + "void main() {}", second}, glslang_ext::Stage::Fragment);
  return result.diagnostics.empty() ? "" : result.diagnostics.back().message;
}

TEST(Units, KeepWhatAnEarlierUnitsExtensionMeansForTheModule) {
  const std::string nv =
      "#extension GL_NV_ray_tracing : require\nlayout(location = 0) rayPayloadInNV float p; void main() { p = 1; }";
  expect_as_one(nv, "void unused() {}", nv, glslang_ext::Stage::Miss);
  const std::string mode = "#extension GL_EXT_opacity_micromap_ray_query_mode : require\nvoid main() {}";
  expect_as_one(mode, "void unused() {}", mode);
}

TEST(Units, ShareFunctionsStructsAndGlobals) {
  const std::string shared = "struct S { float x; }; layout(location = 0) out vec4 o; float g = 2; void f(S s);";
  const std::string caller = "void main() { f(S(g)); o.y = g; }";
  const std::string callee = "void f(S s) { o.x = s.x; g = 3; }";
  expect_as_one(shared + caller, shared + callee, shared + caller + callee);
  expect_as_one(shared + callee, shared + caller, shared + callee + caller);
}

TEST(Units, SeeOnlyTheOverloadsThatTheyDeclare) {
  expect_as_one("void f(int x) { gl_FragDepth = 1; } void f(float x) { gl_FragDepth = x; }",
                "void f(float x); void main() { f(1); }",
                "void f(float x) { gl_FragDepth = x; } void main() { f(1); }");
}

TEST(Units, ShareBlocksByTheNameOfTheBlock) {
  expect_as_one("layout(binding = 0) uniform U { float x; } u; float f(); void main() { gl_FragDepth = u.x + f(); }",
                "layout(binding = 0) uniform U { float x; }; float f() { return x; }",
                "layout(binding = 0) uniform U { float x; } u; float f() { return u.x; }"
                "void main() { gl_FragDepth = u.x + f(); }");
}

constexpr char kHeaps[] =
    "#extension GL_EXT_descriptor_heap : require\n#extension GL_EXT_structured_descriptor_heap : require\n";

TEST(Units, ShareBufferTypesAndTheOffsetsOfHeapBlocks) {
  const std::string shared =
      std::string(kHeaps) +
      "layout(push_constant) uniform P { uint start; }; layout(buffer_type) buffer B { float x; };"
      "layout(heap_offset = start + 64) resourceheap H { B b; } h; float f(B b);";
  const std::string caller = "void main() { gl_FragDepth = f(h.b); }";
  const std::string callee = "float f(B b) { return b.x + h.b.x; }";
  expect_as_one(shared + caller, shared + callee, shared + caller + callee);
}

TEST(Units, MustAgreeOnARunTimeOffsetAndOnAPacking) {
  const auto at = [](const std::string& offset) {
    return std::string(kHeaps) + "layout(push_constant) uniform P { uint a; uint b; }; layout(heap_offset = " + offset +
           ") resourceheap H { uint x; } h;";
  };
  EXPECT_THAT(fault_of(at("a"), at("b")), testing::HasSubstr("place in a descriptor heap"));
  EXPECT_THAT(fault_of(at("a + 4"), at("a + 8")), testing::HasSubstr("place in a descriptor heap"));
  for (const std::string kind : {"buffer_type", "buffer_reference"}) {
    const std::string start = std::string(kHeaps) + "layout(" + kind;
    EXPECT_THAT(fault_of(start + ", std140) buffer B { float x[2]; };", start + ", std430) buffer B { float x[2]; };"),
                testing::HasSubstr("packing"));
  }
}

TEST(Units, ShareReferencesAndSpecializationConstants) {
  const std::string shared =
      "layout(constant_id = 1) const int N = 2; layout(buffer_reference) buffer R { float x; };"
      "layout(push_constant) uniform P { R r; }; float list[N]; float f(R r);";
  const std::string caller = "void main() { gl_FragDepth = f(r) + list[0]; }";
  const std::string callee = "float f(R r) { return list[N - 1] = r.x; }";
  expect_as_one(shared + caller, shared + callee, shared + caller + callee);
}

TEST(Units, SizeAnArrayByAllItsIndices) {
  expect_as_one("float a[]; void f(); void main() { f(); gl_FragDepth = a[1]; }", "float a[]; void f() { a[4] = 1; }",
                "float a[5]; void f() { a[4] = 1; } void main() { f(); gl_FragDepth = a[1]; }");
}

TEST(Units, ShareTheLayoutOfTheStageAndItsBuiltIns) {
  const std::string block = "out gl_PerVertex { vec4 gl_Position; }; layout(location = 0) in vec4 p[];";
  const std::string layout = "layout(lines) in; layout(points, max_vertices = 1) out;";
  const std::string caller = "void f(); void main() { gl_Position = p[0]; f(); }";
  const std::string callee = "void f() { gl_Position += p[1]; EmitVertex(); }";
  expect_as_one(block + caller, layout + block + callee, layout + block + caller + callee,
                glslang_ext::Stage::Geometry);
}

TEST(Units, MayEachQualifyABuiltIn) {
  const std::string caller = "void f(); void main() { gl_FragDepth = 0; f(); }";
  const std::string callee = "void f() { gl_FragDepth = 1; }";
  const std::string qualified = "layout(depth_less) out float gl_FragDepth; invariant gl_FragDepth;";
  expect_as_one(caller, qualified + callee, qualified + caller + callee);
}

TEST(Units, KeepTheHighestPrecisionOfAMember) {
  const std::string caller = "void f(); void main() { f(); }";
  const std::string callee = "void f() { s.x = s.x * y + y; }";
  const auto declare = [](const std::string& qualifier) {
    return "struct S { " + qualifier + " float x; }; layout(location = 0) out B { S s; " + qualifier + " float y; };";
  };
  expect_as_one(declare("mediump") + caller, declare("precise") + callee, declare("precise") + caller + callee,
                glslang_ext::Stage::Vertex);
}

TEST(Units, AgreeOnlyInWhatIsCaptured) {
  const std::string main = "void main() { gl_Position = vec4(1); }";
  const std::string captured = "layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out vec4 a;";
  const std::string plain = "layout(location = 1) out vec4 b;";
  const std::string first = "layout(xfb_stride = 32) " + captured + "layout(xfb_buffer = 1) out;" + plain + main;
  expect_as_one(first, captured + plain, first, glslang_ext::Stage::Vertex);

  const Result lost =
      link_stage({main, "layout(xfb_offset = 0) out gl_PerVertex { vec4 gl_Position; };"}, glslang_ext::Stage::Vertex);
  ASSERT_EQ(lost.diagnostics.size(), 1U);
  EXPECT_THAT(lost.diagnostics[0].message, testing::HasSubstr("another stream or capture"));
}

TEST(Units, RunConstantInitializersFirst) {
  const std::string use = "float h = g * 2; void main() { gl_FragDepth = h; }";
  expect_as_one("float g;" + use, "float g = 3;", "float g = 3;" + use);
}

TEST(Units, MustAgree) {
  using testing::HasSubstr;
  EXPECT_EQ(fault_of("float g = 1;", "float g = 1;"), "");
  EXPECT_THAT(fault_of("float g = 1;", "float g = 2;"), HasSubstr("another initializer"));
  EXPECT_THAT(fault_of("float g;", "int g;"), HasSubstr("another type"));
  EXPECT_THAT(fault_of("struct S { int x; }; S g;", "struct S { float x; }; S g;"), HasSubstr("another type"));
  EXPECT_THAT(fault_of("float g;", "layout(location = 0) out float g;"), HasSubstr("another storage"));
  EXPECT_THAT(fault_of("float a[2];", "float a[]; void f() { a[2] = 1; }"), HasSubstr("another array length"));
  EXPECT_THAT(fault_of("layout(location = 0) in float v;", "layout(location = 1) in float v;"),
              HasSubstr("another layout"));
  EXPECT_THAT(fault_of("layout(binding = 0) uniform sampler s;", "layout(binding = 1) uniform sampler s;"),
              HasSubstr("another binding"));
  EXPECT_THAT(fault_of("layout(binding = 0) uniform U { int x; };", "layout(binding = 0) uniform U { int y; };"),
              HasSubstr("another list or qualifier of members"));
  EXPECT_THAT(
      fault_of("layout(buffer_reference) buffer R { int x; };", "layout(buffer_reference) buffer R { int y; };"),
      HasSubstr("another list or qualifier of members"));
  EXPECT_THAT(fault_of("layout(constant_id = 0) const int N = 1;", "layout(constant_id = 0) const int N = 2;"),
              HasSubstr("another default"));
  EXPECT_THAT(fault_of("layout(push_constant) uniform A { int x; };", "layout(push_constant) uniform B { int y; };"),
              HasSubstr("only one push constant block"));
  EXPECT_THAT(fault_of("int f();", "float f() { return 1; }"), HasSubstr("another return type"));
  EXPECT_THAT(fault_of("void f(int x);", "void f(out int x) {}"), HasSubstr("another parameter qualifier"));
  EXPECT_THAT(fault_of("", "void main() {}"), HasSubstr("already declared and defined"));
  EXPECT_THAT(fault_of("void f(); void g() { f(); }", "void g(); void f() { g(); }"), HasSubstr("recursive"));
  EXPECT_THAT(fault_of("float g;", "void f() { g = 1; }"), HasSubstr("not declared"));
}

}  // namespace
}  // namespace glslx::test
