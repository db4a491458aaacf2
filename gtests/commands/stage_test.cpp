// The stages, their options, and several files in one run.

#include <array>

#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr char kEmptyRayShader[] = "#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() {}\n";
constexpr char kEmptyTaskShader[] = "#version 460\n#extension GL_EXT_mesh_shader : require\nvoid main() {}\n";

class StageCommand : public CommandTest {
 protected:
  StageCommand() {
    add("shade.h", "const float kShade = 0.25;\n");
    add("a.vert", R"(#version 450
#extension GL_GOOGLE_include_directive : enable
#include "shade.h"
layout(location = 0) out vec4 colour;
void main() { gl_Position = colour = vec4(kShade); })");
    add("a.frag", fragment("layout(location = 0) in vec4 colour;", "result = colour;"));
  }

  /// `globals` is line 3.
  static std::string fragment(const std::string& globals, const std::string& body) {
    return "#version 450\nlayout(location = 0) out vec4 result;\n" + globals + "\nvoid main() { " + body + " }\n";
  }

  /// The module, which must be the same from both commands.
  std::string from_both(const std::string& for_glslang, const std::string& for_glslc) const {
    EXPECT_THAT(glslang("-V --quiet -o one.spv " + for_glslang), SucceededSilently()) << for_glslang;
    EXPECT_THAT(glslc("-o two.spv " + for_glslc), SucceededSilently()) << for_glslc;
    EXPECT_EQ(read("one.spv"), read("two.spv")) << for_glslang;
    return assembly("one.spv");
  }
};

struct StageCase {
  std::string ending;
  std::string glslc_name;
  std::string macro;
  std::string layout;
  std::string model;
};

TEST_F(StageCommand, EachStageHasItsNamesAndItsMacro) {
  for (const auto& [ending, glslc_name, macro, layout, model] :
       {StageCase{"vert", "vertex", "VERTEX", "", "Vertex"},
        {"tesc", "tesscontrol", "TESSELLATION_CONTROL", "layout(vertices = 3) out;", "TessellationControl"},
        {"tese", "tesseval", "TESSELLATION_EVALUATION", "layout(quads) in;", "TessellationEvaluation"},
        {"geom", "geometry", "GEOMETRY", "layout(points) in; layout(points, max_vertices = 1) out;", "Geometry"},
        {"frag", "fragment", "FRAGMENT", "", "Fragment"}}) {
    const std::string text = "#version 450\n#if GL_" + macro + "_SHADER\n" + layout + "void main() {}\n#endif\n";
    add("s." + ending + ".glsl", text);
    add("s." + ending, text);
    add("plain", text);
    add("pragma.glsl", text + "#pragma shader_stage(" + glslc_name + ")\n");
    const std::string module = from_both("-S " + ending + " plain", "-fshader-stage=" + glslc_name + " plain");
    EXPECT_THAT(module, HasSubstr("OpEntryPoint " + model + " "));
    ASSERT_THAT(glslang("-V --quiet s." + ending + ".glsl"), SucceededSilently());
    ASSERT_THAT(glslc("--batch -", "-c s." + ending + "\n-c pragma.glsl\n"), SucceededSilently());
    for (const std::string& name : {ending + ".spv", "s." + ending + ".spv", std::string("pragma.spv")}) {
      EXPECT_EQ(read(name), read("one.spv")) << name;
    }
    EXPECT_THAT(glslang("-E s." + ending).out, HasSubstr("main"));
  }
}

TEST_F(StageCommand, NamesRayStagesAsUpstreamDoes) {
  add("plain", kEmptyRayShader);
  for (const auto& [ending, name, model] : {std::array<std::string, 3>{"rgen", "raygen", "RayGenerationKHR"},
                                            {"rint", "intersect", "IntersectionKHR"},
                                            {"rahit", "anyhit", "AnyHitKHR"},
                                            {"rchit", "closest", "ClosestHitKHR"},
                                            {"rmiss", "miss", "MissKHR"},
                                            {"rcall", "callable", "CallableKHR"}}) {
    add("pragma.glsl", std::string(kEmptyRayShader) + "#pragma shader_stage(" + name + ")\n");
    EXPECT_THAT(from_both("-S " + ending + " plain", "-fshader-stage=" + ending + " plain"),
                HasSubstr("OpEntryPoint " + model + " "));
    EXPECT_THAT(from_both("-S " + ending + " plain", "pragma.glsl"), HasSubstr("OpEntryPoint " + model + " "));
  }
}

