#pragma once

#include <cstdint>

#include "glslang-ext/tree/scalar.h"

namespace glslx {

/// The low `count` bits, of at most 64, as a signed number.
constexpr int64_t sign_extend(uint64_t bits, uint64_t count) {
  return count == 0 ? 0 : static_cast<int64_t>(bits << (64 - count)) >> (64 - count);
}

/// As many of the low `bits` as the type has, extended to 64 by its signedness.
constexpr uint64_t extended_bits(Scalar scalar, uint64_t bits) {
  if (is_signed(scalar)) return static_cast<uint64_t>(sign_extend(bits, bits_of(scalar)));
  return bits & (UINT64_MAX >> (64 - bits_of(scalar)));
}

}  // namespace glslx
