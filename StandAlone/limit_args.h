#pragma once

#include <string>
#include <string_view>

#include "StandAlone/arguments.h"

// The options and files that set resource limits.

namespace glslx::command {

/// Sets the limits that `text` names. `source` is the file or the option that has it.
void set_limits(std::string_view text, std::string_view source, ArgumentReader& reader, Command& command);
void set_limits_from_file(std::string_view path, ArgumentReader& reader, Command& command);

/// As the command's namesake prints them.
std::string list_limits(glslang_ext::ResourceLimits limits, CommandName name);

}  // namespace glslx::command
