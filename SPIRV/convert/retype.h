#pragma once

#include "SPIRV/convert/editor.h"
#include "SPIRV/convert/infer_use.h"

namespace glslx::spirv {

/// Gives each value that holds matrices a type of another dialect. Types that hold matrices split or merge with them.
class Retyper {
 public:
  using MakeType = std::function<ResultId(const MatrixType& old, Use use)>;

  /// `before` is a copy of the module, which `contained` and `uses` describe.
  Retyper(Editor& editor, const Module& before, const ContainedMatrices& contained, const Uses& uses,
          MakeType make_type)
      : editor_(editor),
        module_(editor.module()),
        before_(before),
        contained_(contained),
        uses_(uses),
        make_type_(std::move(make_type)) {}

  /// Also remakes the constants, and points each length at its new type.
  void retype_values();
  /// The new form of a type, with the uses of the nodes from `node` on.
  ResultId retype(ResultId type, uint32_t node);
  void remove_old_types();

 private:
  ResultId remake_constant(ResultId constant, uint32_t node);
  void retype_signature(const Function& function);

  Editor& editor_;
  Module& module_;
  const Module& before_;
  const ContainedMatrices& contained_;
  const Uses& uses_;
  MakeType make_type_;
  std::map<std::vector<ResultId>, ResultId> structs_;            ///< By the old struct and the new members.
  std::map<std::pair<ResultId, ResultId>, ResultId> constants_;  ///< By the old constant and the new type.
};

}  // namespace glslx::spirv
