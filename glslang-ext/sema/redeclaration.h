#pragma once

#include <optional>
#include "glslang-ext/sema/declaration.h"

// Declaring a built-in variable, or a built-in block, again.

namespace glslx {

/// False if `variable`, an input or output, does not have the name of a built-in.
bool redeclare_builtin(Sema& sema, const Qualifiers& qualifiers, const Variable& variable);
std::optional<BuiltinBlock> find_builtin_block(const Sema& sema, NameId name, Storage storage);
/// False if `instance` is not of a block with the name of a built-in one.
bool redeclare_builtin_block(Sema& sema, const Qualifiers& qualifiers, Variable instance);

}  // namespace glslx
