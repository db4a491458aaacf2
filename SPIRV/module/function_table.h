#pragma once

#include <map>
#include <span>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// Finds a function by its id. It is valid until the list of functions changes.
class FunctionTable {
 public:
  explicit FunctionTable(const Module& module) : FunctionTable(module, module.functions()) {}
  /// For a copy of the module's list.
  FunctionTable(const Module& module, std::span<const Function> functions) {
    for (const Function& function : functions) functions_[module[function.definition].result] = &function;
  }

  /// Null if the id is of no function.
  const Function* find(ResultId id) const {
    const auto found = functions_.find(id);
    return found != functions_.end() ? found->second : nullptr;
  }

 private:
  std::map<ResultId, const Function*> functions_;
};

}  // namespace glslx::spirv
