#include "glslang-ext/sema/builtin_variable.h"

#include <algorithm>

#include "glslang-ext/builtins/variable.h"
#include "glslang-ext/sema/access.h"
#include "glslang-ext/sema/call.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/fold.h"
#include "glslang-ext/sema/mesh.h"
#include "glslang-ext/sema/opacity_mode.h"
#include "glslang-ext/sema/read_write.h"
#include "glslang-ext/sema/stage_layout.h"
#include "glslang-ext/sema/workgroup.h"
#include "glslang-ext/tree/interface.h"

namespace glslx {
namespace {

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
    {"gl_BoundingBoxEXT", "Vulkan takes no such hint"},
    {"gl_BoundingBoxOES", "Vulkan takes no such hint"},
    {"gl_SecondaryFragColorEXT", "declare an output with 'layout(location = 0, index = 1)'"},
    {"gl_SecondaryFragDataEXT", "declare an output with 'layout(location = 0, index = 1)'"},
};

ExprId builtin_constant(Sema& sema, List<int32_t> values, SourceRange range) {
  Components components;
  for (const int32_t value : values) components.push_back(sema.program.constants.number(Scalar::Int32, value));
  const TypeId type = vector_type(Scalar::Int32, components.size());
  const ExprId constant = make_constant(sema, from_components(sema.program, type, components), range);
  // Only the limits of workgroups are vectors, and only they are highp.
  return components.size() > 1 ? with_precision(sema, constant, Precision::High) : constant;
}

Precision precision_of(const Sema& sema, const BuiltinVariable& row) {
  if (!kPrecisionScalars.has(row.type.scalar)) return Precision::None;
  return sema.program.version.is_es ? row.precision : Precision::High;
}

/// It becomes a variable of the program when it is first named.
VariableId loose_variable(Sema& sema, NameId name, BuiltinVariableId id, SourceRange range) {
  const BuiltinVariable& named = builtin_variable(id);
  const bool is_alias = named.original[0] != '\0';
  const NameId original = is_alias ? sema.program.names.intern(named.original) : name;
  if (const VariableId known = sema.declared.builtin_variables.get(original)) return known;
  if (is_alias) id = find_builtin_variable(named.original, sema.stage());
  const BuiltinVariable& row = builtin_variable(id);
  const bool is_derived = named.type.scalar == Scalar::Uint64 || named.traits.has(BuiltinTrait::Transposed);
  Variable variable{.name = is_derived ? original : name,
                    .type = type_of(sema, is_derived ? row : named),
                    .storage = storage_of(row),
                    .precision = precision_of(sema, row),
                    .needs_address = true,
                    .builtin = id};
  if (row.traits.has(BuiltinTrait::Patch)) variable.slot.flags.add(SlotFlag::Patch);
  if (sema.stage() == Stage::Fragment && row.direction == Direction::In && is_integer(row.type.scalar))
    variable.slot.flags.add(SlotFlag::Flat);
  if (sema.stage() == Stage::Mesh) size_mesh_output(sema, variable, range);
  return sema.declared.builtin_variables[original] = sema.program.variables.add(variable);
}

BuiltinBlock block_of(const BuiltinVariable& row) {
  if (row.traits.has(BuiltinTrait::PerPrimitive)) return BuiltinBlock::Primitives;
  return row.direction == Direction::In ? BuiltinBlock::In : BuiltinBlock::Out;
}

/// A mask of GL_ARB_shader_ballot is the low half of the built-in vector.
ExprId low_half(Sema& sema, ExprId mask, SourceRange range) {
  Swizzle low;
  for (const uint32_t component : {0U, 1U}) low.push_back(component);
  const ExprId words = make_operation(sema, Operation::Swizzle, vector_type(Scalar::Uint32, 2), {load(sema, mask)},
                                      range, low.payload());
  return make_builtin_call(sema, find_builtin_functions("packUint2x32", sema.stage())[0], kUint64Type, {words}, range);
}

/// `gl_PerVertex` as the shader redeclared it, or else as its version has it. Two stages match only if their blocks
/// do, so a member stays even if it is not used.
VariableId builtin_block(Sema& sema, BuiltinBlock which) {
  if (const VariableId known = instance_of(sema, which)) return known;
  Names& names = sema.program.names;
  const BuiltinBlockNames spelled = names_of(sema, which);
  const Storage storage = which == BuiltinBlock::In ? Storage::Input : Storage::Output;
  Struct block{
      .name = names.intern(spelled.block), .range = {}, .kind = StructKind::InterfaceBlock, .storage = storage};
  for (BuiltinVariableId id(0); id.index < builtin_variable_count(); ++id.index) {
    const BuiltinVariable& row = builtin_variable(id);
    if (!is_member_of(sema, row, which)) continue;
    if (row.traits.has_any({BuiltinTrait::Distances, BuiltinTrait::Optional}) && !sema.has(row.feature)) continue;
    block.members.push_back({.name = names.intern(row.name),
                             .type = type_of(sema, row),
                             .range = {},
                             .precision = Precision::High,
                             .builtin = id});
    block.members.back().slot.flags = flags_of_member(row);
  }
  Variable variable{.type = sema.types.declare_struct(std::move(block)), .storage = storage, .needs_address = true};
  if (which == BuiltinBlock::Primitives) variable.slot.flags.add(SlotFlag::PerPrimitive);
  if (!spelled.instance.empty()) {
    variable.name = names.intern(spelled.instance);
    variable.type = sema.types.array(variable.type, {});
    size_for_vertices(sema, variable);
  }
  return instance_of(sema, which) = sema.program.variables.add(variable);
}

Symbol per_vertex_member(Sema& sema, NameId name, const BuiltinVariable& row, SourceRange range) {
  if (const std::string_view array = names_of(sema, block_of(row)).instance; !array.empty()) {
    sema.report(Diag::MemberOfOut, range, {name, array, sema.stage() == Stage::Mesh ? "i" : "gl_InvocationID"});
    return {};
  }
  const VariableId id = builtin_block(sema, BuiltinBlock::Out);
  const Struct& block = sema.types.struct_of(sema.program.variables[id].type);
  const auto member = std::ranges::find(block.members, name, &Member::name);
  if (member != block.members.end()) {
    return {.kind = SymbolKind::BlockMember,
            .member = static_cast<uint16_t>(member - block.members.begin()),
            .index = id.index};
  }
  if (sema.mark_reported(name)) {
    sema.report(Diag::LeftOutOfPerVertex, range, {name, block.name});
    sema.note(Diag::DeclaredHere, block.range, {block.name});
  }
  return {};
}

}  // namespace

