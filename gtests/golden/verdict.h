#pragma once

#include <string>
#include <vector>

#include "gtests/support/shader_file.h"

namespace glslx::test {

/// How a compile falls short of the shader's `expect`, `has`, `lacks` and `says` comments; empty if it meets them.
std::string verdict_fault(const ShaderFile& shader, const Compiled& compiled);

/// How the diagnostics differ from the shader's `reports` comments; empty if they agree or there are no such comments.
std::string reports_fault(const ShaderFile& shader, const std::vector<glslang_ext::Diagnostic>& diagnostics);

}  // namespace glslx::test
