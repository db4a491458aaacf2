#include <algorithm>

#include "SPIRV/passes/flow_graph.h"
#include "SPIRV/passes/passes.h"
#include "SPIRV/passes/replacements.h"

namespace glslx::spirv {
namespace {

class BlockMerger {
 public:
  explicit BlockMerger(Module& module) : module_(module), graph_(module), is_named_by_merge_(module), labels_(module) {}

  bool run(Function& function) {
    graph_.build(function);
    for (const Block& block : function.blocks) {
      if (const InstId merge = merge_instruction(module_, block)) {
        for_each_id_operand(module_, merge, [&](ResultId label) { is_named_by_merge_[label] = 1; });
      }
    }
    for (Block& block : function.blocks) {
      while (block.label != 0 && absorb_next(function, block)) {
      }
    }
    if (std::erase_if(function.blocks, [](const Block& block) { return block.label == 0; }) == 0) return false;
    labels_.apply_to_phis(function);
    return true;
  }

 private:
  bool absorb_next(Function& function, Block& block) {
    const Instruction& branch = module_[block.instructions.back()];
    if (branch.opcode != Op::Branch) return false;
    const uint32_t index = graph_.index_of(module_.operands(branch)[0]);
    Block& next = function.blocks[index];
    const auto is_phi = [&](InstId inst) { return module_[inst].opcode == Op::Phi; };
    if (graph_.predecessors(index).size() != 1 || is_named_by_merge_.get(next.label) != 0 || &next == &block ||
        std::ranges::any_of(next.instructions, is_phi)) {
      return false;
    }
    // A loop's header can end only in a plain or conditional branch.
    const InstId loop_merge = merge_instruction(module_, block);
    const Op exit = module_[next.instructions.back()].opcode;
    if (loop_merge && (merge_instruction(module_, next) || exit != Op::BranchConditional)) return false;

    block.instructions.pop_back();
    if (loop_merge) block.instructions.pop_back();
    block.instructions.insert(block.instructions.end(), next.instructions.begin(), next.instructions.end());
    if (loop_merge) block.instructions.insert(block.instructions.end() - 1, loop_merge);
    labels_.add(std::exchange(next.label, 0), block.label);
    return true;
  }

  Module& module_;
  FlowGraph graph_;
  IdTable<uint8_t> is_named_by_merge_;
  Replacements labels_;
};

}  // namespace

bool merge_blocks(Module& module) {
  BlockMerger merger(module);
  bool changed = false;
  for (Function& function : module.functions()) {
    changed |= !function.has_unknown_instruction && function.blocks.size() > 1 && merger.run(function);
  }
  return changed;
}

}  // namespace glslx::spirv
