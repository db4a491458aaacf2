#pragma once

#include "glslang-ext/tree/program.h"

namespace glslx {

/// Makes each image coherent or volatile if a parameter that it is passed to is. In GLSL's memory model these are
/// decorations of a variable, and a driver or an optimiser that inlines the function sees only the image's own.
void strengthen_image_arguments(Program& program);

}  // namespace glslx
