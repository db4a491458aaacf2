#include <algorithm>
#include <map>

#include "glslang_ext/link.h"
#include "glslang_ext/reflect.h"
#include "gtests/fuzz/checks.h"
#include "gtests/fuzz/options.h"
#include "gtests/fuzz/targets.h"

namespace glslx::test {
namespace {

using namespace glslang_ext;
using PublicStage = glslang_ext::Stage;

bool all_succeed(const std::vector<Result>& results) {
  return std::ranges::all_of(results, [](const Result& each) { return each.status == Status::Success; });
}

bool is_same_outcome(const Result& one, const Result& other) {
  return one.status == other.status && one.words == other.words;
}

/// By reflection, which shares nothing with the linker's own matching.
void check_inputs_are_fed(const Reflection& earlier, const Reflection& later, Report& report) {
  for (const StageVariable& input : later.inputs) {
    if (!input.is_used || !input.location || input.block) continue;
    const auto covers = [place = *input.location](const StageVariable& output) {
      return output.location && place - *output.location < output.location_count;
    };
    report.expect(std::ranges::any_of(earlier.outputs, covers),
                  "a pipeline links, but nothing feeds location " + std::to_string(*input.location));
    report.reached.insert("fed input");
  }
}

void check_pipeline(const std::vector<Result>& results, Report& report) {
  std::map<PublicStage, Reflection> modules;
  for (const Result& result : results) modules[result.stage] = reflect(result.words).value();
  using enum glslang_ext::Stage;
  const auto check_chain = [&](std::initializer_list<PublicStage> stages) {
    if (modules.size() != stages.size() ||
        !std::ranges::all_of(stages, [&](auto each) { return modules.contains(each); }))
      return;
    for (const PublicStage* stage = stages.begin(); stage + 1 != stages.end(); ++stage)
      check_inputs_are_fed(modules[stage[0]], modules[stage[1]], report);
  };
  check_chain({Vertex, Fragment});
  check_chain({Vertex, Geometry, Fragment});
  check_chain({Vertex, TessellationControl, TessellationEvaluation, Fragment});
  check_chain({Vertex, TessellationControl, TessellationEvaluation, Geometry, Fragment});
  check_chain({Mesh, Fragment});
  check_chain({Task, Mesh, Fragment});
}

/// Linking changes a stage of one unit only with the options that say so.
void check_against_compile(const Unit& unit, const Result& linked, Options options, Report& report) {
  options.stage = unit.stage;
  options.stage_from_pragma = false;
  if (compile(unit.sources, options).words == linked.words) return;
  report.expect(options.link_time_optimisation || options.relaxed_rules, "linking changes a module");
  report.reached.insert(options.relaxed_rules ? "shared uniform block" : "dropped output");
}

}  // namespace

void fuzz_link(std::string_view input, Report& report) {
  Choices choices(input);
  const Shaders shaders(input);
  const Options options = choose_options(choices, shaders);
  const Matching matching = choices.pick({Matching::Pipeline, Matching::Names});
  std::vector<Unit> units = shaders.units();
  const std::vector<Result> results = link(units, options, matching);

  std::map<PublicStage, std::vector<Unit>> by_stage;
  for (const Unit& unit : units) by_stage[unit.stage].push_back(unit);
  const auto stage_of = [](const auto& entry) { return entry.first; };
  if (!report.expect(std::ranges::equal(results, by_stage, {}, &Result::stage, stage_of),
                     "the results are not one for each stage, in order"))
    return;
  bool are_valid = true;
  for (const Result& result : results) {
    const bool is_valid = check_compiled(result, input, report);
    are_valid &= is_valid;
    const std::vector<Unit>& own = by_stage[result.stage];
    if (is_valid && own.size() == 1) check_against_compile(own[0], result, options, report);
    if (is_valid && own.size() > 1) report.reached.insert("several units");
  }
  // The passthrough inputs of a geometry shader are outputs that reflection does not list.
  const bool passes_through = input.find("passthrough") != std::string_view::npos;
  if (are_valid && matching == Matching::Pipeline && !options.permissive && !passes_through)
    check_pipeline(results, report);

  // The order of the stages means nothing, and `Names` checks no more than `Pipeline`.
  std::ranges::stable_sort(units, std::greater(), &Unit::stage);
  const std::vector<Result> again = link(units, options, all_succeed(results) ? Matching::Names : matching);
  report.expect(std::ranges::equal(results, again, is_same_outcome),
                "another order or a weaker matching changes the result");
}

}  // namespace glslx::test
