#pragma once

#include "glslang-ext/sema/declaration.h"
#include "glslang-ext/sema/qualifier.h"
#include "glslang-ext/sema/sema.h"

namespace glslx {

// Acceleration structures, ray queries and hit objects. The last two are places that are never read or written whole.

void report_misplaced_opaque(Sema& sema, TypeId type, SourceRange range);
ExprId report_copied_ray_state(Sema& sema, ExprId state);
/// Whether a local or a global without a storage qualifier can have this opaque type. If not, that is reported.
bool check_opaque_variable(Sema& sema, const Variable& variable);
/// Reports a function whose result is or holds an opaque type.
void check_opaque_result(Sema& sema, const Declarator& result);
/// `accelerationStructureEXT(address)`
ExprId structure_at_address(Sema& sema, TypeId type, ExprId address, SourceRange range);
/// `layout(primitive_culling);`
void declare_primitive_culling(Sema& sema, const Qualifiers& qualifiers);

}  // namespace glslx
