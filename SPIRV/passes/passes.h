#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "SPIRV/builder/spv_builder.h"

// Each pass says whether it changed anything, and leaves a valid module but for the names and decorations of what it
// removed; see `remove_dangling_attachments`. Its time grows linearly with the module. Only `remove_dead_code`
// changes a function that has an unknown instruction.

namespace glslx::spirv {

/// Sets `Function::has_unknown_instruction`. Call it before any pass.
void mark_unknown_instructions(Module& module);

/// Removes the functions that no entry point or export reaches.
bool prune_functions(Module& module);

/// Leaves each function, other than an entry point, with one return at its end. Blocks must be in the order that
/// `ControlFlow` gives them.
bool merge_returns(SpvBuilder& builder);

struct Callee {
  ResultId id = 0;
  uint32_t call_count = 0;
  uint32_t size = 0;  ///< In instructions, once its own calls are inlined.
  /// A call passes `true` or `false`.
  bool gets_constant_flag = false;
  /// A parameter is restrict, coherent or volatile, which an inlined copy could not say.
  bool has_qualified_parameter = false;
};
/// Inlines the functions that `is_wanted` picks, among those whose only return is at their end. They may end the
/// invocation.
bool inline_calls(Module& module, const std::function<bool(const Callee&)>& is_wanted);

/// Turns the Private variables that only the entry point uses into its locals.
bool localize_private(SpvBuilder& builder);

/// Gives each part of a small local struct or array its own variable, if all indices into it are constant.
bool replace_aggregates_by_scalars(SpvBuilder& builder);

/// Replaces local variables that are only loaded and stored by values and phis.
bool promote_locals(SpvBuilder& builder);

/// Computes integers and bools from constants, and drops copies and detours through composites. It computes no float,
/// and never looks into a specialization constant.
bool fold(SpvBuilder& builder);

/// Unrolls the innermost loops that have the hint Unroll, count from one constant to another, and stay small. Blocks
/// must be in the order that `ControlFlow` gives them.
bool unroll_loops(Module& module);

/// Follows branches on constants, and removes the blocks that nothing reaches.
bool remove_dead_branches(SpvBuilder& builder);

/// Replaces a pure computation, or a load from read-only memory, by an equal one that dominates it.
bool eliminate_common_subexpressions(Module& module);

/// Replaces a selection with empty arms by OpSelect.
bool flatten_selections(Module& module);

/// Joins a block to its only predecessor.
bool merge_blocks(Module& module);

/// Removes values, variables, stores, types and constants that no effect needs. Resources, specialization constants
/// and a stage's inputs and outputs stay. A builder that has adopted the globals must not be used after it.
bool remove_dead_code(Module& module);

/// Lowers a constant count of OpSetMeshOutputsEXT to the most that the execution modes allow. A greater one is
/// undefined if it is reached, but makes the module invalid even if it is not.
bool limit_mesh_counts(Module& module);

/// What is wrong with the definitions, uses or phis of a module; empty if nothing is.
std::string find_broken_form(const Module& module);

}  // namespace glslx::spirv
