#pragma once

#include "glslang-ext/sema/declaration.h"

// What vendors' extensions add to the stages that draw.

namespace glslx {

/// The layouts that a redeclaration of this built-in output may have.
QualifierSet vendor_builtin_qualifiers(std::string_view name);
void apply_vendor_builtin_qualifiers(Sema& sema, const Qualifiers& qualifiers, VariableId id);

/// Reports what a passthrough geometry shader cannot do, and takes its output layout from its input primitive.
void settle_passthrough(Sema& sema);

/// False for a fragment input that only `interpolateAtVertexAMD` can read.
bool check_input_read(Sema& sema, ExprId place);
/// `interpolateAtVertexAMD`
bool check_vertex_parameter(Sema& sema, List<ExprId> arguments);

}  // namespace glslx
