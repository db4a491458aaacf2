// Uses glslang's C++ interface as engines do.

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <cstring>
#include <deque>
#include <functional>
#include <memory>
#include <numeric>
#include <set>

#include "gtests/replacement/clients/scenario.h"
#include "gtests/replacement/clients/shaders.h"

namespace client {
namespace {

using glslang::TProgram;
using glslang::TShader;
using Setup = std::function<void(TShader&)>;

constexpr unsigned kRules = EShMsgSpvRules | EShMsgVulkanRules;

class Includer : public TShader::Includer {
 public:
  explicit Includer(Transcript& out) : out_(out) {}

  IncludeResult* includeLocal(const char* path, const char* includer, size_t depth) override {
    return find("local", path, includer, depth, path != std::string_view("inner.glsl"));
  }
  IncludeResult* includeSystem(const char* path, const char* includer, size_t depth) override {
    return find("system", path, includer, depth, true);
  }
  void releaseInclude(IncludeResult* result) override {
    if (result != nullptr) out_.fact("release", result->headerName);
    delete result;
  }

 private:
  IncludeResult* find(const char* kind, const char* path, const char* includer, size_t depth, bool is_here) {
    out_.fact("include", std::string(kind) + " " + path + " " + includer + " " + std::to_string(depth));
    if (!is_here) return nullptr;
    // Upstream has no #pragma once, so an includer may give a file's text only the first time.
    const char* text =
        path == std::string_view("once.glsl") ? (has_given_once_ ? "" : "float once;\n") : included_text(path);
    has_given_once_ = has_given_once_ || path == std::string_view("once.glsl");
    const char* content = text != nullptr ? text : "the archive is closed";
    return new IncludeResult(text != nullptr ? std::string("lib/") + path : "", content, std::strlen(content), nullptr);
  }

