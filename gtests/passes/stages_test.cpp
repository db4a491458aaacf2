// What the optimiser must keep in the stages that draw.

#include <gmock/gmock.h>

#include "gtests/passes/sequence.h"
#include "gtests/support/compile.h"
#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

using glslang_ext::Stage;
using glslang_ext::VulkanVersion;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

glslang_ext::Options optimising(Stage stage, VulkanVersion vulkan = VulkanVersion::V1_1) {
  glslang_ext::Options options;
  options.stage = stage;
  options.vulkan = vulkan;
  options.optimisation = glslang_ext::Optimisation::Speed;
  return options;
}

std::string optimised_stage(Stage stage, const std::string& source) {
  return disassemble(compile_valid("#version 460\n" + source, optimising(stage)));
}

std::string optimised_fragment(const std::string& source,
                               const glslang_ext::Options& options = optimising(Stage::Fragment)) {
  return disassemble(compile_valid(R"(#version 460
      #extension GL_EXT_demote_to_helper_invocation : require
      #extension GL_EXT_terminate_invocation : require
      #extension GL_ARB_fragment_shader_interlock : require
      #extension GL_ARB_sparse_texture2 : require
      layout(location = 0) in vec2 uv;
      layout(location = 0) out vec4 colour;
      layout(binding = 0) uniform sampler2D map;
      )" + source,
                                   options));
}

/// Whether each result of the opcode is RelaxedPrecision.
std::vector<bool> relaxed_results(const std::string& opcode, const std::string& text) {
  std::vector<bool> marks;
  for (const std::string& id : Pattern(R"((%\w+) = )" + opcode + " ").captures(text))
    marks.push_back(text.find("OpDecorate " + id + " RelaxedPrecision") != std::string::npos);
  return marks;
}

TEST(Stages, UnusedInputsAndOutputsStay) {
  const std::string text = optimised_fragment(R"(
      layout(location = 1) sample in float idle;
      layout(location = 1) out vec4 unwritten;
      void main() { int unread = gl_SampleID; })");
  EXPECT_THAT(text, AllOf(HasSubstr("%idle Sample"), HasSubstr("%unwritten Location 1"), HasSubstr("BuiltIn SampleId"),
                          HasSubstr("SampleRateShading"), Not(HasSubstr("OpLoad"))));
}

TEST(Stages, OnlyInputsThatCannotChangeAreLoadedOnce) {
  for (const VulkanVersion vulkan : {VulkanVersion::V1_1, VulkanVersion::V1_3}) {
    const std::string text = optimised_fragment(R"(void main() {
        colour = vec4(gl_HelperInvocation, helperInvocationEXT(), uv);
        demote;
        colour = vec4(gl_HelperInvocation, helperInvocationEXT(), uv);
      })",
                                                optimising(Stage::Fragment, vulkan));
    EXPECT_EQ(
        sequence_of("Load %bool|Load %v2float|IsHelperInvocationEXT|DemoteToHelperInvocation", text),
        "Load %bool IsHelperInvocationEXT Load %v2float DemoteToHelperInvocation Load %bool IsHelperInvocationEXT");
  }
}

TEST(Stages, WhatReadsTheNeighboursIsNeitherMovedNorSharedButMayBeDead) {
  for (const auto& [call, name] : {std::pair<std::string, std::string>{"dFdx(uv.x)", "DPdx"},
                                   {"fwidthFine(uv.x)", "FwidthFine"},
                                   {"texture(map, uv).x", "ImageSampleImplicitLod"},
                                   {"textureQueryLod(map, uv).x", "ImageQueryLod"},
                                   {"interpolateAtOffset(uv, vec2(0.25)).x", "InterpolateAtOffset"},
                                   {"interpolateAtCentroid(uv).x", "InterpolateAtCentroid"}}) {
    const std::string text = optimised_fragment("#define CALL " + call + R"(
        void main() {
          float before = CALL, dead = CALL, inside = 0;
          if (uv.y > 0) inside = before + CALL;
          if (uv.y > 1) demote;
          colour.x = inside + CALL;
        })");
    EXPECT_EQ(Pattern(name).erase_from(sequence_of(name + "|SelectionMerge|Phi", text)),
              " SelectionMerge  Phi SelectionMerge ")
        << text;
  }
}

