#include "SPIRV/matrix/emit.h"

namespace glslx::spirv {
namespace {

const Dialect& dialect_of(const Module& module, ResultId type) {
  return module.opcode_of(type) == kNvDialect.type ? kNvDialect : kKhrDialect;
}

void append_memory(Words& words, const Dialect& dialect, const MatrixMemory& memory) {
  words.push_back(dialect.has_layout_before_stride ? memory.layout : memory.stride);
  words.push_back(dialect.has_layout_before_stride ? memory.stride : memory.layout);
  words.append(memory.operands);
}

bool has_signed_components(const Module& module, ResultId matrix) {
  const ResultId component = module.operands_of(module.type_of(matrix))[0];
  return module.opcode_of(component) == Op::TypeInt && module.operands_of(component)[1] != 0;
}

}  // namespace

ResultId cooperative_matrix_type(SpvBuilder& builder, const Dialect& dialect, const MatrixShape& shape) {
  Words operands{shape.component, shape.scope, shape.rows, shape.columns};
  if (dialect.has_use) operands.push_back(shape.use);
  return builder.intern(dialect.type, 0, operands);
}

ResultId emit_matrix_load(SpvBuilder& builder, ResultId type, const MatrixMemory& memory) {
  const Dialect& dialect = dialect_of(builder.module(), type);
  Words operands{memory.pointer};
  append_memory(operands, dialect, memory);
  return builder.emit(dialect.load, type, operands);
}

void emit_matrix_store(SpvBuilder& builder, ResultId matrix, const MatrixMemory& memory) {
  const Dialect& dialect = dialect_of(builder.module(), builder.module().type_of(matrix));
  Words operands{memory.pointer, matrix};
  append_memory(operands, dialect, memory);
  builder.emit_void(dialect.store, operands);
}

ResultId emit_matrix_mul_add(SpvBuilder& builder, ResultId a, ResultId b, ResultId c, Word operands) {
  namespace Flag = CooperativeMatrixOperands;
  const Module& module = builder.module();
  const Dialect& dialect = dialect_of(module, module.type_of(c));
  if (has_signed_components(module, a)) operands |= Flag::MatrixASignedComponentsKHR;
  if (has_signed_components(module, b)) operands |= Flag::MatrixBSignedComponentsKHR;
  if (has_signed_components(module, c))
    operands |= Flag::MatrixCSignedComponentsKHR | Flag::MatrixResultSignedComponentsKHR;
  Words words{a, b, c};
  if (dialect.has_mul_add_operands && operands != 0) words.push_back(operands);
  return builder.emit(dialect.mul_add, module.type_of(c), words);
}

ResultId emit_matrix_length(SpvBuilder& builder, ResultId type) {
  return builder.emit(dialect_of(builder.module(), type).length, builder.int_type(32, false), {type});
}

}  // namespace glslx::spirv
