#pragma once

#include <utility>

#include "SPIRV/module/module.h"
#include "glslang-ext/tree/ids.h"
#include "glslang-ext/tree/slot.h"

namespace glslx::spirv {

BuiltIn builtin_of(BuiltinVariableId id);

/// Calls `decorate(decoration, operands)` for each thing that a slot says.
template <class Decorate>
void for_each_decoration(const Slot& slot, Decorate decorate) {
  for (const auto& [number, decoration] :
       {std::pair(slot.location, Decoration::Location), std::pair(slot.component, Decoration::Component),
        std::pair(slot.index, Decoration::Index), std::pair(slot.attachment, Decoration::InputAttachmentIndex),
        std::pair(slot.stream, Decoration::Stream), std::pair(slot.xfb_buffer, Decoration::XfbBuffer),
        std::pair(slot.xfb_offset, Decoration::Offset), std::pair(slot.xfb_stride, Decoration::XfbStride)}) {
    if (number != Slot::kNone) decorate(decoration, List<Word>{number});
  }
  for (const auto& [flag, decoration] :
       {std::pair(SlotFlag::Flat, Decoration::Flat), std::pair(SlotFlag::NoPerspective, Decoration::NoPerspective),
        std::pair(SlotFlag::Centroid, Decoration::Centroid), std::pair(SlotFlag::Sample, Decoration::Sample),
        std::pair(SlotFlag::Patch, Decoration::Patch), std::pair(SlotFlag::PerVertex, Decoration::PerVertexKHR),
        std::pair(SlotFlag::Invariant, Decoration::Invariant),
        std::pair(SlotFlag::Explicit, Decoration::ExplicitInterpAMD),
        std::pair(SlotFlag::PerPrimitive, Decoration::PerPrimitiveEXT),
        std::pair(SlotFlag::PerView, Decoration::PerViewNV), std::pair(SlotFlag::PerTask, Decoration::PerTaskNV),
        std::pair(SlotFlag::Passthrough, Decoration::PassthroughNV),
        std::pair(SlotFlag::ViewportRelative, Decoration::ViewportRelativeNV),
        std::pair(SlotFlag::OverrideCoverage, Decoration::OverrideCoverageNV)}) {
    if (slot.flags.has(flag)) decorate(decoration, List<Word>{});
  }
}

}  // namespace glslx::spirv
