// Arguments of opaque types, which are never copied.

#include "SPIRV/lower/function.h"

namespace glslx::spirv {

PointerArgument FunctionLowering::pass_handle(ExprId argument, Words& operands) {
  const Expr expr = program_[argument];
  Place handle = expr.is_place()
                     ? place(argument)
                     : Place{.base = value(argument).id, .storage = StorageClass::UniformConstant, .is_value = true};
  PointerArgument passed{
      .storage = handle.storage, .format = handle.format, .is_value = handle.is_value, .view = handle.view};
  passed.is_in_parts = handle.is_value || handle.view.heap != 0 || !can_pass_pointer(handle);
  if (!passed.is_in_parts) {
    operands.push_back(memory_.pointer(handle));
    return passed;
  }
  Words parts;
  if (handle.view.heap == 0) parts.push_back(handle.base);
  parts.append(handle.indices);
  for (const ResultId part : parts) passed.part_types.push_back(module_.type_of(part));
  operands.append(parts);
  return passed;
}

void FunctionLowering::bind_parts(VariableId parameter) {
  const PointerArgument& passed = *local(parameter).pointer;
  const Variable& variable = program_.variables[parameter];
  Place handle{.base = passed.view.heap,
               .type = variable.type,
               .storage = passed.storage,
               .format = passed.format,
               .memory = variable.memory,
               .view = passed.view,
               .is_value = passed.is_value};
  for (const ResultId type : passed.part_types) {
    const ResultId part = builder_.add_parameter(type);
    if (handle.base == 0) {
      handle.base = part;
    } else {
      handle.indices.push_back(part);
    }
  }
  parameters_in_parts_.emplace(parameter.index, handle);
}

}  // namespace glslx::spirv
