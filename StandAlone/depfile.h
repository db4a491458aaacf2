#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "StandAlone/command.h"

namespace glslx::command {

/// A path as Make and Ninja read it back.
std::string escape_for_make(std::string_view path);

/// The rule that makes the input's target depend on the input and on the files that it included.
std::string dependency_rule(const Input& input, const std::vector<std::string>& included_files);

}  // namespace glslx::command
