#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "StandAlone/job.h"

namespace glslx::command {

/// Adds what `glslangValidator -q` prints about the modules of one program to the job's outputs, or fails the job.
void list_reflection(std::span<const std::vector<uint32_t>* const> modules, const Command& command, Job& job);

}  // namespace glslx::command
