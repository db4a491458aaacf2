#include "glslang-ext/sema/redeclaration.h"

#include <algorithm>

#include "glslang-ext/sema/builtin_variable.h"
#include "glslang-ext/sema/feedback.h"
#include "glslang-ext/sema/stage_layout.h"
#include "glslang-ext/sema/vendor_raster.h"
#include "glslang-ext/tree/interface.h"
#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

/// An array whose length the shader gives may have any, and that of a sample mask may be left out.
bool fits(Sema& sema, const BuiltinVariable& row, TypeId given) {
  TypeId type = type_of(sema, row);
  if (given == type || given == kErrorType) return true;
  if (row.traits.has(BuiltinTrait::PerView) && sema.types[given].is_array()) {
    type = sema.types[type].element;
    given = sema.types[given].element;
  }
  const bool is_open = sema.types.is_unsized_array(type) || sema.types.is_unsized_array(given);
  return is_open && sema.types[given].is_array() && sema.types[type].is_array() &&
         sema.types[given].element == sema.types[type].element;
}

const char* per_primitive_keyword(const Sema& sema) {
  return sema.program.entry_point.mesh_dialect == MeshDialect::Nv ? "perprimitiveNV " : "perprimitiveEXT ";
}

void report_redeclaration(Sema& sema, const BuiltinVariable& row, Storage storage, SourceRange range) {
  std::string form = row.traits.has(BuiltinTrait::PerView) ? "perviewNV " : "";
  if (row.traits.has(BuiltinTrait::PerPrimitive)) form += per_primitive_keyword(sema);
  form += storage == Storage::Input ? "in " : "out ";
  sema.report(Diag::BadRedeclaration, range, {row.name, form + print(sema.program, type_of(sema, row))});
}

void give_length(Sema& sema, TypeId& type, uint32_t implied_length, const Declarator& given) {
  if (given.type == kErrorType || sema.types.is_unsized_array(given.type)) return;
  if (!sema.types.is_unsized_array(type)) {
    if (type != given.type) sema.report(Diag::LayoutChanged, given.range, {given.name});
    return;
  }
  if (sema.types.part_count(given.type).value_or(UINT32_MAX) < implied_length)
    sema.report(Diag::RedeclaredTooShort, given.range, {given.name, implied_length - 1, sema.types.length(given.type)});
  type = given.type;
}

void apply_redeclared_layouts(Sema& sema, const Qualifiers& qualifiers, VariableId id, SourceRange range) {
  const Variable& builtin = sema.program.variables[id];
  const EntryModes modes = builtin_variable(builtin.builtin).modes;
  // A redeclaration must precede the first use, and may be repeated later.
  if (builtin.is_used && !builtin.range.begin && !sema.declared.unit.inherits(id) &&
      qualifiers.has(Qualifier::StageLayout))
    sema.report(Diag::QualifiedAfterUse, range, {builtin.name, "give it a layout"});
  apply_stage_layouts(sema, qualifiers,
                      modes.has(EntryMode::DepthReplacing)     ? LayoutTarget::FragDepth
                      : modes.has(EntryMode::StencilReplacing) ? LayoutTarget::StencilRef
                                                               : LayoutTarget::FragCoord);
}

BuiltinVariableId find_member(const Sema& sema, NameId name, BuiltinBlock block) {
  for (BuiltinVariableId id(0); id.index < builtin_variable_count(); ++id.index) {
    const BuiltinVariable& row = builtin_variable(id);
    if (is_member_of(sema, row, block) && sema.program.names[name] == row.name) return id;
  }
  return {};
}

/// Ties the members to their rows, and drops those that have none.
void bind_members(Sema& sema, TypeId block, BuiltinBlock which) {
  Struct type = sema.types.struct_of(block);
  for (Member& member : type.members) {
    const BuiltinVariableId id = find_member(sema, member.name, which);
    if (!id) {
      sema.report(Diag::NotPerVertexMember, member.range, {member.name, type.name});
      continue;
    }
    const BuiltinVariable& row = builtin_variable(id);
    member.builtin = id;
    member.redeclared_position = static_cast<uint16_t>(&member - type.members.data());
    member.precision = Precision::High;
    if (row.traits.has_any({BuiltinTrait::Distances, BuiltinTrait::Optional}))
      sema.require(row.feature, member.range, member.name);
    if (!fits(sema, row, member.type) || member.slot.location != Slot::kNone ||
        member.slot.flags.has(SlotFlag::Patch) || (member.slot.flags & kFlagsOfMembers) != flags_of_member(row))
      report_redeclaration(sema, row, type.storage, member.range);
  }
  std::erase_if(type.members, [](const Member& member) { return !member.builtin; });
  // Upstream keeps the built-in order, and a stage of ours must match one of its.
  std::ranges::sort(type.members, {}, [](const Member& member) { return member.builtin.index; });
  sema.types.define_struct(block, std::move(type));
}

