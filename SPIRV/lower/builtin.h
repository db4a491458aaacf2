#pragma once

#include "SPIRV/lower/function.h"

namespace glslx::spirv {

/// Emits a call of a built-in function by the routine of its row. Zero if it has no result.
ResultId lower_builtin_call(FunctionLowering& function, const Expr& expr);

}  // namespace glslx::spirv
