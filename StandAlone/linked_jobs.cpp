#include "StandAlone/linked_jobs.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <string>
#include <utility>

#include "StandAlone/depfile.h"
#include "StandAlone/includer.h"
#include "StandAlone/job_runner.h"
#include "StandAlone/reflection_listing.h"

namespace glslx::command {
namespace {

class LinkedRun {
 public:
  explicit LinkedRun(const Command& command) : command_(command), includer_(command) {
    for (const Input& input : command.inputs) runners_.emplace_back(command, input, nullptr);
  }

  std::vector<Job> run(glslang_ext::Matching matching) {
    if (read_sources() && compile(matching)) collect_outputs();
    std::vector<Job> jobs;
    for (JobRunner& runner : runners_) jobs.push_back(std::move(runner.job()));
    return jobs;
  }

 private:
  bool read_sources() {
    bool has_all = true;
    for (JobRunner& runner : runners_) has_all &= runner.read_source();
    return has_all;
  }

  static glslang_ext::Stage stage_of(const JobRunner& runner) {
    return static_cast<glslang_ext::Stage>(runner.input().stage.value_or(Stage::Compute));
  }

  /// Upstream writes the stages that draw from vertices, then compute, those of ray tracing, and task and mesh.
  static int output_rank(const glslang_ext::Result& result) {
    const auto stage = static_cast<Stage>(result.stage);
    if (kMeshStages.has(stage)) return 3;
    if (kRayStages.has(stage)) return 2;
    return stage == Stage::Compute ? 1 : 0;
  }

  bool compile(glslang_ext::Matching matching) {
    std::vector<glslang_ext::Unit> units;
    for (const JobRunner& runner : runners_) units.push_back({stage_of(runner), runner.sources()});
    glslang_ext::Options options = command_.options;
    options.include = std::ref(includer_);
    if (command_.uses_spirv_opt) options.optimisation = glslang_ext::Optimisation::None;

    std::vector<glslang_ext::Result> results = glslang_ext::link(units, options, matching);
    std::ranges::stable_sort(results, {}, output_rank);
    bool has_all = true;
    for (glslang_ext::Result& result : results) {
      for (const std::string& file : result.included_files) {
        if (std::ranges::count(included_files_, file) == 0) included_files_.push_back(file);
      }
      JobRunner& last = *std::find_if(runners_.rbegin(), runners_.rend(),
                                      [&](const JobRunner& each) { return stage_of(each) == result.stage; });
      has_all &= last.accept(std::move(result));
      stages_.push_back(&last);
    }
    return has_all;
  }

  void collect_outputs() {
    Job& job = runners_.back().job();
    std::string rules;
    std::string assembly;
    std::vector<const std::vector<uint32_t>*> modules;
    for (JobRunner* stage : stages_) {
      modules.push_back(&stage->words());
      assembly += stage->take_assembly();
      // With -o, upstream writes each module over the one before.
      if (stage != stages_.back() && stage->input().output == stages_.back()->input().output) continue;
      job.outputs.push_back({stage->input().output, stage->take_product()});
      rules += dependency_rule(stage->input().rule_target, command_.inputs, included_files_);
    }
    const std::string& depfile = command_.inputs.back().depfile;
    if (!depfile.empty()) job.outputs.push_back({depfile, std::move(rules)});
    if (command_.print_assembly) job.outputs.push_back({std::string(kStandardStream), std::move(assembly)});
    if (command_.lists_reflection) list_reflection(modules, command_, job);

    for (JobRunner& other : runners_) {
      if (&other.job() != &job) job.sources.push_back(other.job().sources.front());
    }
    includer_.append_identities(job.sources);
  }

  const Command& command_;
  Includer includer_;
  std::deque<JobRunner> runners_;
  /// The runner that has each stage's module, in the order of writing.
  std::vector<JobRunner*> stages_;
  std::vector<std::string> included_files_;
};

}  // namespace

std::vector<Job> run_linked_jobs(const Command& command, glslang_ext::Matching matching) {
  return LinkedRun(command).run(matching);
}

}  // namespace glslx::command
