#pragma once

#include "SPIRV/convert/contained_matrices.h"
#include "SPIRV/matrix/inspector.h"

namespace glslx::spirv {

/// The use of each matrix in each value. A value has one node for each matrix that it contains, in a row.
struct Uses {
  /// An operand that must have the uses of the nodes from `node` on, but need not have them yet.
  struct Demand {
    InstId inst;
    uint32_t operand;
    uint32_t node;
  };

  std::vector<Use> of_node;
  IdTable<uint32_t> first_node;  ///< Zero for a constant, which takes the uses of each demand.
  std::vector<Demand> demands;
  /// For each length, the node whose components it counts.
  std::vector<std::pair<InstId, uint32_t>> lengths;
  /// Whether a value has another use than a demand on it.
  bool has_conflict = false;
};

/// Whether the instruction can be repeated in its place, to give the same matrix with another use.
bool can_repeat(const Module& module, const Instruction& inst);

/// It reports the instructions on matrices that belong to no dialect's core.
Uses infer_uses(const Inspector& inspector, const ContainedMatrices& contained, Findings& findings);

}  // namespace glslx::spirv