TypeId type_of(Sema& sema, const BuiltinVariable& row) {
  constexpr int32_t kSamplesInWord = 32;
  const TypeId element = sema.types.basic(row.type.scalar, row.type.rows, row.type.columns);
  const bool is_open = row.traits.has_any({BuiltinTrait::Distances, BuiltinTrait::Open});
  const TypeId value = is_open ? sema.types.array(element, {}) : element;
  if (row.traits.has(BuiltinTrait::PerView)) return sema.types.array(value, Extent::literal(view_count(sema)));
  const uint32_t length = row.traits.has(BuiltinTrait::SampleMask)
                              ? (std::max(sema.options.limits.max_samples, 1) - 1) / kSamplesInWord + 1
                              : row.length;
  return length == 0 ? value : sema.types.array(element, Extent::literal(length));
}

Storage storage_of(const BuiltinVariable& row) {
  return row.direction == Direction::In ? Storage::Input : Storage::Output;
}

uint32_t view_count(const Sema& sema) { return std::max(sema.options.limits.max_mesh_view_count_nv, 1); }

void keep_builtin(Sema& sema, VariableId id) {
  if (std::ranges::count(sema.program.globals, id) == 0) sema.program.globals.push_back(id);
}

BuiltinBlockNames names_of(const Sema& sema, BuiltinBlock block) {
  if (block == BuiltinBlock::In) return {"gl_PerVertex", "gl_in"};
  if (sema.stage() != Stage::Mesh) return {"gl_PerVertex", sema.stage() == Stage::TessellationControl ? "gl_out" : ""};
  if (sema.program.entry_point.mesh_dialect == MeshDialect::Nv) {
    if (block == BuiltinBlock::Out) return {"gl_MeshPerVertexNV", "gl_MeshVerticesNV"};
    return {"gl_MeshPerPrimitiveNV", "gl_MeshPrimitivesNV"};
  }
  if (block == BuiltinBlock::Out) return {"gl_MeshPerVertexEXT", "gl_MeshVerticesEXT"};
  return {"gl_MeshPerPrimitiveEXT", "gl_MeshPrimitivesEXT"};
}

VariableId& instance_of(Sema& sema, BuiltinBlock block) {
  return sema.declared.builtin_blocks[static_cast<size_t>(block)];
}

