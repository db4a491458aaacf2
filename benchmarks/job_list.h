#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "StandAlone/command.h"

namespace glslx::benchmark {

struct Job {
  size_t line = 0;
  command::CommandName command_name = command::CommandName::Glslc;
  std::vector<std::string> arguments;
};

/// A job with `-V`, or with `--target-env` apart from its value, is glslangValidator's; any other is glslc's.
command::CommandName command_of(const std::vector<std::string>& arguments);

/// One job a line: a command's arguments, written as for `--batch`, without `-o`.
std::vector<Job> read_jobs(const std::filesystem::path& path);

/// At most `count` jobs, spread evenly over the list.
std::vector<Job> sample(const std::vector<Job>& jobs, size_t count);

bool asks_for_optimiser(const Job& job);
std::vector<Job> without_optimiser(std::vector<Job> jobs);

}  // namespace glslx::benchmark