/// Several units share one block, which the first has made.
void merge_per_vertex(Sema& sema, Variable& kept, const Variable& instance) {
  const TypeId earlier = sema.types.innermost(kept.type);
  const Struct& later = sema.types.struct_of(sema.types.innermost(instance.type));
  const bool is_captured_here = is_captured(sema.types, instance);
  bool agrees = kept.slot.stream == instance.slot.stream &&
                (!is_captured_here || (kept.slot.xfb_buffer == instance.slot.xfb_buffer &&
                                       kept.slot.xfb_offset == instance.slot.xfb_offset));
  kept.is_precise |= instance.is_precise;
  Struct type = sema.types.struct_of(earlier);
  for (const Member& given : later.members) {
    const auto member = std::ranges::find(type.members, given.name, &Member::name);
    if (member == type.members.end()) {
      sema.report(Diag::LeftOutOfPerVertex, given.range, {given.name, type.name});
      sema.note(Diag::DeclaredHere, type.range, {type.name});
      continue;
    }
    give_length(sema, member->type, member->implied_length, {given.name, given.type, given.range});
    member->slot.flags.add(given.slot.flags);
    if (member->slot.xfb_offset == Slot::kNone) member->slot.xfb_offset = given.slot.xfb_offset;
    agrees &= given.slot.xfb_offset == Slot::kNone || given.slot.xfb_offset == member->slot.xfb_offset;
    member->is_precise |= given.is_precise;
  }
  if (!agrees) sema.report(Diag::UnitsDisagree, later.range, {type.name, "stream or capture"});
  sema.types.define_struct(earlier, std::move(type));
}

/// Checks the name of the instance, its array and the qualifiers that say what the array counts.
bool check_block_form(Sema& sema, const Qualifiers& qualifiers, const Variable& instance, BuiltinBlock which) {
  const BuiltinBlockNames names = names_of(sema, which);
  const std::string_view name = names.instance;
  const bool has_name = instance.name ? sema.program.names[instance.name] == name : name.empty();
  const bool is_of_primitives = which == BuiltinBlock::Primitives;
  const int dimensions = sema.types[instance.type].depth - sema.types[sema.types.innermost(instance.type)].depth;
  if (has_name && dimensions == (name.empty() ? 0 : 1) && !qualifiers.has(Qualifier::Patch) &&
      (is_of_primitives || !qualifiers.has(Qualifier::PerPrimitive)))
    return true;
  std::string form = is_of_primitives ? per_primitive_keyword(sema) : "";
  form.append(instance.storage == Storage::Input ? "in " : "out ").append(names.block).append(" { ... }");
  if (!name.empty()) form.append(" ").append(name).append("[]");
  sema.report(Diag::BadRedeclaration, instance.range, {names.block, form});
  if (instance.name) sema.mark_reported(instance.name);
  return false;
}

}  // namespace

