#include "SPIRV/lower/lowering.h"

// The functions of GL_NV_cooperative_vector. They take a pointer to a whole array, and an offset in bytes.

namespace glslx::spirv {

Words Lowering::values_and_pointers(Arguments arguments) {
  Words operands;
  for (const ExprId argument : arguments) {
    if (program_[argument].is_place()) {
      Place array = place(argument);
      operands.push_back(pointer(array));
    } else {
      operands.push_back(value(argument).id);
    }
  }
  return operands;
}

void Lowering::vector_product(Arguments arguments, Op opcode) {
  Place target = place(arguments[0]);
  Words operands = values_and_pointers(arguments.subspan(1));
  Word signs = 0;
  if (is_signed(types_[program_[arguments[1]].type].scalar))
    signs |= CooperativeMatrixOperands::MatrixBSignedComponentsKHR;
  if (is_signed(types_[target.type].scalar)) signs |= CooperativeMatrixOperands::MatrixResultSignedComponentsKHR;
  if (signs != 0) operands.push_back(signs);
  store(target, {compute(opcode, target.type, operands), target.type});
}

void Lowering::vector_access(Arguments arguments, Op opcode) {
  const bool is_load = opcode == Op::CooperativeVectorLoadNV;
  Place target = is_load ? place(arguments[0]) : Place();
  const ResultId stored = is_load ? 0 : value(arguments[0]).id;
  Place array = place(arguments[1]);
  Words operands{pointer(array), value(arguments[2]).id};
  if (!is_load) operands.push_back(stored);
  operands.append(memory_operands(array, is_load ? Access::Read : Access::Write));
  if (!is_load) return builder_.emit_void(opcode, operands);
  store(target, {compute(opcode, target.type, operands), target.type});
}

ResultId Lowering::vector_call(const Expr& expr, const BuiltinLowering& how) {
  const Arguments arguments = program_.operands(expr);
  const Op opcode = how.opcode(Scalar::Float32);
  if (how.routine == Routine::VectorProduct) {
    vector_product(arguments, opcode);
  } else if (how.routine == Routine::VectorMemory) {
    vector_access(arguments, opcode);
  } else if (const Words given = values_and_pointers(arguments); opcode == Op::CooperativeVectorReduceSumAccumulateNV) {
    builder_.emit_void(opcode, {given[1], given[2], given[0]});
  } else {
    // The instruction takes the memory first and the stride last.
    builder_.emit_void(opcode, {given[2], given[3], given[0], given[1], given[5], given[6], given[4]});
  }
  return 0;
}

}  // namespace glslx::spirv
