#pragma once

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/ShaderLang.h>

#include <memory>

namespace glslang_ext::replacement {

/// Calls the input's callbacks. If it has none, `#include "path"` reads a file, as upstream's C interface does.
std::unique_ptr<glslang::TShader::Includer> includer_for(const glslang_input_t& input);

}  // namespace glslang_ext::replacement
