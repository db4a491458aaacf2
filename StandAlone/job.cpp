#include "StandAlone/job.h"

#include <algorithm>
#include <utility>

#include "StandAlone/job_runner.h"
#include "StandAlone/linked_jobs.h"

namespace glslx::command {

std::vector<Job> run_jobs(const Command& command, SharedFiles* shared) {
  std::vector<Job> jobs;
  if (command.linking) {
    jobs = run_linked_jobs(command, *command.linking);
  } else {
    for (const Input& input : command.inputs) jobs.push_back(JobRunner(command, input, shared).run());
  }
  // They are not about a shader, so -Werror leaves them warnings.
  if (!jobs.empty() && command.options.warnings != glslang_ext::Warnings::None) {
    std::vector<glslang_ext::Diagnostic>& first = jobs.front().diagnostics;
    first.insert(first.begin(), command.argument_warnings.begin(), command.argument_warnings.end());
  }
  if (!jobs.empty() && !command.listing.empty()) {
    std::vector<OutputFile>& first = jobs.front().outputs;
    first.insert(first.begin(), {std::string(kStandardStream), command.listing});
  }
  return jobs;
}

std::vector<Job> survey_inputs(const Command& command) {
  std::vector<Job> jobs;
  if (command.has_matrix_option()) {
    for (const Input& input : command.inputs) {
      // The value of an option that only upstream knows looks like an input, and cannot be read.
      JobRunner runner(command, input, nullptr);
      if (!runner.read_source()) continue;
      runner.look_for_matrices();
      jobs.push_back(std::move(runner.job()));
    }
  }
  jobs.emplace_back();
  return jobs;
}

int write_outputs(std::span<Job> jobs) {
  int status = 0;
  for (Job& job : jobs) {
    if (auto message = write_files(job.outputs, job.sources)) {
      job.fault = Fault{Fault::Kind::UnwritableOutput, std::move(*message)};
      job.status = kExitFailure;
    }
    status = std::max(status, job.status);
  }
  return status;
}

}  // namespace glslx::command