TEST_F(StageCommand, GlslcDropsTheEndingOfAMeshOrRayStageFromItsOutput) {
  add("trace.rgen", kEmptyRayShader);
  add("cull.task", kEmptyTaskShader);
  ASSERT_THAT(glslc("-c -MD trace.rgen cull.task"), SucceededSilently());
  EXPECT_THAT(new_files(), ElementsAre("cull.spv", "cull.spv.d", "trace.spv", "trace.spv.d"));
}

TEST_F(StageCommand, TheLastStageIsUpstreams) {
  add("trace.rgen", kEmptyRayShader);
  add("cull.task", kEmptyTaskShader);
  ASSERT_THAT(glslang("-V trace.rgen good.comp -o last.spv"), Succeeded());
  EXPECT_THAT(assembly("last.spv"), HasSubstr("OpEntryPoint RayGenerationKHR"));
  ASSERT_THAT(glslang("-V cull.task trace.rgen good.comp -o last.spv"), Succeeded());
  EXPECT_THAT(assembly("last.spv"), HasSubstr("OpEntryPoint TaskEXT"));
}

TEST_F(StageCommand, NumbersLocationsOnlyIfAsked) {
  add("loose.frag", fragment("in mat2 turn; in vec4 colour;", "result = colour * turn[0][0];"));
  EXPECT_THAT(glslc("loose.frag"), FailedWith(1, "location"));
  for (const std::string option : {"--aml", "--auto-map-locations"}) {
    EXPECT_THAT(from_both(option + " loose.frag", "-fauto-map-locations loose.frag"), HasSubstr("%colour Location 2"));
  }
}

TEST_F(StageCommand, InvertsYAndClampsNan) {
  EXPECT_THAT(from_both("a.vert", "a.vert"), Not(HasSubstr("OpFNegate")));
  for (const std::string option : {"--invert-y", "--iy"}) {
    EXPECT_THAT(from_both(option + " a.vert", "-finvert-y a.vert"), HasSubstr("OpFNegate"));
  }
  add("max.frag", fragment("", "result = max(gl_FragCoord, 2.0);"));
  EXPECT_THAT(from_both("max.frag", "max.frag"), HasSubstr(" FMax "));
  EXPECT_THAT(from_both("--nan-clamp max.frag", "-fnan-clamp max.frag"), HasSubstr(" NMax "));
}

TEST_F(StageCommand, DiscardDemotesFromSpirv16UnlessItMustTerminate) {
  add("cut.frag", fragment("", "discard;"));
  EXPECT_THAT(from_both("cut.frag", "cut.frag"), HasSubstr("OpKill"));
  EXPECT_THAT(from_both("--target-env vulkan1.3 cut.frag", "--target-env=vulkan1.3 cut.frag"), HasSubstr("OpDemote"));
  ASSERT_THAT(glslang("--target-env vulkan1.3 --discard-is-terminate cut.frag"), Succeeded());
  EXPECT_THAT(assembly("frag.spv"), AllOf(HasSubstr("OpTerminateInvocation"), Not(HasSubstr("OpDemote"))));
}

