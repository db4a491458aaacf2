#pragma once

#include "SPIRV/module/grammar.h"

namespace glslx::spirv {

/// Ids that stand for others. A module has no use lists, so a pass notes these and applies them as it goes.
class Replacements {
 public:
  explicit Replacements(Module& module) : module_(module), targets_(module) {}

  void add(ResultId id, ResultId by) { targets_[id] = (*this)(by); }

  ResultId operator()(ResultId id) const {
    for (ResultId next = targets_.get(id); next != 0; next = targets_.get(id)) id = next;
    return id;
  }

  void apply(InstId inst) const { replace_id_operands(module_, inst, *this); }

  /// Only a phi can refer to what comes later in a function.
  void apply_to_phis(const Function& function) const {
    for (const Block& block : function.blocks) {
      for (const InstId inst : block.instructions) {
        if (module_[inst].opcode == Op::Phi) apply(inst);
      }
    }
  }

 private:
  Module& module_;
  IdTable<ResultId> targets_;
};

}  // namespace glslx::spirv
