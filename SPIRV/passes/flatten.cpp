#include <algorithm>

#include "SPIRV/module/inspect.h"
#include "SPIRV/passes/flow_graph.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {
namespace {

bool can_select(const Module& module, const Instruction& phi) {
  const Op type = module.opcode_of(phi.type);
  return is_scalar_type(type) || (type == Op::TypeVector && module.target().has_composite_select());
}

/// Returns whether it flattened the selection that `header` begins. The arms that it drops lose their label.
bool flatten(Module& module, Function& function, const FlowGraph& graph, Block& header) {
  const InstId merge = merge_instruction(module, header);
  const InstId branch = header.instructions.back();
  if (!merge || module[merge].opcode != Op::SelectionMerge || module[branch].opcode != Op::BranchConditional)
    return false;
  const ResultId join = module.operands(merge)[0];
  const Words choice(module.operands(branch));
  if ((module.operands(merge)[1] & SelectionControl::DontFlatten) != 0 || choice[1] == choice[2]) return false;

  const auto is_empty_arm = [&](ResultId label) {
    const Instruction& first = module[function.blocks[graph.index_of(label)].instructions[0]];
    return label == join || (first.opcode == Op::Branch && module.operands(first)[0] == join &&
                             graph.predecessors(graph.index_of(label)).size() == 1);
  };
  const std::vector<InstId>& joined = function.blocks[graph.index_of(join)].instructions;
  const auto stays_phi = [&](InstId inst) {
    return module[inst].opcode == Op::Phi && !can_select(module, module[inst]);
  };
  if (!is_empty_arm(choice[1]) || !is_empty_arm(choice[2]) || graph.predecessors(graph.index_of(join)).size() != 2 ||
      std::ranges::any_of(joined, stays_phi)) {
    return false;
  }

  const ResultId from_true = choice[1] == join ? header.label : choice[1];
  for (const InstId inst : joined) {
    if (module[inst].opcode != Op::Phi) continue;
    const Operands edges = module.operands(inst);
    const bool is_first = edges[1] == from_true;
    module.rewrite(inst, Op::Select, {choice[0], edges[is_first ? 0 : 2], edges[is_first ? 2 : 0]});
  }
  for (const ResultId arm : {choice[1], choice[2]}) {
    if (arm != join) function.blocks[graph.index_of(arm)].label = 0;
  }
  module.rewrite(branch, Op::Branch, {join});
  header.instructions.erase(header.instructions.end() - 2);
  return true;
}

}  // namespace

bool flatten_selections(Module& module) {
  FlowGraph graph(module);
  bool changed = false;
  for (Function& function : module.functions()) {
    if (function.has_unknown_instruction || function.blocks.size() < 3) continue;
    graph.build(function);
    for (Block& block : function.blocks) changed |= flatten(module, function, graph, block);
    std::erase_if(function.blocks, [](const Block& block) { return block.label == 0; });
  }
  return changed;
}

}  // namespace glslx::spirv
