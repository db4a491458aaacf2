#include "glslang_ext/link.h"

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <utility>

#include "api/analysis.h"
#include "api/float_environment.h"
#include "api/guarded.h"
#include "api/pipeline.h"
#include "api/public_diagnostics.h"
#include "glslang-ext/link/inputs.h"
#include "glslang-ext/link/payload.h"
#include "glslang-ext/link/per_vertex.h"
#include "glslang-ext/link/resources.h"

namespace glslang_ext {
namespace {

struct AnalysedStage {
  Options options;
  std::vector<std::vector<Source>> units;
  std::unique_ptr<Analysis> analysis;

  /// Null unless the stage can be compared with others.
  const glslx::Program* program() const {
    return analysis->has_succeeded() && analysis->program ? &*analysis->program : nullptr;
  }
};

/// In the order of a pipeline.
std::vector<AnalysedStage> analyse_stages(const std::vector<Unit>& units, const Options& options) {
  std::map<Stage, std::vector<std::vector<Source>>> by_stage;
  for (const Unit& unit : units) by_stage[unit.stage].push_back(unit.sources);

  std::vector<AnalysedStage> stages;
  for (auto& [stage, own_units] : by_stage) {
    AnalysedStage& added = stages.emplace_back(AnalysedStage{options, std::move(own_units), nullptr});
    added.options.stage = stage;
    added.options.stage_from_pragma = false;
    added.analysis = analyse_units(added.units, added.options);
  }
  // `Stage` lists the task and mesh stages after the fragment stage, which they feed.
  std::stable_partition(stages.begin(), stages.end(),
                        [](const AnalysedStage& each) { return each.options.stage != Stage::Fragment; });
  return stages;
}

/// What the last of the stages has against the others.
std::vector<Diagnostic> match_last(std::span<const AnalysedStage> stages, const glslx::LinkRules& rules) {
  std::vector<Diagnostic> diagnostics;
  const AnalysedStage& later = stages.back();
  const glslx::Program* program = later.program();
  if (program == nullptr) return diagnostics;

  for (size_t index = stages.size() - 1; index-- > 0;) {
    const AnalysedStage& earlier = stages[index];
    const glslx::Program* other = earlier.program();
    if (other == nullptr) continue;
    const auto add = [&](const std::vector<glslx::Mismatch>& mismatches) {
      for (const glslx::Mismatch& each : mismatches) {
        add_public(each, earlier.analysis->sources, later.analysis->sources, later.options, diagnostics);
      }
    };
    const bool is_next = index + 2 == stages.size();
    if (is_next && can_feed(earlier.analysis->stage, later.analysis->stage)) {
      add(match_inputs(*other, *program, rules));
      add(match_per_vertex(*other, *program, rules));
      add(match_payload(*other, *program, rules));
    }
    add(match_resources(*other, *program, rules));
  }
  return diagnostics;
}

Result finish_stage(const AnalysedStage& stage, const std::vector<Diagnostic>& mismatches) {
  Result result =
      has_error(mismatches) ? result_of(*stage.analysis, stage.options) : generate(*stage.analysis, stage.options);
  if (result.status == Status::Unsupported && stage.options.fallback != nullptr && stage.units.size() == 1) {
    result = compile(stage.units.front(), stage.options);
    result.stage = stage.options.stage;
  }
  result.diagnostics.insert(result.diagnostics.end(), mismatches.begin(), mismatches.end());
  if (has_error(mismatches)) result.status = Status::Error;
  return result;
}

}  // namespace

std::vector<Result> link(const std::vector<Unit>& units, const Options& options, Matching matching) {
  const DefaultFloatEnvironment environment;
  const glslx::LinkRules rules{.is_pipeline = matching == Matching::Pipeline,
                               .is_permissive = options.permissive,
                               .has_automatic_locations = options.auto_locate,
                               .has_automatic_bindings = options.auto_bind};
  const auto run = [&] {
    const std::vector<AnalysedStage> stages = analyse_stages(units, options);
    std::vector<Result> results;
    results.reserve(stages.size());
    for (size_t index = 0; index < stages.size(); ++index) {
      results.push_back(finish_stage(stages[index], match_last(std::span(stages).first(index + 1), rules)));
    }
    std::ranges::sort(results, {}, &Result::stage);
    return results;
  };
  return guarded(run, [&](LibraryError error, const char* message) {
    std::vector<Result> results;
    for (const Unit& unit : units) {
      const auto place = std::ranges::lower_bound(results, unit.stage, {}, &Result::stage);
      if (place == results.end() || place->stage != unit.stage)
        results.insert(place, as_error(error, message))->stage = unit.stage;
    }
    return results;
  });
}

}  // namespace glslang_ext
