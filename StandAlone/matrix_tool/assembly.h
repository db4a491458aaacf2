#pragma once

#include <optional>
#include <string>
#include <vector>

#include "SPIRV/matrix/inspector.h"

// SPIRV-Tools does the work. These add what it lacks: the names of SPV_INTEL_joint_matrix, and comments on matrix
// types. Each returns a message if it fails.

namespace glslx::command {

/// `facts` are about the module that `words` hold.
std::optional<std::string> disassemble_matrices(const std::vector<uint32_t>& words, const spirv::Inspector& facts,
                                                std::string& text);

std::optional<std::string> assemble_matrices(std::string_view text, std::vector<uint32_t>& words);

}  // namespace glslx::command
