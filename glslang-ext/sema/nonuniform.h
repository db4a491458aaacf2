#pragma once

#include "glslang-ext/sema/sema.h"

namespace glslx {

/// `nonuniformEXT(operand)`
ExprId mark_nonuniform(Sema& sema, ExprId operand, SourceRange range);

/// Marks every expression that a marked value can flow into through variables, parameters and results. GLSL does not
/// promise that, but shaders count on it, since upstream's optimiser leaves the mark on the value.
void propagate_nonuniform(Program& program);

}  // namespace glslx
