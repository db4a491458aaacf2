#include "glslang-ext/sema/locations.h"

#include <algorithm>
#include <array>
#include <map>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/tree/interface.h"

namespace glslx {
namespace {

constexpr uint32_t kComponents = 4;

bool has_either(const Program& program, Slice<IntrinsicId> decorations, uint32_t one, uint32_t other) {
  return std::ranges::any_of(program.intrinsic_lists[decorations], [&](IntrinsicId id) {
    return program.intrinsics[id].number == one || program.intrinsics[id].number == other;
  });
}

NameId name_of(const Types& types, const Variable& variable) {
  return types.is_block(variable.type) ? types.struct_of(types.innermost(variable.type)).name : variable.name;
}

bool needs_location(const Sema& sema, const Variable& variable) {
  const Program& program = sema.program;
  // A taskNV block is matched by offsets, but upstream numbers it with the others.
  if (variable.slot.flags.has(SlotFlag::PerTask)) return sema.options.auto_locate;
  const Types& types = program.types;
  if (is_builtin(types, variable) || gives_place(program, variable.decorations) || variable.type == kErrorType)
    return false;
  return !types.is_block(variable.type) ||
         std::ranges::none_of(types.struct_of(types.innermost(variable.type)).members,
                              [&](const Member& member) { return gives_place(program, member.decorations); });
}

void check_member_locations(Sema& sema, const Variable& instance) {
  const TypeId type = vertex_type(sema.program, instance);
  for (const Member& member : sema.types.struct_of(sema.types.innermost(type)).members) {
    const bool has_location = member.slot.location != Slot::kNone;
    if (has_location && sema.types[type].is_array()) {
      sema.report(Diag::MemberLocationInArray, member.range);
      return;
    }
    if (!has_location && instance.slot.location == Slot::kNone) {
      sema.report(Diag::PartlyLocatedBlock, member.range, {member.name});
      return;
    }
  }
}

/// SPIR-V has the location on the block or on all its members. A component needs the second form.
void move_location_to_members(Program& program, Variable& instance) {
  if (!program.types.is_block(instance.type) || program.types[vertex_type(program, instance)].is_array()) return;
  std::vector<Member>& members = program.types.edit_struct(program.types.innermost(instance.type)).members;
  const auto has_own = [](const Member& member) {
    return member.slot.location != Slot::kNone || member.slot.component != Slot::kNone;
  };
  if (std::ranges::none_of(members, has_own)) return;
  uint32_t next = std::exchange(instance.slot.location, Slot::kNone);
  for (Member& member : members) {
    if (member.slot.location == Slot::kNone) member.slot.location = next;
    next =
        std::min(member.slot.location, limits::kLocations) + location_count(program, view_type(program.types, member));
  }
}

/// The locations of a stage's inputs, or those of its outputs.
class LocationTable {
 public:
  explicit LocationTable(Sema& sema) : sema_(sema) {}

  void claim(Variable& variable) {
    move_location_to_members(sema_.program, variable);
    if (!check_range(variable)) return;
    bool is_reported = false;
    for_each_location(sema_.program, variable, [&](LocationUse use) {
      if (use.fills_location) {
        use.first_component = 0;
        use.component_count = kComponents;
      }
      const Owner owner{use.member != nullptr ? use.member->name : variable.name,
                        use.member != nullptr ? use.member->range : variable.range, use.type, use.flags};
      Components& components = taken_[{variable.slot.index == 1, use.location}];
      is_reported = is_reported || !check_sharing(components, owner, use);
      for (uint32_t i = use.first_component; i < std::min(use.first_component + use.component_count, kComponents); ++i)
        components[i] = owner;
    });
  }

  /// The first run of `count` free locations that starts at `first` or later.
  uint32_t first_free(uint32_t first, uint32_t count) const {
    for (auto entry = taken_.lower_bound({false, first}); entry != taken_.end(); ++entry) {
      const auto [is_second_source, location] = entry->first;
      if (is_second_source || location >= first + count) break;
      first = location + 1;
    }
    return first;
  }

 private:
  struct Owner {
    NameId name;
    SourceRange range;
    TypeId type;
    SlotFlags flags;
  };
  using Components = std::array<Owner, kComponents>;

  bool check_range(const Variable& variable) {
    const auto fits = [&](uint32_t location, TypeId type, NameId name, SourceRange range) {
      if (location == Slot::kNone || location + location_count(sema_.program, type) <= limits::kLocations) return true;
      sema_.report(Diag::TooManyLocations, range, {name, limits::kLocations - 1});
      return false;
    };
    const TypeId type = vertex_type(sema_.program, variable);
    if (!has_member_locations(sema_.types, type))
      return fits(variable.slot.location, type, name_of(sema_.types, variable), variable.range);
    return std::ranges::all_of(sema_.types.struct_of(sema_.types.innermost(type)).members, [&](const Member& member) {
      return fits(member.slot.location, view_type(sema_.types, member), member.name, member.range);
    });
  }

  /// What two users of one location must agree in, if they do not.
  std::string_view disagreement(const Owner& a, const Owner& b) const {
    const Type first = sema_.types[a.type];
    const Type second = sema_.types[b.type];
    if (is_float(first.scalar) != is_float(second.scalar) || largest_scalar_size(first) != largest_scalar_size(second))
      return "kind and width of component";
    return a.flags - SlotFlag::Invariant != b.flags - SlotFlag::Invariant ? "interpolation" : "";
  }

