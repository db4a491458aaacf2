#pragma once

#include "glslang-ext/sema/sema.h"

namespace glslx {

/// Marks every operation whose result can flow, within its function, into something declared `precise`.
void propagate_precise(Sema& sema);

}  // namespace glslx
