#include "glslang-ext/sema/builtin_variable.h"

#include <algorithm>

#include "glslang-ext/builtins/variable.h"
#include "glslang-ext/sema/access.h"
#include "glslang-ext/sema/call.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/feedback.h"
#include "glslang-ext/sema/fold.h"
#include "glslang-ext/sema/read_write.h"
#include "glslang-ext/sema/stage_layout.h"
#include "glslang-ext/sema/workgroup.h"
#include "glslang-ext/tree/interface.h"
#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

constexpr std::string_view kPerVertex = "gl_PerVertex";

struct OpenGlName {
  char name[28];
  char advice[72];
};

constexpr OpenGlName kOpenGlNames[] = {
    {"gl_VertexID", "Vulkan has gl_VertexIndex"},
    {"gl_InstanceID", "Vulkan has gl_InstanceIndex, which counts from the first instance"},
    {"gl_FragColor", "declare 'layout(location = 0) out vec4 colour;'"},
    {"gl_FragData", "declare an output with a location for each attachment"},
    {"gl_DepthRange", "pass the range in a uniform block"},
    {"gl_NumSamples", "pass the number in a uniform block"},
    {"gl_BoundingBox", "Vulkan takes no such hint"},
};

ExprId builtin_constant(Sema& sema, List<int32_t> values, SourceRange range) {
  Components components;
  for (const int32_t value : values) components.push_back(sema.program.constants.number(Scalar::Int32, value));
  const TypeId type = vector_type(Scalar::Int32, components.size());
  return make_constant(sema, from_components(sema.program, type, components), range);
}

TypeId type_of(Sema& sema, const BuiltinVariable& row) {
  constexpr int32_t kSamplesInWord = 32;
  const TypeId element = sema.types.basic(row.type.scalar, row.type.rows, row.type.columns);
  if (row.traits.has(BuiltinTrait::Distances)) return sema.types.array(element, {});
  const uint32_t length = row.traits.has(BuiltinTrait::SampleMask)
                              ? (std::max(sema.options.limits.max_samples, 1) - 1) / kSamplesInWord + 1
                              : row.length;
  return length == 0 ? element : sema.types.array(element, Extent::literal(length));
}

Precision precision_of(const Sema& sema, const BuiltinVariable& row) {
  if (!kPrecisionScalars.has(row.type.scalar)) return Precision::None;
  return sema.program.version.is_es ? row.precision : Precision::High;
}

Storage storage_of(const BuiltinVariable& row) {
  return row.direction == Direction::In ? Storage::Input : Storage::Output;
}

/// It becomes a variable of the program when it is first named.
VariableId loose_variable(Sema& sema, NameId name, BuiltinVariableId id) {
  if (const VariableId known = sema.declared.builtin_variables.get(name)) return known;
  const BuiltinVariable& row = builtin_variable(id);
  if (row.original[0] != '\0')
    return loose_variable(sema, sema.program.names.intern(row.original),
                          find_builtin_variable(row.original, sema.stage()));
  Variable variable{.name = name,
                    .type = type_of(sema, row),
                    .storage = storage_of(row),
                    .precision = precision_of(sema, row),
                    .needs_address = true,
                    .builtin = id};
  if (row.traits.has(BuiltinTrait::Patch)) variable.slot.flags.add(SlotFlag::Patch);
  if (sema.stage() == Stage::Fragment && row.direction == Direction::In && is_integer(row.type.scalar))
    variable.slot.flags.add(SlotFlag::Flat);
  return sema.declared.builtin_variables[name] = sema.program.variables.add(variable);
}

/// A mask of GL_ARB_shader_ballot is the low half of the built-in vector.
ExprId low_half(Sema& sema, ExprId mask, SourceRange range) {
  Swizzle low;
  for (const uint32_t component : {0U, 1U}) low.push_back(component);
  const ExprId words = make_operation(sema, Operation::Swizzle, vector_type(Scalar::Uint32, 2), {load(sema, mask)},
                                      range, low.payload());
  return make_builtin_call(sema, find_builtin_functions("packUint2x32", sema.stage())[0], kUint64Type, {words}, range);
}

