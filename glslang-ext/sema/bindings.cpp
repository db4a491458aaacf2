#include "glslang-ext/sema/bindings.h"

#include <map>
#include <set>
#include <vector>

namespace glslx {

void assign_bindings(Program& program) {
  struct DescriptorSet {
    std::set<uint32_t> given;
    uint32_t next = 0;  ///< No binding below it is free.
  };
  std::map<uint32_t, DescriptorSet> sets;
  std::vector<Variable*> unbound;
  for (const VariableId id : program.globals) {
    Variable& variable = program.variables[id];
    if (variable.binding) {
      sets[variable.set.value_or(0)].given.insert(*variable.binding);
    } else if (is_resource(variable.storage) && variable.is_used) {
      // An array in a heap uses up a number too, so that the other resources get those that upstream gives them.
      unbound.push_back(&variable);
    }
  }
  for (Variable* variable : unbound) {
    DescriptorSet& set = sets[variable->set.value_or(0)];
    while (set.given.contains(set.next)) ++set.next;
    variable->binding = set.next++;
  }
}

}  // namespace glslx
