#include "SPIRV/matrix/emit.h"

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

namespace Flag = CooperativeMatrixOperands;

Op intel_mul_add(const Module& module, ResultId a, Word flags) {
  const bool is_a_signed = (flags & Flag::MatrixASignedComponentsKHR) != 0;
  const bool is_b_signed = (flags & Flag::MatrixBSignedComponentsKHR) != 0;
  const bool is_integer = module.definition_of(known_matrix(module, module.type_of(a)).component).opcode == Op::TypeInt;
  if (!is_integer || (is_a_signed && is_b_signed)) return Op::JointMatrixMadINTEL;
  return is_a_signed ? Op::JointMatrixSUMadINTEL : is_b_signed ? Op::JointMatrixUSMadINTEL : Op::JointMatrixUUMadINTEL;
}

}  // namespace

ResultId cooperative_matrix_type(SpvBuilder& builder, const MatrixType& type) {
  Words operands = type.dialect == MatrixDialect::Intel
                       ? Words{type.component, type.rows, type.columns, type.layout, type.scope}
                       : Words{type.component, type.scope, type.rows, type.columns};
  if (type.dialect != MatrixDialect::Nv && type.use != 0) operands.push_back(type.use);
  return builder.intern(info_of(type.dialect).type, 0, operands);
}

Words matrix_access_operands(MatrixDialect dialect, const MatrixAccess& access) {
  Words operands{access.pointer};
  if (access.object != 0) operands.push_back(access.object);
  operands.push_back(dialect == MatrixDialect::Khr ? access.layout : access.stride);
  if (dialect == MatrixDialect::Khr && access.stride == 0) return operands;
  operands.push_back(dialect == MatrixDialect::Khr ? access.stride : access.layout);
  if (dialect == MatrixDialect::Intel) operands.push_back(access.scope);
  operands.append(access.memory);
  return operands;
}

ResultId emit_matrix_load(SpvBuilder& builder, MatrixAccess access) {
  const MatrixType type = known_matrix(builder.module(), access.type);
  access.scope = type.scope;
  return builder.emit(info_of(type.dialect).load, access.type, matrix_access_operands(type.dialect, access));
}

void emit_matrix_store(SpvBuilder& builder, MatrixAccess access) {
  const MatrixType type = known_matrix(builder.module(), builder.module().type_of(access.object));
  access.scope = type.scope;
  builder.emit_void(info_of(type.dialect).store, matrix_access_operands(type.dialect, access));
}

ResultId emit_matrix_mul_add(SpvBuilder& builder, ResultId type, List<ResultId> matrices, Word flags) {
  const MatrixType result = known_matrix(builder.module(), type);
  Words operands(matrices);
  if (result.dialect == MatrixDialect::Khr && flags != 0) operands.push_back(flags);
  if (result.dialect != MatrixDialect::Intel) return builder.emit(info_of(result.dialect).mul_add, type, operands);
  operands.push_back(result.scope);
  return builder.emit(intel_mul_add(builder.module(), matrices[0], flags), type, operands);
}

Op matrix_length_opcode(const Module& module, ResultId type) {
  return info_of(known_matrix(module, type).dialect).length;
}

ResultId emit_matrix_length(SpvBuilder& builder, ResultId type) {
  return builder.emit(matrix_length_opcode(builder.module(), type), builder.int_type(32, false), {type});
}

}  // namespace glslx::spirv
