#include <algorithm>

#include "SPIRV/module/attachments.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/passes/effects.h"
#include "SPIRV/passes/flow_graph.h"
#include "SPIRV/passes/passes.h"
#include "SPIRV/passes/replacements.h"

namespace glslx::spirv {
namespace {

class SubexpressionEliminator {
 public:
  explicit SubexpressionEliminator(Module& module)
      : module_(module),
        attachments_(module),
        graph_(module),
        replacements_(module),
        volatile_loads_(module),
        has_buffer_block_(has_any_decoration(module, Decoration::BufferBlock)) {
    known_.reserve(module.id_bound());
  }

  bool run(Function& function) {
    graph_.build(function);
    graph_.find_dominators();
    first_of_function_ = static_cast<uint32_t>(known_.size());
    size_t removed = 0;
    for (const uint32_t block : graph_.dominator_order()) {
      removed +=
          std::erase_if(function.blocks[block].instructions, [&](InstId inst) { return is_redundant(inst, block); });
    }
    for (uint32_t block = 0; block < function.blocks.size(); ++block) {
      if (graph_.is_reachable(block)) continue;
      for (const InstId inst : function.blocks[block].instructions) replacements_.apply(inst);
    }
    replacements_.apply_to_phis(function);
    return removed != 0;
  }

 private:
  struct Known {
    InstId inst;
    uint32_t block;
  };

  bool reads_constant_memory(const Instruction& inst) const {
    if (inst.opcode != Op::Load || inst.operands.count != 1 || volatile_loads_.contains(inst)) return false;
    const StorageClass storage = storage_of(module_, module_.type_of(module_.operands(inst)[0]));
    return storage == StorageClass::PushConstant || storage == StorageClass::Input ||
           (storage == StorageClass::Uniform && !has_buffer_block_);
  }

  bool is_only_relaxed(ResultId id) const {
    return attachments_.has(id, Decoration::RelaxedPrecision) && attachments_.annotations(id).size() == 1;
  }

  bool may_share(const Instruction& inst) const {
    if (inst.result == 0 || (attachments_.is_decorated(inst.result) && !is_only_relaxed(inst.result))) return false;
    // The invocations of a scope may compute an extension's type together, as they do a matrix, so that stays in its
    // place.
    return (is_pure(module_, inst) || reads_constant_memory(inst)) && info_of(module_.opcode_of(inst.type)).is_core;
  }

  bool is_redundant(InstId id, uint32_t block) {
    replacements_.apply(id);
    const Instruction& inst = module_[id];
    if (!may_share(inst)) return false;
    Hasher hasher;
    hasher.add(uint64_t{inst.type} << 32 | (word(inst.opcode) ^ first_of_function_ << 16));
    for (const Word operand : module_.operands(inst)) hasher.add(operand);
    const auto matches = [&](uint32_t index) {
      const Instruction& other = module_[known_[index].inst];
      return index >= first_of_function_ && other.opcode == inst.opcode && other.type == inst.type &&
             attachments_.is_decorated(other.result) == attachments_.is_decorated(inst.result) &&
             module_.operands(other).equals(module_.operands(inst));
    };
    Known& earlier = known_[index_.intern(hasher.hash(), matches, [&] {
      known_.push_back({id, block});
      return static_cast<uint32_t>(known_.size() - 1);
    })];
    // The walk never comes back to a block that does not dominate this one.
    if (!graph_.dominates(earlier.block, block)) earlier = {id, block};
    if (earlier.inst == id) return false;
    replacements_.add(inst.result, module_[earlier.inst].result);
    return true;
  }

  Module& module_;
  Attachments attachments_;
  FlowGraph graph_;
  Replacements replacements_;
  VolatileLoads volatile_loads_;
  bool has_buffer_block_;
  std::vector<Known> known_;
  uint32_t first_of_function_ = 0;
  InternIndex index_{1024};
};

}  // namespace

bool eliminate_common_subexpressions(Module& module) {
  SubexpressionEliminator eliminator(module);
  bool changed = false;
  for (Function& function : module.functions())
    changed |= !function.has_unknown_instruction && eliminator.run(function);
  return changed;
}

}  // namespace glslx::spirv
