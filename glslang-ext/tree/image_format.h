#pragma once

#include <cstdint>
#include <string_view>

#include "glslang-ext/tree/scalar.h"

namespace glslx {

enum class TexelFormat : uint8_t {
  Unknown,
#define FORMAT(qualifier, name, texel, is_in_es) name,
#include "glslang-ext/tree/image_format.def"
#undef FORMAT
};

struct TexelFormatInfo {
  char qualifier[15];
  Scalar texel;
};

inline constexpr TexelFormatInfo kTexelFormats[] = {
    {"", Scalar::Float32},
#define FORMAT(qualifier, name, texel, is_in_es) {#qualifier, Scalar::texel},
#include "glslang-ext/tree/image_format.def"
#undef FORMAT
};

constexpr const TexelFormatInfo& info(TexelFormat format) { return kTexelFormats[static_cast<size_t>(format)]; }

/// Whether a texel is one component of 32 or 64 bits.
constexpr bool has_atomics(TexelFormat format) {
  using enum TexelFormat;
  return format == R32f || format == R32i || format == R32ui || format == R64i || format == R64ui;
}

/// The 16-bit floats of a texel that an atomic function can update together. Zero for any other format.
constexpr uint32_t atomic_half_count(TexelFormat format) {
  return format == TexelFormat::Rg16f ? 2 : format == TexelFormat::Rgba16f ? 4 : 0;
}

}  // namespace glslx
