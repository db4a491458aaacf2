#pragma once

#include <vector>

#include "glslang-ext/sema/declaration.h"

// Declarations of functions.

namespace glslx {

Variable make_parameter(Sema& sema, const Qualifiers& qualifiers, Declarator declarator);

/// `result` holds the function's name and return type. A definition also opens the scope of the body.
void declare_function(Sema& sema, const Qualifiers& qualifiers, Declarator result, List<Variable> parameters,
                      bool is_definition, Inlining inlining);
/// Reports a function that is both `[[inline]]` and `[[noinline]]`.
void add_inlining(Sema& sema, Inlining& so_far, Inlining wish, SourceRange range);
/// `is_whole` is false if a syntax error hid a part of the body.
void finish_function(Sema& sema, StmtId body, bool is_whole);

}  // namespace glslx
