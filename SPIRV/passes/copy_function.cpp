#include "SPIRV/passes/copy_function.h"

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/walk.h"

namespace glslx::spirv {

/// Its operands still refer to the original's ids.
InstId FunctionCopier::copy(InstId inst) {
  const Instruction original = module_[inst];
  const ResultId result = original.result != 0 ? ids_[original.result] = module_.new_id() : 0;
  if (result != 0) attachments_.copy(module_, original.result, result);
  return module_.create(original.opcode, original.type, result, Words(module_.operands(original)), original.loc);
}

Function FunctionCopier::copy_body(const Function& function, List<ResultId> arguments) {
  for (size_t i = 0; i < arguments.size(); ++i) ids_[module_[function.parameters[i]].result] = arguments[i];
  Function body;
  for (const InstId inst : function.variables) body.variables.push_back(copy(inst));
  body.blocks = function.blocks;
  for (Block& block : body.blocks) {
    block.label = ids_[block.label] = module_.new_id();
    for (InstId& inst : block.instructions) inst = copy(inst);
  }
  const auto rename = [&](InstId inst) {
    replace_id_operands(module_, inst, [&](ResultId id) { return copy_of(id); });
  };
  for (const InstId inst : body.variables) rename(inst);
  for_each_in_blocks(body, rename);
  return body;
}

void FunctionCopier::forget(const Function& function) {
  for (const InstId inst : function.parameters) ids_[module_[inst].result] = 0;
  for (const Block& block : function.blocks) ids_[block.label] = 0;
  for_each_in_blocks(function, [&](InstId inst) { ids_[module_[inst].result] = 0; });
}

Function FunctionCopier::copy(const Function& function) {
  const InstId definition = copy(function.definition);
  std::vector<InstId> parameters;
  parameters.reserve(function.parameters.size());
  for (const InstId inst : function.parameters) parameters.push_back(copy(inst));
  Function whole = copy_body(function, {});
  // Other functions that are copied later must still call the original.
  ids_[module_[function.definition].result] = 0;
  whole.definition = definition;
  whole.parameters = std::move(parameters);
  return whole;
}

}  // namespace glslx::spirv
