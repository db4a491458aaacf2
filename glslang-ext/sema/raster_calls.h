#pragma once

#include "glslang-ext/sema/node.h"

// The rules of the built-in functions that only fragment, geometry or tessellation shaders have.

namespace glslx {

/// For a function that each invocation must call exactly once: reports a call that some might skip or repeat.
bool check_placement(Sema& sema, const BuiltinFunction& row, SourceRange range);

/// Checks and records a call that begins or ends the critical section.
bool check_interlock(Sema& sema, const BuiltinFunction& row, SourceRange range);
/// At the end of a function, reports a critical section that it leaves open.
void check_interlock_is_ended(Sema& sema);

bool check_stream(Sema& sema, ExprId stream);

ExprId interpolate_call(Sema& sema, BuiltinId function, TypeId result, List<ExprId> arguments, SourceRange range);

}  // namespace glslx
