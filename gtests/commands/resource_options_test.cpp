#include "gtests/commands/fixture.h"
#include "gtests/support/interface.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;

/// With BOUND, each resource has a binding. No two have one type, so that the interface tells them apart.
constexpr std::string_view kResources = R"(#version 460
#extension GL_EXT_ray_query : require
#ifdef BOUND
#define AT(number) layout(binding = number)
#else
#define AT(number)
#endif
AT(0) uniform sampler filtering;
AT(1) uniform texture2D albedo;
AT(2) uniform sampler3D volume;
AT(3) layout(rgba8) uniform image2D target;
AT(4) uniform Camera { float exposure; };
AT(5) buffer Counts { int count; };
AT(6) uniform accelerationStructureEXT scene;
AT(7) layout(input_attachment_index = 0) uniform subpassInput below;
AT(8) uniform samplerBuffer samples;
AT(9) uniform itextureBuffer texels;
AT(10) layout(r32f) uniform imageBuffer sums;
AT(11) uniform sampler2D layers[3];
AT(12) readonly buffer Weights { vec4 weight; };
AT(0) layout(set = 1) uniform textureCube sky;
AT(1) layout(set = 1) uniform Light { vec2 angle; };
layout(location = 0) out vec4 colour;
void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, 0, 0, vec3(0), 0, vec3(1), 1);
  colour = texture(sampler2D(albedo, filtering), angle) + texture(volume, vec3(0)) + imageLoad(target, ivec2(0)) +
           exposure + count + subpassLoad(below) + texelFetch(samples, 0) + texelFetch(texels, 0) + imageLoad(sums, 0) +
           texture(layers[1], angle) + weight + texture(samplerCube(sky, filtering), vec3(0));
})";

class ResourceOptions : public CommandTest {
 protected:
  ResourceOptions() {
    add("all.frag", kResources);
    add("deep.comp", "#version 460\nlayout(local_size_z = 128) in;\nvoid main() {}");
  }

  Facts facts(const std::string& name) const { return interface_of(Listing(to_words(read(name)))).facts; }

  void expect_as_upstream(const std::string& upstream, const ProcessResult& ours, const std::string& arguments) const {
    ASSERT_THAT(ours, Succeeded()) << arguments;
    ASSERT_THAT(run_upstream(upstream, arguments + " -o theirs.spv"), Succeeded()) << arguments;
    EXPECT_EQ(facts("ours.spv"), facts("theirs.spv")) << arguments;
  }
};

TEST_F(ResourceOptions, GlslangValidatorBindsAsUpstream) {
  const std::string all = "--ssb 100 --stb 200 --sib 300 --sub 400 --sbb 500 --suavb 600 --scsb 700 --sab 800";
  for (const std::string& options : std::vector<std::string>{
           "-DBOUND " + all, "--amb " + all, "-DBOUND --hlsl-iomap " + all, "--amb --sub 2 --sib 1",
           "--amb --bindings-per-resource-type --sbb 1", "-DBOUND --stb 100 1 --stb 50 --scb 70 0 90 1",
           "-DBOUND --stb 0 1 --stb 50 --sub 90 --sub frag 70 --sib vert 30", "--amb --rsb 3 --stb 100 0 --sub 50 3",
           "-DBOUND --rsb frag 2 --rsb vert 4", "-DBOUND --rsb frag t0 3 4 t1 3 5"}) {
    const std::string arguments = "all.frag --target-env vulkan1.3 " + options;
    expect_as_upstream(kUpstreamGlslangValidator, glslang(arguments + " -o ours.spv"), arguments);
  }
}

TEST_F(ResourceOptions, GlslcBindsAsUpstream) {
  const std::string all =
      "-fsampler-binding-base 100 -ftexture-binding-base 200 -fimage-binding-base 300 -fubo-binding-base 400 "
      "-fssbo-binding-base 500 -fuav-binding-base 600";
  for (const std::string& options : std::vector<std::string>{
           "-DBOUND " + all, "-fauto-bind-uniforms " + all, "-DBOUND -fhlsl-iomap " + all,
           "-DBOUND -fcbuffer-binding-base fragment 30 -fimage-binding-base vert 50 -fresource-set-binding t0 1 2"}) {
    const std::string arguments = "--target-env=vulkan1.3 " + options + " all.frag";
    expect_as_upstream(kUpstreamGlslc, glslc(arguments + " -o ours.spv"), arguments);
  }
}

TEST_F(ResourceOptions, NumbersTheDefaultSetAroundThoseThatNameIt) {
  ASSERT_THAT(glslang("--target-env vulkan1.3 --amb --rsb 1 all.frag"), Succeeded());
  EXPECT_THAT(assembly("frag.spv"), testing::AllOf(HasSubstr("%sky Binding 0"), HasSubstr("%filtering Binding 2")));
}

