#pragma once

#include "glslang-ext/sema/sema.h"

namespace glslx {

/// Obeys an `#extension` line. An extension that does more than turn features on gets its call here.
void apply_extension_line(Sema& sema, Extension extension, ExtensionBehavior behavior, SourceRange range);

}  // namespace glslx
