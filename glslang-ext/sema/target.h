#pragma once

#include "glslang-ext/sema/sema.h"

namespace glslx {

/// Where the user named no target, gives a shader that needs the Vulkan memory model the oldest one that has all that
/// it uses. For any other shader, it reports what the target lacks.
void settle_target(Sema& sema);

}  // namespace glslx
