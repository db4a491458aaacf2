#pragma once

#include "glslang-ext/sema/node.h"

// Texture and image functions.

namespace glslx {

/// Checks a call whose arguments already have the types of an overload.
ExprId image_call(Sema& sema, BuiltinId function, TypeId result, List<ExprId> arguments, SourceRange range);

/// Reports that the function has no overload for the first argument.
ExprId reject_image_argument(Sema& sema, BuiltinId function, List<ExprId> arguments, SourceRange range);

}  // namespace glslx
