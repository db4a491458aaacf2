#pragma once

#include <cstdint>

namespace glslx {

/// The extension that a cooperative matrix belongs to. INTEL's exists only in SPIR-V, so no GLSL type has it.
enum class MatrixDialect : uint8_t { Khr, Nv, Intel };

}  // namespace glslx
