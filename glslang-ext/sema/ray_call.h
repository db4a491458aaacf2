#pragma once

#include "glslang-ext/sema/sema.h"

namespace glslx {

/// A call of a function of ray queries, hit objects or the ray-tracing stages.
ExprId ray_call(Sema& sema, BuiltinId function, TypeId result, List<ExprId> arguments, SourceRange range);

}  // namespace glslx
