#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "glslang_ext/reflect.h"

namespace glslx::command {

/// The form that docs/reflection.md describes.
std::string reflection_json(const glslang_ext::Reflection& reflection);

/// A size as it stands in that form.
nlohmann::ordered_json size_json(const glslang_ext::Size& size);

}  // namespace glslx::command
