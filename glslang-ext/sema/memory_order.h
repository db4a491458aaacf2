#pragma once

#include "glslang-ext/sema/node.h"

// The scope and semantics arguments of GL_KHR_memory_scope_semantics. The functions give SPIR-V's operands: the
// scopes, then each pair of storage classes and semantics as one mask.

namespace glslx {

/// `rule` says whether the atomic loads, stores or does both. `storage` is where it works; `UniformConstant` for an
/// image.
Exprs check_atomic_order(Sema& sema, Rule rule, Storage storage, List<ExprId> arguments, SourceRange range);
Exprs check_barrier_order(Sema& sema, Rule rule, List<ExprId> arguments, SourceRange range);

/// One half of a barrier of GL_EXT_split_barrier. Without arguments it orders the shared memory of the workgroup.
Exprs check_split_barrier(Sema& sema, Rule rule, List<ExprId> arguments, SourceRange range);

}  // namespace glslx
