#include "glslang-ext/sema/mesh.h"

#include <algorithm>
#include <string>
#include <utility>

#include "glslang-ext/builtins/variable.h"
#include "glslang-ext/sema/block.h"
#include "glslang-ext/sema/builtin_variable.h"
#include "glslang-ext/sema/stage_io.h"
#include "glslang-ext/tree/interface.h"

namespace glslx {
namespace {

/// The only built-in outputs that are arrays and in no block.
bool holds_indices(const Variable& output) {
  return output.builtin && builtin_variable(output.builtin).traits.has(BuiltinTrait::Open);
}

/// None until the layout has all that the length depends on, and for an output that is no array of the mesh.
std::optional<GivenNumber> length_in(const MeshLayout& layout, const Variable& output) {
  if (output.storage != Storage::Output) return std::nullopt;
  if (!output.builtin) return output.slot.flags.has(SlotFlag::PerPrimitive) ? layout.primitives : layout.vertices;
  if (!holds_indices(output)) return std::nullopt;
  if (builtin_variable(output.builtin).feature == Feature::MeshExt) return layout.primitives;
  if (!layout.primitives || !layout.corners) return std::nullopt;
  const uint64_t count = uint64_t{layout.primitives->value} * layout.corners->value;
  return GivenNumber{static_cast<uint32_t>(std::min<uint64_t>(count, INT32_MAX)), layout.primitives->range};
}

void fit_to_mesh(Sema& sema, Variable& output, GivenNumber count) {
  const Extent length = sema.types.length(output.type);
  const uint64_t own =
      length.is_unsized() ? std::max(output.implied_length, count.value) : sema.program.default_of(length);
  if (own != count.value) {
    sema.report(Diag::MeshCountMismatch, output.range.begin ? output.range : count.range,
                {output.name, own, count.value});
    if (length.is_unsized()) sema.note(Diag::LengthFromIndex, {}, {own - 1});
  }
  if (length.is_unsized())
    output.type = sema.types.array(sema.types[output.type].element, Extent::literal(count.value));
}

void find_payload(Sema& sema) {
  const Variable* first = nullptr;
  for (const VariableId id : sema.program.globals) {
    const Variable& variable = sema.program.variables[id];
    const bool is_block = variable.slot.flags.has(SlotFlag::PerTask);
    if (!is_block && !is_task_payload(variable.storage)) continue;
    if (first == nullptr) {
      first = &variable;
      sema.program.entry_point.task_payload = id;
      continue;
    }
    sema.report(Diag::SecondPayload, variable.range, {is_block ? "taskNV block" : "taskPayloadSharedEXT variable"});
    sema.note(Diag::EarlierUse, first->range);
  }
}

void size_arrays_of_views(Types& types, TypeId block) {
  Struct type = types.struct_of(block);
  for (Member& member : type.members) {
    if (!member.slot.flags.has(SlotFlag::PerView) || !types[member.type].is_array()) continue;
    const TypeId view = types[member.type].element;
    if (!types.is_unsized_array(view)) continue;
    const TypeId sized = types.array(types[view].element, Extent::literal(std::max(member.implied_length, 1U)));
    member.type = types.array(sized, types.length(member.type));
  }
  types.define_struct(block, std::move(type));
}

/// It needs a capability even if it is not used. It is the last member, so no other moves.
void drop_idle_shading_rate(Sema& sema) {
  const VariableId id = instance_of(sema, BuiltinBlock::Primitives);
  if (!id || sema.has(Feature::ShadingRate)) return;
  const TypeId block = sema.types.innermost(sema.program.variables[id].type);
  std::vector<Member>& members = sema.types.edit_struct(block).members;
  if (members.size() > 1 && !members.back().is_used &&
      builtin_variable(members.back().builtin).feature == Feature::ShadingRate)
    members.pop_back();
}

}  // namespace

void note_mesh_extension(Sema& sema, Extension extension, ExtensionBehavior behavior, SourceRange range) {
  if (behavior == ExtensionBehavior::Disable) return;
  MeshDialect& chosen = sema.program.entry_point.mesh_dialect;
  const MeshDialect dialect = extension == Extension::NV_mesh_shader ? MeshDialect::Nv : MeshDialect::Ext;
  // `#extension all : warn` names both.
  if (behavior == ExtensionBehavior::Warn) {
    if (chosen == MeshDialect::None) chosen = dialect;
    return;
  }
  if (std::exchange(sema.declared.is_mesh_dialect_firm, true) && chosen != dialect) {
    sema.report(Diag::BothMeshExtensions, range);
    return;
  }
  chosen = dialect;
  if (kMeshStages.has(sema.stage())) sema.require(Feature::MeshVersion, range, name_of(extension));
}

void declare_task_payload(Sema& sema, const Qualifiers& qualifiers, Variable variable) {
  qualifiers.allow_only(sema, (kValueQualifiers - Qualifier::NonUniform) | Qualifier::TaskPayload, "a task's payload");
  check_payload_type(sema, {variable.name, variable.type, variable.range}, "a task's payload");
  variable.storage = sema.stage() == Stage::Task ? Storage::TaskPayload : Storage::MeshPayload;
  bind_variable(sema, add_global(sema, variable));
}

void lay_out_task_block(Sema& sema, const Qualifiers& qualifiers, TypeId block) {
  Struct& type = sema.types.edit_struct(block);
  if (type.members.empty()) return;
  type.packing = qualifiers.value_or(Qualifier::Packing, Packing::Std430);
  sema.program.layouts.forget();
  if (!sema.has_errors()) check_offsets(sema, block);
}

void check_mesh_interface(Sema& sema, const Variable& variable) {
  const bool is_task = sema.stage() == Stage::Task;
  if (variable.slot.flags.has(SlotFlag::PerTask) || (!is_task && variable.storage == Storage::Output)) return;
  const bool is_nv = sema.program.entry_point.mesh_dialect == MeshDialect::Nv;
  const bool is_first_input = is_task && variable.storage == Storage::Input;
  // Upstream refuses only a block.
  sema.report_or_tolerate(!sema.types.is_block(variable.type), Diag::NoMeshInterface, variable.range,
                          {is_first_input ? "an input of a task shader"
                           : is_task      ? "this output of a task shader"
                                          : "this input of a mesh shader",
                           is_first_input ? "a buffer"
                           : is_nv        ? "a taskNV block"
                                          : "taskPayloadSharedEXT"});
}

TypeId size_views(Sema& sema, const Declarator& declarator, bool is_arrayed) {
  Types& types = sema.types;
  if (declarator.type == kErrorType || (is_arrayed && !types[declarator.type].is_array())) return declarator.type;
  const TypeId views = is_arrayed ? types[declarator.type].element : declarator.type;
  const uint32_t count = view_count(sema);
  if (!types[views].is_array() || (!types.is_unsized_array(views) && types.part_count(views) != count)) {
    sema.report(Diag::NeedsViewArray, declarator.range, {declarator.name, count});
    return kErrorType;
  }
  const TypeId sized = types.array(types[views].element, Extent::literal(count));
  return is_arrayed ? types.array(sized, types.length(declarator.type)) : sized;
}

void size_mesh_output(Sema& sema, Variable& output, SourceRange range) {
  if (output.storage != Storage::Output || output.type == kErrorType) return;
  if (sema.types[output.type].is_array()) {
    if (const std::optional<GivenNumber> count = length_in(sema.declared.mesh, output))
      fit_to_mesh(sema, output, *count);
  } else if (!output.builtin) {
    const NameId name = sema.types.is_block(output.type) ? sema.types.struct_of(output.type).name : output.name;
    sema.report(Diag::MeshOutputNotArray, range,
                {name, output.slot.flags.has(SlotFlag::PerPrimitive) ? "primitive" : "vertex"});
    if (output.name) output.type = kErrorType;
  }
}

void size_mesh_outputs(Sema& sema, const MeshLayout& before) {
  const MeshLayout& layout = sema.declared.mesh;
  for (VariableId id(0); id.index < sema.program.variables.size(); ++id.index) {
    Variable& output = sema.program.variables[id];
    if (!before.corners && layout.corners && output.is_used) check_indices(sema, output, layout.corners->range);
    const std::optional<GivenNumber> count = length_in(layout, output);
    if (count && !length_in(before, output) && sema.types[output.type].is_array()) fit_to_mesh(sema, output, *count);
  }
}

void check_indices(Sema& sema, const Variable& output, SourceRange range) {
  const std::optional<GivenNumber> corners = sema.declared.mesh.corners;
  if (!corners || !holds_indices(output)) return;
  const BuiltinVariable& row = builtin_variable(output.builtin);
  if (row.feature == Feature::MeshExt && row.type.rows != corners->value)
    sema.report(Diag::IndicesOfOtherPrimitive, range, {output.name});
}

void note_output_read(Sema& sema, ExprId place) {
  // VUID-StandaloneSpirv-MeshEXT-07107.
  if (sema.stage() == Stage::Mesh && sema.program.entry_point.mesh_dialect == MeshDialect::Ext)
    sema.declared.output_reads.emplace_back(sema.function.id, sema[place].range);
}

void check_mesh_output_write(Sema& sema, ExprId target, const Variable& output) {
  if (!holds_indices(output) || sema.types[sema[target].type].is_array()) return;
  if (sema.type_of(target).rows < builtin_variable(output.builtin).type.rows)
    sema.report(Diag::PartOfIndices, sema[target].range);
}

void note_mesh_member_write(Sema& sema, const BuiltinVariable& member, SourceRange range) {
  constexpr std::string_view kSuffix = "PerViewNV";
  auto& writes = sema.declared.member_writes;
  const std::string_view name = member.name;
  if (sema.program.entry_point.mesh_dialect != MeshDialect::Nv || !writes.emplace(name, range).second) return;
  const bool is_per_view = name.ends_with(kSuffix);
  const std::string_view single = is_per_view ? name.substr(0, name.size() - kSuffix.size()) : name;
  const auto other = writes.find(std::string(single).append(is_per_view ? "" : kSuffix));
  if (other == writes.end()) return;
  sema.report(Diag::BothViewForms, range, {single});
  sema.note(Diag::EarlierUse, other->second);
}

void note_packed_indices(Sema& sema, SourceRange range) {
  constexpr std::string_view kName = "gl_PrimitiveIndicesNV";
  const Symbol indices =
      builtin_symbol(sema, sema.program.names.intern(kName), find_builtin_variable(kName, sema.stage()), range);
  if (indices) keep_builtin(sema, indices.variable());
}

void settle_mesh_stage(Sema& sema) {
  find_payload(sema);
  drop_idle_shading_rate(sema);
  for (const auto& [function, range] : sema.declared.output_reads) {
    if (!function || sema.program.functions[function].is_reached) sema.report(Diag::MeshOutputRead, range, {range});
  }
  for (const VariableId id : sema.declared.builtin_blocks) {
    if (id) size_arrays_of_views(sema.types, sema.types.innermost(sema.program.variables[id].type));
  }
}

}  // namespace glslx
