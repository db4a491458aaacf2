#pragma once

#include "SPIRV/matrix/inspector.h"

namespace glslx::spirv {

/// Reports each rule about matrices that the module certainly breaks. Its matrix instructions may have too few or too
/// many operands. `declared` stands for its declarations.
void verify_matrices(const Inspector& inspector, const Requirements& declared, Findings& findings);

}  // namespace glslx::spirv
