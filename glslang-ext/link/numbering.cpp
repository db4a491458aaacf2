#include "glslang-ext/link/numbering.h"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "glslang-ext/link/inputs.h"
#include "glslang-ext/tree/interface.h"

namespace glslx {
namespace {

/// A block goes by its own name, and not by that of its instance.
std::string_view shared_name(const Program& program, const Variable& variable) {
  const Types& types = program.types;
  return program
      .names[types.is_block(variable.type) ? types.struct_of(types.innermost(variable.type)).name : variable.name];
}

/// The bindings of one set, or the locations between two stages.
class NumberSpace {
 public:
  void take(uint32_t number) { taken_.insert(number); }
  void name(std::string_view name, uint32_t number) { named_.try_emplace(name, number); }

  /// The number that the name has, or else the first of `count` free ones from `first` on.
  uint32_t number_for(std::string_view name, uint32_t first, uint32_t count) {
    if (const auto known = named_.find(name); known != named_.end()) return known->second;
    for (auto at = taken_.lower_bound(first); at != taken_.end() && *at - first < count; ++at) first = *at + 1;
    for (uint32_t index = 0; index < count; ++index) take(first + index);
    return named_[name] = first;
  }

 private:
  std::set<uint32_t> taken_;
  std::map<std::string_view, uint32_t> named_;
};

/// A stage leaves a resource that it does not use without a binding, but another stage may use it.
void number_unused(Program& program, std::map<uint32_t, NumberSpace>& sets) {
  for (const VariableId id : program.globals) {
    Variable& variable = program.variables[id];
    if (variable.binding || !is_resource(variable.storage) || variable.is_in_heap()) continue;
    variable.binding = sets[variable.set.value_or(0)].number_for(shared_name(program, variable), 0, 1);
    variable.has_automatic_number = true;
  }
}

void number_bindings(std::span<Program* const> stages) {
  std::map<uint32_t, NumberSpace> sets;
  for (const Program* program : stages) {
    for (const VariableId id : program->globals) {
      const Variable& variable = program->variables[id];
      if (!variable.binding || variable.has_automatic_number) continue;
      NumberSpace& set = sets[variable.set.value_or(0)];
      set.take(*variable.binding);
      set.name(shared_name(*program, variable), *variable.binding);
    }
  }
  for (Program* program : stages) {
    std::vector<VariableId> automatic = program->globals;
    std::erase_if(automatic, [&](VariableId id) {
      return !program->variables[id].binding || !program->variables[id].has_automatic_number;
    });
    // Within a stage, the order stays.
    std::ranges::stable_sort(automatic, {}, [&](VariableId id) { return program->variables[id].binding; });
    for (const VariableId id : automatic) {
      Variable& variable = program->variables[id];
      variable.binding = sets[variable.set.value_or(0)].number_for(shared_name(*program, variable),
                                                                   program->binding_shifts.get(id), 1);
    }
  }
  for (Program* program : stages) number_unused(*program, sets);
}

void number_locations(Program& earlier, Program& later) {
  NumberSpace locations;
  std::vector<std::pair<const Program*, Variable*>> automatic;
  for (Program* program : {&earlier, &later}) {
    for (const VariableId id : program->globals) {
      Variable& variable = program->variables[id];
      if (variable.storage != (program == &earlier ? Storage::Output : Storage::Input)) continue;
      if (variable.has_automatic_number) {
        automatic.emplace_back(program, &variable);
        continue;
      }
      for_each_location(*program, variable, [&](const LocationUse& use) { locations.take(use.location); });
      if (variable.slot.location != Slot::kNone)
        locations.name(shared_name(*program, variable), variable.slot.location);
    }
  }
  for (const auto& [program, variable] : automatic) {
    variable->slot.location = locations.number_for(shared_name(*program, *variable), 0,
                                                   location_count(*program, vertex_type(*program, *variable)));
  }
}

}  // namespace

void number_by_name(std::span<Program* const> stages, bool has_automatic_bindings) {
  if (has_automatic_bindings) number_bindings(stages);
  for (size_t index = 1; index < stages.size(); ++index) {
    if (can_feed(stages[index - 1]->entry_point.stage, stages[index]->entry_point.stage))
      number_locations(*stages[index - 1], *stages[index]);
  }
}

}  // namespace glslx
