#pragma once

#include <string>

#include "gtests/support/shader_file.h"

namespace glslx::test {

/// How a compile falls short of the shader's `expect`, `has`, `lacks` and `says` comments; empty if it meets them.
std::string verdict_fault(const ShaderFile& shader, const Compiled& compiled);

}  // namespace glslx::test
