#pragma once

#include "glslang-ext/sema/node.h"

namespace glslx {

/// `name(arguments)`, for a user function or a built-in.
ExprId call(Sema& sema, NameId name, SourceRange name_range, List<ExprId> arguments, SourceRange range);

/// The node for a built-in whose arguments are checked.
ExprId make_builtin_call(Sema& sema, BuiltinId function, TypeId result, List<ExprId> arguments, SourceRange range);

/// Records that the current function does something that all invocations must reach together.
void note_tangled_call(Sema& sema, SourceRange range);
/// Records that the current function, or else a global initializer, runs `callee`.
void note_call(Sema& sema, FunctionId callee, SourceRange range);

}  // namespace glslx