  bool check_sharing(const Components& components, const Owner& owner, const LocationUse& use) {
    for (uint32_t i = 0; i < kComponents; ++i) {
      const Owner& earlier = components[i];
      if (!earlier.type) continue;
      if (i >= use.first_component && i < use.first_component + use.component_count) {
        sema_.report(Diag::LocationOverlap, owner.range, {owner.name, earlier.name, use.location, i});
      } else if (const std::string_view subject = disagreement(owner, earlier); !subject.empty()) {
        sema_.report(Diag::LocationShared, owner.range, {owner.name, earlier.name, use.location, subject});
      } else {
        continue;
      }
      sema_.note(Diag::DeclaredHere, earlier.range, {earlier.name});
      return false;
    }
    return true;
  }

  Sema& sema_;
  /// The second source of dual-source blending has locations of its own.
  std::map<std::pair<bool, uint32_t>, Components> taken_;
};

void settle_side(Sema& sema, Storage storage) {
  Program& program = sema.program;
  LocationTable table(sema);
  std::vector<Variable*> counted;
  for (const VariableId id : program.globals) {
    Variable& variable = program.variables[id];
    if (variable.storage != storage) continue;
    if (variable.slot.location == Slot::kNone && needs_location(sema, variable)) counted.push_back(&variable);
    if (variable.slot.location != Slot::kNone || has_member_locations(sema.types, variable.type)) table.claim(variable);
  }
  // Upstream counts in the order of declaration, also past a block whose members have locations. It does not skip the
  // locations that are taken, but then its module is invalid.
  uint32_t next = 0;
  for (Variable* variable : counted) {
    const uint32_t count = location_count(program, vertex_type(program, *variable));
    if (!has_member_locations(sema.types, variable->type)) {
      next = table.first_free(next, count);
      variable->slot.location = next;
      variable->has_automatic_number = true;
      table.claim(*variable);
    }
    next = std::min(next + count, limits::kLocations);
  }
}

}  // namespace

bool gives_place(const Program& program, Slice<IntrinsicId> decorations) {
  constexpr uint32_t kBuiltIn = 11;
  constexpr uint32_t kLocation = 30;
  return has_either(program, decorations, kBuiltIn, kLocation);
}

bool forbids_interpolation(const Program& program, Slice<IntrinsicId> decorations) {
  constexpr uint32_t kFlat = 14;
  constexpr uint32_t kPerVertex = 5285;
  return has_either(program, decorations, kFlat, kPerVertex);
}

void check_component(Sema& sema, const Qualifiers& qualifiers, TypeId type, bool has_location) {
  const std::optional<uint32_t> first = qualifiers.value(Qualifier::Component);
  if (!first || type == kErrorType) return;
  const SourceRange range = qualifiers.range(Qualifier::Component);
  const TypeId element = sema.types.innermost(type);
  const Type shape = sema.types[element];
  if (!has_location && !qualifiers.has(Qualifier::Location)) {
    sema.report(Diag::NeedsLocation, range, {range});
  } else if (!shape.is_scalar() && !shape.is_any_vector()) {
    sema.report(Diag::ComponentType, range, {element});
  } else if (*first + component_count(shape) > kComponents) {
    sema.report(Diag::ComponentOverflow, range, {element, *first, "a location has four components of 32 bits"});
  } else if (largest_scalar_size(shape) == sizeof(uint64_t) && *first % 2 != 0) {
    sema.report(Diag::ComponentOverflow, range, {element, *first, "a 64-bit type starts at 0 or 2"});
  }
}

void check_location_qualifiers(Sema& sema, const Qualifiers& qualifiers, const Variable& variable) {
  if (qualifiers.has_error()) return;
  if (has_member_locations(sema.types, variable.type)) return check_member_locations(sema, variable);
  check_component(sema, qualifiers, variable.type, false);
  if (const int32_t count = sema.options.limits.max_draw_buffers;
      sema.stage() == Stage::Fragment && variable.storage == Storage::Output && qualifiers.has(Qualifier::Location) &&
      std::cmp_greater_equal(variable.slot.location, count)) {
    sema.report(Diag::ValueOutOfRange, qualifiers.range(Qualifier::Location),
                {"the location of a fragment output", 0, count - 1, variable.slot.location});
  }
  if (const std::optional<uint32_t> index = qualifiers.value(Qualifier::Index)) {
    const SourceRange range = qualifiers.range(Qualifier::Index);
    if (*index > 1) sema.report(Diag::ValueOutOfRange, range, {"the index", 0, 1, *index});
    if (!qualifiers.has(Qualifier::Location)) sema.report(Diag::NeedsLocation, range, {range});
  } else if (variable.slot.location == Slot::kNone && !qualifiers.has(Qualifier::Component) &&
             !sema.options.auto_locate && needs_location(sema, variable) &&
             !sema.is_reserved(name_of(sema.types, variable))) {
    sema.report(Diag::MissingLocation, variable.range, {name_of(sema.types, variable)});
  }
}

void settle_locations(Sema& sema) {
  for (const Storage storage : {Storage::Input, Storage::Output, Storage::TileImage}) settle_side(sema, storage);
}

}  // namespace glslx
