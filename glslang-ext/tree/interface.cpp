#include "glslang-ext/tree/interface.h"

#include <algorithm>

#include "glslang-ext/base/limits.h"

namespace glslx {
namespace {

constexpr uint32_t kLocationComponents = 4;

uint64_t element_count(const Program& program, TypeId sequence) {
  const Type type = program.types[sequence];
  if (type.is_matrix()) return type.columns;
  return std::clamp<uint64_t>(program.default_of(program.types.length(sequence)), 1, limits::kLocations + 1);
}

class LocationWalk {
 public:
  LocationWalk(const Program& program, const std::function<void(const LocationUse&)>& visit)
      : program_(program), visit_(visit) {}

  /// `slot` is that of the variable or the block's member.
  void walk(TypeId id, const Slot& slot, const Member* member, bool fills_location) {
    const Type type = program_.types[id];
    if (type.is_struct()) return walk_members(program_.types.struct_of(id), slot, member);
    if (type.is_array() || type.is_matrix()) {
      for (uint64_t left = element_count(program_, id); left > 0 && next < limits::kLocations; --left)
        walk(type.element, slot, member, fills_location || type.is_matrix());
      return;
    }
    const uint32_t first = slot.component == Slot::kNone ? 0 : slot.component;
    for (uint32_t left = component_count(type); left > 0 && next < limits::kLocations; ++next) {
      const uint32_t taken = std::min(left, kLocationComponents);
      visit_({next, first, taken, id, member, slot.flags, fills_location});
      left -= taken;
    }
  }

  uint32_t next = 0;

 private:
  void walk_members(const Struct& type, const Slot& slot, const Member* outer) {
    for (const Member& member : type.members) {
      if (!type.is_block()) {
        if (next < limits::kLocations) walk(member.type, slot, outer, true);
        continue;
      }
      Slot own = member.slot;
      own.flags.add(slot.flags);
      if (own.location != Slot::kNone) next = own.location;
      walk(view_type(program_.types, member), own, &member, own.location == Slot::kNone);
    }
  }

  const Program& program_;
  const std::function<void(const LocationUse&)>& visit_;
};

}  // namespace

bool is_per_vertex(Stage stage, const Variable& variable) {
  if (variable.builtin || variable.slot.flags.has(SlotFlag::Patch)) return false;
  if (variable.storage == Storage::Output) return stage == Stage::TessellationControl || stage == Stage::Mesh;
  return variable.storage == Storage::Input &&
         (kPrimitiveStages.has(stage) || variable.slot.flags.has(SlotFlag::PerVertex));
}

TypeId vertex_type(const Program& program, const Variable& variable) {
  const Types& types = program.types;
  if (!types[variable.type].is_array() || !is_per_vertex(program.entry_point.stage, variable)) return variable.type;
  const TypeId element = types[variable.type].element;
  const bool has_views = variable.slot.flags.has(SlotFlag::PerView) && !types.is_block(element);
  return has_views && types[element].is_array() ? types[element].element : element;
}

TypeId view_type(const Types& types, const Member& member) {
  const Type type = types[member.type];
  return member.slot.flags.has(SlotFlag::PerView) && type.is_array() ? type.element : member.type;
}

bool has_slot_flag(const Types& types, const Variable& variable, SlotFlag flag) {
  const auto has_it = [&](const auto& part) { return part.slot.flags.has(flag); };
  return has_it(variable) || (types.is_block(variable.type) &&
                              std::ranges::any_of(types.struct_of(types.innermost(variable.type)).members, has_it));
}

bool is_builtin(const Types& types, const Variable& variable) {
  if (!types.is_block(variable.type)) return static_cast<bool>(variable.builtin);
  const std::vector<Member>& members = types.struct_of(types.innermost(variable.type)).members;
  return !members.empty() && members[0].builtin;
}

bool has_member_locations(const Types& types, TypeId block) {
  return types.is_block(block) &&
         std::ranges::any_of(types.struct_of(types.innermost(block)).members,
                             [](const Member& member) { return member.slot.location != Slot::kNone; });
}

bool is_captured(const Types& types, const Variable& output) {
  const auto has_offset = [](const auto& part) { return part.slot.xfb_offset != Slot::kNone; };
  return has_offset(output) || (types.is_block(output.type) &&
                                std::ranges::any_of(types.struct_of(types.innermost(output.type)).members, has_offset));
}

uint32_t location_count(const Program& program, TypeId type) {
  constexpr uint64_t kMost = limits::kLocations + 1;
  const Type shape = program.types[type];
  uint64_t count = 0;
  if (shape.is_array() || shape.is_matrix()) {
    count = element_count(program, type) * location_count(program, shape.element);
  } else if (shape.is_struct()) {
    for (const Member& member : program.types.struct_of(type).members) {
      if (count < kMost) count += location_count(program, view_type(program.types, member));
    }
  } else {
    count = component_count(shape) > kLocationComponents ? 2 : 1;
  }
  return static_cast<uint32_t>(std::min(count, kMost));
}

uint32_t component_count(const Type& type) {
  return std::max<uint32_t>(type.rows, 1) * (bits_of(type.scalar) == 64 ? 2 : 1);
}

void for_each_location(const Program& program, const Variable& variable,
                       const std::function<void(const LocationUse&)>& visit) {
  if (variable.slot.location == Slot::kNone && !has_member_locations(program.types, variable.type)) return;
  LocationWalk walk(program, visit);
  walk.next = variable.slot.location;
  walk.walk(vertex_type(program, variable), variable.slot, nullptr, false);
}

}  // namespace glslx
