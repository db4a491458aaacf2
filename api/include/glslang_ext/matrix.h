#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "glslang_ext/compile.h"

/// Checks and converts the matrix code in a SPIR-V module from any producer. A diagnostic has a file and a line if the
/// module has them.
namespace glslang_ext {

/// Reports each rule about matrices that the module breaks, and what `options.device` lacks. It ignores the target.
GLSLANG_EXT_API Result verify_matrices(const std::vector<uint32_t>& words, const MatrixOptions& options = {});

/// Verifies the module, then gives it in `Result::words` for `options.target`.
GLSLANG_EXT_API Result convert_matrices(const std::vector<uint32_t>& words, const MatrixOptions& options);

}  // namespace glslang_ext
