#include "SPIRV/module/grammar.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {

bool prune_functions(Module& module) {
  if (module.functions().size() < 2 || module.section(Section::EntryPoints).empty()) return false;
  IdTable<const Function*> unreached(module);
  for (const Function& function : module.functions()) unreached[module[function.definition].result] = &function;
  std::vector<const Function*> pending;
  const auto reach = [&](Word id) {
    if (unreached.get(id) != nullptr) pending.push_back(std::exchange(unreached[id], nullptr));
  };
  for (const InstId inst : module.section(Section::EntryPoints)) reach(module.operands(inst)[1]);
  for (const InstId inst : module.section(Section::Annotations)) {
    const Operands operands = module.operands(inst);
    if (operands.size() > 1 && operands[1] == word(Decoration::LinkageAttributes)) reach(operands[0]);
  }
  while (!pending.empty()) {
    const Function& function = *pending.back();
    pending.pop_back();
    for_each_in_blocks(function, [&](InstId inst) {
      // Callbacks are operands too. Of an unknown instruction, any word may be one.
      if (!for_each_id_operand(module, inst, reach)) std::ranges::for_each(module.operands(inst), reach);
    });
  }
  return std::erase_if(module.functions(), [&](const Function& function) {
           return unreached.get(module[function.definition].result) != nullptr;
         }) != 0;
}

}  // namespace glslx::spirv
