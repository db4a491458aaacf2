#pragma once

#include <optional>

#include "glslang-ext/sema/declaration.h"

// The inputs and outputs that a shader declares: variables, blocks and their members.

namespace glslx {

/// No such vector can pass between stages. One of a single component does not count.
bool holds_long_vector(const Types& types, TypeId id);
/// For what a task or ray-tracing shader passes to the shaders that it starts. `payload` names it in messages.
void check_payload_type(Sema& sema, const Declarator& declarator, std::string_view payload);

/// `Input` or `Output` if the qualifiers declare one, in a stage that has them.
std::optional<Storage> interface_storage(const Sema& sema, const Qualifiers& qualifiers);

/// `variable` has its storage. It may redeclare a built-in.
void declare_stage_variable(Sema& sema, const Qualifiers& qualifiers, Variable variable);
/// Declaring an array again gives it a length, and cannot change where it lies or how it is interpolated.
void check_repeated_slot(Sema& sema, const Qualifiers& qualifiers, const Variable& earlier, SourceRange range);

void check_stage_block_qualifiers(Sema& sema, const Qualifiers& qualifiers, Storage storage);
/// Checks a member of an input or output block, and gives it its slot.
void qualify_stage_member(Sema& sema, const Qualifiers& block, const Qualifiers& qualifiers, Member& member);
/// Gives none if the block redeclares a built-in one, whose names are already known.
VariableId add_stage_block(Sema& sema, const Qualifiers& qualifiers, Variable instance);

/// `invariant name;` for a variable, or for a member of a block without an instance name.
void make_invariant(Sema& sema, Symbol symbol, SourceRange range);
/// Reports a write to another invocation's vertex, and records one to the position or the depth.
bool check_output_write(Sema& sema, ExprId target);
/// Makes a depth or a stencil reference that is only read a private variable, so the fragment keeps its own value.
void withdraw_unwritten_builtins(Program& program);
/// Applies `#pragma STDGL invariant(all)`.
void make_outputs_invariant(Program& program);

}  // namespace glslx
