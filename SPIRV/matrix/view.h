#pragma once

#include <array>
#include <optional>

#include "SPIRV/matrix/dialect.h"
#include "SPIRV/module/module.h"

// Matrix instructions of any dialect, by the meaning of their operands. An operand that is absent is zero, and nothing
// here trusts the module to be valid.

namespace glslx::spirv {

enum class MatrixRole : uint8_t { None, Type, Load, Store, MulAdd, Length };

struct MatrixOpcode {
  MatrixRole role = MatrixRole::None;
  MatrixDialect dialect = MatrixDialect::Khr;
};
MatrixOpcode classify(Op opcode);
inline bool is_matrix_opcode(Op opcode) { return classify(opcode).role != MatrixRole::None; }

struct MatrixType {
  MatrixDialect dialect = MatrixDialect::Khr;
  ResultId component = 0;
  ResultId scope = 0;
  ResultId rows = 0;
  ResultId columns = 0;
  ResultId use = 0;
  ResultId layout = 0;          ///< Only INTEL has it.
  ResultId interpretation = 0;  ///< Only INTEL has it.
  ResultId id = 0;

  /// The type of seven words, whose rules MLIR defines.
  bool is_first_intel_form() const { return dialect == MatrixDialect::Intel && use == 0; }
};
std::optional<MatrixType> matrix_type(const Module& module, ResultId type);
std::optional<MatrixType> matrix_type_of(const Module& module, ResultId value);
/// For a type that must be a matrix. All its fields are zero if it is not.
inline MatrixType known_matrix(const Module& module, ResultId type) {
  return matrix_type(module, type).value_or(MatrixType());
}

struct MatrixAccess {
  ResultId type = 0;
  ResultId pointer = 0;
  ResultId object = 0;  ///< Only a store has it.
  ResultId layout = 0;  ///< For NV, a bool that is true for column-major.
  ResultId stride = 0;
  ResultId scope = 0;  ///< Only INTEL has it.
  Words memory = {};   ///< The memory-access mask and its parameters, or nothing.
};
/// For a load or a store.
MatrixAccess matrix_access(const Module& module, const Instruction& inst);

struct TensorAccess : MatrixAccess {
  ResultId old = 0;  ///< Only a load has it: the matrix whose components it keeps where a view clips.
  ResultId view = 0;
  ResultId decode = 0;
  ResultId decode_vector = 0;
  uint32_t mask_position = 0;  ///< Of the tensor addressing operands.
};
inline bool is_tensor_access(Op opcode) {
  return opcode == Op::CooperativeMatrixLoadTensorNV || opcode == Op::CooperativeMatrixStoreTensorNV;
}
/// Its `layout` is the tensor layout.
TensorAccess tensor_access(const Module& module, const Instruction& inst);

/// The types of A, B, C and the result.
std::array<MatrixType, 4> mul_add_types(const Module& module, const Instruction& inst);

/// The KHR flags that say which of the types of A, B, C and the result have signed components.
Word signedness_flags(const Module& module, List<ResultId> types);

/// The operands of a multiply-add as KHR would give them: signedness comes from the types for NV, and from the opcode
/// for INTEL.
Word mul_add_flags(const Module& module, const Instruction& inst);

/// The first matrix type of the dialect that the module declares, or none.
InstId first_matrix_type(const Module& module, MatrixDialect dialect);

}  // namespace glslx::spirv
