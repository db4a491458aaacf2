#pragma once

#include "glslang_ext/compile.h"
#include "glslang_ext/compile_c.h"

/// What the C interface keeps opaque.
struct glslang_ext_fallback {  // NOLINT(readability-identifier-naming)
  glslang_ext::Fallback compile;
};
