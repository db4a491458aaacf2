#pragma once

#include <glslang/Public/ShaderLang.h>

#include "glslang_ext/compile.h"

namespace glslang_ext::upstream {

/// Passes on `options.bindings` and `options.relaxed_rules`. False if they need HLSL, and libglslang lacks it.
bool configure_bindings(glslang::TShader& shader, const Options& options);

/// Whether the options take effect only through `TProgram::mapIO`.
bool needs_mapping(const Options& options);

}  // namespace glslang_ext::upstream
