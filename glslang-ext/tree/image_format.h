#pragma once

#include <cstdint>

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
  bool is_in_es;
};

inline constexpr TexelFormatInfo kTexelFormats[] = {
    {"", Scalar::Float32, true},
#define FORMAT(qualifier, name, texel, is_in_es) {#qualifier, Scalar::texel, is_in_es},
#include "glslang-ext/tree/image_format.def"
#undef FORMAT
};

constexpr const TexelFormatInfo& info(TexelFormat format) { return kTexelFormats[static_cast<size_t>(format)]; }

}  // namespace glslx
