#pragma once

#include "glslang-ext/sema/sema.h"

namespace glslx {

/// Applies the rules that need the whole shader. A missing `main` is reported at `version`.
void finish_program(Sema& sema, SourceRange version);

}  // namespace glslx
