#include "benchmarks/job_list.h"

#include <algorithm>
#include <stdexcept>

#include "gtests/support/files.h"
#include "gtests/support/process.h"

namespace glslx::benchmark {

std::vector<Job> read_jobs(const std::filesystem::path& path) {
  const std::vector<std::string> lines = test::split_lines(test::read_file(path));
  std::vector<Job> jobs;
  for (size_t i = 0; i < lines.size(); ++i) {
    const std::vector<std::string> arguments = test::split_arguments(lines[i]);
    if (arguments.empty()) continue;
    const bool is_glslang = std::any_of(arguments.begin(), arguments.end(), [](const std::string& argument) {
      return argument == "-V" || argument == "--target-env";
    });
    jobs.push_back({i + 1, is_glslang ? command::CommandName::Glslang : command::CommandName::Glslc, arguments});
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
