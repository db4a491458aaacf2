#pragma once

#include <cstdint>

#include "glslang-ext/base/flags.h"

namespace glslx {

enum class SlotFlag : uint8_t {
  Flat,
  NoPerspective,
  Centroid,
  Sample,
  Patch,
  Explicit,  ///< `__explicitInterpAMD`
  PerVertex,
  PerPrimitive,
  PerView,
  PerTask,
  Passthrough,
  ViewportRelative,
  OverrideCoverage,
  Invariant,
  Count,
};
using SlotFlags = Flags<SlotFlag, uint16_t>;

/// A block has these for its length and locations, but SPIR-V wants them on its members alone.
inline constexpr SlotFlags kFlagsOfMembers{SlotFlag::PerPrimitive, SlotFlag::PerView, SlotFlag::PerTask};

/// Where a variable or member lies among a stage's inputs or outputs, and how it passes to the next stage.
struct Slot {
  /// A number that the shader does not give. Those that it gives fit in 31 bits.
  static constexpr uint32_t kNone = UINT32_MAX;

  uint32_t location = kNone;
  uint32_t component = kNone;
  uint32_t index = kNone;       ///< Of dual-source blending.
  uint32_t attachment = kNone;  ///< The index of a subpass input.
  uint32_t stream = kNone;      ///< None for the first stream too.
  // Transform feedback.
  uint32_t xfb_buffer = kNone;
  uint32_t xfb_offset = kNone;
  uint32_t xfb_stride = kNone;
  SlotFlags flags{};

  friend bool operator==(const Slot&, const Slot&) = default;
};

}  // namespace glslx
