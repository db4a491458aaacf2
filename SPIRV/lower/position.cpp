// Inverting Y. The position is negated as the vertex leaves the shader, so the shader reads what it wrote.

#include <algorithm>

#include "SPIRV/lower/builtin.h"
#include "SPIRV/lower/builtin_table.h"
#include "SPIRV/lower/function.h"
#include "glslang-ext/tree/interface.h"

namespace glslx::spirv {

bool FunctionLowering::inverts_position() const {
  return context_.options.inverts_y && program_.entry_point.writes_position &&
         kPositionStages.has(program_.entry_point.stage);
}

void FunctionLowering::invert_position() {
  const auto block = std::ranges::find_if(program_.variables, [&](const Variable& variable) {
    return variable.storage == Storage::Output && !variable.builtin && is_builtin(types_, variable);
  });
  Place y = variable_place(VariableId(static_cast<uint32_t>(block - program_.variables.begin())));
  // The position is the first member of any gl_PerVertex that has it.
  memory_.select_member(y, 0);
  memory_.select_element(y, {builder_.uint_constant(1), kUintType}, 1);
  memory_.store(y, ops_.operate(Operation::Negate, kFloatType, {memory_.load(y)}));
}

ResultId FunctionLowering::builtin_call(const Expr& expr) {
  if (!inverts_position()) return lower_builtin_call(*this, expr);
  const BuiltinLowering& how = lowering_of(BuiltinId(expr.payload));
  const Op opcode = how.routine == Routine::Instruction ? how.opcode(Scalar::Int32) : Op::Nop;
  if (opcode != Op::EmitVertex && opcode != Op::EmitStreamVertex) return lower_builtin_call(*this, expr);
  invert_position();
  lower_builtin_call(*this, expr);
  // Outputs are now undefined, but most drivers keep them, and shaders come to rely on that.
  invert_position();
  return 0;
}

}  // namespace glslx::spirv
