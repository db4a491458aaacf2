#include "glslang-ext/sema/vendor_raster.h"

#include <algorithm>
#include <vector>

#include "glslang-ext/sema/builtin_variable.h"
#include "glslang-ext/sema/static_value.h"
#include "glslang-ext/tree/interface.h"

namespace glslx {
namespace {

/// A block without an instance name makes it look as if `gl_Position` were the input.
void check_passed_builtins(Sema& sema) {
  const VariableId in = instance_of(sema, BuiltinBlock::In);
  const VariableId out = instance_of(sema, BuiltinBlock::Out);
  if (!in || !out) return;
  const auto members_of = [&](VariableId block) -> const std::vector<Member>& {
    return sema.types.struct_of(sema.types.innermost(sema.program.variables[block].type)).members;
  };
  const SlotFlags flags = sema.program.variables[in].slot.flags;
  for (const Member& input : members_of(in)) {
    const auto is_its_output = [&](const Member& output) { return output.is_used && output.name == input.name; };
    if ((flags | input.slot.flags).has(SlotFlag::Passthrough) && std::ranges::any_of(members_of(out), is_its_output))
      sema.tolerate(Diag::PassedThrough, input.range, {input.name});
  }
}

void check_passthrough(Sema& sema, SourceRange input) {
  const InterfaceState& declared = sema.declared;
  const auto refuse = [&](const std::optional<GivenNumber>& given, bool is_wrong, std::string_view what) {
    if (given && is_wrong) sema.tolerate(Diag::NotInPassthrough, given->range, {what});
  };
  const EntryModes modes = sema.program.entry_point.modes;
  refuse(declared.vertex_count, modes.has_any({EntryMode::InputLinesAdjacency, EntryMode::InputTrianglesAdjacency}),
         "take primitives with adjacency");
  refuse(declared.layout_choices[static_cast<size_t>(LayoutGroup::OutputPrimitive)], true,
         "choose its output primitive");
  refuse(declared.max_vertices, true, "choose its number of vertices");
  refuse(declared.invocations, declared.invocations && declared.invocations->value != 1, "have several invocations");
  const auto is_recorded = [&](const Variable& variable) {
    return variable.storage == Storage::Output &&
           (is_captured(sema.types, variable) || (variable.slot.stream != Slot::kNone && variable.slot.stream != 0));
  };
  if (std::ranges::any_of(sema.program.variables, is_recorded))
    sema.tolerate(Diag::NotInPassthrough, input, {"use streams or transform feedback"});
  for (const Expr& expr : sema.program.exprs) {
    if (expr.kind == ExprKind::BuiltinCall && builtin_function(BuiltinId(expr.payload)).stages == Stage::Geometry)
      sema.tolerate(Diag::NotInPassthrough, expr.range, {"emit vertices or end primitives"});
  }
  check_passed_builtins(sema);
}

bool is_explicitly_interpolated(const Sema& sema, ExprId place) {
  Expr step = sema[place];
  for (; step.kind != ExprKind::Variable; step = sema[sema.program.operand(step, 0)]) {
    if (step.kind != ExprKind::Member) continue;
    const Struct& whole = sema.types.struct_of(sema[sema.program.operand(step, 0)].type);
    if (whole.members[step.payload].slot.flags.has(SlotFlag::Explicit)) return true;
  }
  return sema.program.variables[step.variable()].slot.flags.has(SlotFlag::Explicit);
}

}  // namespace

QualifierSet vendor_builtin_qualifiers(std::string_view name) {
  if (name == "gl_Layer") return {Qualifier::ViewportRelative, Qualifier::SecondaryViewOffset};
  return name == "gl_SampleMask" ? Qualifier::OverrideCoverage : QualifierSet();
}

void apply_vendor_builtin_qualifiers(Sema& sema, const Qualifiers& qualifiers, VariableId id) {
  if (const std::optional<uint32_t> offset = qualifiers.value(Qualifier::SecondaryViewOffset)) {
    std::optional<uint32_t>& earlier = sema.program.entry_point.secondary_view_offset;
    const SourceRange range = qualifiers.range(Qualifier::SecondaryViewOffset);
    if (earlier.value_or(*offset) != *offset) sema.report(Diag::LayoutChanged, range, {range});
    earlier = offset;
  }
  // They choose the layer even if the shader does not write it.
  if (qualifiers.has(Qualifier::ViewportRelative) || qualifiers.has(Qualifier::SecondaryViewOffset))
    keep_builtin(sema, id);
}

void settle_passthrough(Sema& sema) {
  const auto input = std::ranges::find_if(sema.program.variables, [&](const Variable& each) {
    return has_slot_flag(sema.types, each, SlotFlag::Passthrough);
  });
  const bool has_input = input != sema.program.variables.end();
  if (has_input) check_passthrough(sema, input->range);
  // Upstream gives the defaults to any shader that enables the extension.
  InterfaceState& declared = sema.declared;
  if ((!has_input && !sema.has(Feature::Passthrough)) || !declared.vertex_count) return;
  const uint32_t count = declared.vertex_count->value;
  const uint32_t corners = count > 3 ? count / 2 : count;
  if (!declared.max_vertices) declared.max_vertices = GivenNumber{corners, {}};
  std::optional<GivenNumber>& primitive = declared.layout_choices[static_cast<size_t>(LayoutGroup::OutputPrimitive)];
  if (primitive) return;
  constexpr EntryMode kOutputs[] = {EntryMode::OutputPoints, EntryMode::OutputLineStrip,
                                    EntryMode::OutputTriangleStrip};
  primitive.emplace();
  sema.program.entry_point.modes.add(kOutputs[corners - 1]);
}

bool check_input_read(Sema& sema, ExprId place) {
  if (!sema.has(Feature::ExplicitVertex) || !is_explicitly_interpolated(sema, place)) return true;
  sema.report(Diag::ExplicitInputRead, sema[place].range, {sema[place].range});
  return false;
}

bool check_vertex_parameter(Sema& sema, List<ExprId> arguments) {
  const Expr interpolant = sema[arguments[0]];
  const bool is_input = interpolant.is_place() && sema.program.locate(arguments[0]).storage == Storage::Input;
  if (!is_input || !is_explicitly_interpolated(sema, arguments[0])) {
    sema.report(Diag::NotExplicitlyInterpolated, interpolant.range, {interpolant.range});
    return false;
  }
  const int64_t vertex = integer_value(sema, arguments[1]).value_or(0);
  if (vertex > 2) sema.report(Diag::ValueOutOfRange, sema[arguments[1]].range, {"the vertex", 0, 2, vertex});
  return vertex <= 2;
}

}  // namespace glslx
