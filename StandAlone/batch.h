#pragma once

#include <optional>
#include <span>

#include "StandAlone/option.h"

namespace glslx::command {

bool asks_for_batch(std::span<const Argument> arguments);

/// Compiles a job list and gives the exit status. It gives nothing, and has done nothing, if a job needs SPIRV-Tools
/// and this program lacks it.
std::optional<int> run_batch(char* program, std::span<const Argument> arguments);

}  // namespace glslx::command
