#pragma once

#include "SPIRV/module/module.h"
#include "glslang-ext/base/matrix_dialect.h"

namespace glslx::spirv {

/// Removes the declarations of a dialect, and of all that builds on it. A module that was read has them, and so has a
/// shader that asked for one by name.
void withdraw_declarations(Module& module, MatrixDialect dialect);

/// Removes the declarations of an extension, of its capabilities, and of those that imply one of them.
void withdraw_extension(Module& module, std::string_view name);

}  // namespace glslx::spirv
