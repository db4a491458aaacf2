#pragma once

#include <functional>

#include "SPIRV/module/module.h"

// Keeps a module well formed after its types, constants and global variables have been edited.

namespace glslx::spirv {

/// Moves each global after those that it refers to, and otherwise keeps their order.
void sort_globals(Module& module);

/// Lists global variables in each entry point, if the module's version wants them there and they are not yet.
void add_to_interfaces(Module& module, List<ResultId> variables);
void remove_from_interfaces(Module& module, const std::function<bool(ResultId)>& is_gone);

}  // namespace glslx::spirv
