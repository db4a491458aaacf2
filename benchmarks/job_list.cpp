#include "benchmarks/job_list.h"

#include <algorithm>
#include <stdexcept>

#include "StandAlone/job_list.h"
#include "gtests/support/files.h"

namespace glslx::benchmark {

command::CommandName command_of(const std::vector<std::string>& arguments) {
  const bool is_glslang = std::ranges::any_of(
      arguments, [](const std::string& argument) { return argument == "-V" || argument == "--target-env"; });
  return is_glslang ? command::CommandName::Glslang : command::CommandName::Glslc;
}

std::vector<Job> read_jobs(const std::filesystem::path& path) {
  std::vector<Job> jobs;
  for (const auto& [line, arguments, fault] : command::split_job_list(test::read_file(path))) {
    if (!fault.empty())
      throw std::runtime_error(path.string() + ":" + std::to_string(line) + ": " + std::string(fault));
    jobs.push_back({line, command_of(arguments), arguments});
  }
  if (jobs.empty()) throw std::runtime_error(path.string() + " lists no jobs");
  return jobs;
}

std::vector<Job> sample(const std::vector<Job>& jobs, size_t count) {
  std::vector<Job> chosen(std::min(count, jobs.size()));
  for (size_t i = 0; i < chosen.size(); ++i) chosen[i] = jobs[(2 * i + 1) * jobs.size() / (2 * chosen.size())];
  return chosen;
}

bool asks_for_optimiser(const Job& job) { return without_optimiser({job})[0].arguments != job.arguments; }

std::vector<Job> without_optimiser(std::vector<Job> jobs) {
  for (Job& job : jobs) {
    std::erase_if(job.arguments, [](const std::string& argument) { return argument == "-O" || argument == "-Os"; });
  }
  return jobs;
}

}  // namespace glslx::benchmark