TEST(Stages, InterpolationKeepsItsPointerToTheInput) {
  const std::string text = optimised_fragment(R"(
      layout(location = 1) in vec2 many[2];
      vec2 at(int i) { return interpolateAtSample(many[i], i); }
      void main() { colour.xy = at(1); })");
  EXPECT_THAT(text, ContainsRegex("OpAccessChain %_ptr_Input_v2float %many %u?int_1\n[^\n]*InterpolateAtSample"));
}

TEST(Stages, AFunctionThatDiscardsIsInlinedButNotIntoAContinueConstruct) {
  for (const std::string statement : {"discard", "terminateInvocation"}) {
    const std::string functions = "void clip() { if (colour.x > 3) " + statement + "; colour.x += uv.x; }" +
                                  "void step() { colour.y++; clip(); }";
    const std::string end = statement == "discard" ? "Kill" : "TerminateInvocation";
    EXPECT_THAT(optimised_fragment(functions + "void main() { while (colour.y < 9) step(); }"), Not(HasSubstr("Call")));
    for (const char* loop : {"for (; colour.y < 9; step()) {}", "do {} while (step(), colour.y < 9);"}) {
      const std::string text = optimised_fragment(functions + "void main() {" + loop + "}");
      EXPECT_EQ(sequence_of("FunctionCall|FunctionEnd|" + end, text),
                "FunctionCall FunctionEnd " + end + " FunctionEnd");
    }
  }
}

TEST(Stages, AKillOnAConstantEndsItsBlock) {
  const std::string text = optimised_fragment(R"(
      float clip(bool cut) { if (cut) discard; return uv.x; }
      void main() { colour.x = 1; for (int i = 0; i < 4; ++i) colour.y += clip(true); })");
  EXPECT_EQ(sequence_of("Store|Kill|FAdd", text), "Store Kill");
}

TEST(Stages, AnImageAndItsSamplerAreCombinedInTheBlockThatSamples) {
  const std::string text = optimised_fragment(R"(
      layout(binding = 1) uniform texture2D image;
      layout(binding = 2) uniform sampler filtering;
      vec2 place() { if (uv.x > 1) discard; return uv; }
      void main() { colour = texture(sampler2D(image, filtering), place()); })");
  EXPECT_EQ(sequence_of("Kill|SampledImage", text), "Kill SampledImage");
}

TEST(Stages, SharedOutputsAreLoadedAgainAfterABarrier) {
  const std::string text = optimised_stage(Stage::TessellationControl, R"(
      layout(vertices = 2) out;
      layout(location = 0) out float own[];
      void main() { own[gl_InvocationID] = own[0]; barrier(); own[gl_InvocationID] = own[0]; })");
  EXPECT_EQ(sequence_of("Load %float|Store|ControlBarrier", text),
            "Load %float Store ControlBarrier Load %float Store");
}

TEST(Stages, EachVertexGetsItsOwnStores) {
  const std::string text = optimised_stage(Stage::Geometry, R"(
      layout(points) in;
      layout(points, max_vertices = 2) out;
      void emit() { gl_Position = vec4(1); EmitVertex(); }
      void main() { emit(); emit(); EndPrimitive(); })");
  EXPECT_EQ(sequence_of("Store|EmitVertex|EndPrimitive|FunctionCall", text),
            "Store EmitVertex Store EmitVertex EndPrimitive");
}

TEST(Stages, TheInterlockOrdersMemory) {
  const std::string text = optimised_fragment(R"(
      layout(pixel_interlock_ordered) in;
      layout(binding = 1) buffer B { uint n; };
      void main() { uint early = n; beginInvocationInterlockARB(); n += early; endInvocationInterlockARB(); colour.x = n; })");
  EXPECT_EQ(sequence_of(R"(Load|Store|\w+InterlockEXT)", text),
            "Load BeginInvocationInterlockEXT Load Store EndInvocationInterlockEXT Load Store");
}

