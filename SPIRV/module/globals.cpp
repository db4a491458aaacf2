#include "SPIRV/module/globals.h"

#include <algorithm>
#include <unordered_set>

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

/// The model, the function and the name come before it.
size_t interface_start(Operands entry_point) { return 2 + read_string(entry_point.subspan(2)).size() / 4 + 1; }

}  // namespace

void sort_globals(Module& module) {
  std::vector<InstId>& globals = module.section(Section::Globals);
  IdTable<InstId> definitions(module);
  IdTable<InstId> announcements(module);
  for (const InstId inst : globals) {
    if (module[inst].result != 0) definitions[module[inst].result] = inst;
    if (module[inst].opcode == Op::TypeForwardPointer) announcements[module.operands(inst)[0]] = inst;
  }

  enum class State : uint8_t { Waiting, Open, Placed };
  std::vector<State> states(module.next_instruction().index);
  std::vector<InstId> pending(globals.rbegin(), globals.rend());
  globals.clear();
  while (!pending.empty()) {
    const InstId inst = pending.back();
    State& state = states[inst.index];
    if (state != State::Waiting) {
      if (std::exchange(state, State::Placed) == State::Open) globals.push_back(inst);
      pending.pop_back();
      continue;
    }
    state = State::Open;
    const Instruction& user = module[inst];
    if (user.opcode == Op::TypeForwardPointer || user.opcode == Op::ExtInstWithForwardRefsKHR) continue;
    const auto need = [&](ResultId id) {
      // A type may refer to a pointer that has only been announced.
      const InstId needed = user.type == 0 && announcements.get(id) ? announcements.get(id) : definitions.get(id);
      if (needed && states[needed.index] == State::Waiting) pending.push_back(needed);
    };
    need(user.type);
    for_each_id_operand(module, user, need);
  }
}

void add_to_interfaces(Module& module, List<ResultId> variables) {
  for (const InstId inst : module.section(Section::EntryPoints)) {
    const Operands old = module.operands(inst);
    const Operands interface = old.subspan(interface_start(old));
    std::unordered_set<ResultId> listed(interface.begin(), interface.end());
    Words operands(old);
    for (const ResultId variable : variables) {
      const bool is_input = storage_of(module, module.type_of(variable)) == StorageClass::Input;
      if ((is_input || module.target().lists_all_globals_in_entry_point()) && listed.insert(variable).second)
        operands.push_back(variable);
    }
    if (operands.size() != old.size()) module.rewrite(inst, Op::EntryPoint, operands);
  }
}

void remove_from_interfaces(Module& module, const std::function<bool(ResultId)>& is_gone) {
  for (const InstId inst : module.section(Section::EntryPoints)) {
    const Operands old = module.operands(inst);
    Words operands(old.first(interface_start(old)));
    for (const ResultId variable : old.subspan(operands.size())) {
      if (!is_gone(variable)) operands.push_back(variable);
    }
    module.rewrite(inst, Op::EntryPoint, operands);
  }
}

}  // namespace glslx::spirv
