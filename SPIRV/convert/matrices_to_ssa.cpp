#include "SPIRV/convert/matrices_to_ssa.h"

#include <algorithm>

#include "SPIRV/module/function_table.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/copy_function.h"
#include "SPIRV/passes/passes.h"
#include "SPIRV/rewrite/contained_matrices.h"

namespace glslx::spirv {
namespace {

/// Calls can nest so that copies multiply. Past these bounds they share a function, and change uses at the call.
constexpr uint32_t kLargestInlined = 20'000;
constexpr uint64_t kMostInlinedInAll = 100'000;
constexpr uint64_t kMostCopiedWords = 500'000;

void copy_for_each_call(Module& module, const std::function<bool(ResultId)>& passes_matrix) {
  FunctionCopier copier(module);
  const std::vector<Function> originals = module.functions();
  const FunctionTable by_id(module, originals);
  uint64_t copied_words = 0;
  // The originals are only copied from, and are pruned afterwards.
  std::vector<Function> pending;
  for (const Function& function : originals) {
    if (!passes_matrix(module[function.definition].result)) pending.push_back(function);
  }
  while (!pending.empty()) {
    const Function caller = std::move(pending.back());
    pending.pop_back();
    for_each_in_blocks(caller, [&](InstId inst) {
      if (module[inst].opcode != Op::FunctionCall || copied_words > kMostCopiedWords) return;
      const Function* callee = by_id.find(module.operands(inst)[0]);
      if (callee == nullptr || callee->has_unknown_instruction || callee->blocks.empty() ||
          !passes_matrix(module.operands(inst)[0]))
        return;
      for_each_in_function(*callee, [&](InstId copied) { copied_words += module[copied].word_count(); });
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
  uint64_t inlined = 0;
  inline_calls(module, [&](const Callee& callee) {
    const uint64_t added = uint64_t{callee.size} * (callee.call_count - 1);
    if (callee.size > kLargestInlined || inlined + added > kMostInlinedInAll || !passes_matrix(callee.id)) return false;
    inlined += added;
    return true;
  });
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
