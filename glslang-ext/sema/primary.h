#pragma once

#include "glslang-ext/sema/node.h"

// The leaves of expressions.

namespace glslx {

ExprId number_literal(Sema& sema, NameId spelling, SourceRange range);
ExprId name_reference(Sema& sema, NameId name, SourceRange range);
/// `keywords` are further words that a misspelt name may have meant.
TypeId type_reference(Sema& sema, NameId name, SourceRange range, List<std::string_view> keywords = {});

}  // namespace glslx
