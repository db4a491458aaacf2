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

/// The most views that a mesh has.
uint32_t view_count(const Sema& sema);
/// Puts a built-in variable in the module even if no code names it.
void keep_builtin(Sema& sema, VariableId id);

struct BuiltinBlockNames {
  std::string_view block;
  std::string_view instance;  ///< Empty if it has none.
};
BuiltinBlockNames names_of(const Sema& sema, BuiltinBlock block);
/// None until the shader uses or redeclares the block.
VariableId& instance_of(Sema& sema, BuiltinBlock block);
/// Whether the stage's block can have that member.
bool is_member_of(const Sema& sema, const BuiltinVariable& row, BuiltinBlock block);
/// What a member is by its row, whatever the shader declares.
SlotFlags flags_of_member(const BuiltinVariable& row);

}  // namespace glslx
