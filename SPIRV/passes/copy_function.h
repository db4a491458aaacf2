#pragma once

#include "SPIRV/module/attachments.h"

namespace glslx::spirv {

/// What a copy costs, in ordinary instructions. A constructor of a long array takes as much room as many.
inline uint32_t weight_of(const Instruction& inst) { return 1 + inst.operands.count / 32; }

/// Copies functions with new ids, and with their names and decorations. They must have no unknown instruction.
class FunctionCopier {
 public:
  explicit FunctionCopier(Module& module) : module_(module), attachments_(module), ids_(module) {}

  /// A whole function, which is not yet in the module.
  Function copy(const Function& function);
  /// Only the variables and blocks, with the arguments in place of the parameters.
  Function copy_body(const Function& function, List<ResultId> arguments);
  /// What stands for `id` in the last copy.
  ResultId copy_of(ResultId id) const { return ids_.get(id) != 0 ? ids_.get(id) : id; }
  /// Lets later copies refer to the original's values, if those stay in use.
  void forget(const Function& function);
  /// They include those of the copies.
  Attachments& attachments() { return attachments_; }

 private:
  InstId copy(InstId inst);

  Module& module_;
  Attachments attachments_;
  IdTable<ResultId> ids_;
};

}  // namespace glslx::spirv
