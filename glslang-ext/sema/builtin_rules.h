#pragma once

#include "glslang-ext/sema/node.h"

namespace glslx {

/// Checks a call by the `Rule` of its row. If the row has a signature, `result` and `arguments` already follow it.
ExprId apply_rule(Sema& sema, BuiltinId function, TypeId result, List<ExprId> arguments, SourceRange range);

}  // namespace glslx