bool redeclare_builtin(Sema& sema, const Qualifiers& qualifiers, const Variable& variable) {
  const BuiltinVariableId id =
      variable.name ? find_builtin_variable(sema.program.names[variable.name], sema.stage()) : BuiltinVariableId();
  if (!id || qualifiers.has(Qualifier::Decorate)) return false;
  const BuiltinVariable& row = builtin_variable(id);
  // Before there were blocks, any member of gl_PerVertex was a variable.
  const bool is_loose = row.kind == BuiltinKind::PerVertex && !sema.program.version.at_least(150, 310);
  if (!row.traits.has(BuiltinTrait::Redeclarable) && !is_loose) return false;
  if (variable.storage != storage_of(row) || !fits(sema, row, variable.type)) {
    report_redeclaration(sema, row, storage_of(row), variable.range);
    return true;
  }
  QualifierSet allowed{Qualifier::In, Qualifier::Out, Qualifier::Varying, Qualifier::Precision, Qualifier::Precise};
  if (sema.stage() == Stage::Fragment) allowed.add(Qualifier::StageLayout);
  if (variable.storage == Storage::Output) allowed.add(vendor_builtin_qualifiers(row.name) | Qualifier::Invariant);
  if (row.feature == Feature::MeshExt) allowed.add(Qualifier::PerPrimitive);
  qualifiers.allow_only(sema, allowed, "a built-in variable",
                        {Qualifier::Smooth, Qualifier::Flat, Qualifier::Location});
  const Symbol symbol = builtin_symbol(sema, variable.name, id, variable.range);
  if (!symbol) return true;

  Variable& builtin = sema.program.variables[symbol.variable()];
  const Declarator given{variable.name, variable.type, variable.range};
  if (symbol.kind == SymbolKind::BlockMember) {
    Member& member = sema.types.edit_struct(builtin.type).members[symbol.member];
    give_length(sema, member.type, member.implied_length, given);
    member.slot.flags.add(qualifiers.slot().flags);
    member.range = variable.range;
  } else {
    apply_redeclared_layouts(sema, qualifiers, symbol.variable(), variable.range);
    apply_vendor_builtin_qualifiers(sema, qualifiers, symbol.variable());
    give_length(sema, builtin.type, builtin.implied_length, given);
    builtin.slot.flags.add(qualifiers.slot().flags);
    builtin.range = variable.range;
  }
  if (qualifiers.has(Qualifier::Precise)) make_precise(sema, symbol);
  return true;
}

std::optional<BuiltinBlock> find_builtin_block(const Sema& sema, NameId name, Storage storage) {
  const bool is_mesh = sema.stage() == Stage::Mesh && storage == Storage::Output;
  if (!name || (!is_mesh && !kFeedbackStages.has(sema.stage()))) return std::nullopt;
  const BuiltinBlock vertices = storage == Storage::Input ? BuiltinBlock::In : BuiltinBlock::Out;
  for (const BuiltinBlock block : {vertices, BuiltinBlock::Primitives}) {
    if (sema.program.names[name] == names_of(sema, block).block) return block;
  }
  // Upstream lets a mesh shader call its block of vertices as the other stages do.
  return sema.program.names[name] == names_of(sema, BuiltinBlock::In).block ? std::optional(vertices) : std::nullopt;
}

bool redeclare_builtin_block(Sema& sema, const Qualifiers& qualifiers, Variable instance) {
  const TypeId block = sema.types.innermost(instance.type);
  const std::optional<BuiltinBlock> which =
      find_builtin_block(sema, sema.types.struct_of(block).name, instance.storage);
  if (!which) return false;
  if (*which == BuiltinBlock::In && !instance.name && qualifiers.has(Qualifier::Passthrough)) {
    instance.name = sema.program.names.intern(names_of(sema, *which).instance);
    instance.type = sema.types.array(block, {});
  }
  if (!check_block_form(sema, qualifiers, instance, *which)) return true;
  const std::string_view name = names_of(sema, *which).block;
  qualifiers.allow_only(sema, QualifierSet::all() - Qualifier::Location, name, Qualifier::Location);
  bind_members(sema, block, *which);
  instance.slot = qualifiers.slot();
  // Its members may say so in its place.
  if (*which == BuiltinBlock::Primitives) instance.slot.flags.add(SlotFlag::PerPrimitive);
  if (instance.storage == Storage::Output) inherit_output_defaults(sema, qualifiers, instance);
  size_for_vertices(sema, instance);

  const VariableId earlier = instance_of(sema, *which);
  if (!earlier) {
    instance_of(sema, *which) = add_global(sema, instance);
  } else if (sema.declared.unit.inherits(earlier)) {
    merge_per_vertex(sema, sema.program.variables[earlier], instance);
  } else if (const SourceRange first = sema.program.variables[earlier].range; first.begin) {
    sema.report(Diag::Redefinition, instance.range, {name});
    sema.note(Diag::DeclaredHere, first, {name});
  } else {
    sema.report(Diag::QualifiedAfterUse, instance.range, {name, "redeclare it"});
  }
  return true;
}

}  // namespace glslx
