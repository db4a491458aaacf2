#pragma once

#include <functional>

#include "SPIRV/module/module.h"

// Keeps a module well formed after its types, constants and global variables have been edited.

namespace glslx::spirv {

/// Moves each global after those that it refers to, and otherwise keeps their order.
void sort_globals(Module& module);

/// Lists a global variable in each entry point, if the module's version wants it there and it is not yet.
void add_to_interfaces(Module& module, ResultId variable);
void remove_from_interfaces(Module& module, const std::function<bool(ResultId)>& is_gone);

}  // namespace glslx::spirv
