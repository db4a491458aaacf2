#include "SPIRV/convert/matrices_to_ssa.h"

#include <algorithm>

#include "SPIRV/convert/contained_matrices.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/copy_function.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {
namespace {

/// Calls can nest so that copies multiply. Past these bounds they share a function, and change uses at the call.
constexpr uint32_t kLargestInlined = 20'000;
constexpr uint32_t kMostCopiedIds = 200'000;

void copy_for_each_call(Module& module, const std::function<bool(ResultId)>& passes_matrix) {
  FunctionCopier copier(module);
  const std::vector<Function> originals = module.functions();
  IdTable<const Function*> by_id(module);
  for (const Function& function : originals) by_id[module[function.definition].result] = &function;
  const Word last_id = module.id_bound() + kMostCopiedIds;
  // The originals are only copied from, and are pruned afterwards.
  std::vector<Function> pending;
  for (const Function& function : originals) {
    if (!passes_matrix(module[function.definition].result)) pending.push_back(function);
  }
  while (!pending.empty()) {
    const Function caller = std::move(pending.back());
    pending.pop_back();
    for_each_in_blocks(caller, [&](InstId inst) {
      if (module[inst].opcode != Op::FunctionCall || module.id_bound() > last_id) return;
      const Function* callee = by_id.get(module.operands(inst)[0]);
      if (callee == nullptr || callee->has_unknown_instruction || callee->blocks.empty() ||
          !passes_matrix(module.operands(inst)[0]))
        return;
      pending.push_back(module.functions().emplace_back(copier.copy(*callee)));
      module.edit_operands(inst)[0] = module[pending.back().definition].result;
    });
  }
}

}  // namespace

void promote_matrices_to_ssa(Module& module) {
  Findings ignored;
  const ContainedMatrices contained(module, std::nullopt, ignored);
  const auto passes_matrix = [&](ResultId function) {
    const Operands signature = module.operands(operand_definition(module, module.definition_of(function), 1));
    return std::ranges::any_of(signature, [&](ResultId type) { return !contained.of(type).empty(); });
  };
  mark_unknown_instructions(module);
  inline_calls(module,
               [&](const Callee& callee) { return callee.size <= kLargestInlined && passes_matrix(callee.id); });
  copy_for_each_call(module, passes_matrix);
  prune_functions(module);

  SpvBuilder builder(module);
  builder.adopt_globals();
  replace_aggregates_by_scalars(builder);
  promote_locals(builder);
  fold(builder);
  remove_dead_code(module);
}

}  // namespace glslx::spirv
