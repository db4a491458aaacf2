#pragma once

#include "SPIRV/builder/spv_builder.h"
#include "SPIRV/matrix/dialect.h"

// Cooperative matrix instructions in any dialect. Each takes its dialect from the matrix type.

namespace glslx::spirv {

/// Ids of a scalar type and of constants.
struct MatrixShape {
  ResultId component;
  ResultId scope;
  ResultId rows;
  ResultId columns;
  ResultId use;  ///< Ignored by a dialect that has none.
};

struct MatrixMemory {
  ResultId pointer;
  ResultId layout;
  ResultId stride;
  Words operands;  ///< The memory-access mask and its parameters, or nothing.
};

ResultId cooperative_matrix_type(SpvBuilder& builder, const Dialect& dialect, const MatrixShape& shape);
ResultId emit_matrix_load(SpvBuilder& builder, ResultId type, const MatrixMemory& memory);
void emit_matrix_store(SpvBuilder& builder, ResultId matrix, const MatrixMemory& memory);
/// The result has the type of `c`. Matrices of a signed type are flagged as signed, beside `operands`.
ResultId emit_matrix_mul_add(SpvBuilder& builder, ResultId a, ResultId b, ResultId c, Word operands);
/// An unsigned 32-bit integer.
ResultId emit_matrix_length(SpvBuilder& builder, ResultId type);

}  // namespace glslx::spirv
