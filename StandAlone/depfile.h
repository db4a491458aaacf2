#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "StandAlone/command.h"

namespace glslx::command {

/// A path as Make and Ninja read it back.
std::string escape_for_make(std::string_view path);

/// The rule that makes `target`, which is already escaped, depend on the inputs and on the files that they included.
std::string dependency_rule(std::string_view target, std::span<const Input> inputs,
                            const std::vector<std::string>& included_files);

}  // namespace glslx::command
