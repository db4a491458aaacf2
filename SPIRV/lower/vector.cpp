#include "SPIRV/lower/vector.h"

namespace glslx::spirv {

Words VectorCall::values_and_pointers(Arguments arguments) {
  Words operands;
  for (const ExprId argument : arguments) {
    if (program_[argument].is_place()) {
      Place array = place(argument);
      operands.push_back(memory_.pointer(array));
    } else {
      operands.push_back(value(argument).id);
    }
  }
  return operands;
}

ResultId VectorCall::product() {
  const Op opcode = how_.opcode(Scalar::Float32);
  Place target = place(arguments_[0]);
  Words operands = values_and_pointers(arguments_.subspan(1));
  Word signs = 0;
  if (is_signed(types_[program_[arguments_[1]].type].scalar))
    signs |= CooperativeMatrixOperands::MatrixBSignedComponentsKHR;
  if (is_signed(types_[target.type].scalar)) signs |= CooperativeMatrixOperands::MatrixResultSignedComponentsKHR;
  if (signs != 0) operands.push_back(signs);
  memory_.store(target, {ops_.compute(opcode, target.type, operands), target.type});
  return 0;
}

ResultId VectorCall::access() {
  const Op opcode = how_.opcode(Scalar::Float32);
  const bool is_load = opcode == Op::CooperativeVectorLoadNV;
  Place target = is_load ? place(arguments_[0]) : Place();
  const ResultId stored = is_load ? 0 : value(arguments_[0]).id;
  Place array = place(arguments_[1]);
  array.assume_alignment(kCooperativeAlignment);
  Words operands{memory_.pointer(array), value(arguments_[2]).id};
  if (!is_load) operands.push_back(stored);
  operands.append(memory_.access_operands(array, is_load ? Access::Read : Access::Write));
  if (!is_load) {
    builder_.emit_void(opcode, operands);
  } else {
    memory_.store(target, {ops_.compute(opcode, target.type, operands), target.type});
  }
  return 0;
}

ResultId VectorCall::accumulate() {
  const Op opcode = how_.opcode(Scalar::Float32);
  const Words given = values_and_pointers(arguments_);
  if (opcode == Op::CooperativeVectorReduceSumAccumulateNV) {
    builder_.emit_void(opcode, {given[1], given[2], given[0]});
  } else {
    // The instruction takes the memory first and the stride last.
    builder_.emit_void(opcode, {given[2], given[3], given[0], given[1], given[5], given[6], given[4]});
  }
  return 0;
}

}  // namespace glslx::spirv
