// Arguments of opaque types, which are never copied.

#include <utility>

#include "SPIRV/lower/function.h"
#include "SPIRV/module/inspect.h"

namespace glslx::spirv {

PointerArgument FunctionLowering::pass_handle(ExprId argument, Words& operands) {
  const Expr expr = program_[argument];
  Place handle = expr.is_place()
                     ? place(argument)
                     : Place{.base = value(argument).id, .storage = StorageClass::UniformConstant, .is_value = true};
  PointerArgument passed{.storage = handle.storage,
                         .format = handle.format,
                         .is_value = handle.is_value,
                         .view = handle.view,
                         .rule = handle.rule};
  passed.is_in_parts = handle.is_value || handle.view.heap != 0 || !can_pass_pointer(handle);
  if (!passed.is_in_parts) {
    operands.push_back(memory_.pointer(handle));
    return passed;
  }
  const auto pass = [&](ResultId part) {
    passed.parts.push_back(module_.type_of(part));
    operands.push_back(part);
  };
  if (handle.storage == StorageClass::TileAttachmentQCOM) {
    // No function can take a pointer into this storage, so each variable gets an instance of its own.
    passed.parts.push_back(handle.base);
  } else if (handle.view.heap == 0) {
    pass(handle.base);
  }
  List<ResultId> indices = handle.indices;
  if (handle.view.has_offset) pass(std::exchange(indices, indices.subspan(1))[0]);
  // Only a heap block has structs on the way to a handle.
  ResultId whole = handle.view.is_wrapped ? 0 : handle.view.type;
  for (const ResultId index : indices) {
    const bool selects_member = module_.opcode_of(whole) == Op::TypeStruct;
    if (selects_member) {
      passed.parts.push_back(index);
    } else {
      pass(index);
    }
    whole = module_.operands_of(whole)[selects_member ? integer_constant(module_, index).value_or(0) : 0];
  }
  return passed;
}

void FunctionLowering::bind_parts(VariableId parameter) {
  const PointerArgument& passed = *local(parameter).pointer;
  const Variable& variable = program_.variables[parameter];
  Place handle{.base = passed.view.heap,
               .type = variable.type,
               .storage = passed.storage,
               .format = passed.format,
               .rule = passed.rule,
               .memory = variable.memory,
               .view = passed.view,
               .is_value = passed.is_value};
  for (const ResultId given : passed.parts) {
    const ResultId part = is_fixed_part(given) ? given : builder_.add_parameter(given);
    if (handle.base == 0) {
      handle.base = part;
    } else {
      handle.indices.push_back(part);
    }
  }
  parameters_in_parts_.emplace(parameter.index, handle);
}

}  // namespace glslx::spirv