TEST_F(StageCommand, AForcedVersionTakesThePlaceOfTheLine) {
  const std::string body = "void main() { gl_PointSize = float(__VERSION__); }\n";
  add("none.vert", "// No version.\n" + body);
  add("same.vert", "#version 450 core\n" + body);
  add("old.vert", "#version 120\n" + body);
  for (const std::string name : {"none.vert", "same.vert"}) {
    EXPECT_THAT(from_both("--glsl-version 450 " + name, "-std=450core " + name), HasSubstr("%float_450"));
  }
  EXPECT_THAT(from_both("--glsl-version 320es none.vert", "-std=320es none.vert"), HasSubstr("ESSL 320"));
  EXPECT_EQ(glslc("-E -std=310es none.vert").out, "#version 310 es\nvoid main() { gl_PointSize = float(310); }\n");
  EXPECT_THAT(glslang("-V --quiet --glsl-version 460 old.vert"), SucceededSilently());
  EXPECT_THAT(glslc("-std=460 old.vert"), FailedWith(0, "old.vert:1: warning: the options force version 460"));
  EXPECT_THAT(glslc("-std=130 same.vert"), FailedWith(1, "too old"));
  EXPECT_THAT(glslc("-std=450es same.vert"), FailedWith(1, "invalid value"));
}

TEST_F(StageCommand, OnlyGlslcRefusesTheCompatibilityProfile) {
  add("old.vert", "#version 450 compatibility\nvoid main() {}\n");
  EXPECT_THAT(glslc("old.vert"), FailedWith(1, "old.vert:1: error: "));
  EXPECT_THAT(glslang("-V old.vert"), FailedWith(0, "WARNING: old.vert:1: "));
  EXPECT_THAT(new_files(), ElementsAre("vert.spv"));
}

TEST_F(StageCommand, ObeysThePragmasOfTheLanguage) {
  const std::string rest =
      "\n#pragma optimize(off)\n#pragma debug(on)\nlayout(location = 0) out float x;\nvoid main() { x = 1; }\n";
  add("all.vert", "#version 450\n#pragma STDGL invariant (all)" + rest);
  add("other.vert", "#version 450" + rest);
  EXPECT_THAT(from_both("all.vert", "all.vert"), HasSubstr("%x Invariant"));
  EXPECT_THAT(from_both("other.vert", "other.vert"), Not(HasSubstr("Invariant")));
}

TEST_F(StageCommand, TheAndroidPackTurnsOnItsStagesAndVariables) {
  const std::string head =
      "#version 310 es\n#extension GL_ANDROID_extension_pack_es31a : require\nprecision highp float;\n";
  add("pack.geom", head + "layout(points) in; layout(points, max_vertices = 1) out;\nvoid main() {}\n");
  add("pack.tesc", head + "layout(vertices = 1) out;\nvoid main() {}\n");
  add("pack.frag",
      head +
          "layout(location = 0) in B { sample float x; };\nvoid main() { gl_FragDepth = x + gl_SamplePosition.x; }\n");
  EXPECT_THAT(glslc("-c pack.geom pack.tesc pack.frag"), SucceededSilently());
}

TEST_F(StageCommand, TheMatrixOptionsLeaveAShaderWithoutMatricesAlone) {
  add("gpu.json", R"({"subgroupSize": 8})");
  for (const std::string name : {"a.vert", "a.frag", "good.comp"}) {
    ASSERT_THAT(glslc(name), SucceededSilently());
    for (const std::string options : {"--matrix-dialect=nv", "--matrix-dialect=emulate", "--matrix-dialect=auto",
                                      "--matrix-dialect=auto --device gpu.json --subgroup-size=7"}) {
      ASSERT_THAT(glslc(name + " -o same.spv " + options), SucceededSilently()) << options;
      EXPECT_EQ(read("same.spv"), read("a.spv")) << options;
    }
  }
}

TEST_F(StageCommand, SeveralFilesGiveOneModuleForEachStage) {
  const ProcessResult result = glslang("-V a.frag good.comp a.vert --depfile all.d");
  ASSERT_THAT(result, Succeeded());
  EXPECT_EQ(result.err, "a.frag\ngood.comp\na.vert\n");
  EXPECT_THAT(new_files(), ElementsAre("all.d", "comp.spv", "frag.spv", "vert.spv"));
  const std::string files = ".spv: a.frag good.comp a.vert shade.h\n";
  EXPECT_EQ(read("all.d"), "vert" + files + "frag" + files + "comp" + files);
  for (const std::string stage : {"vert", "frag"}) {
    ASSERT_THAT(glslc("a." + stage), Succeeded());
    EXPECT_EQ(read(stage + ".spv"), read("a.spv"));
  }
}

