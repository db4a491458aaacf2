#pragma once

#include "glslang-ext/sema/sema.h"

namespace glslx {

/// Reports recursion, calls of functions without a body, and callbacks that reach a barrier. Sets
/// `Function::is_reached`.
void check_calls(Sema& sema);

}  // namespace glslx
