#pragma once

#include "glslang-ext/sema/node.h"

// Reaching the parts of a place or a value.

namespace glslx {

/// A variable, or a member of a block without an instance name.
ExprId symbol_reference(Sema& sema, Symbol symbol, SourceRange range);

ExprId subscript(Sema& sema, ExprId whole, ExprId index, SourceRange range);
/// A member or a swizzle.
ExprId select_field(Sema& sema, ExprId whole, NameId field, SourceRange field_range, SourceRange range);
ExprId select_member(Sema& sema, ExprId whole, uint32_t index, SourceRange range);
/// `whole` is a scalar or a vector, and has the components.
ExprId select_components(Sema& sema, ExprId whole, Swizzle components, SourceRange range);
/// `.length()` and its 64-bit twin.
ExprId call_method(Sema& sema, ExprId whole, NameId method, SourceRange range);

}  // namespace glslx