  Transcript& out_;
  bool has_given_once_ = false;
};

struct Unit {
  const char* text = kCompute;
  EShLanguage stage = EShLangCompute;
  Setup setup = {};
};

enum class Steps : uint8_t { ParseOnly, Parse, Link, MapIo, MapAcrossStages };

struct Build {
  std::vector<Unit> units = {{}};
  Steps steps = Steps::MapIo;
  unsigned messages = kRules;
  glslang::SpvOptions spirv = {};
  int version = 100;
  EProfile profile = ENoProfile;
  bool forces_version = false;
  TBuiltInResource resources = *GetDefaultResources();
  std::function<void(TProgram&)> after_link = {};
};

void generate(Transcript& out, const glslang::TIntermediate& tree, glslang::SpvOptions options) {
  std::vector<unsigned> words;
  spv::SpvBuildLogger logger;
  glslang::GlslangToSpv(tree, words, &logger, &options);
  out.log(logger.getAllMessages());
  out.module(words);
}

bool link(Transcript& out, TProgram& program, const Build& build) {
  bool is_linked = program.link(static_cast<EShMessages>(build.messages));
  if (is_linked && build.steps == Steps::MapIo) is_linked = program.mapIO();
  if (is_linked && build.steps == Steps::MapAcrossStages) {
    const std::unique_ptr<glslang::TIoMapResolver> resolver(program.getGlslIoResolver(build.units.front().stage));
    const std::unique_ptr<glslang::TIoMapper> mapper(glslang::GetGlslIoMapper());
    is_linked = program.mapIO(resolver.get(), mapper.get());
  }
  out.fact("linked", is_linked ? 1 : 0);
  out.log(program.getInfoLog());
  if (is_linked && build.after_link) build.after_link(program);
  return is_linked;
}

void compile(Transcript& out, std::string_view name, const Build& build) {
  out.begin(name);
  std::deque<TShader> shaders;
  TProgram program;
  for (const Unit& unit : build.units) {
    TShader& shader = shaders.emplace_back(unit.stage);
    // Neither the text nor the includer is needed after parsing.
    std::string text = unit.text;
    const char* pointer = text.c_str();
    Includer includer(out);
    shader.setStrings(&pointer, 1);
    if (unit.setup) unit.setup(shader);
    const bool is_parsed = shader.parse(&build.resources, build.version, build.profile, build.forces_version, false,
                                        static_cast<EShMessages>(build.messages), includer);
    text.assign(text.size(), '@');
    out.fact("parsed", is_parsed ? 1 : 0);
    out.log(shader.getInfoLog());
    out.fact("has a debug log", *shader.getInfoDebugLog() != 0 ? 1 : 0);
    if (!is_parsed) return;
    program.addShader(&shader);
  }
  if (build.steps == Steps::ParseOnly) return;
  if (build.steps == Steps::Parse) return generate(out, *shaders.front().getIntermediate(), build.spirv);
  if (!link(out, program, build)) return;
  for (int stage = 0; stage < EShLangCount; ++stage) {
    if (const auto* tree = program.getIntermediate(static_cast<EShLanguage>(stage))) generate(out, *tree, build.spirv);
  }
}

Setup target(glslang::EShTargetClientVersion vulkan, glslang::EShTargetLanguageVersion spirv, int dialect = 100) {
  return [=](TShader& shader) {
    shader.setEnvInput(glslang::EShSourceGlsl, shader.getStage(), glslang::EShClientVulkan, dialect);
    shader.setEnvClient(glslang::EShClientVulkan, vulkan);
    shader.setEnvTarget(glslang::EShTargetSpv, spirv);
  };
}

/// Calls a setter.
template <class Setter, class... Values>
Setup with(Setter setter, Values... values) {
  return [=](TShader& shader) { (shader.*setter)(values...); };
}

Setup operator+(const Setup& first, const Setup& second) {
  return [=](TShader& shader) {
    first(shader);
    second(shader);
  };
}

Setup automatic() { return with(&TShader::setAutoMapBindings, true) + with(&TShader::setAutoMapLocations, true); }

void targets(Transcript& out) {
  const Setup newer = target(glslang::EShTargetVulkan_1_1, glslang::EShTargetSpv_1_3, 1);
  const auto alone = [&](std::string_view name, const char* text, const Setup& setup) {
    compile(out, name, {{{text, EShLangCompute, setup}}, Steps::Parse, EShMsgDefault});
  };
  compile(out, "rules alone", {});
  alone("environment alone", kCompute, newer);
  alone("dialect", "#version 450\nlayout(local_size_x = VULKAN) in;\nvoid main() {}", newer);
  alone("newest", kCompute, target(glslang::EShTargetVulkan_1_4, glslang::EShTargetSpv_1_6));
  compile(out, "client without a target",
          {{{kCompute, EShLangCompute,
             with(&TShader::setEnvClient, glslang::EShClientVulkan, glslang::EShTargetVulkan_1_2)}}});
  compile(out, "default version", {.units = {{kNoVersion}}, .version = 440});
  compile(out, "forced es version",
          {.units = {{"void main() {}"}}, .version = 310, .profile = EEsProfile, .forces_version = true});
  compile(out, "old default version", {.units = {{kNoVersion}}});
  const std::string versioned = std::string("#version 450\n") + kNoVersion;
  compile(out, "unused default version", {.units = {{versioned.c_str()}}, .version = 440});
  compile(out, "forced version",
          {.units = {{versioned.c_str()}}, .version = 440, .profile = ECoreProfile, .forces_version = true});
  compile(out, "overridden version", {{{versioned.c_str(), EShLangCompute, with(&TShader::setOverrideVersion, 460)}}});
  Build deep{{{kDeepGroup}}};
  compile(out, "default limit", deep);
  deep.resources.maxComputeWorkGroupSizeZ = 128;
  compile(out, "limit", deep);
}

void strings(Transcript& out) {
  static constexpr const char* kTexts[] = {"#version 450\njunk", "layout(local_size_x = 3) in;\n", "void main() {}",
                                           "\nfloat x = missing;"};
  static constexpr int kLengths[] = {13, -1, 14, -1};
  static constexpr const char* kNames[] = {"version", nullptr, "main.comp", "fault.comp"};
  const auto compute = [&](std::string_view name, const Setup& setup, const char* text = kCompute) {
    compile(out, name, {{{text, EShLangCompute, setup}}});
  };
  compute("lengths", with(&TShader::setStringsWithLengths, kTexts, kLengths, 3));
  compute("error in a later string", with(&TShader::setStringsWithLengths, kTexts, kLengths, 4));
  compute("error in a named string", with(&TShader::setStringsWithLengthsAndNames, kTexts, kLengths, kNames, 4));
  compute("preamble", with(&TShader::setPreamble, "#define WIDTH 5\n"));
  compute("entry point", with(&TShader::setEntryPoint, "start") + with(&TShader::setSourceEntryPoint, "main"));
  compute("entry point alone", with(&TShader::setEntryPoint, "start"));
  compute("include read again", with(&TShader::setShiftSsboBinding, 4U), R"(#version 450
#extension GL_GOOGLE_include_directive : require
#include "once.glsl"
#include "once.glsl"
layout(binding = 1) buffer Data { float value; };
void main() { value = once; })");
  compile(out, "only the preprocessor's errors",
          {.units = {{kUndeclared}}, .steps = Steps::ParseOnly, .messages = kRules | EShMsgOnlyPreprocessor});
  compute("entry point in the source", with(&TShader::setEntryPoint, "start"), kNoMain);
  compute("renamed entry point", with(&TShader::setEntryPoint, "run") + with(&TShader::setSourceEntryPoint, "start"),
          kNoMain);
  compute("includes", {}, kIncluding);
  compute("includes of a named string", with(&TShader::setStringsWithLengthsAndNames, &kIncluding, nullptr, kNames, 1));
  compute("missing include", {}, kIncludingMissing);
  compute("error in an include", {}, kIncludingFault);
  compute("include without the extension", {}, "#version 450\n#include \"outer.glsl\"\nvoid main() {}");
  compute("error", {}, kUndeclared);
  compute("warning", {}, kWarning);
  compile(out, "suppressed warning", {.units = {{kWarning}}, .messages = kRules | EShMsgSuppressWarnings});
  compile(out, "column", {.units = {{kUndeclared}}, .messages = kRules | EShMsgDisplayErrorColumn});
  compile(out, "tree", {.messages = kRules | EShMsgAST});
}

/// As Godot does.
void preprocess_first(Transcript& out) {
  out.begin("preprocess first");
  TShader shader(EShLangCompute);
  Includer includer(out);
  const auto messages = static_cast<EShMessages>(kRules);
  shader.setStrings(&kIncluding, 1);
  shader.setPreamble("#define ENGINE 1\n");
  std::string text;
  out.fact("preprocessed",
           shader.preprocess(GetDefaultResources(), 100, ENoProfile, false, false, messages, &text, includer) ? 1 : 0);
  out.text(text);
  const char* pointer = text.c_str();
  shader.setStrings(&pointer, 1);
  out.fact("parsed", shader.parse(GetDefaultResources(), 100, false, messages) ? 1 : 0);
  out.log(shader.getInfoLog());
  generate(out, *shader.getIntermediate(), {});
}

void linking(Transcript& out) {
  constexpr const char* kCaller =
      "#version 450\nlayout(local_size_x = SIZE) in;\nvoid fill();\nvoid main() { fill(); }";
  constexpr const char* kCallee = R"(#version 450
#extension GL_GOOGLE_include_directive : require
#include <system.glsl>
layout(binding = SIZE + SYSTEM) buffer Data { float value; };
void fill() { value = 1; })";
  const Unit caller{kCaller, EShLangCompute, with(&TShader::setPreamble, "#define SIZE 2\n")};
  const Unit callee{kCallee, EShLangCompute, with(&TShader::setPreamble, "#define SIZE 3\n")};
  const Unit vertex{kVertex, EShLangVertex};
  compile(out, "two stages", {{{kFragment, EShLangFragment}, vertex}});
  compile(out, "two units", {{caller, callee}});
  compile(out, "undefined function", {{caller}});
  compile(out, "no main", {{{kNoMain}}});
  compile(out, "two mains", {{{}, {kCompute}}});
  compile(out, "no layout", {{{"#version 450\nvoid main() {}", EShLangGeometry}}});
  compile(out, "no shader", {.units = {}});
  constexpr const char* kOtherType =
      "#version 450\nlayout(location = 1) flat in int uv;\nlayout(location = 0) out int o;\nvoid main() { o = uv; }";
  constexpr const char* kOtherInput =
      "#version 450\nlayout(location = 5) in float fog;\nlayout(location = 0) out float o;\nvoid main() { o = fog; }";
  compile(out, "input of another type", {{vertex, {kOtherType, EShLangFragment}}});
  compile(out, "validated input without an output",
          {.units = {vertex, {kOtherInput, EShLangFragment}}, .messages = kRules | EShMsgValidateCrossStageIO});
}

void bindings(Transcript& out) {
  const auto fragment = [&](std::string_view name, const Setup& setup, Steps steps = Steps::MapIo,
                            const char* text = kResources) {
    compile(out, name, {{{text, EShLangFragment, setup}}, steps});
  };
  fragment("automatic", automatic());
  for (int kind = 0; kind < glslang::EResCount; ++kind) {
    fragment("shift " + std::to_string(kind),
             automatic() + with(&TShader::setShiftBinding, static_cast<glslang::TResourceType>(kind), 20U));
  }
  fragment("older shifts", automatic() + with(&TShader::setShiftSamplerBinding, 10U) +
                               with(&TShader::setShiftTextureBinding, 20U) + with(&TShader::setShiftImageBinding, 30U) +
                               with(&TShader::setShiftUboBinding, 40U) + with(&TShader::setShiftCbufferBinding, 50U) +
                               with(&TShader::setShiftSsboBinding, 60U) + with(&TShader::setShiftUavBinding, 70U));
  fragment("shift for a set", automatic() + with(&TShader::setShiftBindingForSet, glslang::EResUbo, 8U, 1U));
  fragment("shift without mapIO", with(&TShader::setShiftBinding, glslang::EResCombinedSampler, 5U), Steps::Link,
           kFragment);
  fragment("default set", automatic() + with(&TShader::setResourceSetBinding, std::vector<std::string>{"4"}));
  fragment("named binding",
           automatic() + with(&TShader::setResourceSetBinding, std::vector<std::string>{"picture", "3", "9"}));
  fragment("per kind", automatic() + with(&TShader::setBindingsPerResourceType));
  fragment("unknown formats", automatic() + with(&TShader::setNoStorageFormat, true));
  fragment("combined samplers",
           with(&TShader::setTextureSamplerTransformMode, EShTexSampTransUpgradeTextureRemoveSampler), Steps::MapIo,
           kSeparateSampler);

  const Setup relaxed = automatic() + target(glslang::EShTargetVulkan_1_0, glslang::EShTargetSpv_1_0) +
                        with(&TShader::setEnvInputVulkanRulesRelaxed);
  const Setup blocks = with(&TShader::setGlobalUniformBlockName, "Loose") + with(&TShader::setGlobalUniformSet, 2U) +
                       with(&TShader::setGlobalUniformBinding, 3U) +
                       with(&TShader::setAtomicCounterBlockName, "Counters") +
                       with(&TShader::setAtomicCounterBlockSet, 1U);
  compile(out, "relaxed rules", {{{kLooseUniforms, EShLangVertex, relaxed + blocks}}});
  compile(out, "block storage",
          {{{kLooseUniforms, EShLangVertex,
             relaxed + with(&TShader::addBlockStorageOverride, "gl_DefaultUniformBlock", glslang::EbsPushConstant)}}});
  constexpr const char* kLooseFragment =
      "#version 450\nuniform vec4 tint;\nuniform float gain;\nout vec4 o;\nvoid main() { o = tint * gain; }";
  compile(out, "relaxed rules in two stages",
          {{{kLooseUniforms, EShLangVertex, relaxed + blocks}, {kLooseFragment, EShLangFragment, relaxed + blocks}}});

  constexpr const char* kFirst = R"(#version 450
uniform Scene { vec4 sun; };
uniform sampler2D heights;
uniform sampler2D albedo;
layout(binding = 1) uniform sampler2D noise;
in vec4 position;
in vec2 corner;
out vec4 tint;
out mat2 basis;
out vec2 uv;
void main() { uv = corner; basis = mat2(1); tint = sun; gl_Position = position + texture(heights, uv) + texture(noise, uv); })";
  constexpr const char* kSecond = R"(#version 450
uniform sampler2D albedo;
uniform sampler2D noise;
uniform Scene { vec4 sun; };
in vec2 uv;
in vec4 tint;
out vec4 colour;
void main() { colour = tint * sun * texture(albedo, uv) * texture(noise, uv); })";
  compile(out, "numbers across stages",
          {{{kFirst, EShLangVertex, automatic()}, {kSecond, EShLangFragment, automatic()}}, Steps::MapAcrossStages});
}

