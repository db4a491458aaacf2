#pragma once

#include "glslang-ext/sema/node.h"

namespace glslx {

/// A function of atomic counters as the atomic function of a buffer, under the relaxed rules. None for any other name.
ExprId call_counter_function(Sema& sema, NameId name, SourceRange name_range, List<ExprId> arguments,
                             SourceRange range);

}  // namespace glslx
