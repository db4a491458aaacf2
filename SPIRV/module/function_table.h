#pragma once

#include <span>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// Finds a function by its id. It is valid until the list of functions changes.
class FunctionTable {
 public:
  explicit FunctionTable(const Module& module) : FunctionTable(module, module.functions()) {}
  /// For a copy of the module's list.
  FunctionTable(const Module& module, std::span<const Function> functions) : functions_(module) {
    for (const Function& function : functions) functions_[module[function.definition].result] = &function;
  }

  /// Null if the id is of no function.
  const Function* find(ResultId id) const { return functions_.get(id); }

 private:
  IdTable<const Function*> functions_;
};

}  // namespace glslx::spirv
