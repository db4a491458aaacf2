#pragma once

#include <cstddef>
#include <cstdint>

#include "glslang-ext/base/flags.h"

namespace glslx {

/// The attributes of GL_EXT_control_flow_attributes and its successor.
enum class Hint : uint8_t {
#define LOOP(name, ...) name,
#define SELECTION(name) name,
#include "glslang-ext/tree/hints.def"
#undef SELECTION
#undef LOOP
  Count,
};

using Hints = Flags<Hint, uint16_t>;

struct HintInfo {
  bool is_for_loop;
  bool takes_count;
  uint8_t spirv_minor;
};

inline constexpr HintInfo kHintInfo[] = {
#define LOOP(name, takes_count, spirv_minor) {true, takes_count, spirv_minor},
#define SELECTION(name) {false, false, 0},
#include "glslang-ext/tree/hints.def"
#undef SELECTION
#undef LOOP
};

constexpr const HintInfo& info(Hint hint) { return kHintInfo[static_cast<size_t>(hint)]; }

}  // namespace glslx
