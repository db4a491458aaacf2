#pragma once

#include "glslang-ext/sema/matrix_seams.h"

namespace glslx {

constexpr Extent extent_of(MatrixUse use) { return Extent::literal(static_cast<uint32_t>(use)); }

/// Whether a matrix may have this use. A specialized use may turn out to be any.
inline bool may_have_use(const CoopMatrix& matrix, MatrixUse use) {
  return !matrix.use.is_literal() || matrix.use == extent_of(use);
}

/// Such as "16x48".
std::string shape_of(const Sema& sema, const CoopMatrix& matrix);

/// Adds a note if two extents differ only because a pipeline may set them apart.
void note_specialized_extents(Sema& sema, Extent a, Extent b);

/// Whether two sizes or scopes that SPIR-V compares only after specialization are equal, at least by their defaults.
bool may_be_equal(Sema& sema, Extent a, Extent b, SourceRange range);

/// Reports a matrix `value` from which a `type` cannot be made component by component.
bool check_matrix_conversion(Sema& sema, ExprId value, TypeId type);

/// `tensorARM<element, rank>`
TypeId storage_tensor_type(Sema& sema, const TypeArgument& element, ExprId rank);

/// The types that `createTensorLayoutNV` and `createTensorViewNV` give have the same arguments as the keywords.
TypeId tensor_layout_type(Sema& sema, List<ExprId> arguments, SourceRange range);
TypeId tensor_view_type(Sema& sema, List<ExprId> arguments, SourceRange range);
/// The number of dimensions. A specialized one fixes how many operands instructions have, so its default counts.
uint32_t tensor_rank(const Sema& sema, Extent dimensions);

}  // namespace glslx
