#pragma once

#include <span>
#include <string>
#include <string_view>

#include "StandAlone/command.h"
#include "StandAlone/job.h"

namespace glslx::command {

std::string_view program_name(CommandName name);

/// Prints a message that is not about a place in a shader, with the prefix that the namesake gives it.
void report_error(CommandName name, std::string_view message);

/// Prints the diagnostics and faults of all jobs, and the namesake's lines around them.
void report_jobs(const Command& command, std::span<const Job> jobs);

}  // namespace glslx::command
