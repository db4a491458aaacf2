#pragma once

#include <span>
#include <string>

#include "StandAlone/job.h"

namespace glslx::command {

/// One line: an array of the jobs' diagnostics and faults, with the field names of glslang_ext/compile.h.
std::string json_report(std::span<const Job> jobs);

}  // namespace glslx::command
