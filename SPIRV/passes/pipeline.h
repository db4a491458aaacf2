#pragma once

#include <cstdint>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

enum class Goal : uint8_t { Speed, Size };

/// Runs the passes on a module that this compiler made.
void optimise(Module& module, Goal goal);

}  // namespace glslx::spirv
