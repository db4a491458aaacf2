#pragma once

#include "glslang-ext/builtins/variable.h"
#include "glslang-ext/sema/declaration.h"
#include "glslang-ext/sema/node.h"

// What the names of built-in variables and constants stand for.

namespace glslx {

ExprId builtin_reference(Sema& sema, NameId name, BuiltinVariableId id, SourceRange range);
/// The variable or the member of `gl_PerVertex` that a name stands for, without using it. None for a constant.
Symbol builtin_symbol(Sema& sema, NameId name, BuiltinVariableId id, SourceRange range);
/// Before GLSL 4.20, upstream makes `gl_FragColor` the output at location 0. None for any other name.
Symbol declare_frag_color(Sema& sema, NameId name, SourceRange range);
/// False if the name is no built-in of another stage or of OpenGL.
bool report_foreign_builtin(Sema& sema, NameId name, SourceRange range);

TypeId type_of(Sema& sema, const BuiltinVariable& row);
Storage storage_of(const BuiltinVariable& row);

inline constexpr std::string_view kPerVertex = "gl_PerVertex";
/// The stage's input or output block of that name. None until the shader uses or redeclares it.
VariableId& per_vertex_of(Sema& sema, Storage storage);
/// The name of that block's instance, or nothing.
std::string_view instance_name(Stage stage, Storage storage);

}  // namespace glslx
