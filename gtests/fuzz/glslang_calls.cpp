#include <algorithm>
#include <vector>

#include "gtests/fuzz/checks.h"
#include "gtests/fuzz/glslang_client.h"

namespace glslx::test {
namespace {

using namespace glslang_ext;

/// By `TResourceType`.
constexpr ResourceKind kShiftedKinds[] = {ResourceKind::Sampler,         ResourceKind::Texture,
                                          ResourceKind::Image,           ResourceKind::UniformBuffer,
                                          ResourceKind::StorageBuffer,   ResourceKind::UnorderedAccess,
                                          ResourceKind::CombinedSampler, ResourceKind::AccelerationStructure,
                                          ResourceKind::Tensor};

Setter choose_setter(Choices& choices, size_t kind_count) {
  Setter setter{static_cast<Setter::Kind>(choices.below(kind_count))};
  setter.resource = static_cast<glslang::TResourceType>(choices.below(std::size(kShiftedKinds)));
  setter.set = static_cast<unsigned>(choices.below(3));
  setter.number = setter.kind == Setter::Kind::Version ? choices.pick({460U, 0U, 140U, 310U, 320U})
                                                       : choices.pick({10U, 0U, 1U, UINT32_MAX});
  setter.text =
      setter.kind == Setter::Kind::Preamble
          ? choices.pick({"#extension GL_GOOGLE_include_directive : enable\n", "#define highp\n", "int n;\n", "#if 0"})
          : choices.pick({"gl_DefaultUniformBlock", "Globals", "main"});
  return setter;
}

class GlslangProgram {
 public:
  GlslangProgram(const Session& session, GlslangInterface interface)
      : session_(session),
        choices_(session.choices),
        report_(session.report),
        units_(session.shaders.units()),
        name_(interface == GlslangInterface::C ? "glslang's C interface" : "glslang's C++ interface") {
    expected_.include = session.shaders.includer();
    expected_.permissive = true;
    client_ = (interface == GlslangInterface::C ? make_c_client : make_cpp_client)(session, choose_environment());
  }

  void run() {
    // These change the most of what linking does, so each has a choice of its own.
    for (const Setter::Kind kind : {Setter::Kind::AutoBind, Setter::Kind::AutoLocate, Setter::Kind::RelaxedRules}) {
      if (choices_.flag()) set({kind});
    }
    for (size_t count = choices_.below(6); count > 0; --count) set(choose_setter(choices_, Setter::kKinds));
    bool succeeds = parse_all();
    perhaps_set(Setter::kKindsAfterParsing);
    // A program may go on after a failure, and must then get no more than failures.
    succeeds = link_all(succeeds);
    perhaps_set(Setter::kKindsAfterLinking);
    succeeds &= map_all(succeeds);
    if (choices_.flag()) client_->inspect();
    for (size_t count = 1 + choices_.below(3); count > 0; --count) generate_all(succeeds);
  }

 private:
  GlslangEnvironment choose_environment() {
    const uint32_t vulkan = choices_.pick({3U, 0U, 1U, 2U, 4U});
    expected_.vulkan = static_cast<VulkanVersion>(vulkan);
    const auto newest = static_cast<uint32_t>(default_spirv_version(*expected_.vulkan));
    const uint32_t spirv = newest - static_cast<uint32_t>(choices_.below(newest + 1));
    expected_.spirv = static_cast<SpirvVersion>(spirv);

    unsigned messages = EShMsgSpvRules | EShMsgVulkanRules;
    for (const auto& [flag, field] : {std::pair(EShMsgRelaxedErrors, &expected_.relaxed_errors),
                                      {EShMsgHlslOffsets, &expected_.hlsl_offsets},
                                      {EShMsgKeepUncalled, &expected_.keep_uncalled}}) {
      *field = choices_.flag();
      if (*field) messages |= flag;
    }
    // These change no module.
    messages |= choices_.pick({EShMsgDefault, EShMsgSuppressWarnings, EShMsgAST, EShMsgDebugInfo, EShMsgCascadingErrors,
                               EShMsgDisplayErrorColumn});
    messages_ = static_cast<EShMessages>(messages);
    return {static_cast<glslang::EShTargetClientVersion>(1U << 22 | vulkan << 12),
            static_cast<glslang::EShTargetLanguageVersion>(1U << 16 | spirv << 8), messages_};
  }

