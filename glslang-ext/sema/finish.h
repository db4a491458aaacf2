#pragma once

#include "glslang-ext/sema/sema.h"

namespace glslx {

/// Applies the rules that need the whole shader. `end` is where its text ends.
void finish_program(Sema& sema, SourceRange end);

}  // namespace glslx
