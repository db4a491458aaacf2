// Task and mesh shaders.

#include "SPIRV/lower/builtin_table.h"
#include "SPIRV/lower/function.h"

namespace glslx::spirv {

bool FunctionLowering::emits_tasks(const Expr& expr) const {
  return expr.kind == ExprKind::BuiltinCall && lowering_of(BuiltinId(expr.payload)).routine == Routine::EmitTasks;
}

void FunctionLowering::emit_tasks(const Expr& call) {
  Words operands;
  for (const ExprId count : program_.operands(call)) operands.push_back(value(count).id);
  if (const VariableId payload = program_.entry_point.task_payload) operands.push_back(parts_.globals.global(payload));
  builder_.set_location(call.range.begin);
  flow_.end_invocation(Op::EmitMeshTasksEXT, operands);
}

/// The instruction ends its block, and the rest of the expression needs one.
ResultId FunctionLowering::emit_tasks_in_expression(const Expr& call) {
  if (flow_.is_between_iterations()) context_.diagnostics.report(Diag::EmitBetweenIterations, call.range, {});
  flow_.begin_if(builder_.bool_constant(true), 0, false);
  emit_tasks(call);
  flow_.end_selection();
  return 0;
}

}  // namespace glslx::spirv
