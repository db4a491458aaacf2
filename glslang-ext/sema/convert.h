#pragma once

#include "glslang-ext/sema/read_write.h"

namespace glslx {

/// Whether GL_NV_gpu_shader5 gives the conversions and their ranks. The explicit arithmetic types overrule it.
bool has_nv_conversions(const Sema& sema);

bool converts_implicitly(const Sema& sema, Scalar from, Scalar to);
bool converts_implicitly(const Sema& sema, TypeId from, TypeId to);
/// The component type in which a binary operator works, if there is one.
std::optional<Scalar> common_scalar(const Sema& sema, Scalar a, Scalar b);

/// Gives a value other components, as a constructor would, without checking that it may.
ExprId convert_components(Sema& sema, ExprId value, Scalar scalar);
/// Loads `id` and converts it implicitly. `role` says what needs that type: "the condition".
ExprId coerce(Sema& sema, ExprId id, TypeId type, std::string_view role);

}  // namespace glslx
