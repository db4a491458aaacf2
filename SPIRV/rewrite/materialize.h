#pragma once

#include "SPIRV/matrix/view.h"
#include "SPIRV/rewrite/editor.h"

namespace glslx::spirv {

/// Turns the constants that `is_seed` picks, and those made from them, into instructions before each use. A large one
/// with several uses is computed once, into a Private variable. It refuses if a type depends on one.
void materialize_constants(Editor& editor, const std::function<bool(const Instruction&)>& is_seed);

/// Does that to the lengths of matrices that are specialization constants. An array that is sized by one gets room for
/// `most_components` of the matrix instead.
void materialize_lengths(Editor& editor, const std::function<ResultId(const MatrixType&)>& most_components);

}  // namespace glslx::spirv
