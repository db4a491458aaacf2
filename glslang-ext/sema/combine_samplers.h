#pragma once

#include "glslang-ext/sema/sema.h"

namespace glslx {

/// Makes each texture of a checked program a combined image sampler, and drops the samplers.
void combine_samplers(Sema& sema);

}  // namespace glslx
