#include "SPIRV/passes/flow_graph.h"

#include <algorithm>
#include <numeric>

#include "SPIRV/module/grammar.h"

namespace glslx::spirv {

InstId merge_instruction(const Module& module, const Block& block) {
  if (block.instructions.size() < 2) return {};
  const InstId inst = block.instructions[block.instructions.size() - 2];
  return module[inst].opcode == Op::SelectionMerge || module[inst].opcode == Op::LoopMerge ? inst : InstId();
}

void FlowGraph::build(const Function& function) {
  for (uint32_t index = 0; index < function.blocks.size(); ++index) indices_[function.blocks[index].label] = index;
  find_successors(function);
  find_predecessors();
  find_order();
}

void FlowGraph::find_successors(const Function& function) {
  successors_.starts.reserve(function.blocks.size() + 1);
  successors_.starts.assign(1, 0);
  successors_.targets.clear();
  successors_.targets.reserve(2 * function.blocks.size());
  auto last_source = SmallVector<uint32_t, 256>::filled(function.blocks.size(), kNone);
  for (uint32_t index = 0; index < function.blocks.size(); ++index) {
    const Instruction& terminator = module_[function.blocks[index].instructions.back()];
    const bool has_condition = terminator.opcode == Op::BranchConditional || terminator.opcode == Op::Switch;
    if (has_condition || terminator.opcode == Op::Branch) {
      for_each_id_position(module_, terminator, [&](uint32_t position) {
        if (has_condition && position == 0) return;
        // Only a module that is not valid can name another function's block.
        const uint32_t target =
            std::min<uint32_t>(index_of(module_.operands(terminator)[position]), last_source.size() - 1);
        if (std::exchange(last_source[target], index) != index) successors_.targets.push_back(target);
      });
    }
    successors_.starts.push_back(static_cast<uint32_t>(successors_.targets.size()));
  }
}

void FlowGraph::find_predecessors() {
  std::vector<uint32_t>& starts = predecessors_.starts;
  starts.assign(successors_.starts.size(), 0);
  for (const uint32_t target : successors_.targets) ++starts[target];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  predecessors_.targets.resize(successors_.targets.size());
  for (auto source = static_cast<uint32_t>(starts.size() - 1); source-- > 0;) {
    for (const uint32_t target : successors(source)) predecessors_.targets[--starts[target]] = source;
  }
}

void FlowGraph::find_order() {
  order_.clear();
  ranks_.assign(successors_.starts.size() - 1, kNone);
  if (ranks_.empty()) return;
  struct Visit {
    uint32_t block;
    uint32_t edges_left;
  };
  const auto begin_visit = [&](uint32_t block) {
    ranks_[block] = 0;
    return Visit{block, static_cast<uint32_t>(successors(block).size())};
  };
  order_.reserve(ranks_.size());
  SmallVector<Visit, 128> path{begin_visit(0)};
  while (!path.empty()) {
    Visit& visit = path.back();
    if (visit.edges_left == 0) {
      order_.push_back(visit.block);
      path.pop_back();
    } else if (const uint32_t next = successors(visit.block)[--visit.edges_left]; ranks_[next] == kNone) {
      path.push_back(begin_visit(next));
    }
  }
  std::ranges::reverse(order_);
  for (uint32_t rank = 0; rank < order_.size(); ++rank) ranks_[order_[rank]] = rank;
}

/// One round of the iteration of Cooper, Harvey and Kennedy.
bool FlowGraph::improve_dominators() {
  bool changed = false;
  for (const uint32_t block : std::span(order_).subspan(1)) {
    uint32_t common = kNone;
    const std::span<const uint32_t> sources = predecessors(block);
    // Going backwards climbs the tree once, even after thousands of `break`s in a row.
    for (auto source = sources.rbegin(); source != sources.rend(); ++source) {
      uint32_t other = *source;
      if (dominators_[other] == kNone) continue;
      if (common == kNone) common = other;
      while (common != other) {
        uint32_t& later = ranks_[common] > ranks_[other] ? common : other;
        later = dominators_[later];
      }
    }
    changed |= std::exchange(dominators_[block], common) != common;
  }
  return changed;
}

void FlowGraph::find_dominators() {
  dominators_.assign(ranks_.size(), kNone);
  dominator_order_.resize(order_.size());
  if (order_.empty()) return;
  dominators_[0] = 0;
  while (improve_dominators()) {
  }

  subtree_sizes_.assign(ranks_.size(), 1);
  for (size_t rank = order_.size(); rank-- > 1;)
    subtree_sizes_[dominators_[order_[rank]]] += subtree_sizes_[order_[rank]];
  places_.assign(ranks_.size(), 0);
  auto next_child_place = SmallVector<uint32_t, 256>::filled(ranks_.size(), 0);
  for (const uint32_t block : order_) {
    if (block != 0) {
      places_[block] = next_child_place[dominators_[block]];
      next_child_place[dominators_[block]] += subtree_sizes_[block];
    }
    next_child_place[block] = places_[block] + 1;
    dominator_order_[places_[block]] = block;
  }
}

}  // namespace glslx::spirv
