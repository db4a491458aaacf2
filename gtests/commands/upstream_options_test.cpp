#include <spirv-tools/libspirv.hpp>

#include <set>
#include <sstream>

#include "gtests/commands/fixture.h"
#include "gtests/support/interface.h"
#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The options in a `--help` text. They stand before the column of descriptions, or after a `|` or a comma there.
std::set<std::string> options_in(const std::string& help) {
  std::set<std::string> options;
  for (const std::string& line : split_lines(help)) {
    if (!line.starts_with("  -")) continue;
    std::istringstream words(line);
    bool may_be_option = true;
    for (std::string word; words >> word; may_be_option = word == "|" || (word[0] == '-' && word.ends_with(','))) {
      if (!may_be_option || !word.starts_with('-')) continue;
      // Of `-I<dir>`, `-V[ver]` and `-std=<value>`, only the name stays.
      const size_t end = word.find_first_of("<[,=");
      options.insert(word.substr(0, end != std::string::npos && word[end] == '=' ? end + 1 : end));
    }
  }
  return options;
}

class UpstreamOptions : public CommandTest {
 protected:
  Facts facts(const std::string& name) const { return interface_of(Listing(to_words(read(name)))).facts; }

  /// Each option is ours, or else the manual says that it is handed off.
  void check_help(const std::string& upstream, const std::string& ours, const std::string& mode, size_t least) const {
    const std::string manual = read_file(std::filesystem::path(kSourceDir) / "docs/commands.md");
    const size_t start = manual.find("\n## Hand-off\n");
    const std::string listed = manual.substr(start, manual.find("\n## ", start + 1) - start);
    const std::set<std::string> options = options_in(run_upstream(upstream, "--help").out);
    ASSERT_GE(options.size(), least);
    for (std::string option : options) {
      option = Pattern("[{}]").erase_from(option);
      // An option that lacks its value here is known all the same.
      const std::string errors = run(ours, mode + " good.comp " + option).err;
      EXPECT_THAT(errors, AllOf(Not(HasSubstr("unrecognized")), Not(HasSubstr("unknown argument")))) << option;
      EXPECT_EQ(errors.find("is unsupported") != std::string::npos,
                listed.find("| `" + option + "`") != std::string::npos)
          << option << " is handed off exactly if docs/commands.md lists it: " << errors;
    }
  }

  /// Compares the interfaces of the stages that both compilers write.
  void expect_stages_as_upstream(const std::string& arguments) const {
    ASSERT_THAT(run_upstream(kUpstreamGlslangValidator, arguments), Succeeded());
    const Facts theirs[] = {facts("vert.spv"), facts("frag.spv")};
    ASSERT_THAT(glslang("--spirv-val --quiet " + arguments), SucceededSilently());
    EXPECT_EQ(facts("vert.spv"), theirs[0]);
    EXPECT_EQ(facts("frag.spv"), theirs[1]);
  }
};

TEST_F(UpstreamOptions, EachOfGlslangValidatorsIsOursOrListed) {
  check_help(kUpstreamGlslangValidator, kGlslangValidator, "-V", 130);
}

TEST_F(UpstreamOptions, EachOfGlslcsIsOursOrListed) { check_help(kUpstreamGlslc, kGlslc, "", 45); }

TEST_F(UpstreamOptions, ThoseWithNothingToDoChangeNothing) {
  ASSERT_THAT(glslang("-V good.comp -o plain.spv"), Succeeded());
  ASSERT_THAT(glslang("-V good.comp -o same.spv -m -t --fua --nsf -ucolour:3 --uniform-base 4 --hlsl-dx9-compatible "
                      "--reflect-separate-buffers --relax-set-binding-limits --sbs B push_constant"),
              Succeeded());
  EXPECT_EQ(read("same.spv"), read("plain.spv"));
  ASSERT_THAT(glslc("good.comp -o plain.spv"), Succeeded());
  ASSERT_THAT(glslc("good.comp -o same.spv -fentry-point=other -fhlsl-16bit-types"), Succeeded());
  EXPECT_EQ(read("same.spv"), read("plain.spv"));
  EXPECT_THAT(glslang("-V110 good.comp"), FailedWith(1, "the only version for -V is 100"));
}

