#pragma once

#include "SPIRV/module/attachments.h"

namespace glslx::spirv {

/// Copies functions with new ids, and with their names and decorations. They must have no unknown instruction.
class FunctionCopier {
 public:
  explicit FunctionCopier(Module& module) : module_(module), attachments_(module), ids_(module) {}

  /// A whole function, which is not yet in the module.
  Function copy(const Function& function);
  /// Only the variables and blocks, with the arguments in place of the parameters.
  Function copy_body(const Function& function, List<ResultId> arguments);
  /// They include those of the copies.
  Attachments& attachments() { return attachments_; }

 private:
  InstId copy(InstId inst);

  Module& module_;
  Attachments attachments_;
  IdTable<ResultId> ids_;
};

}  // namespace glslx::spirv
