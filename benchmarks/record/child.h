#pragma once

#include <string>
#include <vector>

namespace glslx::benchmark {

/// Runs a program, by its path or from PATH, with this process's streams and environment. Returns its status as a
/// shell does, and throws if it cannot start.
int run_child(std::vector<std::string> command);

}  // namespace glslx::benchmark
