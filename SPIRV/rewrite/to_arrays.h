#pragma once

#include <set>

#include "SPIRV/rewrite/contained_matrices.h"
#include "SPIRV/rewrite/editor.h"

// What emulation and splitting share: both turn matrix types into arrays, and each operation into a helper's loop.

namespace glslx::spirv {

enum class MatrixOperation : uint8_t {
  None,  ///< It would mean the same with any other type, or has no matrix.
  Access,
  TensorAccess,
  MulAdd,
  Length,
  Indexing,       ///< An access chain, extract or insert that picks a component.
  Componentwise,  ///< Arithmetic, casts, changes of use, transposes, splats and selects.
  PerElement,
  Reduce,
  Coordinate,
  Other,
};

struct MatrixUser {
  MatrixOperation operation = MatrixOperation::None;
  ResultId type = 0;  ///< One of the matrix types that it works on.
};
MatrixUser classify_user(const Module& module, const ContainedMatrices& contained, const Instruction& inst);

bool is_transposing(const Attachments& attachments, const Instruction& inst);

/// A helper can reach an array only from its variable, so this inlines the calls that stand between that and an access.
void inline_array_parameters(Module& module);

/// The constant of an array must list all its elements, and their number may be specialized. So this turns the
/// constants of the types into instructions.
void materialize_matrices(Editor& editor, const std::set<ResultId>& types);

/// Removes the decorations of a result. Each that it gives has the decoration and its operands.
std::vector<Words> take_decorations(Editor& editor, ResultId result);
void give_decorations(Editor& editor, ResultId result, const std::vector<Words>& decorations);

struct PerElementCall {
  ResultId function = 0;
  Words arguments;  ///< The matrix, and what follows the function.
  Words signature;  ///< The function's result type, and those of its parameters.
};
/// Nothing after a refusal.
std::optional<PerElementCall> per_element_call(Editor& editor, InstId id);

/// The last index of an instruction that picks a component, as an unsigned value.
ResultId component_index(Editor& editor, InstId id);
/// Puts `indices` in place of the last index of an instruction that picks a component.
void reindex_component(Editor& editor, InstId id, const ContainedMatrices::Path& path, ResultId component,
                       List<ResultId> indices);

}  // namespace glslx::spirv
