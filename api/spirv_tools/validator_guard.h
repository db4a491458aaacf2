#pragma once

#include <stdexcept>

#include "glslang_ext/spirv_tools.h"

namespace glslang_ext::spirv_tools {

/// Gives `step()`, which runs the validator. That throws if it has found a fault, and wants to quote the source from
/// debug information that has no text.
template <class Step>
Outcome guard_validator(Step step) {
#ifdef __cpp_exceptions
  try {
    return step();
  } catch (const std::out_of_range&) {
    return {false,
            "the validator cannot describe the fault with this debug information; compile without it to see the fault"};
  }
#else
  return step();
#endif
}

}  // namespace glslang_ext::spirv_tools