void code(Transcript& out) {
  const Setup newest = target(glslang::EShTargetVulkan_1_3, glslang::EShTargetSpv_1_6);
  compile(out, "debug", {.messages = kRules | EShMsgDebugInfo, .spirv = {.generateDebugInfo = true}});
  compile(out, "debugger",
          {.units = {{kIncluding, EShLangCompute,
                      newest + with(&TShader::setDebugInfo, true) + with(&TShader::setSourceFile, "a.comp")}},
           .messages = kRules | EShMsgDebugInfo,
           .spirv = {.generateDebugInfo = true,
                     .emitNonSemanticShaderDebugInfo = true,
                     .emitNonSemanticShaderDebugSource = true}});
  compile(out, "stripped", {.spirv = {.stripDebugInfo = true}});
  compile(out, "optimiser without a goal", {.spirv = {.disableOptimizer = false}});
  compile(out, "size", {.spirv = {.disableOptimizer = false, .optimizeSize = true}});
  compile(out, "speed", {.spirv = {.disableOptimizer = false, .optimizePerformance = true, .validate = true}});
  compile(out, "disabled optimiser", {.spirv = {.optimizeSize = true}});
  compile(out, "hlsl offsets", {.units = {{kTightBlock}}, .messages = kRules | EShMsgHlslOffsets});
  compile(out, "uncalled function",
          {.units = {{"#version 450\nvoid spare() {}\nvoid main() {}"}}, .messages = kRules | EShMsgKeepUncalled});
  compile(out, "processes",
          {.units = {{kCompute, EShLangCompute,
                      newest + with(&TShader::addProcesses, std::vector<std::string>{"by-engine"})}},
           .messages = kRules | EShMsgDebugInfo,
           .spirv = {.generateDebugInfo = true}});
  compile(out, "nan clamp", {{{kCompute, EShLangCompute, with(&TShader::setNanMinMaxClamp, true)}}});
  compile(out, "inverted y", {{{kVertex, EShLangVertex, with(&TShader::setInvertY, true)}}});
  compile(out, "demote", {{{kFragment, EShLangFragment, newest}}});
  compile(out, "terminate", {{{kFragment, EShLangFragment, newest + with(&TShader::setDiscardIsTerminate, true)}}});
  compile(
      out, "options for others",
      {{{kFragment, EShLangFragment,
         with(&TShader::setDxPositionW, true) + with(&TShader::setEnhancedMsgs) + with(&TShader::setUniqueId, 7ULL) +
             with(&TShader::setUniformLocationBase, 4) + with(&TShader::addUniformLocationOverride, "picture", 9)}}});
}

