#pragma once

#include "SPIRV/builder/spv_builder.h"
#include "SPIRV/matrix/view.h"

// Makes matrix instructions in any dialect. Each takes its dialect from the matrix type.

namespace glslx::spirv {

/// It ignores `type.id`, and the fields that the dialect lacks. An INTEL type gets `use` only if it is not zero.
ResultId cooperative_matrix_type(SpvBuilder& builder, const MatrixType& type);

/// The operands of a load, or of a store if there is an object. Only KHR may lack the stride, and then has no memory
/// operands.
Words matrix_access_operands(MatrixDialect dialect, const MatrixAccess& access);

/// These two take the scope from the type.
ResultId emit_matrix_load(SpvBuilder& builder, MatrixAccess access);
void emit_matrix_store(SpvBuilder& builder, MatrixAccess access);

/// The flags are KHR's. For INTEL, those of A and B pick the opcode; NV has none.
ResultId emit_matrix_mul_add(SpvBuilder& builder, ResultId type, List<ResultId> matrices, Word flags);

Op matrix_length_opcode(const Module& module, ResultId type);
/// An unsigned 32-bit integer.
ResultId emit_matrix_length(SpvBuilder& builder, ResultId type);

}  // namespace glslx::spirv
