#pragma once

#include "SPIRV/lower/module_parts.h"

// Functions that are emitted without a call, and modules for a SPIR-V linker.

namespace glslx::spirv {

/// Queues the functions that are kept. A library exports them.
void request_kept_functions(ModuleParts& parts);

/// Gives the global variables their first values, which the entry point would have stored.
void begin_library(ModuleParts& parts);
void mark_linkage(ModuleParts& parts, ResultId id, FunctionId function, LinkageType type);
/// Once every function is defined.
void finish_library(Module& module);
/// A library keeps its entry point until its capabilities are declared, since some of them depend on the stage.
void remove_entry_point(Module& module);

}  // namespace glslx::spirv