  void set(const Setter& setter) {
    for (size_t shader = 0; shader < units_.size(); ++shader) {
      if (!client_->set(shader, setter)) return;
    }
    const ResourceKind resource = kShiftedKinds[setter.resource];
    switch (setter.kind) {
      case Setter::Kind::Shift: mapping_.shifts.push_back({resource, setter.number}); break;
      case Setter::Kind::ShiftForSet: mapping_.shifts.push_back({resource, setter.number, {}, setter.set}); break;
      case Setter::Kind::DefaultSet: mapping_.default_sets = {{setter.set}}; break;
      case Setter::Kind::PerResourceKind: mapping_.per_resource_kind = true; break;
      case Setter::Kind::InvertY: expected_.invert_y = setter.number != 0; break;
      case Setter::Kind::NanClamp: expected_.nan_clamp = setter.number != 0; break;
      case Setter::Kind::DiscardIsTerminate: expected_.discard_is_terminate = setter.number != 0; break;
      case Setter::Kind::AutoBind: expected_.auto_bind = true; break;
      case Setter::Kind::AutoLocate: expected_.auto_locate = true; break;
      case Setter::Kind::RelaxedRules: is_relaxed_ = true; break;
      case Setter::Kind::UniformBlock:
        rules_.uniform_block = setter.text;
        rules_.uniform_set = setter.set;
        rules_.uniform_binding = setter.number;
        break;
      case Setter::Kind::BlockBacking:
        std::erase_if(rules_.backings, [&](const BlockBacking& each) { return each.block == setter.text; });
        rules_.backings.push_back({setter.text, static_cast<BlockStorage>(setter.set)});
        break;
      case Setter::Kind::CombineSamplers: expected_.combine_samplers = true; break;
      case Setter::Kind::EntryPoint: expected_.entry_point = setter.text; break;
      case Setter::Kind::Preamble: expected_.preamble = setter.text; break;
      case Setter::Kind::Version: expected_.glsl_version = setter.number; break;
    }
    if (is_relaxed_) expected_.relaxed_rules = rules_;
  }

  void perhaps_set(size_t kind_count) {
    if (choices_.flag()) set(choose_setter(choices_, kind_count));
  }

  bool check(const Logged& step, const char* what) {
    // A log keeps the errors of earlier steps.
    report_.expect(step.succeeds ? !step.has_error() || !refusals_.empty() : step.has_error(),
                   std::string("the result of ") + what + " contradicts the log:\n" + step.log);
    check_printable(step.log, report_);
    if (!step.succeeds) refusals_ += step.log;
    return step.succeeds;
  }

  bool parse_all() {
    const bool preprocesses = choices_.flag();
    bool succeeds = true;
    for (size_t shader = 0; shader < units_.size(); ++shader) {
      const bool is_preprocessed = !preprocesses || check(client_->preprocess(shader), "preprocessing");
      const bool is_parsed = check(client_->parse(shader), "parsing");
      report_.expect(is_preprocessed || !is_parsed, "a shader parses that does not preprocess:\n" + refusals_);
      succeeds &= is_parsed;
    }
    return succeeds;
  }

  bool link_all(bool are_parsed) {
    for (size_t shader = 0; shader < units_.size(); ++shader) client_->add_to_program(shader);
    unsigned messages = messages_;
    matching_ = choices_.pick({Matching::Names, Matching::Pipeline});
    if (matching_ == Matching::Pipeline) messages |= EShMsgValidateCrossStageIO;
    expected_.link_time_optimisation = choices_.flag();
    if (expected_.link_time_optimisation) messages |= EShMsgLinkTimeOptimization;
    const bool is_linked = check(client_->link(static_cast<EShMessages>(messages)), "linking");
    report_.expect(are_parsed || !is_linked, "a shader links that did not parse");
    return is_linked;
  }

