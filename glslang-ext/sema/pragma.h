#pragma once

#include "glslang-ext/lex/token.h"
#include "glslang-ext/sema/sema.h"

namespace glslx {

void apply_pragma(Sema& sema, Pragma pragma, SourceRange range);

}  // namespace glslx
