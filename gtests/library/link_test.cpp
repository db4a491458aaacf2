#include "glslang_ext/link.h"

#include <gmock/gmock.h>

#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "glslang_ext/upstream.h"
#include "gtests/support/spirv.h"

namespace glslang_ext {
namespace {

using testing::ElementsAre;
using testing::Field;

/// Globals, then `@` and the body of `main`. `L0` and the like give a location, and `U` a uniform at binding 0.
struct StageText {
  Stage stage;
  std::string text;
};

std::string whole_shader(const StageText& shader) {
  const char* layout = shader.stage == Stage::TessellationControl      ? "layout(vertices = 3) out;"
                       : shader.stage == Stage::TessellationEvaluation ? "layout(triangles) in;"
                       : shader.stage == Stage::Geometry ? "layout(lines) in; layout(points, max_vertices = 1) out;"
                       : shader.stage == Stage::Mesh     ? "layout(points, max_vertices = 2, max_primitives = 1) out;"
                                                         : "";
  const bool is_for_meshes = shader.stage == Stage::Task || shader.stage == Stage::Mesh ||
                             shader.text.find("perprimitive") != std::string::npos;
  const std::string extension = !is_for_meshes ? ""
                                : shader.text.find("NV") != std::string::npos
                                    ? "#extension GL_NV_mesh_shader : require\n"
                                    : "#extension GL_EXT_mesh_shader : require\n";
  const size_t body = shader.text.find('@');
  return "#version 460\n" + extension + layout + shader.text.substr(0, body) + "\nvoid main() {" +
         (body == std::string::npos ? "" : shader.text.substr(body + 1)) + "}\n";
}

std::vector<Result> link_texts(const std::vector<StageText>& shaders, Options options = {},
                               Matching matching = Matching::Pipeline) {
  options.macros = {{"L0", "layout(location = 0)"},
                    {"L1", "layout(location = 1)"},
                    {"L2", "layout(location = 2)"},
                    {"C(n)", "layout(location = 0, component = n)"},
                    {"U", "layout(binding = 0) uniform"}};
  std::vector<std::string> texts(shaders.size());
  std::vector<Unit> units;
  for (size_t i = 0; i < shaders.size(); ++i) {
    texts[i] = whole_shader(shaders[i]);
    units.push_back({shaders[i].stage, {{i == 0 ? "first" : "later", texts[i]}}});
  }
  return link(units, options, matching);
}

/// The names of the messages, each with `!` before it if it is an error.
std::string verdict(const std::vector<Result>& results) {
  std::string text;
  for (const Result& result : results) {
    for (const Diagnostic& each : result.diagnostics) {
      text.append(text.empty() ? "" : " ").append(each.severity == Severity::Error ? "!" : "").append(each.name);
    }
  }
  return text;
}

struct Pair {
  std::string vertex;
  std::string fragment;
  std::string in_pipeline;
  std::string by_names;  ///< It has an error only if upstream refuses the pair.
};

std::vector<Pair> input_pairs() {
  const std::string writes_vec4 = "L0 out vec4 a; @a = vec4(1);";
  return {
      {writes_vec4, "L0 flat in vec4 b; @b;", "", ""},
      {writes_vec4, "", "", ""},
      {writes_vec4, "L1 in vec4 b; @b;", "!InputWithoutOutput", "InputWithoutOutput"},
      {writes_vec4, "L1 in vec4 b;", "InputWithoutOutput", ""},
      {writes_vec4, "L1 in vec4 a;", "!InputWithoutOutput", "!InputWithoutOutput"},
      {writes_vec4, "L0 flat in ivec4 a;", "!InputTypeDiffers", "!InputTypeDiffers"},
      {writes_vec4, "L0 in vec4 b[2]; @b;", "!InputTypeDiffers", "InputTypeDiffers"},
      {writes_vec4, "C(2) in vec2 b; @b;", "!InputTypeDiffers", "InputTypeDiffers"},
      {writes_vec4, "L0 in vec3 a; @a;", "!InputNarrowerThanOutput", "!InputNarrowerThanOutput"},
      {writes_vec4, "L0 in vec3 b; @b;", "InputNarrowerThanOutput", "InputNarrowerThanOutput"},
      {"L0 out vec2 a; @a = vec2(1);", "L0 in vec3 b; @b;", "!InputTypeDiffers", "InputTypeDiffers"},
      {"L0 out vec4 a;", "L0 in vec4 a; @a;", "InputNeverWritten", "InputNeverWritten"},
      {"L0 out float a; L1 out float b; @a = b = 1;", "L0 in float b; @b;", "InputReadsOtherName",
       "InputReadsOtherName"},
      {"C(0) out float a; C(3) out float b; @a = b = 1;", "C(3) in float c; @c;", "", ""},
      {"C(3) out float a; @a = 1;", "C(2) in float b; @b;", "!InputWithoutOutput", "InputWithoutOutput"},
      {"L0 out dvec4 a; L2 out float b; @a; b = 1;", "L0 flat in dvec4 c; L2 in float d; @c; d;", "", ""},
      {"struct S { vec2 x; mat2 y; }; L0 out S a; @a;", "struct T { vec2 p; mat2 q; }; L0 in T b; @b;", "", ""},
      {"struct S { vec2 x; mat2 y; }; L0 out S a; @a;", "struct S { vec2 x; mat3 y; }; L0 in S a;", "!InputTypeDiffers",
       "!InputTypeDiffers"},
      {"L0 out B { vec2 x; int y; }; @y = 1;", "in C { L1 flat int p; L0 vec2 q; } c; @c.p;", "", ""},
      {"L0 out B { vec2 x; }; @x;", "L0 in C { vec2 x; mat2 y; }; @y;", "!InputWithoutOutput", "InputWithoutOutput"},
      {"L0 out B { vec2 x; }; @x;", "L0 in C { vec2 x; mat2 y; }; @x;", "InputWithoutOutput", ""},
      {"L0 out B { vec2 x, y; }; @x;", "L0 in B { vec2 x, y; }; @y;", "InputNeverWritten", "InputNeverWritten"},
      {"L0 out B { vec2 x, y; }; @x;", "L0 in B { vec2 x; };", "!InputTypeDiffers", "!InputTypeDiffers"},
      {"L0 out B { vec2 x, y; };", "L0 in B { vec3 x; vec2 y; };", "!InputTypeDiffers", "!InputTypeDiffers"},
      {"L0 out B { vec2 x; } b[2];", "L0 in B { vec2 x; } b;", "!InputTypeDiffers", "!InputTypeDiffers"},
      {"L0 out mat2 a; L2 out mat2 b; @a; b;", "L1 in mat2 c; @c;", "!InputTypeDiffers", "InputTypeDiffers"},
      {"L0 out B { float x; } b[2]; @b[0].x;", "L0 in C { float x; } c[3]; @c[0].x;", "!InputWithoutOutput",
       "InputWithoutOutput"},
  };
}

std::string banked(const std::string& place) {
  return "#extension GL_NV_push_constant_bank : require\nlayout(push_constant, " + place + ") uniform P { int x; };";
}

std::vector<Pair> resource_pairs() {
  const std::string block = "U B { float x; mat2 y; } b;";
  const auto differs = [](const std::string& vertex, const std::string& fragment) {
    return Pair{vertex, fragment, "!ResourceTypeDiffers", "!ResourceTypeDiffers"};
  };
  return {
      {block, "U B { float x; mat2 y; } c;", "", ""},
      {block, "U C { int z; };", "", ""},
      {block, "layout(binding = 1) buffer B { int z; };", "", ""},
      differs(block, "U B { int x; mat2 y; } b;"),
      differs(block, "U B { float z; mat2 y; } b;"),
      differs(block, "U B { float x; } b;"),
      differs(block, "U B { float x; layout(offset = 32) mat2 y; } b;"),
      differs(block, "layout(row_major) U B { float x; mat2 y; } b;"),
      differs("struct S { int x; }; U B { S s; };", "struct S { uint x; }; U B { S s; };"),
      differs("layout(binding = 0, std140) buffer B { int x[]; };", "layout(binding = 0) buffer B { int x[]; };"),
      differs("layout(push_constant) uniform P { int x; };", "layout(push_constant) uniform P { uint x; };"),
      {banked("bank = 0"), banked("member_offset = 0"), "", ""},
      {banked("bank = 1"), banked("bank = 2"), "ResourceBindingDiffers", "ResourceBindingDiffers"},
      {banked("bank = 0"), banked("member_offset = 4"), "ResourceBindingDiffers", "ResourceBindingDiffers"},
      differs("U sampler2D s;", "U sampler3D s;"),
      {"U sampler2D s[]; @s[1];", "U sampler2D s[]; @s[2];", "", ""},
      {"U sampler2D s;", "layout(binding = 1) uniform sampler2D s;", "!ResourceBindingDiffers",
       "!ResourceBindingDiffers"},
  };
}

TEST(Link, MatchesAVertexAndAFragmentShader) {
  std::set<std::string> names;
  for (const std::vector<Pair>& pairs : {input_pairs(), resource_pairs()}) {
    for (const Pair& pair : pairs) {
      SCOPED_TRACE(pair.vertex + " -> " + pair.fragment);
      const std::vector<StageText> shaders{{Stage::Vertex, pair.vertex}, {Stage::Fragment, pair.fragment}};
      EXPECT_EQ(verdict(link_texts(shaders, {}, Matching::Names)), pair.by_names);
      const std::vector<Result> results = link_texts(shaders);
      ASSERT_EQ(verdict(results), pair.in_pipeline);
      EXPECT_EQ(results[1].words.empty(), pair.in_pipeline.starts_with('!'));
      EXPECT_EQ(results[1].status == Status::Error, pair.in_pipeline.starts_with('!'));
      for (const Diagnostic& each : results[1].diagnostics) {
        names.insert(each.name);
        EXPECT_EQ(each.location.file, "later");
        EXPECT_EQ(each.notes.back().location.file, "first");
      }
    }
  }
  names.insert(link_texts({{Stage::TessellationControl, "L0 patch out float a;"},
                           {Stage::TessellationEvaluation, "L0 in float a[];"}})[1]
                   .diagnostics.at(0)
                   .name);
  names.insert(
      verdict(link_texts({{Stage::Mesh, "L0 perprimitiveEXT out float a[];"}, {Stage::Fragment, "L0 in float a;"}})));
#define MISMATCH(name) EXPECT_TRUE(names.contains(#name)) << #name;
#include "glslang-ext/link/mismatches.def"
#undef MISMATCH
}

TEST(Link, ComparesEachStageWithTheOneBeforeAndOneVertexAtATime) {
  std::vector<StageText> shaders{
      {Stage::Fragment, "L0 in vec4 d; @d;"},
      {Stage::Geometry, "L0 in vec3 c[]; L0 out vec4 d; @d = c[0].xxxx;"},
      {Stage::TessellationEvaluation, "L0 in vec2 b[]; L1 patch in int p[2]; L0 out vec3 c; @c = b[p[0]].xxx;"},
      {Stage::TessellationControl,
       "L0 in float a[]; L0 out vec2 b[]; L1 patch out int p[2]; @b[gl_InvocationID].x = a[0]; p[0] = 1;"},
      {Stage::Vertex, "L0 out float a; @a = 1;"}};
  const std::vector<Result> results = link_texts(shaders);
  EXPECT_EQ(verdict(results), "");
  ASSERT_EQ(results.size(), 5U);
  EXPECT_EQ(results[0].stage, Stage::Vertex);
  for (const Result& result : results) EXPECT_EQ(glslx::test::validation_error(result.words), "");

  shaders[1].text = "mistake";
  EXPECT_THAT(link_texts(shaders)[4].diagnostics, testing::IsEmpty()) << "a stage that failed still stands between";
  shaders.erase(shaders.begin() + 1);
  EXPECT_EQ(verdict(link_texts(shaders)), "!InputTypeDiffers");
  shaders.erase(shaders.begin() + 1);
  EXPECT_EQ(verdict(link_texts(shaders)), "") << "no fragment stage follows a control stage";
}

TEST(Link, ComparesATaskAMeshAndAFragmentShader) {
  const std::string payload = "taskPayloadSharedEXT uint work[2];";
  std::vector<StageText> shaders{
      {Stage::Fragment, "L0 in vec2 a; L1 perprimitiveEXT in float b; @a; b;"},
      {Stage::Mesh, payload + "L0 out vec2 a[]; L1 perprimitiveEXT out float b[]; @a[0] = vec2(1); b[0] = work[1];"},
      {Stage::Task, payload}};
  const std::vector<Result> results = link_texts(shaders);
  EXPECT_EQ(verdict(results), "");
  EXPECT_THAT(results, ElementsAre(Field(&Result::stage, Stage::Fragment), Field(&Result::stage, Stage::Task),
                                   Field(&Result::stage, Stage::Mesh)));

  shaders[2].text = "taskPayloadSharedEXT uint work[3];";
  EXPECT_EQ(verdict(link_texts(shaders)), "!InputTypeDiffers");
  shaders[2].text = "";
  shaders[0].text = "L1 in float b; @b;";
  EXPECT_EQ(verdict(link_texts(shaders)), "!InputPerPrimitiveDiffers !InputWithoutOutput");
}

TEST(Link, ComparesTaskBlocksAndOneViewAtATime) {
  std::vector<StageText> shaders{
      {Stage::Task, "taskNV out T { float x[2]; };"},
      {Stage::Mesh,
       "taskNV in T { float x[2]; }; L0 out B { perviewNV vec2 a[]; float b; } v[]; @v[0].a[1].x = v[0].b = x[0];"},
      {Stage::Fragment, "L0 in B { vec2 a; float b; }; @a; b;"}};
  EXPECT_EQ(verdict(link_texts(shaders)), "");
  shaders[0].text = "layout(std140) " + shaders[0].text;
  EXPECT_EQ(verdict(link_texts(shaders)), "!InputTypeDiffers");
}

TEST(Link, TakesWhatIsPassedThroughForAnOutput) {
  const std::string geometry =
      "#version 460\n#extension GL_NV_geometry_shader_passthrough : require\nlayout(points) in; layout(location = 0, "
      "passthrough) in float a[]; layout(location = 1) in float b[]; void main() {}";
  const auto reading = [&](const std::string& location) {
    const std::string fragment = "#version 460\nlayout(location = " + location + ") in float c; void main() { c; }";
    return verdict(link({{Stage::Geometry, {{"first", geometry}}}, {Stage::Fragment, {{"later", fragment}}}}));
  };
  EXPECT_EQ(reading("0"), "");
  EXPECT_EQ(reading("1"), "!InputWithoutOutput");
}

TEST(Link, SharesTheLayoutAndThePayloadAmongUnitsOfAMesh) {
  const std::string start =
      "#version 460\n#extension GL_EXT_mesh_shader : require\ntaskPayloadSharedEXT uint work; layout(location = 0) out "
      "uint a[];";
  const std::string first = start + "void fill() { a[2] = work; gl_MeshVerticesEXT[1].gl_PointSize = 1; }";
  const std::string second =
      start +
      "layout(lines, max_vertices = 4, max_primitives = 2) out; void fill(); void main() { fill(); a[work] = 1; }";
  const std::vector<Result> results = link({{Stage::Mesh, {{"a", first}}}, {Stage::Mesh, {{"b", second}}}});
  ASSERT_EQ(verdict(results), "");
  EXPECT_EQ(glslx::test::validation_error(results.at(0).words), "");
}

TEST(Link, ComparesTheBuiltInsOfAVertex) {
  const auto for_point_size = [](const std::string& vertex, Matching matching = Matching::Pipeline) {
    return verdict(link_texts({{Stage::Vertex, vertex}, {Stage::Geometry, "@gl_in[0].gl_PointSize;"}}, {}, matching));
  };
  EXPECT_EQ(for_point_size("@gl_PointSize = 1;"), "");
  EXPECT_EQ(for_point_size(""), "InputNeverWritten");
  EXPECT_EQ(for_point_size("@gl_Position = vec4(1);"), "InputNeverWritten");
  EXPECT_EQ(for_point_size("out gl_PerVertex { vec4 gl_Position; };"), "!InputWithoutOutput");
  EXPECT_EQ(for_point_size("out gl_PerVertex { vec4 gl_Position; };", Matching::Names), "InputWithoutOutput");
}

TEST(Link, UnitsOfOneStageAgreeOnABank) {
  const std::string first = whole_shader({Stage::Vertex, banked("bank = 1")});
  const auto verdict_with = [&](const std::string& place) {
    const std::string later = "#version 460\n" + banked(place);
    const std::vector<Unit> units{{Stage::Vertex, {{"first", first}}}, {Stage::Vertex, {{"later", later}}}};
    return verdict(link(units, {}, Matching::Names));
  };
  EXPECT_EQ(verdict_with("bank = 1, member_offset = 0"), "");
  EXPECT_EQ(verdict_with("bank = 2"), "!UnitsDisagree");
  EXPECT_EQ(verdict_with("bank = 1, member_offset = 4"), "!UnitsDisagree");
}

TEST(Link, ObeysTheOptions) {
  Options options;
  options.vulkan = VulkanVersion::V1_3;
  EXPECT_EQ(
      verdict(link_texts({{Stage::Vertex, "L0 out vec4 a; @a;"}, {Stage::Fragment, "L0 in vec2 a; @a;"}}, options)),
      "");

  options.auto_bind = options.auto_locate = true;
  EXPECT_EQ(verdict(link_texts({{Stage::Vertex, "uniform sampler2D r, s; out float a, b; @r; s; a = b = 1;"},
                                {Stage::Fragment, "uniform sampler2D s; in float b; @s; b;"}},
                               options)),
            "InputReadsOtherName ResourceBindingDiffers");

  const std::vector<StageText> unused{{Stage::Vertex, ""}, {Stage::Fragment, "L0 in float a;"}};
  options.warnings = Warnings::All;
  EXPECT_THAT(verdict(link_texts(unused, options, Matching::Names)), testing::EndsWith("InputWithoutOutput"));
  options.warnings = Warnings::Default;
  options.warnings_as_errors = true;
  EXPECT_EQ(link_texts(unused, options)[1].status, Status::Error);
}

TEST(Link, EachUnitHasItsOwnMacrosAndStringNumbers) {
  const std::vector<Result> results = link(
      {{Stage::Vertex, {{"a", "#version 450\n#define N 1\nfloat size();\nvoid main() { gl_PointSize = size(); }"}}},
       {Stage::Vertex, {{"b", "#version 450\n#define N 40\n"}, {"c", "float size() { return N + __FILE__; }"}}}});
  ASSERT_EQ(verdict(results), "");
  EXPECT_THAT(glslx::test::disassemble(results.at(0).words), testing::HasSubstr("%float_41"));
}

TEST(Link, HandsOffOnlyAStageOfOneUnit) {
  Options options;
  options.client = Client::OpenGl;
  options.fallback = upstream::compile;
  EXPECT_THAT(link_texts({{Stage::Fragment, ""}, {Stage::Vertex, ""}}, options),
              ElementsAre(Field(&Result::compiler, Compiler::Upstream), Field(&Result::compiler, Compiler::Upstream)));
  EXPECT_THAT(link_texts({{Stage::Fragment, ""}, {Stage::Fragment, ""}}, options),
              ElementsAre(Field(&Result::status, Status::Unsupported)));
}

TEST(Link, LetsNoExceptionOut) {
  Options options;
  options.client = Client::OpenGl;
  options.fallback = [](const std::vector<Source>&, const Options&) -> Result { throw std::runtime_error("gone"); };
  const std::vector<Result> results = link_texts({{Stage::Fragment, ""}}, options);
  EXPECT_EQ(verdict(results), "!CallbackFailed");
  EXPECT_EQ(results.at(0).stage, Stage::Fragment);
}

}  // namespace
}  // namespace glslang_ext
