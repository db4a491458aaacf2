#pragma once

#include <string>

#include "SPIRV/matrix/inspector.h"

namespace glslx::command {

/// A module's matrix types and multiply-adds, as two tables or as JSON.
std::string matrix_info(const spirv::Inspector& facts, bool as_json);

}  // namespace glslx::command