VariableId& per_vertex_of(Sema& sema, Storage storage) {
  return storage == Storage::Input ? sema.declared.per_vertex_input : sema.declared.per_vertex_output;
}

/// The name of the block's instance, or nothing.
std::string_view instance_name(Stage stage, Storage storage) {
  if (storage == Storage::Input) return "gl_in";
  return stage == Stage::TessellationControl ? "gl_out" : "";
}

/// `gl_PerVertex` as the shader redeclared it, or else as its version has it. Two stages match only if their blocks
/// do, so a member stays even if it is not used.
VariableId per_vertex_block(Sema& sema, Storage storage) {
  if (const VariableId known = per_vertex_of(sema, storage)) return known;
  Names& names = sema.program.names;
  Struct block{.name = names.intern(kPerVertex), .range = {}, .kind = StructKind::InterfaceBlock, .storage = storage};
  for (BuiltinVariableId id(0); id.index < builtin_variable_count(); ++id.index) {
    const BuiltinVariable& row = builtin_variable(id);
    if (row.kind != BuiltinKind::PerVertex || !row.stages.has(sema.stage())) continue;
    if (row.traits.has(BuiltinTrait::Distances) && !sema.has(row.feature)) continue;
    block.members.push_back({.name = names.intern(row.name),
                             .type = type_of(sema, row),
                             .range = {},
                             .precision = Precision::High,
                             .builtin = id});
  }
  Variable variable{.type = sema.types.declare_struct(std::move(block)), .storage = storage, .needs_address = true};
  if (const std::string_view name = instance_name(sema.stage(), storage); !name.empty()) {
    variable.name = names.intern(name);
    variable.type = sema.types.array(variable.type, {});
    size_for_vertices(sema, variable);
  }
  return per_vertex_of(sema, storage) = sema.program.variables.add(variable);
}

Symbol per_vertex_member(Sema& sema, NameId name, SourceRange range) {
  if (sema.stage() == Stage::TessellationControl) {
    sema.report(Diag::MemberOfOut, range, {name});
    return {};
  }
  const VariableId id = per_vertex_block(sema, Storage::Output);
  const Struct& block = sema.types.struct_of(sema.program.variables[id].type);
  const auto member = std::ranges::find(block.members, name, &Member::name);
  if (member != block.members.end()) {
    return {.kind = SymbolKind::BlockMember,
            .member = static_cast<uint16_t>(member - block.members.begin()),
            .index = id.index};
  }
  if (sema.mark_reported(name)) {
    sema.report(Diag::LeftOutOfPerVertex, range, {name});
    sema.note(Diag::DeclaredHere, block.range, {block.name});
  }
  return {};
}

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

struct Distances {
  void add(Sema& sema, BuiltinVariableId id, TypeId type, SourceRange range) {
    if (!id || !builtin_variable(id).traits.has(BuiltinTrait::Distances) || !sema.types[type].is_array()) return;
    const BuiltinVariable& row = builtin_variable(id);
    const uint64_t count = sema.program.default_of(sema.types.length(type));
    const int32_t limit = values_of(sema.options.limits, row.limit)[0];
    if (!range.begin) range = sema.program.functions[sema.program.entry_point.function].range;
    if (std::cmp_greater(count, limit)) {
      sema.report(Diag::TooManyDistances, range, {row.name, limit, count});
    } else if (const int32_t both = sema.options.limits.max_combined_clip_and_cull_distances;
               std::cmp_greater(total += count, both)) {
      sema.tolerate(Diag::TooManyDistances, range, {"gl_ClipDistance and gl_CullDistance together", both, total});
    }
  }

  uint64_t total = 0;
};

}  // namespace

Symbol builtin_symbol(Sema& sema, NameId name, BuiltinVariableId id, SourceRange range) {
  const BuiltinVariable& row = builtin_variable(id);
  if (!sema.require(row.feature, range, name) || !sema.require_spirv(row.spirv_minor, range, name)) return {};
  switch (row.kind) {
    case BuiltinKind::Interface: return {.kind = SymbolKind::Variable, .index = loose_variable(sema, name, id).index};
    case BuiltinKind::Vertices:
      return {.kind = SymbolKind::Variable, .index = per_vertex_block(sema, storage_of(row)).index};
    case BuiltinKind::PerVertex: return per_vertex_member(sema, name, range);
    case BuiltinKind::Constant:
    case BuiltinKind::Limit:
    case BuiltinKind::WorkgroupSize: break;
  }
  return {};
}

