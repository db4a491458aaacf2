#pragma once

#include "SPIRV/matrix/view.h"
#include "SPIRV/rewrite/contained_matrices.h"
#include "SPIRV/rewrite/editor.h"

namespace glslx::spirv {

/// Which variant of its type each matrix in each value is to get. A value has one node for each matrix that it
/// contains, in a row.
struct TypeVariants {
  /// An operand that must have the variants of the nodes from `node` on, but need not have them yet.
  struct Demand {
    InstId inst;
    uint32_t operand;
    uint32_t node;
  };

  std::vector<uint32_t> of_node;
  IdTable<uint32_t> first_node;  ///< Zero for a constant, which takes the variants of each demand.
  std::vector<Demand> demands;
  /// For each length, the node whose components it counts.
  std::vector<std::pair<InstId, uint32_t>> lengths;
};

/// Gives each value that holds matrices a new type. Types that hold matrices split or merge with them.
class Retyper {
 public:
  using MakeType = std::function<ResultId(const MatrixType& old, uint32_t variant)>;

  /// `before` is a copy of the module, which `contained` and `variants` describe.
  Retyper(Editor& editor, const Module& before, const ContainedMatrices& contained, const TypeVariants& variants,
          MakeType make_type)
      : editor_(editor),
        module_(editor.module()),
        before_(before),
        contained_(contained),
        variants_(variants),
        make_type_(std::move(make_type)) {}

  /// Also remakes the constants, and points each length at its new type.
  void retype_values();
  /// The new form of a type, with the variants of the nodes from `node` on.
  ResultId retype(ResultId type, uint32_t node);
  void remove_old_types();

 private:
  ResultId remake_constant(ResultId constant, uint32_t node);
  void retype_signature(const Function& function);

  Editor& editor_;
  Module& module_;
  const Module& before_;
  const ContainedMatrices& contained_;
  const TypeVariants& variants_;
  MakeType make_type_;
  std::map<std::vector<ResultId>, ResultId> structs_;            ///< By the old struct and the new members.
  std::map<std::pair<ResultId, ResultId>, ResultId> constants_;  ///< By the old constant and the new type.
};

}  // namespace glslx::spirv