  bool map_all(bool is_linked) {
    const size_t way = choices_.below(4);
    if (way == 1) return true;
    is_mapped_by_name_ = way == 2;
    expected_.bindings = mapping_;
    const bool is_mapped = check(client_->map(is_mapped_by_name_), "mapping");
    report_.expect(is_linked || !is_mapped, "a program is mapped that did not link");
    return is_mapped;
  }

  glslang::SpvOptions choose_spv_options() {
    expected_.debug_info = choices_.pick(
        {DebugInfo::Names, DebugInfo::None, DebugInfo::Lines, DebugInfo::Debugger, DebugInfo::DebuggerWithSource});
    expected_.optimisation = choices_.pick({Optimisation::None, Optimisation::Speed, Optimisation::Size});
    glslang::SpvOptions options;
    options.stripDebugInfo = expected_.debug_info == DebugInfo::None;
    options.generateDebugInfo = expected_.debug_info >= DebugInfo::Lines;
    options.emitNonSemanticShaderDebugInfo = expected_.debug_info >= DebugInfo::Debugger;
    options.emitNonSemanticShaderDebugSource = expected_.debug_info == DebugInfo::DebuggerWithSource;
    options.disableOptimizer = expected_.optimisation == Optimisation::None;
    options.optimizePerformance = expected_.optimisation == Optimisation::Speed;
    options.optimizeSize = expected_.optimisation == Optimisation::Size;
    return options;
  }

  void generate_all(bool is_linked) {
    const glslang::SpvOptions options = choose_spv_options();
    std::vector<Result> results = link(units_, expected_, matching_);
    // A warning of our own interface may be an error of linking here. A unit alone may lack what another declares.
    if (!is_linked && results.size() == units_.size()) {
      report_.expect(!std::ranges::all_of(results, [](const Result& each) { return each.diagnostics.empty(); }),
                     "only " + name_ + " refuses:\n" + refusals_);
    }
    for (Result& expected : results) {
      Words words;
      const std::string messages = client_->generate(language_of(expected.stage), options, words);
      report_.expect(!words.empty() || !messages.empty(), "there is neither a module nor a reason");
      if (!is_linked) continue;
      // Our own interface has no numbering by name, so that module need only be valid.
      if (is_mapped_by_name_ && (expected_.auto_bind || expected_.auto_locate)) {
        if (!words.empty() && !may_have_intrinsics(session_.input))
          report_.expect_none(invalidity(words, *expected_.vulkan));
        if (results.size() > 1) report_.reached.insert("numbering by name");
      } else if (report_.expect(words == expected.words, name_ + " gives " + first_difference(words, expected.words) +
                                                             "\n" + messages + messages_of(expected)) &&
                 check_compiled(expected, session_.input, report_)) {
        report_.reached.insert(name_ + (results.size() == 1 ? "" : ", several stages"));
        if (results.size() != units_.size()) report_.reached.insert(name_ + ", several units");
      }
    }
  }

  const Session& session_;
  Choices& choices_;
  Report& report_;
  const std::vector<Unit>& units_;
  const std::string name_;
  std::unique_ptr<GlslangClient> client_;
  EShMessages messages_ = EShMsgDefault;
  std::string refusals_;

  Options expected_;
  Matching matching_ = Matching::Names;
  BindingOptions mapping_;  ///< It counts only from `mapIO` on.
  RelaxedRules rules_;
  bool is_relaxed_ = false;
  bool is_mapped_by_name_ = false;
};

}  // namespace

void call_glslang(const Session& session, GlslangInterface interface) { GlslangProgram(session, interface).run(); }

}  // namespace glslx::test
