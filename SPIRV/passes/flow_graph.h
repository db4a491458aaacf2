#pragma once

#include <span>
#include <vector>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// The OpSelectionMerge or OpLoopMerge of a block, or none.
InstId merge_instruction(const Module& module, const Block& block);

/// The edges and dominators of one function at a time. Blocks are known by their index in the function.
class FlowGraph {
 public:
  static constexpr uint32_t kNone = UINT32_MAX;

  explicit FlowGraph(const Module& module) : module_(module), indices_(module) {}

  void build(const Function& function);
  uint32_t index_of(ResultId label) const { return indices_.get(label); }
  bool is_reachable(uint32_t block) const { return ranks_[block] != kNone; }
  /// Each lists a block once. Predecessors are in the order of the function, and need not be reachable.
  std::span<const uint32_t> successors(uint32_t block) const { return successors_.of(block); }
  std::span<const uint32_t> predecessors(uint32_t block) const { return predecessors_.of(block); }

  /// Call it after `build`. The rest is only for reachable blocks.
  void find_dominators();
  /// The entry block is its own.
  uint32_t immediate_dominator(uint32_t block) const { return dominators_[block]; }
  bool dominates(uint32_t a, uint32_t b) const { return places_[b] - places_[a] < subtree_sizes_[a]; }
  /// Each block is followed at once by all that it dominates.
  const std::vector<uint32_t>& dominator_order() const { return dominator_order_; }

 private:
  struct Edges {
    std::span<const uint32_t> of(uint32_t block) const {
      return {targets.data() + starts[block], targets.data() + starts[block + 1]};
    }
    std::vector<uint32_t> starts;
    std::vector<uint32_t> targets;
  };

  void find_successors(const Function& function);
  void find_predecessors();
  void find_order();
  bool improve_dominators();

  const Module& module_;
  IdTable<uint32_t> indices_;
  Edges successors_;
  Edges predecessors_;
  std::vector<uint32_t> order_;  ///< Reverse postorder.
  std::vector<uint32_t> ranks_;  ///< Positions in `order_`.
  std::vector<uint32_t> dominators_;
  std::vector<uint32_t> dominator_order_;
  std::vector<uint32_t> places_;  ///< Positions in `dominator_order_`.
  std::vector<uint32_t> subtree_sizes_;
};

}  // namespace glslx::spirv
