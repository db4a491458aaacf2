#pragma once

#include "glslang-ext/builtins/variable.h"
#include "glslang-ext/sema/declaration.h"

// Task and mesh shaders, of GL_EXT_mesh_shader and GL_NV_mesh_shader.

namespace glslx {

/// For an `#extension` line of either. It chooses the execution model.
void note_mesh_extension(Sema& sema, Extension extension, ExtensionBehavior behavior, SourceRange range);

/// `taskPayloadSharedEXT`
void declare_task_payload(Sema& sema, const Qualifiers& qualifiers, Variable variable);
/// Gives a `taskNV` block, whose members are defined, its layout in memory.
void lay_out_task_block(Sema& sema, const Qualifiers& qualifiers, TypeId block);
/// Reports an input or an output of a task shader, or an input of a mesh shader, that is no `taskNV` block.
void check_mesh_interface(Sema& sema, const Variable& variable);

/// Gives the dimension of a `perviewNV` array that counts the views its length. `is_arrayed` says that another
/// dimension, for vertices or primitives, comes first.
TypeId size_views(Sema& sema, const Declarator& declarator, bool is_arrayed);
/// Gives an output of a mesh shader the length that the layout has for it, or checks the one that it has.
void size_mesh_output(Sema& sema, Variable& output, SourceRange range);
/// Does that for the outputs whose length was not known before the latest layout.
void size_mesh_outputs(Sema& sema, const MeshLayout& before);

/// Reports a use of the array of indices that is for another primitive than the layout's.
void check_indices(Sema& sema, const Variable& output, SourceRange range);
/// GL_EXT_mesh_shader forbids it, but a shared header may do it in a function that is not called.
void note_output_read(Sema& sema, ExprId place);
void check_mesh_output_write(Sema& sema, ExprId target, const Variable& output);
/// A built-in output has one value for all views or one for each, and never both.
void note_mesh_member_write(Sema& sema, const BuiltinVariable& member, SourceRange range);
/// `writePackedPrimitiveIndices4x8NV` writes `gl_PrimitiveIndicesNV` without naming it.
void note_packed_indices(Sema& sema, SourceRange range);

/// Finds the payload, reports reads of outputs, and completes the built-in blocks.
void settle_mesh_stage(Sema& sema);

}  // namespace glslx
