#pragma once

#include "glslang-ext/sema/declaration.h"

// Declaring a built-in variable, or `gl_PerVertex`, again.

namespace glslx {

/// False if `variable`, an input or output, does not have the name of a built-in.
bool redeclare_builtin(Sema& sema, const Qualifiers& qualifiers, const Variable& variable);
bool is_per_vertex_name(const Sema& sema, NameId block_name);
void redeclare_per_vertex(Sema& sema, const Qualifiers& qualifiers, Variable instance);

}  // namespace glslx
