#pragma once

#include "glslang-ext/sema/sema.h"

namespace glslx {

/// Shifts the bindings that the shader gives, and fills in the default set. With `auto_bind`, gives each resource that
/// the shader uses, and that has no binding, the lowest free one from its shift on.
void assign_bindings(Sema& sema);

}  // namespace glslx
