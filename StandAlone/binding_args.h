#pragma once

#include "StandAlone/arguments.h"

namespace glslx::command {

/// Turns them on, if no option has yet.
glslang_ext::RelaxedRules& relaxed_rules(Command& command);

/// Obeys the current option if it is about where resources go, and says whether it is such a one.
bool read_binding_option(ArgumentReader& reader, Command& command);

}  // namespace glslx::command
