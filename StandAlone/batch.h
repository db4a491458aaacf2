#pragma once

#include <optional>
#include <span>

namespace glslx::command {

/// Whether the arguments after the program's name have `--batch`.
bool asks_for_batch(std::span<char* const> arguments);

/// Compiles a job list and gives the exit status. It gives nothing, and has done nothing, if a job needs SPIRV-Tools
/// and this program lacks it.
std::optional<int> run_batch(std::span<char* const> argv);

}  // namespace glslx::command
