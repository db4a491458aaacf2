#include <glslang/Public/ResourceLimits.h>

#include <deque>

#include "gtests/fuzz/glslang_client.h"

namespace glslx::test {
namespace {

using glslang::TProgram;
using glslang::TShader;

class CppIncluder final : public TShader::Includer {
 public:
  explicit CppIncluder(const Session& session) : answers(session) {}

  IncludeResult* includeLocal(const char* path, const char*, size_t) override {
    return answers.give(path, [](const std::string& name, const std::string& text) {
      return IncludeResult(name, text.data(), text.size(), nullptr);
    });
  }
  IncludeResult* includeSystem(const char* path, const char* includer, size_t depth) override {
    return includeLocal(path, includer, depth);
  }
  void releaseInclude(IncludeResult* one) override { answers.release(one); }

  Answers<IncludeResult> answers;
};

class CppClient final : public GlslangClient {
 public:
  CppClient(const Session& session, GlslangEnvironment environment)
      : session_(session), messages_(environment.messages), includer_(session) {
    for (const glslang_ext::Unit& unit : session.shaders.units()) {
      TShader& shader = shaders_.emplace_back(language_of(unit.stage));
      shader.setEnvInput(glslang::EShSourceGlsl, shader.getStage(), glslang::EShClientVulkan, 100);
      shader.setEnvClient(glslang::EShClientVulkan, environment.vulkan);
      shader.setEnvTarget(glslang::EShTargetSpv, environment.spirv);
    }
  }

  bool set(size_t index, const Setter& setter) override {
    TShader& shader = shaders_[index];
    switch (setter.kind) {
      using enum Setter::Kind;
      case Shift: shader.setShiftBinding(setter.resource, setter.number); break;
      case ShiftForSet: shader.setShiftBindingForSet(setter.resource, setter.number, setter.set); break;
      case DefaultSet: shader.setResourceSetBinding({std::to_string(setter.set)}); break;
      case PerResourceKind: shader.setBindingsPerResourceType(); break;
      case InvertY: shader.setInvertY(setter.number != 0); break;
      case NanClamp: shader.setNanMinMaxClamp(setter.number != 0); break;
      case DiscardIsTerminate: shader.setDiscardIsTerminate(setter.number != 0); break;
      case AutoBind: shader.setAutoMapBindings(true); break;
      case AutoLocate: shader.setAutoMapLocations(true); break;
      case RelaxedRules: shader.setEnvInputVulkanRulesRelaxed(); break;
      case UniformBlock:
        shader.setGlobalUniformBlockName(setter.text);
        shader.setGlobalUniformSet(setter.set);
        shader.setGlobalUniformBinding(setter.number);
        break;
      case BlockBacking:
        shader.addBlockStorageOverride(setter.text, static_cast<glslang::TBlockStorageClass>(setter.set));
        break;
      case CombineSamplers: shader.setTextureSamplerTransformMode(EShTexSampTransUpgradeTextureRemoveSampler); break;
      case EntryPoint:
        shader.setSourceEntryPoint("main");
        shader.setEntryPoint(setter.text);
        break;
      case Preamble: shader.setPreamble(setter.text); break;
      case Version: shader.setOverrideVersion(static_cast<int>(setter.number)); break;
    }
    return true;
  }

  Logged preprocess(size_t index) override {
    return read(index, [&](TShader& shader) {
      std::string text;
      return shader.preprocess(GetDefaultResources(), 100, ENoProfile, false, false, messages_, &text, includer_);
    });
  }

  Logged parse(size_t index) override {
    return read(index,
                [&](TShader& shader) { return shader.parse(GetDefaultResources(), 100, false, messages_, includer_); });
  }

  void add_to_program(size_t index) override { program_.addShader(&shaders_[index]); }
  Logged link(EShMessages messages) override { return {program_.link(messages), program_.getInfoLog()}; }

  Logged map(bool by_name) override {
    if (!by_name) return {program_.mapIO(), program_.getInfoLog()};
    const std::unique_ptr<glslang::TIoMapper> mapper(glslang::GetGlslIoMapper());
    const std::unique_ptr<glslang::TIoMapResolver> resolver(program_.getGlslIoResolver(shaders_[0].getStage()));
    return {program_.mapIO(resolver.get(), mapper.get()), program_.getInfoLog()};
  }

  void inspect() override {
    Report& report = session_.report;
    constexpr size_t kSetsOfFlags = EShReflectionAllIOVariables << 1;
    if (!program_.buildReflection(static_cast<int>(session_.choices.below(kSetsOfFlags)))) return;
    for (int index = 0; index < program_.getNumUniformVariables(); ++index) {
      const glslang::TObjectReflection& uniform = program_.getUniform(index);
      report.expect(uniform.index < program_.getNumUniformBlocks(), "a uniform's block is not in the list");
      report.expect(program_.getUniform(program_.getReflectionIndex(uniform.name.c_str())).name == uniform.name,
                    "the uniform '" + uniform.name + "' is not found by its name");
      report.reached.insert("reflection");
    }
    for (int index = 0; index < program_.getNumBufferVariables(); ++index) {
      report.expect(program_.getBufferVariable(index).index < program_.getNumBufferBlocks(),
                    "a buffer variable's block is not in the list");
    }
  }

  std::string generate(EShLanguage stage, glslang::SpvOptions options, Words& words) override {
    spv::SpvBuildLogger logger;
    const glslang::TIntermediate* intermediate = program_.getIntermediate(stage);
    if (intermediate == nullptr) return "the program has no such stage";
    glslang::GlslangToSpv(*intermediate, words, &logger, &options);
    return logger.getAllMessages();
  }

 private:
  /// The text lasts only for the step, and has no null character at its end.
  template <class Step>
  Logged read(size_t index, Step step) {
    const std::string_view source = session_.shaders.units()[index].sources[0].text;
    const std::vector<char> text(source.begin(), source.end());
    const char* const strings[] = {text.data()};
    const int lengths[] = {static_cast<int>(text.size())};
    TShader& shader = shaders_[index];
    shader.setStringsWithLengths(strings, lengths, 1);
    const bool succeeds = step(shader);
    includer_.answers.expect_released();
    return {succeeds, shader.getInfoLog()};
  }

  const Session& session_;
  EShMessages messages_;
  CppIncluder includer_;
  std::deque<TShader> shaders_;
  TProgram program_;  ///< The header asks that it go before its shaders.
};

}  // namespace

std::unique_ptr<GlslangClient> make_cpp_client(const Session& session, GlslangEnvironment environment) {
  return std::make_unique<CppClient>(session, environment);
}

}  // namespace glslx::test
