#include "glslang-ext/link/unread_outputs.h"

#include <set>
#include <string_view>

#include "glslang-ext/tree/interface.h"

namespace glslx {

void drop_unread_outputs(Program& earlier, const Program& later) {
  // In the other stages, invocations share their outputs.
  if (!kPositionStages.has(earlier.entry_point.stage)) return;
  std::set<uint32_t> read;
  // Automatic locations may still be given anew, by name.
  std::set<std::string_view> names;
  for (const VariableId id : later.globals) {
    const Variable& input = later.variables[id];
    if (input.storage != Storage::Input) continue;
    for_each_location(later, input, [&](const LocationUse& use) { read.insert(use.location); });
    if (input.name) names.insert(later.names[input.name]);
  }
  for (const VariableId id : earlier.globals) {
    Variable& output = earlier.variables[id];
    if (output.storage != Storage::Output || output.slot.location == Slot::kNone || output.decorations.count != 0 ||
        earlier.types.is_block(output.type) || is_captured(earlier.types, output))
      continue;
    // A device may lack these types outside its interfaces.
    if (earlier.types[output.type].scalars.has_any(earlier.storage_only_scalars)) continue;
    bool is_read = names.contains(earlier.names[output.name]);
    for_each_location(earlier, output, [&](const LocationUse& use) { is_read |= read.contains(use.location); });
    if (is_read) continue;
    output.storage = Storage::Private;
    output.slot = {};
  }
}

}  // namespace glslx
