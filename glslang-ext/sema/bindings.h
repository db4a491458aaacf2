#pragma once

#include "glslang-ext/tree/program.h"

namespace glslx {

/// Gives each used resource without a binding the lowest free one of its set.
void assign_bindings(Program& program);

}  // namespace glslx
