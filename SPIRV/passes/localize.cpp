#include "SPIRV/module/globals.h"
#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {

bool localize_private(SpvBuilder& builder) {
  Module& module = builder.module();
  if (module.section(Section::EntryPoints).size() != 1) return false;
  // For a variable that can move, and for a pointer into one, the variable.
  IdTable<ResultId> roots(module);
  const auto rule_out = [&](ResultId id) {
    if (const ResultId root = roots.get(id)) roots[root] = 0;
  };
  const auto moves = [&](ResultId id) { return roots.get(roots.get(id)) != 0; };
  bool has_candidate = false;
  for (const InstId inst : module.section(Section::Globals)) {
    if (module[inst].opcode == Op::ExtInst) for_each_id_operand(module, inst, rule_out);
    if (module[inst].opcode != Op::Variable || storage_of(module, module[inst].type) != StorageClass::Private) continue;
    roots[module[inst].result] = module[inst].result;
    has_candidate = true;
  }
  if (!has_candidate) return false;

  Function* entry = nullptr;
  std::vector<InstId> pointers;
  for (Function& function : module.functions()) {
    const bool is_entry =
        module[function.definition].result == module.operands(module.section(Section::EntryPoints)[0])[1];
    if (is_entry) entry = &function;
    for_each_in_blocks(function, [&](InstId id) {
      const Instruction& inst = module[id];
      if (function.has_unknown_instruction) {
        std::ranges::for_each(module.operands(inst), rule_out);
      } else if (is_entry && is_access_chain(inst.opcode) && roots.get(module.operands(inst)[0]) != 0) {
        roots[inst.result] = roots.get(module.operands(inst)[0]);
        pointers.push_back(id);
      } else if (!is_entry || (inst.opcode != Op::Load && inst.opcode != Op::Store)) {
        for_each_id_operand(module, inst, rule_out);
      }
    });
  }

  const size_t moved = std::erase_if(module.section(Section::Globals), [&](InstId inst) {
    if (!moves(module[inst].result)) return false;
    module.edit_operands(inst)[0] = word(StorageClass::Function);
    entry->variables.push_back(inst);
    pointers.push_back(inst);
    return true;
  });
  for (const InstId inst : pointers) {
    if (!moves(module[inst].result)) continue;
    module.set_type(inst, builder.pointer_type(StorageClass::Function, pointee_of(module, module[inst].type)));
  }
  remove_from_interfaces(module, moves);
  return moved != 0;
}

}  // namespace glslx::spirv
