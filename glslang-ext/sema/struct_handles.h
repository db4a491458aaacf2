#pragma once

#include "glslang-ext/sema/declaration.h"

// Structs that hold samplers, under the relaxed rules. SPIR-V for Vulkan has no such type, so each handle becomes a
// uniform or a parameter of its own, with a name such as `light[1].shadow`. An `int` keeps its place in the struct,
// which gives the other members the offsets that upstream gives them.

namespace glslx {

/// The same arrays around another element.
TypeId with_innermost(Types& types, TypeId type, TypeId element);

/// Does nothing unless the member of a struct is a handle or an array of them.
void leave_slot_for_handle(Sema& sema, Member& member);

/// Declares the handles in a uniform, and gives the first, or none after an error.
VariableId declare_handles(Sema& sema, const Declarator& uniform);
/// Adds those in the last parameter.
void append_handles(Sema& sema, SmallVector<Variable>& parameters);
/// The arguments of a call, with the handles in each after it.
Exprs with_handles(Sema& sema, List<ExprId> arguments);

/// The handle, if the expression picks its slot, and else the expression.
ExprId resolve_handle(Sema& sema, ExprId expr);

}  // namespace glslx
