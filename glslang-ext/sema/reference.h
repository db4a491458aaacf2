#pragma once

#include "glslang-ext/sema/sema.h"

namespace glslx {

// The memory qualifiers of buffer references. They are no part of the type: they stand on the variable, parameter,
// member or function that gives a reference, and govern every access through it and through the references behind it.

/// The block that a reference points to, as a place.
ExprId dereference(Sema& sema, ExprId reference);

/// Reports a reference whose declaration has a qualifier that the parameter would lose.
bool check_reference_argument(Sema& sema, ExprId argument, const Variable& parameter);

/// Selects the Vulkan memory model if the entry point reaches an access that needs it.
void require_model_for_references(Sema& sema);
/// No reference is a constant, but one that was computed from constants has such an address. None for any other.
ExprId static_address(Sema& sema, ExprId reference);

}  // namespace glslx
