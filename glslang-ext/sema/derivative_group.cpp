#include "glslang-ext/sema/derivative_group.h"

namespace glslx {
namespace {

/// SPV_KHR_compute_shader_derivatives names only the EXT models.
bool is_nv_mesh_stage(const Sema& sema) {
  return kMeshStages.has(sema.stage()) && sema.program.entry_point.mesh_dialect == MeshDialect::Nv;
}

void report_missing_group(Sema& sema) {
  // The NV extension defines derivatives without a group.
  if (const ExtensionLine* line = sema.program.line_asking_for(Extension::KHR_compute_shader_derivatives))
    sema.report(Diag::MissingDerivativeGroup, line->range);
}

/// Whether the dimensions from `first` to `last` have a product that `factor` divides. A pipeline may set a
/// specialized one to any size.
bool may_be_multiple(const EntryPoint& entry, uint32_t first, uint32_t last, uint32_t factor) {
  uint32_t product = 1;
  for (uint32_t axis = first; axis <= last; ++axis)
    product *= entry.workgroup[axis].parameter ? factor : entry.workgroup[axis].size % factor;
  return product % factor == 0;
}

}  // namespace

bool require_derivatives(Sema& sema, SourceRange range, const MessageArgument& subject) {
  if (sema.stage() == Stage::Fragment) return true;
  if (is_nv_mesh_stage(sema)) {
    sema.report(Diag::NoDerivativesInNvMesh, range);
    return false;
  }
  if (kWorkgroupStages.has(sema.stage())) return sema.require(derivative_feature(sema.stage()), range, subject);
  sema.report_wrong_stage(range, subject, kDerivativeStages);
  return false;
}

void declare_derivative_group(Sema& sema, const Qualifiers& qualifiers) {
  EntryModes given = sema.program.entry_point.modes & kDerivativeGroups;
  for (const Qualifiers::Use& use : qualifiers.uses()) {
    if (use.qualifier != Qualifier::StageLayout) continue;
    const StageLayout& row = stage_layouts()[use.value];
    if (!row.modes.has_any(kDerivativeGroups)) continue;
    if (!given.empty() && given != row.modes) {
      sema.report(Diag::LayoutChanged, use.range, {use.range});
      sema.note(Diag::EarlierUse, sema.declared.derivative_group);
      return;
    }
    given = row.modes;
    sema.declared.derivative_group = use.range;
    if (row.feature == Feature::DerivativeGroupNv) sema.program.modes.add(Mode::DerivativesNv);
  }
}

void settle_derivative_group(Sema& sema) {
  EntryPoint& entry = sema.program.entry_point;
  if (!entry.has_derivatives()) return report_missing_group(sema);
  if (is_nv_mesh_stage(sema)) {
    sema.tolerate(Diag::NoDerivativesInNvMesh, sema.declared.derivative_group);
    entry.modes.remove(kDerivativeGroups);
    return;
  }
  const bool has_quads = entry.modes.has(EntryMode::DerivativeQuads);
  if (has_quads ? may_be_multiple(entry, 0, 0, 2) && may_be_multiple(entry, 1, 1, 2) : may_be_multiple(entry, 0, 2, 4))
    return;
  const SourceRange range = sema.declared.derivative_group;
  sema.report(Diag::DerivativeGroupSize, range,
              {range, has_quads ? "an even width and height" : "a multiple of four invocations",
               entry.workgroup[0].size, entry.workgroup[1].size, entry.workgroup[2].size});
}

}  // namespace glslx
