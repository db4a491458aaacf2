#pragma once

#include <functional>
#include <set>
#include <vector>

#include "SPIRV/module/function_table.h"
#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// Tells where the addresses in decode functions can come from, through any arithmetic, variables and calls.
class AddressOrigins {
 public:
  /// The block is the first parameter of each of `roots`. `is_in_tree` picks them and all functions that they call.
  AddressOrigins(const Module& module, const std::set<ResultId>& roots,
                 const std::function<bool(ResultId)>& is_in_tree);

  bool may_be_block(ResultId id) const { return from_block_.get(id) != 0; }
  bool may_be_other(ResultId id) const { return from_elsewhere_.get(id) != 0; }

 private:
  void visit(const Function& function, const Instruction& inst);
  void visit_call(const Instruction& call);
  bool is_own_variable(ResultId pointer) const;
  void flow(ResultId from, ResultId to) { successors_[from].push_back(to); }
  void spread(std::vector<ResultId> pending, IdTable<uint8_t>& reached);

  const Module& module_;
  FunctionTable functions_{module_};
  IdTable<std::vector<ResultId>> successors_{module_};
  std::vector<ResultId> others_;
  IdTable<uint8_t> from_block_{module_};
  IdTable<uint8_t> from_elsewhere_{module_};
};

}  // namespace glslx::spirv
