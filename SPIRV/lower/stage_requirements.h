#pragma once

#include "SPIRV/module/module.h"
#include "glslang-ext/tree/program.h"

namespace glslx::spirv {

/// Where two extensions of SPIR-V have the same decoration or built-in, declares the one that the shader's own
/// extension stands for.
void declare_fragment_requirements(const Program& program, Module& module);

}  // namespace glslx::spirv
