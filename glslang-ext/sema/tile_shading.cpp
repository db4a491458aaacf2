#include "glslang-ext/sema/tile_shading.h"

namespace glslx {

void make_tile_attachment(Sema& sema, const Qualifiers& qualifiers, Variable& variable, OpaqueType type) {
  const SourceRange range = qualifiers.range(Qualifier::TileAttachment);
  // One that is tolerated stays an ordinary uniform.
  if (type.dim != ImageDim::D2) {
    sema.tolerate(Diag::BadTileAttachment, range, {variable.name, variable.type});
  } else if (qualifiers.has(Qualifier::Heap)) {
    sema.tolerate(Diag::QualifierNotAllowed, range, {range, "an array in a descriptor heap"});
  } else {
    const bool is_bound = qualifiers.has(Qualifier::Set) && qualifiers.has(Qualifier::Binding);
    if (!is_bound && !qualifiers.has_error() && !sema.tolerate(Diag::UnboundTileAttachment, range))
      qualifiers.mark_faulty();
    variable.storage = Storage::TileAttachment;
  }
}

void declare_tile_rate(Sema& sema, const Qualifiers& qualifiers) {
  constexpr Qualifier kRates[] = {Qualifier::TileRateX, Qualifier::TileRateY, Qualifier::TileRateZ};
  std::optional<std::array<uint32_t, 3>>& rates = sema.program.entry_point.tile_rate;
  if (!rates) rates = {1, 1, 1};
  for (uint32_t axis = 0; axis < 3; ++axis) {
    const std::optional<uint32_t> rate = qualifiers.value(kRates[axis]);
    if (!rate) continue;
    const SourceRange range = qualifiers.range(kRates[axis]);
    SourceRange& earlier = sema.declared.tile_rate_ranges[axis];
    if (earlier.begin && (*rates)[axis] != *rate) {
      sema.report(Diag::LayoutChanged, range, {range});
      sema.note(Diag::EarlierUse, earlier);
    }
    (*rates)[axis] = *rate;
    earlier = range;
  }
}

}  // namespace glslx
