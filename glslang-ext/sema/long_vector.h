#pragma once

#include "glslang-ext/sema/matrix_seams.h"
#include "glslang-ext/sema/sema.h"

namespace glslx {

// GL_EXT_long_vector. Its operators and implicit conversions are those of every vector.

/// `vector<component, length>`
TypeId long_vector_type(Sema& sema, const TypeArgument& component, ExprId length);
/// Whether a constructor makes or takes a long vector, or turns a cooperative vector into another kind.
bool involves_long_vector(const Sema& sema, TypeId type, List<ExprId> arguments);
/// Fills a vector of any kind, or a matrix, with the components of the arguments, whose types the caller has checked.
ExprId construct_from_list(Sema& sema, TypeId type, List<ExprId> arguments, SourceRange range);
ExprId construct_with_long_vectors(Sema& sema, TypeId type, List<ExprId> arguments, SourceRange range);

}  // namespace glslx
