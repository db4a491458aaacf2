#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace glslx::benchmark {

/// Runs a command with stand-ins for the compilers first on PATH, which add each compile to the job list. Returns the
/// command's status, or 1 if it succeeds without a job.
int record(const std::filesystem::path& list, const std::vector<std::string>& command);

}  // namespace glslx::benchmark
