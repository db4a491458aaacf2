#include "glslang-ext/sema/stage_layout.h"

#include <algorithm>

#include "glslang-ext/sema/feedback.h"
#include "glslang-ext/sema/mesh.h"
#include "glslang-ext/sema/vendor_raster.h"
#include "glslang-ext/sema/workgroup.h"
#include "glslang-ext/tree/interface.h"

namespace glslx {
namespace {

constexpr uint32_t kTriangleVertices = 3;

std::string_view describe(LayoutTarget target) {
  switch (target) {
    case LayoutTarget::In: return "'layout(...) in;'";
    case LayoutTarget::Out: return "'layout(...) out;'";
    case LayoutTarget::FragCoord: return "a redeclaration of gl_FragCoord";
    case LayoutTarget::FragDepth: return "a redeclaration of gl_FragDepth";
    case LayoutTarget::StencilRef: return "a redeclaration of gl_FragStencilRefARB";
  }
  return {};
}

/// False if the shader gave another value before.
bool give_once(Sema& sema, std::optional<GivenNumber>& earlier, GivenNumber given) {
  if (!earlier) earlier = given;
  if (earlier->value == given.value) return true;
  sema.report(Diag::LayoutChanged, given.range, {given.range});
  sema.note(Diag::EarlierUse, earlier->range);
  return false;
}

std::optional<GivenNumber>& choice_of(Sema& sema, LayoutGroup group) {
  return sema.declared.layout_choices[static_cast<size_t>(group)];
}

void fit_to_vertices(Sema& sema, Variable& variable, GivenNumber count) {
  const Extent length = sema.types.length(variable.type);
  const uint64_t own =
      length.is_unsized() ? std::max(variable.implied_length, count.value) : sema.program.default_of(length);
  if (own != count.value) {
    const NameId name = variable.name;
    sema.report(Diag::VertexCountMismatch, variable.range.begin ? variable.range : count.range,
                {name, own, count.value});
    if (length.is_unsized()) sema.note(Diag::LengthFromIndex, {}, {own - 1});
    if (variable.range.begin && count.range.begin) sema.note(Diag::VertexCountHere, count.range);
    if (variable.storage == Storage::Input && sema.stage() != Stage::Geometry && sema.stage() != Stage::Fragment)
      sema.note(Diag::PatchInputLength, {});
  }
  if (length.is_unsized())
    variable.type = sema.types.array(sema.types[variable.type].element, Extent::literal(count.value));
}

/// Only geometry inputs and tessellation control outputs wait for a layout.
Storage sized_by_layout(Stage stage) { return stage == Stage::Geometry ? Storage::Input : Storage::Output; }

void set_vertex_count(Sema& sema, GivenNumber count) {
  const bool is_first = !sema.declared.vertex_count;
  if (!give_once(sema, sema.declared.vertex_count, count) || !is_first) return;
  for (uint32_t index = 0; index < sema.program.variables.size(); ++index) {
    Variable& variable = sema.program.variables[VariableId(index)];
    if (variable.storage == sized_by_layout(sema.stage()) && is_per_vertex(sema.stage(), variable) &&
        sema.types[variable.type].is_array())
      fit_to_vertices(sema, variable, count);
  }
}

void apply_layout(Sema& sema, const Qualifiers::Use& use, LayoutTarget target) {
  const std::span<const StageLayout> rows = stage_layouts();
  const auto row = std::ranges::find_if(rows, [&](const StageLayout& each) {
    return each.target == target && each.stages.has(sema.stage()) &&
           std::string_view(each.name) == rows[use.value].name;
  });
  if (row == rows.end()) {
    const LayoutTarget wanted = rows[use.value].target;
    // Upstream ignores what belongs on a built-in.
    const bool is_ignorable = wanted != LayoutTarget::In && wanted != LayoutTarget::Out;
    sema.report_or_tolerate(is_ignorable, Diag::MisplacedLayout, use.range, {use.range, describe(wanted)});
    return;
  }
  const GivenNumber choice{static_cast<uint32_t>(row - rows.begin()), use.range};
  if (row->group != LayoutGroup::Free && !give_once(sema, choice_of(sema, row->group), choice)) return;
  EntryModes& modes = sema.program.entry_point.modes;
  modes.add(row->modes);
  if (sema.stage() == Stage::Mesh && row->vertex_count != 0) {
    sema.declared.mesh.corners = {row->vertex_count, use.range};
  } else if (row->vertex_count != 0) {
    set_vertex_count(sema, {row->vertex_count, use.range});
  }
  if (row->modes.has(EntryMode::PostDepthCoverage)) {
    sema.declared.post_depth_range = use.range;
    // Only the EXT form asks the shader to say so.
    if (sema.has(Feature::PostDepthCoverageArb)) modes.add(EntryMode::EarlyFragmentTests);
  }
}

/// The value of a qualifier, which must not exceed `limit`.
std::optional<GivenNumber> bounded(Sema& sema, const Qualifiers& qualifiers, Qualifier qualifier, int32_t limit) {
  const std::optional<uint32_t> value = qualifiers.value(qualifier);
  if (!value) return std::nullopt;
  const SourceRange range = qualifiers.range(qualifier);
  if (std::cmp_greater(*value, limit)) {
    sema.report_or_tolerate(
        qualifier == Qualifier::Vertices, Diag::ValueOutOfRange, range,
        {sema.sources.text(range), info(qualifier).argument == QualifierArgument::Size ? 1 : 0, limit, *value});
  }
  return GivenNumber{*value, range};
}

void declare_counts(Sema& sema, const Qualifiers& qualifiers) {
  const ResourceLimits& limits = sema.options.limits;
  if (const auto count = bounded(sema, qualifiers, Qualifier::Vertices, limits.max_patch_vertices))
    set_vertex_count(sema, *count);
  if (const auto count = bounded(sema, qualifiers, Qualifier::MaxVertices, limits.max_geometry_output_vertices))
    give_once(sema, sema.declared.max_vertices, *count);
  if (const auto count = bounded(sema, qualifiers, Qualifier::Invocations, INT32_MAX))
    give_once(sema, sema.declared.invocations, *count);
  if (const auto count = bounded(sema, qualifiers, Qualifier::ViewCount, INT32_MAX))
    give_once(sema, sema.declared.view_count, *count);
}

void declare_mesh_count(Sema& sema, const Qualifiers& qualifiers, Qualifier qualifier, int32_t limit,
                        std::optional<GivenNumber>& count) {
  const std::optional<uint32_t> value = qualifiers.value(qualifier);
  if (!value) return;
  const SourceRange range = qualifiers.range(qualifier);
  // VUID-StandaloneSpirv-MeshEXT-07330 and 07331, and no array is empty.
  if (*value == 0 || std::cmp_greater(*value, limit))
    sema.report(Diag::ValueOutOfRange, range, {sema.sources.text(range), 1, limit, *value});
  give_once(sema, count, {std::max(*value, 1U), range});
}

void declare_mesh_counts(Sema& sema, const Qualifiers& qualifiers) {
  const ResourceLimits& limits = sema.options.limits;
  const bool is_nv = sema.program.entry_point.mesh_dialect == MeshDialect::Nv;
  declare_mesh_count(sema, qualifiers, Qualifier::MaxVertices,
                     is_nv ? limits.max_mesh_output_vertices_nv : limits.max_mesh_output_vertices_ext,
                     sema.declared.mesh.vertices);
  declare_mesh_count(sema, qualifiers, Qualifier::MaxPrimitives,
                     is_nv ? limits.max_mesh_output_primitives_nv : limits.max_mesh_output_primitives_ext,
                     sema.declared.mesh.primitives);
}

void require_layout(Sema& sema, bool is_declared, std::string_view what) {
  if (is_declared) return;
  const SourceRange range = sema.program.functions[sema.program.entry_point.function].range;
  sema.report(Diag::MissingLayout, range, {info(sema.stage()).name, what});
}

void add_default(Sema& sema, LayoutGroup group, EntryMode mode) {
  if (!choice_of(sema, group)) sema.program.entry_point.modes.add(mode);
}

void settle_mesh_layout(Sema& sema) {
  const MeshLayout& layout = sema.declared.mesh;
  require_layout(sema, layout.corners.has_value(), "its primitive, as in 'layout(triangles) out;'");
  require_layout(sema, layout.vertices.has_value(), "its most vertices, as in 'layout(max_vertices = 64) out;'");
  require_layout(sema, layout.primitives.has_value(), "its most primitives, as in 'layout(max_primitives = 64) out;'");
  sema.program.entry_point.output_vertices = layout.vertices.value_or(GivenNumber()).value;
  sema.program.entry_point.output_primitives = layout.primitives.value_or(GivenNumber()).value;
}

void settle_fragment(Sema& sema) {
  EntryModes& modes = sema.program.entry_point.modes;
  modes.add(EntryMode::OriginUpperLeft);
  if (sema.deferred.interlock_call.begin) add_default(sema, LayoutGroup::Interlock, EntryMode::PixelInterlockOrdered);
  if (modes.has(EntryMode::PostDepthCoverage) && !modes.has(EntryMode::EarlyFragmentTests))
    sema.report(Diag::NeedsEarlyTests, sema.declared.post_depth_range);
  if (sema.program.version.is_es && modes.has(EntryMode::EarlyFragmentTests) && sema.declared.depth_write.begin)
    sema.report(Diag::DepthAfterEarlyTests, sema.declared.depth_write);
}

}  // namespace

void apply_stage_layouts(Sema& sema, const Qualifiers& qualifiers, LayoutTarget target) {
  // Within one declaration, the last of a group wins.
  const List<Qualifiers::Use> uses = qualifiers.uses();
  Flags<LayoutGroup> given;
  for (auto use = uses.rbegin(); use != uses.rend(); ++use) {
    if (use->qualifier != Qualifier::StageLayout) continue;
    const LayoutGroup group = stage_layouts()[use->value].group;
    const bool is_primitive = group == LayoutGroup::InputPrimitive || group == LayoutGroup::OutputPrimitive;
    const LayoutGroup rivals = is_primitive ? LayoutGroup::InputPrimitive : group;
    if (group == LayoutGroup::Free || !given.has(rivals)) apply_layout(sema, *use, target);
    given.add(rivals);
  }
}

void declare_stage_defaults(Sema& sema, const Qualifiers& qualifiers, Storage storage) {
  const bool is_input = storage == Storage::Input;
  if (is_input && kWorkgroupStages.has(sema.stage())) return declare_workgroup(sema, qualifiers);
  const bool is_mesh = sema.stage() == Stage::Mesh;
  const MeshLayout before = sema.declared.mesh;
  const QualifierSet allowed =
      is_input
          ? QualifierSet{Qualifier::In, Qualifier::Invocations, Qualifier::ViewCount}
          : QualifierSet{Qualifier::Out,       Qualifier::Vertices,  Qualifier::MaxVertices, Qualifier::MaxPrimitives,
                         Qualifier::XfbBuffer, Qualifier::XfbStride, Qualifier::Stream};
  if (qualifiers.allow_only(
          sema, allowed | Qualifier::StageLayout, is_input ? "'in' alone" : "'out' alone",
          kValueQualifiers | QualifierSet{Qualifier::Set, Qualifier::Invariant, Qualifier::Varying,
                                          Qualifier::Attribute, Qualifier::ViewCount, Qualifier::Passthrough})) {
    if (is_mesh) {
      declare_mesh_counts(sema, qualifiers);
    } else {
      declare_counts(sema, qualifiers);
    }
    if (!is_input) set_output_defaults(sema, qualifiers);
  }
  apply_stage_layouts(sema, qualifiers, is_input ? LayoutTarget::In : LayoutTarget::Out);
  if (is_mesh) size_mesh_outputs(sema, before);
}

void size_for_vertices(Sema& sema, Variable& variable) {
  if (!is_per_vertex(sema.stage(), variable) || variable.type == kErrorType) return;
  if (sema.stage() == Stage::Mesh) return size_mesh_output(sema, variable, variable.range);
  if (!sema.types[variable.type].is_array()) {
    // What is only passed through needs no array, since the shader does not pick a vertex.
    if (variable.slot.flags.has(SlotFlag::Passthrough)) return;
    const NameId name = sema.types.is_block(variable.type) ? sema.types.struct_of(variable.type).name : variable.name;
    sema.report(Diag::NotPerVertexArray, variable.range, {name});
    if (variable.name) variable.type = kErrorType;
  } else if (sema.stage() == Stage::Fragment) {
    // A line or a point has fewer.
    if (sema.types.part_count(variable.type).value_or(UINT32_MAX) > kTriangleVertices)
      fit_to_vertices(sema, variable, {kTriangleVertices, {}});
  } else if (variable.storage != sized_by_layout(sema.stage())) {
    fit_to_vertices(sema, variable, {static_cast<uint32_t>(std::max(sema.options.limits.max_patch_vertices, 1)), {}});
  } else if (sema.declared.vertex_count) {
    fit_to_vertices(sema, variable, *sema.declared.vertex_count);
  }
}

bool report_missing_vertex_count(Sema& sema, const Expr& array) {
  if (array.kind != ExprKind::Variable) return false;
  const Variable& variable = sema.program.variables[array.variable()];
  const bool is_of_mesh = sema.stage() == Stage::Mesh && variable.storage == Storage::Output;
  if (!is_of_mesh && !is_per_vertex(sema.stage(), variable)) return false;
  // The earlier error may be this one, or a mistake in the layout.
  if (!sema.has_errors()) {
    sema.report(Diag::VertexCountUnknown, array.range,
                {array.range, is_of_mesh ? "layout(triangles, max_vertices = 64, max_primitives = 64) out;"
                              : sema.stage() == Stage::Geometry ? "layout(triangles) in;"
                                                                : "layout(vertices = 3) out;"});
  }
  return true;
}

void settle_stage_layout(Sema& sema) {
  EntryPoint& entry = sema.program.entry_point;
  const InterfaceState& declared = sema.declared;
  const bool has_primitive = choice_of(sema, LayoutGroup::InputPrimitive).has_value();
  if (entry.stage == Stage::TessellationControl) {
    require_layout(sema, declared.vertex_count.has_value(), "the size of its patch, as in 'layout(vertices = 3) out;'");
    entry.output_vertices = declared.vertex_count.value_or(GivenNumber()).value;
  } else if (entry.stage == Stage::TessellationEvaluation) {
    require_layout(sema, has_primitive, "its primitive, as in 'layout(triangles) in;'");
    add_default(sema, LayoutGroup::Spacing, EntryMode::SpacingEqual);
    add_default(sema, LayoutGroup::Winding, EntryMode::CounterClockwise);
  } else if (entry.stage == Stage::Geometry) {
    settle_passthrough(sema);
    require_layout(sema, has_primitive, "its input primitive, as in 'layout(triangles) in;'");
    require_layout(sema, choice_of(sema, LayoutGroup::OutputPrimitive).has_value(),
                   "its output primitive, as in 'layout(triangle_strip) out;'");
    require_layout(sema, declared.max_vertices.has_value(), "how much it emits, as in 'layout(max_vertices = 3) out;'");
    entry.output_vertices = declared.max_vertices.value_or(GivenNumber()).value;
    entry.invocations = declared.invocations.value_or(GivenNumber{1, {}}).value;
  } else if (entry.stage == Stage::Mesh) {
    settle_mesh_layout(sema);
  } else if (entry.stage == Stage::Fragment) {
    settle_fragment(sema);
  }
}

}  // namespace glslx
