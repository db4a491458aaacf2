#pragma once

#include "SPIRV/rewrite/editor.h"

// Conversions between float32 and the codes of smaller floats, in integer arithmetic. So they round the same way on
// every device, and keep subnormal numbers.

namespace glslx::spirv {

struct FloatFormat {
  /// What the largest codes stand for.
  enum class Top : uint8_t {
    Ieee,          ///< Infinity and NaNs.
    NanOnly,       ///< Numbers, but for one NaN of each sign.
    Finite,        ///< Numbers.
    ExponentOnly,  ///< It has no sign, no mantissa and no zero. All ones is NaN.
    FixedPoint,    ///< Two's complement, with `mantissa_bits` of fraction.
  };

  Word width = 0;
  Word mantissa_bits = 0;
  Top top = Top::Ieee;

  Word exponent_bits() const { return width - 1 - mantissa_bits; }
  Word bias() const { return (1U << (exponent_bits() - 1)) - 1; }
  /// Vulkan converts to no other kind.
  bool can_narrow() const { return top == Top::Ieee || top == Top::NanOnly; }
};
inline constexpr FloatFormat kHalfFormat{16, 10, FloatFormat::Top::Ieee};

/// None for an encoding that is not known, or that has another width.
std::optional<FloatFormat> format_of(FPEncoding encoding, Word width);

/// Gives the bits of the float32 with the same value.
ResultId widen_code(Editor& editor, const FloatFormat& format, ResultId code);

struct Narrowing {
  bool saturates = false;  ///< What is too large becomes the largest number, and not infinity or NaN.
  bool truncates = false;  ///< It rounds toward zero, and not to nearest even.
};
/// `bits` are those of a float32.
ResultId narrow_to_code(Editor& editor, const FloatFormat& format, ResultId bits, Narrowing narrowing);

/// A device's own conversion may flush a subnormal float32.
ResultId float32_bits_to_double(Editor& editor, ResultId bits);

/// The bits of a float32 for any integer or IEEE float. If it cannot be exact, it still narrows as the value would.
ResultId to_float32_bits(Editor& editor, ResultId value, bool is_signed);

}  // namespace glslx::spirv