ExprId builtin_reference(Sema& sema, NameId name, BuiltinVariableId id, SourceRange range) {
  const BuiltinVariable& row = builtin_variable(id);
  if (!sema.require(row.feature, range, name)) return kErrorExpr;
  switch (row.kind) {
    case BuiltinKind::Constant:
      return convert_components(sema, builtin_constant(sema, {row.values, row.type.rows}, range), row.type.scalar);
    case BuiltinKind::Limit: return builtin_constant(sema, values_of(sema.options.limits, row.limit), range);
    case BuiltinKind::WorkgroupSize: return workgroup_size(sema, range);
    case BuiltinKind::Interface:
    case BuiltinKind::PerVertex:
    case BuiltinKind::Vertices: break;
  }
  sema.program.entry_point.modes.add(row.modes);
  const Symbol symbol = builtin_symbol(sema, name, id, range);
  if (!symbol) return kErrorExpr;
  const ExprId place = symbol_reference(sema, symbol, range);
  return row.type.scalar == Scalar::Uint64 ? low_half(sema, place, range) : place;
}

Symbol declare_frag_color(Sema& sema, NameId name, SourceRange range) {
  if (sema.stage() != Stage::Fragment || sema.program.version.at_least(420, 300) ||
      sema.program.names[name] != "gl_FragColor")
    return {};
  sema.report(Diag::DeprecatedFragColor, range);
  const VariableId id = add_global(sema, {.name = name,
                                          .type = vector_type(Scalar::Float32, 4),
                                          .range = range,
                                          .storage = Storage::Output,
                                          .precision = Precision::High,
                                          .slot = {.location = 0}});
  const Symbol symbol{.kind = SymbolKind::Variable, .index = id.index, .range = range};
  sema.scopes.bind_global(name, symbol);
  return symbol;
}

bool report_foreign_builtin(Sema& sema, NameId name, SourceRange range) {
  const std::string_view word = sema.program.names[name];
  if (const Stages stages = stages_with_builtin_variable(word); !stages.empty()) {
    sema.report_wrong_stage(range, name, stages);
    return true;
  }
  const OpenGlName* row = std::ranges::find_if(kOpenGlNames, [&](const OpenGlName& each) { return word == each.name; });
  if (row == std::end(kOpenGlNames)) return false;
  sema.report(Diag::OpenGlOnly, range, {name, row->advice});
  return true;
}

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

ExprId size_distances(Sema& sema, ExprId place, TypeId source) {
  Expr expr = sema[place];
  const auto give = [&](auto& declared) {
    if (!declared.builtin || !sema.types.is_unsized_array(expr.type)) return place;
    if (sema.types.is_unsized_array(declared.type)) {
      const uint32_t offered = sema.types[source].is_array() ? sema.types.part_count(source).value_or(1) : 1;
      const uint32_t length = std::max(declared.implied_length, offered);
      sema.report(Diag::DistancesSized, expr.range, {declared.name, length});
      declared.type = sema.types.array(kFloatType, Extent::literal(length));
    }
    expr.type = declared.type;
    return sema.program.exprs.add(expr);
  };
  if (expr.kind == ExprKind::Variable) return give(sema.program.variables[expr.variable()]);
  if (expr.kind != ExprKind::Member) return place;
  return give(sema.types.edit_struct(sema[sema.program.operand(expr, 0)].type).members[expr.payload]);
}

void check_distances(Sema& sema) {
  Distances loose;
  for (const Variable& variable : sema.program.variables)
    loose.add(sema, variable.builtin, variable.type, variable.range);
  for (const VariableId id : {sema.declared.per_vertex_input, sema.declared.per_vertex_output}) {
    if (!id) continue;
    Distances distances;
    for (const Member& member : sema.types.struct_of(sema.types.innermost(sema.program.variables[id].type)).members) {
      // One that is only listed does not count against the other.
      Distances alone;
      (member.is_used ? distances : alone).add(sema, member.builtin, member.type, member.range);
    }
  }
}

}  // namespace glslx
