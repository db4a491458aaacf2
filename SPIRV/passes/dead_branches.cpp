#include "SPIRV/module/inspect.h"
#include "SPIRV/passes/flow_graph.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {
namespace {

class BranchRemover {
 public:
  explicit BranchRemover(SpvBuilder& builder)
      : builder_(builder), module_(builder.module()), graph_(module_), is_header_(module_) {}

  bool run(Function& function) {
    bool changed = false;
    for (Block& block : function.blocks) changed |= follow_constant(block);
    if (!changed) return false;

    graph_.build(function);
    is_kept_.assign(function.blocks.size(), 0);
    entered_.assign(function.blocks.size(), FlowGraph::kNone);
    for (uint32_t index = 0; index < function.blocks.size(); ++index) {
      if (!graph_.is_reachable(index)) continue;
      is_kept_[index] = 1;
      trim_phis(function.blocks[index], index, keep_structure(function, function.blocks[index]));
    }
    std::erase_if(function.blocks, [&](const Block& block) { return is_kept_[graph_.index_of(block.label)] == 0; });
    return true;
  }

 private:
  bool follow_constant(Block& block) {
    const InstId merge = merge_instruction(module_, block);
    const bool is_selection = merge && module_[merge].opcode == Op::SelectionMerge;
    is_header_[block.label] = merge && !is_selection;
    const InstId terminator = block.instructions.back();
    const Op opcode = module_[terminator].opcode;
    if (opcode != Op::BranchConditional && opcode != Op::Switch) return false;
    const Operands operands = module_.operands(terminator);
    const std::optional<uint64_t> value = integer_constant(module_, operands[0]);
    if (!value) return false;
    if (opcode == Op::Switch) return narrow_switch(terminator, *value);

    // A loop must keep its back edge. Blocks come in order, so only that leads to a header that has been seen.
    if (is_header_.get(operands[*value != 0 ? 2 : 1]) != 0) return false;
    module_.rewrite(terminator, Op::Branch, {operands[*value != 0 ? 1 : 2]});
    if (is_selection) block.instructions.erase(block.instructions.end() - 2);
    return true;
  }

  /// The switch stays, with one target, since that may `break` out of it.
  bool narrow_switch(InstId inst, uint64_t value) {
    const Operands operands = module_.operands(inst);
    if (operands.size() == 2) return false;
    const Words wanted = builder_.literal(module_.type_of(operands[0]), value);
    ResultId target = operands[1];
    for (size_t at = 2; at < operands.size(); at += wanted.size() + 1) {
      if (std::ranges::equal(operands.subspan(at, wanted.size()), wanted)) target = operands[at + wanted.size()];
    }
    module_.rewrite(inst, Op::Switch, {operands[0], target});
    return true;
  }

  /// Empties the unreachable blocks that a header names. Returns its continue target if that is one.
  ResultId keep_structure(Function& function, const Block& header) {
    const InstId merge = merge_instruction(module_, header);
    if (!merge) return 0;
    const auto empty_if_unreachable = [&](ResultId label, Op terminator, List<Word> operands) {
      const uint32_t index = graph_.index_of(label);
      if (graph_.is_reachable(index)) return false;
      is_kept_[index] = 1;
      function.blocks[index].instructions = {module_.create(terminator, 0, 0, operands)};
      return true;
    };
    empty_if_unreachable(module_.operands(merge)[0], Op::Unreachable, {});
    if (module_[merge].opcode != Op::LoopMerge) return 0;
    const ResultId target = module_.operands(merge)[1];
    return empty_if_unreachable(target, Op::Branch, {header.label}) ? target : 0;
  }

  void trim_phis(const Block& block, uint32_t index, ResultId emptied_continue) {
    for (const uint32_t source : graph_.predecessors(index)) {
      if (graph_.is_reachable(source)) entered_[source] = index;
    }
    for (const InstId inst : block.instructions) {
      if (module_[inst].opcode != Op::Phi) continue;
      Words edges;
      const Operands old = module_.operands(inst);
      for (size_t at = 0; at < old.size(); at += 2) {
        if (entered_[graph_.index_of(old[at + 1])] == index) edges.append(old.subspan(at, 2));
      }
      if (emptied_continue != 0) edges.append({module_[inst].result, emptied_continue});
      module_.rewrite(inst, Op::Phi, edges);
    }
  }

  SpvBuilder& builder_;
  Module& module_;
  FlowGraph graph_;
  IdTable<uint8_t> is_header_;
  std::vector<uint8_t> is_kept_;
  std::vector<uint32_t> entered_;  ///< For a reachable block, the successor whose phis were trimmed last.
};

}  // namespace

bool remove_dead_branches(SpvBuilder& builder) {
  BranchRemover remover(builder);
  bool changed = false;
  for (Function& function : builder.module().functions())
    changed |= !function.has_unknown_instruction && remover.run(function);
  return changed;
}

}  // namespace glslx::spirv
