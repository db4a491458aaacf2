#pragma once

#include <vector>

#include "StandAlone/command.h"
#include "StandAlone/job.h"

namespace glslx::command {

/// Compiles the inputs together, and gives a job for each. The messages about a stage are in the job of its last input.
/// All outputs are in the last job, and there are none unless every stage succeeded.
std::vector<Job> run_linked_jobs(const Command& command, glslang_ext::Matching matching);

}  // namespace glslx::command
