#pragma once

#include <optional>

#include "SPIRV/module/enums.h"
#include "glslang-ext/tree/scalar.h"

namespace glslx::spirv {

/// None for an IEEE 754 type, and for one that is no float.
constexpr std::optional<FPEncoding> encoding_of(Scalar scalar) {
  switch (scalar) {
    case Scalar::BFloat16: return FPEncoding::BFloat16KHR;
    case Scalar::FloatE4M3: return FPEncoding::Float8E4M3EXT;
    case Scalar::FloatE5M2: return FPEncoding::Float8E5M2EXT;
    case Scalar::FloatE2M1: return FPEncoding::Float4E2M1EXT;
    case Scalar::FloatE2M3: return FPEncoding::Float6E2M3EXT;
    case Scalar::FloatE3M2: return FPEncoding::Float6E3M2EXT;
    case Scalar::FloatUE8M0: return FPEncoding::Float8UnsignedE8M0EXT;
    case Scalar::FloatMxInt8: return FPEncoding::MXInt8EXT;
    default: return std::nullopt;
  }
}

}  // namespace glslx::spirv
