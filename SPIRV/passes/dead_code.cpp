#include <algorithm>

#include "SPIRV/module/globals.h"
#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/effects.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {
namespace {

/// There even an unused input counts: it is matched with the stage before, and gl_SampleID turns on sample shading.
bool has_graphics_stage(const Module& module) {
  return std::ranges::any_of(module.section(Section::EntryPoints), [&](InstId inst) {
    const ExecutionModel model{module.operands(inst)[0]};
    return model != ExecutionModel::GLCompute && model != ExecutionModel::Kernel;
  });
}

/// Marks what effects need, and sweeps the rest.
class DeadCodeRemover {
 public:
  explicit DeadCodeRemover(Module& module)
      : module_(module), is_live_(module.next_instruction().index), first_store_(module), volatile_loads_(module) {
    pending_.reserve(is_live_.size());
  }

  bool run() {
    mark_module_roots();
    for (const Function& function : module_.functions()) {
      mark(function.definition);
      for (const InstId inst : function.parameters) mark(inst);
      for (const InstId inst : function.variables) {
        if (module_[inst].opcode != Op::Variable) mark(inst);
      }
      for_each_in_blocks(function, [&](InstId inst) { classify(inst); });
    }
    propagate();
    return sweep();
  }

 private:
  /// A store that matters only if something reads its variable.
  struct WaitingStore {
    InstId inst;
    uint32_t next;  ///< From 1.
  };

  void mark(InstId inst) {
    if (inst && std::exchange(is_live_[inst.index], 1) == 0) pending_.push_back(inst);
  }
  void mark_id(ResultId id) { mark(module_.definition(id)); }

  void mark_module_roots() {
    for (const InstId inst : module_.section(Section::ExecutionModes)) mark(inst);
    for (const InstId inst : module_.section(Section::Annotations)) {
      const Decoration decoration{module_.operands(inst)[1]};
      const bool tells_host =
          decoration == Decoration::SpecId || decoration == Decoration::LinkageAttributes ||
          (decoration == Decoration::BuiltIn && is_constant(operand_definition(module_, module_[inst], 0).opcode));
      const Op opcode = module_[inst].opcode;
      if (opcode == Op::Decorate ? tells_host : opcode == Op::DecorateId || opcode == Op::MemberDecorateIdEXT)
        mark(inst);
    }
    const bool keeps_inputs = has_graphics_stage(module_);
    for (const InstId id : module_.section(Section::Globals)) {
      const Instruction& inst = module_[id];
      if (inst.opcode == Op::Variable) {
        const StorageClass storage = storage_of(module_, inst.type);
        const bool is_hidden = storage == StorageClass::Private || storage == StorageClass::Workgroup ||
                               (storage == StorageClass::Input && !keeps_inputs);
        if (!is_hidden) mark(id);
      } else if (inst.result == 0 ? inst.opcode != Op::TypeForwardPointer
                                  : inst.type != 0 && inst.opcode != Op::Undef && !is_constant(inst.opcode)) {
        mark(id);
      }
    }
    for (const OutOfBlockInstruction& each : module_.out_of_block()) mark(each.instruction);
  }

  void classify(InstId id) {
    const Instruction& inst = module_[id];
    if (inst.opcode == Op::Store && inst.operands.count == 2) {
      const ResultId root = chain_base(module_, module_.operands(inst)[0]);
      const StorageClass storage = storage_of(module_, module_.type_of(root));
      if (module_.opcode_of(root) == Op::Variable &&
          (storage == StorageClass::Function || storage == StorageClass::Private)) {
        stores_.push_back({id, first_store_[root]});
        first_store_[root] = static_cast<uint32_t>(stores_.size());
        return;
      }
    }
    if (!is_pure(module_, inst) && (volatile_loads_.contains(inst) || !only_reads(module_, inst))) mark(id);
  }

  void propagate() {
    const auto mark_operand = [&](ResultId id) { mark_id(id); };
    while (!pending_.empty()) {
      const Instruction& inst = module_[pending_.back()];
      pending_.pop_back();
      mark_id(inst.type);
      // Of an unknown instruction, any word may be an id.
      if (!for_each_id_operand(module_, inst, mark_operand))
        std::ranges::for_each(module_.operands(inst), mark_operand);
      if (inst.opcode != Op::Variable) continue;
      for (uint32_t at = first_store_.get(inst.result); at != 0; at = stores_[at - 1].next) mark(stores_[at - 1].inst);
    }
  }

  bool sweep() {
    // An id that comes from an unknown instruction has no definition here, and stays.
    const auto is_dead = [&](InstId inst) { return inst && is_live_[inst.index] == 0; };
    size_t removed = std::erase_if(module_.section(Section::Globals), [&](InstId inst) {
      return is_dead(module_[inst].opcode == Op::TypeForwardPointer ? module_.definition(module_.operands(inst)[0])
                                                                    : inst);
    });
    for (Function& function : module_.functions()) {
      removed += std::erase_if(function.variables, is_dead);
      for (Block& block : function.blocks) removed += std::erase_if(block.instructions, is_dead);
    }
    remove_from_interfaces(module_, [&](ResultId id) { return is_dead(module_.definition(id)); });
    return removed != 0;
  }

  Module& module_;
  std::vector<uint8_t> is_live_;  ///< By `InstId`.
  std::vector<InstId> pending_;
  IdTable<uint32_t> first_store_;
  std::vector<WaitingStore> stores_;
  VolatileLoads volatile_loads_;
};

}  // namespace

bool remove_dead_code(Module& module) { return DeadCodeRemover(module).run(); }

}  // namespace glslx::spirv
