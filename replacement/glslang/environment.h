#pragma once

#include "glslang_ext/compile.h"
#include "replacement/glslang/intermediate.h"

namespace glslang_ext::replacement {

/// Whether anything says which API the shader is for. Without that, upstream checks it by OpenGL's rules.
bool names_client(const ParseRequest& request);

/// Empty if the request is usable.
std::string fault_of(const ParseRequest& request);

/// For a request that has no fault.
Options options_for(const ShaderSettings& settings, const ParseRequest& request);

}  // namespace glslang_ext::replacement