TEST_F(UpstreamOptions, MessagesTakeColumnsAndAbsolutePaths) {
  const std::string errors = glslang("-V --error-column --absolute-path wrong.comp").err;
  const std::optional<std::string> file = Pattern(R"(^ERROR: (.*):5:\d+: )").capture(errors);
  ASSERT_TRUE(file) << errors;
  std::string expected = std::filesystem::canonical(path("wrong.comp"));
  if (is_windows()) {
    expected.insert(0, "Z:");
    std::ranges::replace(expected, '/', '\\');
  }
  EXPECT_EQ(*file, expected);
}

TEST_F(UpstreamOptions, ADefaultVersionYieldsToTheLine) {
  add("bare.vert", "void main() {}");
  EXPECT_THAT(glslang("-V -d bare.vert"), FailedWith(2, "version 110 is too old"));
  EXPECT_THAT(glslang("-V -d --quiet good.comp"), SucceededSilently());
}

TEST_F(UpstreamOptions, SpirvOptPreservesBindingsOnRequest) {
  add("idle.comp", "#version 460\nlayout(binding = 7) buffer Idle { int count; };\nvoid main() {}");
  ASSERT_THAT(glslc("-O --spirv-opt idle.comp"), Succeeded());
  EXPECT_THAT(assembly("a.spv"), Not(HasSubstr("Binding 7")));
  for (const std::string options : {"-O --spirv-opt -fpreserve-bindings", "-O"}) {
    ASSERT_THAT(glslc(options + " idle.comp"), Succeeded());
    EXPECT_THAT(assembly("a.spv"), HasSubstr("Binding 7")) << options;
  }
}

TEST_F(UpstreamOptions, LocationsAreNumberedAsUpstream) {
  add("a.vert", R"(#version 460
in vec3 position; in mat3 frame; in dvec2 wide; in int bones[3];
struct Light { vec3 direction; mat2 cone; };
out Light light; out Block { vec2 uv; float depth[2]; } block; flat out dvec3 exact; out float last;
void main() { last = position.x + float(frame[0].x + wide.x) + bones[0]; })");
  add("a.frag", R"(#version 460
struct Light { vec3 direction; mat2 cone; };
in Light light; in Block { vec2 uv; float depth[2]; } block; flat in dvec3 exact; in float last;
out vec4 colours[2]; out float rest;
void main() { rest = last; })");
  expect_stages_as_upstream("-V --aml a.vert a.frag");
}

TEST_F(UpstreamOptions, StagesShareTheBlocksOfTheRelaxedRules) {
  add("a.vert", R"(#version 460
struct Light { vec3 direction; float cone[2]; };
uniform float scale; uniform Light light; uniform vec4 tint; uniform int steps[];
layout(binding = 1) uniform atomic_uint vertices, both;
void main() { gl_Position = tint * scale * light.cone[steps[1]] * atomicCounter(both); })");
  add("a.frag", R"(#version 460
uniform vec2 size; uniform vec4 tint; uniform mat2 turn; uniform int steps[];
layout(binding = 1) uniform atomic_uint fragments, both;
layout(location = 0) out vec4 colour;
vec2 shift();
void main() { colour = tint * (turn * size + shift()).x * atomicCounterIncrement(both) * steps[1]; })");
  add("b.frag", "#version 460\nuniform float phase; uniform vec2 size;\nvec2 shift() { return size * phase; }");
  expect_stages_as_upstream("-V -R --sdub Globals 0 0 -l a.frag b.frag a.vert");
  // `tint` is the fragment shader's second uniform, and the third of the program.
  EXPECT_THAT(assembly("frag.spv"), testing::ContainsRegex("OpAccessChain %_ptr_Uniform_v4float %[0-9_]+ %u?int_2\n"));
}

TEST_F(UpstreamOptions, GatheredMembersMustAgree) {
  const auto link = [&](const std::string& first, const std::string& second_name, const std::string& second) {
    add("a.vert", "#version 460\n" + first + "\nvoid main() {}");
    add(second_name, "#version 460\n" + second + (second_name == "b.vert" ? "" : "\nvoid main() {}"));
    return glslang("-V -R --amb a.vert " + second_name);
  };
  EXPECT_THAT(link("uniform vec2 size;", "b.frag", "uniform vec3 size;"), FailedWith(3, "'size' is 'vec3' here"));
  EXPECT_THAT(link("uniform vec2 size;", "b.vert", "uniform vec3 size;"), FailedWith(3, "'size'"));
  EXPECT_THAT(link("uniform mat2 turn;", "b.frag", "layout(row_major) uniform mat2 turn;"), FailedWith(3, "layout"));
  const std::string counter = "layout(binding = 0, offset = 4) uniform atomic_uint ";
  EXPECT_THAT(link(counter + "first;", "b.frag", counter + "second;"), FailedWith(3, "overlap"));
}

