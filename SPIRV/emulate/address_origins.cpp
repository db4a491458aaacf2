#include "SPIRV/emulate/address_origins.h"

#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/rewrite/pointer_path.h"

// A variable stands for all that it may hold, and a function for all that it may return.

namespace glslx::spirv {

AddressOrigins::AddressOrigins(const Module& module, const std::set<ResultId>& roots,
                               const std::function<bool(ResultId)>& is_in_tree)
    : module_(module) {
  std::vector<ResultId> blocks;
  for (const Function& function : module.functions()) {
    const ResultId id = module[function.definition].result;
    if (roots.contains(id) && !function.parameters.empty()) blocks.push_back(module[function.parameters[0]].result);
    if (is_in_tree(id)) for_each_in_blocks(function, [&](InstId inst) { visit(function, module[inst]); });
  }
  spread(blocks, from_block_);
  spread(others_, from_elsewhere_);
}

bool AddressOrigins::is_own_variable(ResultId pointer) const {
  const ResultId type = module_.type_of(pointer);
  const StorageClass storage = storage_of(module_, type);
  return pointee_of(module_, type) != 0 && (storage == StorageClass::Function || storage == StorageClass::Private);
}

void AddressOrigins::visit(const Function& function, const Instruction& inst) {
  const Operands operands = module_.operands(inst);
  switch (inst.opcode) {
    case Op::Load: {
      const ResultId root = root_of(module_, operands[0]);
      if (is_own_variable(root)) flow(root, inst.result);
      const bool is_local = storage_of(module_, module_.type_of(root)) == StorageClass::Function;
      if (!is_local && packed_size(module_, inst.type) == 0) others_.push_back(inst.result);
      return;
    }
    case Op::Store:
    case Op::CopyMemory:
      if (inst.opcode == Op::CopyMemory) others_.push_back(root_of(module_, operands[0]));
      if (is_own_variable(operands[0])) flow(root_of(module_, operands[1]), root_of(module_, operands[0]));
      return;
    case Op::ReturnValue: return flow(operands[0], module_[function.definition].result);
    case Op::FunctionCall: return visit_call(inst);
    case Op::AccessChain:
    case Op::InBoundsAccessChain:
    case Op::PtrAccessChain: return flow(operands[0], inst.result);
    case Op::ConvertUToPtr:
    case Op::Bitcast:
      // An integer may have been mixed from several addresses.
      if (pointee_of(module_, inst.type) != 0 && pointee_of(module_, module_.type_of(operands[0])) == 0)
        others_.push_back(inst.result);
      break;
    default: break;
  }
  if (inst.result != 0) for_each_id_operand(module_, inst, [&](ResultId id) { flow(id, inst.result); });
}

void AddressOrigins::visit_call(const Instruction& call) {
  const Operands operands = module_.operands(call);
  const Function* callee = functions_.find(operands[0]);
  flow(operands[0], call.result);
  for (size_t at = 0; callee != nullptr && at < callee->parameters.size(); ++at) {
    const ResultId argument = root_of(module_, operands[at + 1]);
    const ResultId parameter = module_[callee->parameters[at]].result;
    flow(argument, parameter);
    if (is_own_variable(argument)) flow(parameter, argument);
  }
}

void AddressOrigins::spread(std::vector<ResultId> pending, IdTable<uint8_t>& reached) {
  while (!pending.empty()) {
    const ResultId id = pending.back();
    pending.pop_back();
    if (std::exchange(reached[id], 1) == 0)
      pending.insert(pending.end(), successors_[id].begin(), successors_[id].end());
  }
}

}  // namespace glslx::spirv
