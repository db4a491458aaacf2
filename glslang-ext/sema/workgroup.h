#pragma once

#include "glslang-ext/sema/qualifier.h"

namespace glslx {

/// A declaration such as `layout(local_size_x = 8) in;`.
void declare_workgroup(Sema& sema, const Qualifiers& qualifiers);
/// The value of `gl_WorkGroupSize`.
ExprId workgroup_size(Sema& sema, SourceRange range);

}  // namespace glslx