TEST_F(UpstreamOptions, HlslOffsetsUseThePaddingOfTheLastElement) {
  add("a.comp", R"(#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define MEMBERS float a[2]; float b; mat3x2 c; vec2 d; f16vec3 e[2]; float16_t f; layout(row_major) mat3x4 g; float h;
layout(binding = 0) uniform Padded { MEMBERS } padded;
layout(binding = 1) buffer Tight { MEMBERS } tight;
void main() { tight.b = padded.b; })");
  ASSERT_THAT(glslang("-V --hlsl-offsets a.comp -o ours.spv"), Succeeded());
  ASSERT_THAT(run_upstream(kUpstreamGlslangValidator, "-V --hlsl-offsets a.comp -o theirs.spv"), Succeeded());
  EXPECT_EQ(facts("ours.spv"), facts("theirs.spv"));
}

TEST_F(UpstreamOptions, LinkTimeOptimisationDropsUnreadOutputs) {
  add("a.vert", R"(#version 460
layout(location = 0) out vec4 kept; layout(location = 1) out vec4 dropped;
void main() { dropped = vec4(1); kept = dropped; })");
  add("a.frag", R"(#version 460
layout(location = 0) in vec4 kept; layout(location = 0) out vec4 colour;
void main() { colour = kept; })");
  expect_stages_as_upstream("-V -l --lto a.vert a.frag");
  EXPECT_THAT(assembly("vert.spv"), Not(HasSubstr("Location 1")));
}

TEST_F(UpstreamOptions, ALibraryExportsAndImports) {
  add("library.frag", R"(#version 460
float gain = 2;
float curve(float x);
float shade(sampler2D image, inout float x) { return gain * curve(x += texture(image, vec2(0)).x); }
float twice(float x) { return 2 * x; })");
  for (const std::string options : {"", "-O", "-gV"}) {
    ASSERT_THAT(glslang("-V --no-link --spirv-val library.frag " + options), Succeeded()) << options;
    const Words module = to_words(read("frag.spv"));
    // Vulkan takes no such module, so it is checked by SPIR-V's own rules.
    EXPECT_TRUE(spvtools::SpirvTools(SPV_ENV_UNIVERSAL_1_6).Validate(module)) << options;
    EXPECT_THAT(disassemble(module),
                AllOf(HasSubstr("\"shade\" Export"), HasSubstr("\"twice\" Export"), HasSubstr("\"curve\" Import"),
                      HasSubstr("Private %float_2"), Not(HasSubstr("OpEntryPoint"))));
  }
}

TEST_F(UpstreamOptions, ReflectionHasUpstreamsLines) {
  add("a.vert", R"(#version 460
struct Light { vec3 position; ivec2 tile; };
layout(binding = 0) uniform Camera { mat4x3 view; mat2x3 skew; uvec3 cells[3]; } camera;
layout(binding = 1) readonly buffer Lights { double count; Light lights[]; };
layout(push_constant) uniform Pushed { dmat3 turn; };
layout(location = 0) in vec3 position;
void main() {
  Light light = lights[0];
  gl_Position.xyz = camera.view[0] + camera.skew[0] + camera.cells[gl_VertexIndex] + position + float(count + turn[0].x);
})");
  add("a.frag", R"(#version 460
layout(binding = 2) uniform samplerCubeArrayShadow shadows; layout(binding = 3) uniform isampler3D volume;
layout(binding = 4, r32ui) uniform uimage2DArray counts; layout(binding = 5) uniform sampler2D unused;
layout(location = 0) out vec4 colour;
void main() { colour = texture(shadows, vec4(0), 0) + texture(volume, vec3(0)) + imageLoad(counts, ivec3(0)); })");
  const auto lines = [](const ProcessResult& result) {
    // Upstream lists in the order of use.
    const std::vector<std::string> all = split_lines(result.out);
    return std::multiset<std::string>(all.begin(), all.end());
  };
  const std::string arguments =
      "-V -q a.vert a.frag --reflect-all-block-variables --reflect-basic-array-suffix --reflect-separate-buffers "
      "--reflect-strict-array-suffix";
  const ProcessResult ours = glslang(arguments);
  ASSERT_THAT(ours.out, HasSubstr("lights[0].tile: offset 32"));
  EXPECT_EQ(lines(ours), lines(run_upstream(kUpstreamGlslangValidator, arguments)));
}

}  // namespace
}  // namespace glslx::test