TEST_F(StageCommand, OutputOptionsApplyToEachStage) {
  ASSERT_THAT(glslang("-V a.frag a.vert -o last.spv"), Succeeded());
  EXPECT_THAT(new_files(), ElementsAre("last.spv"));
  EXPECT_THAT(assembly("last.spv"), HasSubstr("OpEntryPoint Fragment"));
  EXPECT_THAT(glslang("-V a.vert a.frag -o a.vert"), FailedWith(1, "also an input"));
  EXPECT_THAT(glslang("-V a.vert a.frag -o shade.h"), FailedWith(1, "also an input"));

  EXPECT_THAT(glslang("-H --vn words a.frag a.vert").out, ContainsRegex("EntryPoint Vertex.*EntryPoint Fragment"));
  for (const char* name : {"vert.spv", "frag.spv"}) EXPECT_THAT(read(name), HasSubstr("uint32_t words[]"));
  EXPECT_THAT(glslang("-E a.frag a.vert").out, ContainsRegex("^#version 450.*result.*#version 450.*kShade"));
}

TEST_F(StageCommand, LinksTheUnitsOfOneStage) {
  add("main.frag", fragment("vec4 shade();", "result = shade();"));
  add("lib/shade.h", "const float kShade = 0.5;\n");
  add("lib/shade.frag", R"(#version 450
#extension GL_GOOGLE_include_directive : enable
#include "shade.h"
vec4 shade() { return vec4(kShade); })");
  EXPECT_THAT(glslang("-V a.vert main.frag"), FailedWith(3, "main.frag:"));
  EXPECT_THAT(glslang("-V a.frag main.frag lib/shade.frag"), FailedWith(2, "NOTE: a.frag:4"));
  EXPECT_THAT(new_files(), IsEmpty());

  for (const std::string debug : {"", "-g", "-gVS"}) {
    ASSERT_THAT(glslang("-V --quiet main.frag a.vert lib/shade.frag " + debug), SucceededSilently());
    EXPECT_THAT(assembly("frag.spv"), AllOf(HasSubstr("%float_0_5"), Not(HasSubstr("%float_0_25"))));
  }
}

TEST_F(StageCommand, AFaultInOneFileLeavesNoModule) {
  EXPECT_THAT(glslang("-V a.vert wrong.comp"), FailedWith(2, "ERROR: wrong.comp:5: "));
  EXPECT_THAT(glslang("-V absent.frag a.vert"), FailedWith(1, "'absent.frag': No such file"));
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(StageCommand, LMakesAMismatchAnErrorThatShowsBothDeclarations) {
  add("uv.frag", fragment("layout(location = 0) flat in ivec2 uv;", "result = vec4(uv.x);"));
  for (const std::string option : {"-l", "--validate-io"}) {
    const ProcessResult result = glslang("-V --quiet a.vert uv.frag " + option);
    EXPECT_EQ(result.status, 3);
    EXPECT_EQ(result.err,
              R"(ERROR: uv.frag:3: the input 'uv' is 'ivec2' at location 0, but the vertex stage writes 'vec4'
   3 | layout(location = 0) flat in ivec2 uv;
     |                                    ^~
NOTE: a.vert:4: the output 'colour' is declared here, at location 0
   4 | layout(location = 0) out vec4 colour;
     |                               ^~~~~~
ERROR: 1 compilation errors.  No code generated.
)");
  }
  EXPECT_THAT(new_files(), IsEmpty());
  for (const std::string options : {"", "-l -fpermissive"}) {
    EXPECT_THAT(glslang("-V a.vert uv.frag " + options), FailedWith(0, "WARNING: uv.frag:3: the input 'uv'"));
  }
}

}  // namespace
}  // namespace glslx::test
