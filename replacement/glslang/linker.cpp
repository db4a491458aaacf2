#include "replacement/glslang/linker.h"

#include <algorithm>

#include "api/float_environment.h"
#include "api/guarded.h"
#include "api/public_diagnostics.h"
#include "glslang-ext/link/numbering.h"
#include "replacement/glslang/stages.h"

namespace glslang_ext::replacement {
namespace {

using glslang::TIntermediate;

bool has(EShMessages messages, EShMessages flag) { return (messages & flag) != 0; }

bool has_automatic_numbers(Stages stages) {
  return stages.size() > 1 && std::ranges::any_of(stages, [](const TIntermediate* each) {
           return each->stage.options.auto_locate || each->stage.options.auto_bind;
         });
}

/// Lends the stages to `step` as `link_stages` wants them.
template <class Step>
void with_linked(Stages stages, Step step) {
  std::vector<LinkedStage> linked;
  linked.reserve(stages.size());
  for (TIntermediate* each : stages) linked.push_back(std::move(each->stage));
  step(linked);
  for (TIntermediate* each : stages) {
    // Moving has left the stage's name in its options.
    const auto own =
        std::ranges::find(linked, each->stage.options.stage, [](const LinkedStage& one) { return one.options.stage; });
    each->stage = std::move(*own);
  }
}

/// What upstream refuses is an error here too, since a program may link only to find that out.
LinkChecks checks_for(EShMessages messages) {
  return {has(messages, EShMsgValidateCrossStageIO) ? Matching::Pipeline : Matching::Names, /*is_strict=*/true};
}

void keep_errors(std::vector<Diagnostic>& diagnostics) {
  std::erase_if(diagnostics, [](const Diagnostic& each) { return each.severity != Severity::Error; });
}

/// Parsing has reported the warnings of each unit.
bool report(Stages stages, EShMessages messages, TInfoSink& log) {
  bool is_whole = true;
  for (TIntermediate* each : stages) {
    std::vector<Diagnostic> diagnostics = each->generate().diagnostics;
    keep_errors(diagnostics);
    diagnostics.insert(diagnostics.end(), each->stage.mismatches.begin(), each->stage.mismatches.end());
    is_whole = is_whole && !has_error(diagnostics);
    const char* name = glslang::StageName(to_language(each->stage.options.stage));
    log.add(std::move(diagnostics), messages, std::string("Linking ") + name + " stage: ");
  }
  return is_whole;
}

/// One stage may change another: they share a block of loose uniforms, or lose the outputs that nothing reads.
bool depend_on_each_other(Stages stages) {
  return stages.size() > 1 && std::ranges::any_of(stages, [](const TIntermediate* each) {
           return each->stage.options.relaxed_rules || each->stage.options.link_time_optimisation;
         });
}

void forget_analysis(TIntermediate& each) {
  each.stage.analysis.reset();
  each.forget_module();
}

template <class Step>
bool run_step(TInfoSink& log, Step step) {
  const DefaultFloatEnvironment environment;
  return guarded(step, [&](LibraryError, const char* message) {
    log.add_error(message);
    return false;
  });
}

bool moves_resources(const BindingOptions& mapping) {
  return std::ranges::any_of(mapping.shifts, [](const BindingShift& each) { return each.shift != 0; }) ||
         !mapping.default_sets.empty() || mapping.per_resource_kind || mapping.hlsl_registers;
}

}  // namespace

bool link_program(Stages stages, EShMessages messages, TInfoSink& log) {
  return run_step(log, [&] {
    for (TIntermediate* each : stages) {
      Options& options = each->stage.options;
      options.link_time_optimisation = has(messages, EShMsgLinkTimeOptimization);
      if (std::exchange(options.keep_uncalled, has(messages, EShMsgKeepUncalled)) != options.keep_uncalled)
        forget_analysis(*each);
    }
    if (depend_on_each_other(stages)) {
      for (TIntermediate* each : stages) forget_analysis(*each);
    }
    // Only `mapIO` settles automatic numbers, so what depends on them is left to it.
    const bool is_unsettled = has_automatic_numbers(stages);
    with_linked(stages, [&](std::vector<LinkedStage>& linked) {
      link_stages(linked, checks_for(is_unsettled ? EShMsgDefault : messages));
      for (LinkedStage& stage : linked) {
        if (is_unsettled) keep_errors(stage.mismatches);
      }
    });
    if (has(messages, EShMsgAST)) {
      for (const TIntermediate* each : stages) log.debug += dump(*each->stage.analysis);
    }
    return report(stages, messages, log);
  });
}

bool map_program(Stages stages, EShMessages messages, bool by_name, TInfoSink& log) {
  return run_step(log, [&] {
    bool moves = false;
    for (TIntermediate* each : stages) {
      const ShaderSettings& settings = each->settings;
      if (!settings.wrong_setting.empty()) {
        log.add_error(settings.wrong_setting);
        return false;
      }
      for (const NamedBinding& named : settings.mapping.named)
        log.add({{Severity::Warning,
                  "",
                  "a set and a binding by name move only an HLSL register, not '" + named.name + "'",
                  {},
                  {}}},
                messages);
      each->stage.options.bindings = settings.mapping;
      moves = moves || moves_resources(settings.mapping);
    }
    if (!moves && !has_automatic_numbers(stages)) return true;

    for (TIntermediate* each : stages) {
      if (moves) forget_analysis(*each);
      if (by_name) each->forget_module();
    }
    with_linked(stages, [&](std::vector<LinkedStage>& linked) {
      if (moves) link_stages(linked, checks_for(messages));
      std::vector<glslx::Program*> programs;
      for (LinkedStage& stage : linked) {
        if (stage.program() != nullptr) programs.push_back(&*stage.analysis->program);
      }
      const auto binds = [](const LinkedStage& stage) { return stage.options.auto_bind; };
      if (by_name) glslx::number_by_name(programs, std::ranges::any_of(linked, binds));
      match_stages(linked, checks_for(messages));
    });
    return report(stages, messages, log);
  });
}

}  // namespace glslang_ext::replacement
