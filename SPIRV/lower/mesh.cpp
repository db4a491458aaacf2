// Task and mesh shaders.

#include "SPIRV/lower/function.h"

namespace glslx::spirv {

ResultId FunctionLowering::emit_tasks(const Expr& call) {
  Words operands;
  for (const ExprId count : program_.operands(call)) operands.push_back(value(count).id);
  if (const VariableId payload = program_.entry_point.task_payload) operands.push_back(parts_.globals.global(payload));
  builder_.set_location(call.range.begin);
  end_invocation(call, Op::EmitMeshTasksEXT, operands);
  return 0;
}

}  // namespace glslx::spirv
