#pragma once

#include <string>

#include "glslang_ext/reflect.h"

namespace glslx::command {

/// The form that docs/reflection.md describes.
std::string reflection_json(const glslang_ext::Reflection& reflection);

}  // namespace glslx::command
