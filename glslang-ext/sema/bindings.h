#pragma once

#include "glslang-ext/tree/program.h"

namespace glslx {

/// Gives each resource that the entry point uses, and that has no binding, the lowest free one of its set. The order is
/// upstream's, since hosts rely on its numbers.
void assign_bindings(Program& program);

}  // namespace glslx