TEST_F(ResourceOptions, OptimisingDropsAnUnusedResourceThatHasNoBinding) {
  add("spare.frag", R"(#version 460
uniform Tint { vec4 tint; };
uniform sampler2D spare;
layout(location = 0) out vec4 colour;
void main() { colour = tint; })");
  for (const std::string options : {"", "-O", "-O -fpreserve-bindings"}) {
    const std::string arguments = "spare.frag -fauto-bind-uniforms --target-env=vulkan1.2 " + options;
    expect_as_upstream(kUpstreamGlslc, glslc(arguments + " -o ours.spv"), arguments);
    EXPECT_EQ(assembly("ours.spv").find("OpTypeSampledImage") == std::string::npos, options == "-O") << options;
  }
}

TEST_F(ResourceOptions, TheLimitOfDualSourceBlendingGivesItsConstant) {
  add("dual.frag", R"(#version 310 es
#extension GL_EXT_blend_func_extended : require
layout(location = 0) out highp int count;
void main() { count = gl_MaxDualSourceDrawBuffersEXT; })");
  ASSERT_THAT(glslc("'-flimit=MaxDualSourceDrawBuffersEXT 7' dual.frag -o dual.spv"), SucceededSilently());
  EXPECT_THAT(assembly("dual.spv"), HasSubstr("OpConstant %int 7"));
}

TEST_F(ResourceOptions, StagesMayBeShiftedApart) {
  const std::string block = "#version 460\nlayout(binding = 1) uniform Camera { vec4 eye; };\nvoid main() {}";
  add("a.vert", block);
  add("a.frag", block);
  ASSERT_THAT(glslang("-V -l --quiet --sub frag 10 a.vert a.frag"), SucceededSilently());
  EXPECT_THAT(assembly("vert.spv"), HasSubstr("Binding 1\n"));
  EXPECT_THAT(assembly("frag.spv"), HasSubstr("Binding 11\n"));
}

TEST_F(ResourceOptions, RefusesWrongValues) {
  for (const auto& [arguments, message] : {std::pair{"--stb good.comp", "argument to '--stb' is missing"},
                                           {"--stb -1 good.comp", "argument to '--stb' is missing"},
                                           {"--stb frag good.comp", "must be followed by [STAGE] N"},
                                           {"--stb 1 2 3 good.comp", "must be followed by [STAGE] N"},
                                           {"--stb 4294967296 good.comp", "a number below 2^32"},
                                           {"--rsb frag t0 1 good.comp", "must be followed by [STAGE] SET"}}) {
    EXPECT_THAT(glslang(std::string("-V ") + arguments), FailedWith(1, message));
  }
}

TEST_F(ResourceOptions, ListsTheLimitsAsUpstream) {
  const std::string listed = run_upstream(kUpstreamGlslangValidator, "-c").out;
  ASSERT_THAT(listed, HasSubstr("MaxLights"));
  EXPECT_EQ(glslang("-c").out, listed);
  EXPECT_EQ(glslang("-c -V good.comp").out, listed);
  EXPECT_THAT(new_files(), testing::ElementsAre("comp.spv"));
  EXPECT_EQ(glslc("--show-limits").out, run_upstream(kUpstreamGlslc, "--show-limits").out);
}

TEST_F(ResourceOptions, ReadsUpstreamsFileHoweverItIsSaved) {
  ASSERT_THAT(glslang("-V deep.comp"), FailedWith(2, "above 64"));
  std::string windows = "\xEF\xBB\xBF";
  const std::string plain = run_upstream(kUpstreamGlslangValidator, "-c").out + "MaxComputeWorkGroupSizeZ 128";
  for (const char letter : plain) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
  for (const std::string& text : {plain, windows}) {
    add("gpu.conf", text);
    EXPECT_THAT(glslang("-V --quiet deep.comp gpu.conf"), SucceededSilently());
    EXPECT_THAT(glslc("deep.comp -flimit-file gpu.conf"), SucceededSilently());
  }
}

TEST_F(ResourceOptions, EachLimitReachesItsConstant) {
  add("limits.comp", shader("v[gl_MaxComputeWorkGroupCount.y == 7 && gl_MinProgramTexelOffset == -3 ? 0 : -1] = 1;"));
  EXPECT_THAT(glslc("limits.comp '-flimit=MaxComputeWorkGroupCountY 7'"), FailedWith(1, "error"));
  EXPECT_THAT(glslc("limits.comp '-flimit=MinProgramTexelOffset 1 MaxComputeWorkGroupCountY 7' "
                    "'-flimit=MinProgramTexelOffset -3'"),
              SucceededSilently());
}

TEST_F(ResourceOptions, RefusesWrongLimits) {
  EXPECT_THAT(glslc("good.comp '-flimit=MaxSpeed 3'"), FailedWith(1, "invalid resource limit 'MaxSpeed'"));
  for (const std::string text : {"MaxLights", "MaxLights 3x", "MaxLights 4294967296"})
    EXPECT_THAT(glslc("good.comp '-flimit=" + text + "'"), FailedWith(1, "a whole number must follow 'MaxLights'"));
  EXPECT_THAT(glslang("-V good.comp absent.conf"), FailedWith(1, "cannot read the limits in 'absent.conf'"));
  add("wide.conf", std::string_view("\xFF\xFEM\0", 4));
  EXPECT_THAT(glslang("-V good.comp wide.conf"), FailedWith(1, "UTF-16"));
}

}  // namespace
}  // namespace glslx::test
