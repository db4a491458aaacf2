#pragma once

#include "glslang-ext/sema/declaration.h"
#include "glslang-ext/sema/node.h"

// Built-in variables and constants: naming them, and declaring them again.

namespace glslx {

ExprId builtin_reference(Sema& sema, NameId name, BuiltinVariableId id, SourceRange range);
/// The variable or the member of `gl_PerVertex` that a name stands for, without using it. None for a constant.
Symbol builtin_symbol(Sema& sema, NameId name, BuiltinVariableId id, SourceRange range);
/// Before GLSL 4.20, upstream makes `gl_FragColor` the output at location 0. None for any other name.
Symbol declare_frag_color(Sema& sema, NameId name, SourceRange range);
/// False if the name is no built-in of another stage or of OpenGL.
bool report_foreign_builtin(Sema& sema, NameId name, SourceRange range);

/// False if `variable`, an input or output, does not have the name of a built-in.
bool redeclare_builtin(Sema& sema, const Qualifiers& qualifiers, const Variable& variable);
bool is_per_vertex_name(const Sema& sema, NameId block_name);
void redeclare_per_vertex(Sema& sema, const Qualifiers& qualifiers, Variable instance);

/// Upstream lets a shader use all clip or cull distances at once before they have a length. They then get that of
/// `source`, if it has one, or else what has been indexed so far. Gives any other place back as it is.
ExprId size_distances(Sema& sema, ExprId place, TypeId source = kErrorType);
/// Once every array has its length.
void check_distances(Sema& sema);

}  // namespace glslx
