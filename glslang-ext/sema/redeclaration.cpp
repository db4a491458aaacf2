#include "glslang-ext/sema/redeclaration.h"

#include <algorithm>

#include "glslang-ext/sema/builtin_variable.h"
#include "glslang-ext/sema/feedback.h"
#include "glslang-ext/sema/stage_layout.h"
#include "glslang-ext/tree/interface.h"
#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

/// An array whose length the shader gives may have any, and that of a sample mask may be left out.
bool fits(Sema& sema, const BuiltinVariable& row, TypeId given) {
  const TypeId type = type_of(sema, row);
  if (given == type || given == kErrorType) return true;
  const bool is_open = sema.types.is_unsized_array(type) || sema.types.is_unsized_array(given);
  return is_open && sema.types[given].is_array() && sema.types[type].is_array() &&
         sema.types[given].element == sema.types[type].element;
}

void report_redeclaration(Sema& sema, const BuiltinVariable& row, Storage storage, SourceRange range) {
  sema.report(Diag::BadRedeclaration, range,
              {row.name, (storage == Storage::Input ? "in " : "out ") + print(sema.program, type_of(sema, row))});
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
  const bool is_depth = builtin_variable(builtin.builtin).modes.has(EntryMode::DepthReplacing);
  // A redeclaration must precede the first use, and may be repeated later.
  if (builtin.is_used && !builtin.range.begin && !sema.declared.unit.inherits(id) &&
      qualifiers.has(Qualifier::StageLayout))
    sema.report(Diag::QualifiedAfterUse, range, {builtin.name, "give it a layout"});
  apply_stage_layouts(sema, qualifiers, is_depth ? LayoutTarget::FragDepth : LayoutTarget::FragCoord);
}

/// Ties the members to their rows, and drops those that have none.
void bind_per_vertex_members(Sema& sema, TypeId block) {
  Struct type = sema.types.struct_of(block);
  for (Member& member : type.members) {
    const BuiltinVariableId id = find_builtin_variable(sema.program.names[member.name], sema.stage());
    if (!id || builtin_variable(id).kind != BuiltinKind::PerVertex) {
      sema.report(Diag::NotPerVertexMember, member.range, {member.name});
      continue;
    }
    const BuiltinVariable& row = builtin_variable(id);
    member.builtin = id;
    member.redeclared_position = static_cast<uint16_t>(&member - type.members.data());
    member.precision = Precision::High;
    if (row.traits.has(BuiltinTrait::Distances)) sema.require(row.feature, member.range, member.name);
    if (!fits(sema, row, member.type) || member.slot.location != Slot::kNone || member.slot.flags.has(SlotFlag::Patch))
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
      sema.report(Diag::LeftOutOfPerVertex, given.range, {given.name});
      sema.note(Diag::DeclaredHere, type.range, {type.name});
      continue;
    }
    give_length(sema, member->type, member->implied_length, {given.name, given.type, given.range});
    member->slot.flags.add(given.slot.flags);
    if (member->slot.xfb_offset == Slot::kNone) member->slot.xfb_offset = given.slot.xfb_offset;
    agrees &= given.slot.xfb_offset == Slot::kNone || given.slot.xfb_offset == member->slot.xfb_offset;
    member->is_precise |= given.is_precise;
  }
  if (!agrees) sema.report(Diag::UnitsDisagree, later.range, {kPerVertex, "stream or capture"});
  sema.types.define_struct(earlier, std::move(type));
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
  if (variable.storage == Storage::Output) allowed.add(Qualifier::Invariant);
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
    give_length(sema, builtin.type, builtin.implied_length, given);
    builtin.slot.flags.add(qualifiers.slot().flags);
    builtin.range = variable.range;
  }
  if (qualifiers.has(Qualifier::Precise)) make_precise(sema, symbol);
  return true;
}

bool is_per_vertex_name(const Sema& sema, NameId block_name) {
  return block_name && kFeedbackStages.has(sema.stage()) && sema.program.names[block_name] == kPerVertex;
}

void redeclare_per_vertex(Sema& sema, const Qualifiers& qualifiers, Variable instance) {
  const TypeId block = sema.types.innermost(instance.type);
  const std::string_view name = instance_name(sema.stage(), instance.storage);
  const bool has_name = instance.name ? sema.program.names[instance.name] == name : name.empty();
  if (!has_name || sema.types[instance.type].depth != sema.types[block].depth + (name.empty() ? 0 : 1) ||
      qualifiers.has(Qualifier::Patch)) {
    const std::string form = name.empty() ? "" : " " + std::string(name) + "[]";
    sema.report(Diag::BadRedeclaration, instance.range,
                {kPerVertex, (instance.storage == Storage::Input ? "in" : "out") + (" gl_PerVertex { ... }" + form)});
    if (instance.name) sema.mark_reported(instance.name);
    return;
  }
  qualifiers.allow_only(sema, QualifierSet::all() - Qualifier::Location, kPerVertex, Qualifier::Location);
  bind_per_vertex_members(sema, block);
  instance.slot = qualifiers.slot();
  if (instance.storage == Storage::Output) inherit_output_defaults(sema, qualifiers, instance);
  size_for_vertices(sema, instance);

  const VariableId earlier = per_vertex_of(sema, instance.storage);
  if (!earlier) {
    per_vertex_of(sema, instance.storage) = add_global(sema, instance);
  } else if (sema.declared.unit.inherits(earlier)) {
    merge_per_vertex(sema, sema.program.variables[earlier], instance);
  } else if (const SourceRange first = sema.program.variables[earlier].range; first.begin) {
    sema.report(Diag::Redefinition, instance.range, {kPerVertex});
    sema.note(Diag::DeclaredHere, first, {kPerVertex});
  } else {
    sema.report(Diag::QualifiedAfterUse, instance.range, {kPerVertex, "redeclare it"});
  }
}

}  // namespace glslx