bool is_member_of(const Sema& sema, const BuiltinVariable& row, BuiltinBlock block) {
  if (row.kind != BuiltinKind::PerVertex || !row.stages.has(sema.stage())) return false;
  if (row.feature == Feature::ShadingRate && sema.program.entry_point.mesh_dialect == MeshDialect::Nv) return false;
  if (block == BuiltinBlock::In) return !row.traits.has(BuiltinTrait::OnlyOut);
  return block == block_of(row) && !row.traits.has(BuiltinTrait::OnlyIn);
}

SlotFlags flags_of_member(const BuiltinVariable& row) {
  SlotFlags flags;
  if (row.traits.has(BuiltinTrait::PerPrimitive)) flags.add(SlotFlag::PerPrimitive);
  if (row.traits.has(BuiltinTrait::PerView)) flags.add(SlotFlag::PerView);
  return flags;
}

Symbol builtin_symbol(Sema& sema, NameId name, BuiltinVariableId id, SourceRange range) {
  const BuiltinVariable& row = builtin_variable(id);
  if (!sema.require(row.feature, range, name) || !sema.require_spirv(row.spirv_minor, range, name)) return {};
  switch (row.kind) {
    case BuiltinKind::Interface:
      return {.kind = SymbolKind::Variable, .index = loose_variable(sema, name, id, range).index};
    case BuiltinKind::Vertices:
      return {.kind = SymbolKind::Variable, .index = builtin_block(sema, block_of(row)).index};
    case BuiltinKind::PerVertex: return per_vertex_member(sema, name, row, range);
    case BuiltinKind::Constant:
    case BuiltinKind::Limit:
    case BuiltinKind::OpacityMode:
    case BuiltinKind::WorkgroupSize: break;
  }
  return {};
}

ExprId builtin_reference(Sema& sema, NameId name, BuiltinVariableId id, SourceRange range) {
  const BuiltinVariable& row = builtin_variable(id);
  if (row.traits.has(BuiltinTrait::Unusable) && report_foreign_builtin(sema, name, range)) return kErrorExpr;
  if (!sema.require(row.feature, range, name)) return kErrorExpr;
  switch (row.kind) {
    case BuiltinKind::Constant:
      sema.program.modes.add(row.implies);
      return convert_components(sema, builtin_constant(sema, {row.values, row.type.rows}, range), row.type.scalar);
    case BuiltinKind::Limit: return builtin_constant(sema, values_of(sema.options.limits, row.limit), range);
    case BuiltinKind::WorkgroupSize: return workgroup_size(sema, range);
    case BuiltinKind::OpacityMode: return opacity_mode(sema, range);
    case BuiltinKind::Interface:
    case BuiltinKind::PerVertex:
    case BuiltinKind::Vertices: break;
  }
  const Symbol symbol = builtin_symbol(sema, name, id, range);
  if (!symbol) return kErrorExpr;
  if (sema.stage() == Stage::Mesh) check_indices(sema, sema.program.variables[symbol.variable()], range);
  const ExprId place = symbol_reference(sema, symbol, range);
  if (row.traits.has(BuiltinTrait::Transposed)) {
    const BuiltinId transpose = find_builtin_functions("transpose", sema.stage())[0];
    const ExprId value = load(sema, place);
    return make_builtin_call(sema, transpose, type_of(sema, row), {value}, range);
  }
  if (row.type.scalar == Scalar::Uint64) return low_half(sema, place, range);
  // One name of a variable may be signed and the other not.
  const bool is_retyped = row.kind == BuiltinKind::Interface && row.direction == Direction::In &&
                          sema.type_of(place).is_scalar() && sema.type_of(place).scalar != row.type.scalar;
  return is_retyped ? convert_components(sema, load(sema, place), row.type.scalar) : place;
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
  sema.declared.frag_color = id;
  const Symbol symbol{.kind = SymbolKind::Variable, .index = id.index, .range = range};
  sema.scopes.bind_global(name, symbol);
  return symbol;
}

bool report_foreign_builtin(Sema& sema, NameId name, SourceRange range) {
  const std::string_view word = sema.program.names[name];
  const OpenGlName* row = std::ranges::find_if(kOpenGlNames, [&](const OpenGlName& each) { return word == each.name; });
  // The ray-tracing stages have gl_InstanceID, but a vertex shader that names it means OpenGL's.
  const bool is_of_opengl = row != std::end(kOpenGlNames) && !kRayStages.has(sema.stage());
  if (const Stages stages = stages_with_builtin_variable(word); !stages.empty() && !is_of_opengl) {
    sema.report_wrong_stage(range, name, stages);
    return true;
  }
  if (row == std::end(kOpenGlNames)) return false;
  sema.report(Diag::OpenGlOnly, range, {name, row->advice});
  return true;
}

}  // namespace glslx