/// The order of a list is not promised.
void list_objects(Transcript& out, const TProgram& program, std::string_view name, int (TProgram::*count)() const,
                  const glslang::TObjectReflection& (TProgram::*object)(int) const) {
  std::set<std::string> lines;
  for (int index = 0; index < (program.*count)(); ++index) {
    const glslang::TObjectReflection& each = (program.*object)(index);
    std::string line = each.name;
    for (const int value : {each.offset, each.glDefineType, each.size, each.getBinding(), each.numMembers,
                            static_cast<int>(each.layoutLocation())})
      line += " " + std::to_string(value);
    if (each.numMembers != -1) line += " stages " + std::to_string(each.stages);
    if (each.offset >= 0 && name == "uniform") line += " in " + program.getUniformBlock(each.index).name;
    const bool is_io = name == "input" || name == "output";
    const int found = is_io ? program.getPipeIOIndex(each.name.c_str(), name == "input")
                            : program.getReflectionIndex(each.name.c_str());
    lines.insert(line + (found == index ? " found\n" : "\n"));
  }
  out.fact(name, std::accumulate(lines.begin(), lines.end(), (program.*object)(-1).name));
}

void reflection(Transcript& out) {
  constexpr const char* kScene = R"(#version 450
struct Light { vec3 place; float radii[2]; };
layout(set = 1, binding = 0) uniform Camera { mat4 view; vec4 unused; Light lights[2]; mat2x3 skew; dmat4x2 far; } camera;
layout(binding = 2) buffer Counts { uvec2 total; float samples[]; };
layout(binding = 3) uniform Unused { float nothing; };
layout(binding = 4) uniform sampler2DArrayShadow shadows[3];
layout(binding = 5, r32ui) uniform uimage2D ids;
layout(binding = 6) uniform Bone { vec4 turn; } bones[2];
layout(push_constant) uniform Push { ivec2 at; } push;
layout(location = 0) in vec3 position;
layout(location = 2) in ivec2 pairs[2];
layout(location = 4) in float spare;
layout(location = 1) out vec2 uv;
void main() {
  int i = gl_VertexIndex;
  Light all[2] = camera.lights;
  uv = camera.view[0].xy + camera.skew[0].xy + vec2(camera.far[0]) + total + samples[i] + texture(shadows[i], vec4(0)) +
       imageLoad(ids, push.at).xy + bones[i].turn.xy + position.xy + pairs[i];
})";
  const auto reflect = [&](std::string_view name, std::vector<Unit> units, int flags) {
    compile(out, name,
            {.units = std::move(units), .after_link = [&](TProgram& program) {
               out.fact("reflected", program.buildReflection(flags) ? 1 : 0);
               list_objects(out, program, "uniform", &TProgram::getNumUniformVariables, &TProgram::getUniform);
               list_objects(out, program, "block", &TProgram::getNumUniformBlocks, &TProgram::getUniformBlock);
               list_objects(out, program, "variable", &TProgram::getNumBufferVariables, &TProgram::getBufferVariable);
               list_objects(out, program, "buffer", &TProgram::getNumBufferBlocks, &TProgram::getBufferBlock);
               list_objects(out, program, "input", &TProgram::getNumPipeInputs, &TProgram::getPipeInput);
               list_objects(out, program, "output", &TProgram::getNumPipeOutputs, &TProgram::getPipeOutput);
               out.fact("counters", program.getNumAtomicCounters());
               out.fact("local size", program.getLocalSize(0));
               out.fact("tile rate", program.getTileShadingRateQCOM(1));
             }});
  };
  const std::vector<Unit> scene{{kScene, EShLangVertex}, {kFragment, EShLangFragment}};
  reflect("reflection", scene, EShReflectionDefault);
  reflect("full reflection", scene,
          EShReflectionStrictArraySuffix | EShReflectionBasicArraySuffix | EShReflectionSeparateBuffers |
              EShReflectionAllBlockVariables | EShReflectionAllIOVariables | EShReflectionSharedStd140UBO);
  reflect("compute reflection", {{}}, EShReflectionIntermediateIO);
  reflect("tile reflection",
          {{"#version 460\n#extension GL_QCOM_tile_shading : require\n"
            "layout(shading_rate_xQCOM = 2, shading_rate_yQCOM = 4, shading_rate_zQCOM = 1) in;\nvoid main() {}",
            EShLangCompute, target(glslang::EShTargetVulkan_1_3, glslang::EShTargetSpv_1_6)}},
          EShReflectionDefault);
}

