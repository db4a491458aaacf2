#pragma once

#include <vector>

#include "SPIRV/module/requirement_collector.h"

namespace glslx::spirv {

/// The capabilities of built-in variables. Some depend on the stage, and some members of a block need theirs only if
/// the code uses them.
class BuiltinRequirements {
 public:
  BuiltinRequirements(const Module& module, RequirementCollector& required) : module_(module), required_(required) {}

  /// False if the instruction is no BuiltIn decoration.
  bool visit_decoration(const Instruction& inst);
  /// False once no access chain can add anything.
  bool visit_access_chain(const Instruction& chain);

 private:
  struct BlockMember {
    ResultId block;
    Word index;
    BuiltIn builtin;
  };

  void require(BuiltIn builtin);
  void require_for_stage(BuiltIn builtin, ExecutionModel model);

  const Module& module_;
  RequirementCollector& required_;
  std::vector<BlockMember> unused_;
};

}  // namespace glslx::spirv
