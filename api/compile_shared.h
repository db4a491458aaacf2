#pragma once

#include "glslang-ext/lex/directive_cache.h"
#include "glslang_ext/compile.h"

namespace glslang_ext {

/// `compile`, with a cache that other compiles may be using. It may be null.
Result compile_shared(const std::vector<Source>& sources, const Options& options, glslx::DirectiveCache* cache);

}  // namespace glslang_ext
