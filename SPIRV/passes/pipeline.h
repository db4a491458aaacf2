#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

enum class Goal : uint8_t { Speed, Size };

/// Sees the module after each pass.
using PassObserver = std::function<void(std::string_view pass, const Module& module)>;

/// Runs the passes on a module that this compiler made.
void optimise(Module& module, Goal goal, const PassObserver& observer = {});

}  // namespace glslx::spirv
