#pragma once

#include <vector>

#include "SPIRV/passes/flow_graph.h"

namespace glslx::spirv {

/// Marks the types whose values may pass through a phi.
IdTable<uint8_t> find_value_types(const Module& module);

/// A local variable that can become a value.
struct LocalVariable {
  InstId definition;
  ResultId type = 0;
  bool is_promotable = true;
  /// A block that writes it whole before any other access, and dominates them all. Else the entry block.
  uint32_t scope = FlowGraph::kNone;
  SmallVector<uint32_t, 4> writing_blocks;
  /// Those that read what another block wrote. Without any, it needs no phi.
  SmallVector<uint32_t, 4> reading_blocks;
};

/// Finds the variables of one function at a time that are only loaded and stored, whole or by a component.
class LocalVariables {
 public:
  explicit LocalVariables(const Module& module);

  /// `graph` must have its dominators. Returns whether there is any.
  bool find(const Function& function, const FlowGraph& graph);

  const std::vector<LocalVariable>& all() const { return variables_; }
  void keep_in_memory(uint32_t index) { variables_[index].is_promotable = false; }
  /// The index of the promotable variable that `pointer` is or points into, or `FlowGraph::kNone`.
  uint32_t index_of(ResultId pointer) const {
    const uint32_t slot = slots_.get(pointer);
    return slot != 0 && variables_[slot - 1].is_promotable ? slot - 1 : FlowGraph::kNone;
  }

 private:
  bool selects_component(const Instruction& chain, ResultId type) const;
  void note_use(const Instruction& user, ResultId pointer, uint32_t block, const FlowGraph& graph);

  const Module& module_;
  IdTable<uint8_t> is_value_type_;
  IdTable<uint32_t> slots_;  ///< From 1.
  std::vector<LocalVariable> variables_;
};

}  // namespace glslx::spirv
