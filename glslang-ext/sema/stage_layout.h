#pragma once

#include "glslang-ext/sema/qualifier.h"

// The layouts that describe a whole stage, such as its primitive, and the arrays that take their length from them.

namespace glslx {

/// `layout(...) in;` or `layout(...) out;` in a stage that draws.
void declare_stage_defaults(Sema& sema, const Qualifiers& qualifiers, Storage storage);
/// Applies the words of stage_layouts.def among the qualifiers, and reports those that do not belong on `target`.
void apply_stage_layouts(Sema& sema, const Qualifiers& qualifiers, LayoutTarget target);

/// Gives a per-vertex input or output its length, or checks the one that it has.
void size_for_vertices(Sema& sema, Variable& variable);
/// For a use that needs the length of an unsized array. False, with no message, unless a layout would give it.
bool report_missing_vertex_count(Sema& sema, const Expr& array);

/// Adds the defaults, and reports what the stage must declare and does not.
void settle_stage_layout(Sema& sema);

}  // namespace glslx
