#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "SPIRV/matrix/dialect.h"
#include "SPIRV/matrix/finding.h"

namespace glslx::spirv {

/// The matrices inside each type, or behind it if it is a pointer. All elements of an array count as one.
class ContainedMatrices {
 public:
  /// With a dialect, only its matrices count. It reports types that nest too deeply or hold too many.
  ContainedMatrices(const Module& module, std::optional<MatrixDialect> dialect, Findings& findings);

  /// Their matrix types, in the order of the members.
  std::span<const ResultId> of(ResultId type) const;
  bool in_value(ResultId id) const;
  /// For a type that has matrices, whether it has anything else too.
  bool has_other_data(ResultId type) const { return mixed_.contains(type); }

  /// Where the indices of an access chain, an extract or an insert lead.
  struct Path {
    uint32_t first_matrix = 0;
    ResultId matrix = 0;       ///< The type, if the last index picks a component of a matrix.
    uint32_t first_index = 0;  ///< Positions among the operands.
    uint32_t base = 0;
  };
  static bool selects_part(Op opcode);
  Path follow(const Instruction& inst) const;

 private:
  const Module& module_;
  std::unordered_map<ResultId, std::vector<ResultId>> by_type_;
  std::unordered_set<ResultId> mixed_;
};

/// Whether the instruction would mean the same with any other type in place of its matrices.
bool moves_whole_matrices(const Module& module, const Instruction& inst);

}  // namespace glslx::spirv