TEST(Stages, AttachmentsAreReadEachTime) {
  const std::string reads = "\nvoid main() { colour = READ; colour += READ; }";
  const std::string subpass = optimised_fragment(R"(
      layout(binding = 1, input_attachment_index = 0) uniform subpassInput before;
      #define READ subpassLoad(before))" + reads);
  EXPECT_EQ(sequence_of("ImageRead|Store", subpass), "ImageRead Store ImageRead Store");
  const std::string tile = optimised_fragment(R"(
      #extension GL_EXT_shader_tile_image : require
      layout(location = 0) tileImageEXT attachmentEXT tile;
      layout(location = 1) tileImageEXT attachmentEXT idle;
      #define READ colorAttachmentReadEXT(tile))" +
                                              reads);
  EXPECT_EQ(sequence_of("ColorAttachmentReadEXT|Store", tile),
            "ColorAttachmentReadEXT Store ColorAttachmentReadEXT Store");
  EXPECT_THAT(tile, HasSubstr("%idle Location 1"));
}

TEST(Stages, ASparseSampleGivesBothItsResults) {
  const std::string text = optimised_fragment(
      "void main() { vec4 texel; if (sparseTexelsResidentARB(sparseTextureARB(map, uv, texel))) colour = texel; }");
  EXPECT_EQ(sequence_of(R"(ImageSparse\w+|CompositeExtract|Variable|Store)", text),
            "ImageSparseSampleImplicitLod CompositeExtract CompositeExtract ImageSparseTexelsResident Store");
}

TEST(Stages, MediumpReachesThePhisAndPartsOfAVariable) {
  const std::string text = optimised_fragment(R"(
      struct Pair { mediump float low; highp float high; };
      void main() {
        Pair pair = Pair(0, 0);
        mediump vec2 list[2] = {uv, uv};
        while (pair.high < uv.x) { pair.low += uv.y; pair.high += 1; list[1].x += 1; }
        colour = vec4(pair.low, pair.high, list[1]);
      })");
  EXPECT_THAT(relaxed_results("OpPhi %float", text), testing::UnorderedElementsAre(true, false));
  EXPECT_THAT(relaxed_results("OpPhi %v2float", text), testing::ElementsAre(true));
  EXPECT_THAT(relaxed_results("OpCompositeInsert", text), testing::ElementsAre(true));
}

TEST(Stages, OnlyResultsOfOnePrecisionAndWithoutPreciseAreShared) {
  const std::string text = optimised_fragment(R"(void main() {
      mediump float low = uv.x;
      highp float high = uv.x;
      precise float exact = high * high;
      colour = vec4(low * low, high * high, low * low, exact);
    })");
  EXPECT_THAT(relaxed_results("OpFMul", text), testing::ElementsAre(false, true, false));
  EXPECT_EQ(Pattern("NoContraction").captures(text).size(), 1U);
}

TEST(Stages, AnInvariantOutputKeepsEachPlaceWhereItMayBeRounded) {
  const std::string shader = R"(
      layout(location = 0) in vec4 position;
      vec4 narrowed(vec4 wide) { mediump vec4 narrow = wide; narrow.w = 1; return narrow; }
      void main() { gl_Position = narrowed(position); })";
  EXPECT_THAT(optimised_stage(Stage::Vertex, "invariant gl_Position;" + shader),
              AllOf(HasSubstr("Invariant"), HasSubstr("%narrow RelaxedPrecision")));
  EXPECT_THAT(optimised_stage(Stage::Vertex, shader), Not(HasSubstr("%narrow ")));
  EXPECT_THAT(optimised_stage(Stage::Vertex, "#define mediump\ninvariant gl_Position;" + shader),
              AllOf(HasSubstr("Invariant"), Not(HasSubstr("%narrow "))));
}

TEST(Stages, ClampsThatIgnoreNanAreNotFolded) {
  glslang_ext::Options options = optimising(Stage::Fragment);
  options.nan_clamp = true;
  const std::string text = optimised_fragment(
      "void main() { float x = uv.x; colour = vec4(min(x, x), max(x, 0), clamp(x, 1, 1), min(x, x)); }", options);
  EXPECT_EQ(sequence_of("[NF](?:Min|Max|Clamp)", text), "NMin NMax NClamp");
}

}  // namespace
}  // namespace glslx::test