void others(Transcript& out) {
  out.begin("versions");
  const glslang::Version version = glslang::GetVersion();
  out.fact("version", version.major * 10000 + version.minor * 100 + version.patch);
  out.fact("flavor", version.flavor);
  out.fact("glsl", glslang::GetGlslVersionString());
  out.fact("essl", glslang::GetEsslVersionString());
  out.fact("tool", glslang::GetKhronosToolId());
  out.fact("generator", glslang::GetSpirvGeneratorVersion());
  std::string spirv;
  glslang::GetSpirvVersion(spirv);
  out.fact("spirv", spirv);
  for (int stage = 0; stage <= EShLangCount; ++stage)
    out.fact("stage", glslang::StageName(static_cast<EShLanguage>(stage)));

  out.begin("limits");
  out.fact("text", GetDefaultTBuiltInResourceString());
  TBuiltInResource resources = *GetDefaultResources();
  std::string config = "MaxDrawBuffers 3\nMinProgramTexelOffset -2 whileLoops 0\n";
  DecodeResourceLimits(&resources, config.data());
  std::vector<int> values(offsetof(TBuiltInResource, limits) / sizeof(int));
  std::memcpy(values.data(), &resources, offsetof(TBuiltInResource, limits));
  for (const int value : values) out.fact("value", value);
  out.fact("loops", resources.limits.whileLoops == resources.limits.doWhileLoops ? 1 : 0);

  out.begin("logger");
  spv::SpvBuildLogger logger;
  logger.error("d");
  logger.warning("c");
  logger.missingFunctionality("b");
  logger.missingFunctionality("b");
  logger.tbdFunctionality("a");
  out.fact("messages", logger.getAllMessages());

  for (const char* text : {kCompute, kUndeclared}) {
    out.begin("handles");
    ShHandle compiler = ShConstructCompiler(EShLangCompute, 0);
    out.fact("compiled", ShCompile(compiler, &text, 1, nullptr, EShOptNone, GetDefaultResources(), 0, 110, false,
                                   static_cast<EShMessages>(kRules), "a.comp"));
    out.log(ShGetInfoLog(compiler));
    ShDestruct(compiler);
  }
}

void common(Transcript& out) {
  for (const Scenarios scenarios : {targets, strings, preprocess_first, linking, bindings, code, reflection, others})
    scenarios(out);
}

void refused(Transcript& out) {
  const auto opengl = [](TShader& shader) {
    shader.setEnvInput(glslang::EShSourceGlsl, EShLangFragment, glslang::EShClientOpenGL, 100);
    shader.setEnvClient(glslang::EShClientOpenGL, glslang::EShTargetOpenGL_450);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
  };
  compile(
      out, "HLSL",
      {.units = {{kHlsl, EShLangCompute, with(&TShader::setEntryPoint, "main")}}, .messages = kRules | EShMsgReadHlsl});
  compile(out, "OpenGL", {.units = {{kFragment, EShLangFragment, opengl}}, .messages = EShMsgSpvRules});
  compile(out, "OpenGL", {.units = {{kFragment, EShLangFragment}}, .messages = EShMsgDefault});
}

}  // namespace
}  // namespace client

int main(int argc, char** argv) {
  if (!glslang::InitializeProcess()) return 1;
  const int status = client::run(argc, argv, client::common, client::refused);
  glslang::FinalizeProcess();
  return status;
}
