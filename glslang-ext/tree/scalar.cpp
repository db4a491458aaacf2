#include "glslang-ext/tree/scalar.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace glslx {
namespace {

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
constexpr int kExponentOnlyBias = 127;
constexpr uint64_t kExponentOnlyNan = 0xFF;

/// A format of sign, exponent and mantissa that is narrower than `float`.
struct SmallFormat {
  explicit SmallFormat(const ScalarInfo& format)
      : mantissa_bits(format.mantissa_bits),
        bias((1 << (format.bits - format.mantissa_bits - 2)) - 1),
        sign(uint64_t{1} << (format.bits - 1)),
        all_ones(sign - 1),
        infinity(all_ones >> mantissa_bits << mantissa_bits) {}

  int mantissa_bits;
  int bias;
  uint64_t sign;
  uint64_t all_ones;
  uint64_t infinity;
};

uint64_t encode_small(double value, const ScalarInfo& info) {
  const SmallFormat format(info);
  const uint64_t sign = std::signbit(value) ? format.sign : 0;
  if (std::isnan(value)) return sign | format.all_ones;

  const uint64_t overflow = info.encoding == FloatEncoding::Ieee ? format.infinity : format.all_ones;
  if (std::isinf(value)) return sign | overflow;
  if (value == 0) return sign;

  // Subnormals share the smallest exponent, and a mantissa that rounds up carries into the exponent field.
  const int exponent = std::max(std::ilogb(value), 1 - format.bias);
  const double steps = round_to_even(std::ldexp(std::fabs(value), format.mantissa_bits - exponent));
  const uint64_t magnitude =
      (static_cast<uint64_t>(exponent + format.bias - 1) << format.mantissa_bits) + static_cast<uint64_t>(steps);
  return sign | std::min(magnitude, overflow);
}

double decode_small(uint64_t bits, const ScalarInfo& info) {
  const SmallFormat format(info);
  const uint64_t magnitude = bits & format.all_ones;
  const double sign = (bits & format.sign) != 0 ? -1 : 1;
  if (info.encoding == FloatEncoding::NanOnly && magnitude == format.all_ones) return kNan;
  if (info.encoding == FloatEncoding::Ieee && magnitude >= format.infinity) {
    return magnitude == format.infinity ? sign * std::numeric_limits<double>::infinity() : kNan;
  }
  const int field = std::max(static_cast<int>(magnitude >> format.mantissa_bits), 1);
  const uint64_t steps = magnitude - (static_cast<uint64_t>(field - 1) << format.mantissa_bits);
  return sign * std::ldexp(static_cast<double>(steps), field - format.bias - format.mantissa_bits);
}

uint64_t encode_exponent_only(double value) {
  if (std::isnan(value) || std::isinf(value)) return kExponentOnlyNan;
  if (value <= 0) return 0;
  int exponent = 0;
  if (std::frexp(value, &exponent) < 0.75) --exponent;
  return static_cast<uint64_t>(std::clamp(exponent + kExponentOnlyBias, 0, 2 * kExponentOnlyBias));
}

uint64_t encode_fixed_point(double value, const ScalarInfo& info) {
  if (std::isnan(value)) return 0;
  const double steps = round_to_even(std::clamp(std::ldexp(value, info.mantissa_bits), -127.0, 127.0));
  return static_cast<uint8_t>(static_cast<int>(steps));
}

}  // namespace

double round_to_even(double value) { return value - std::remainder(value, 1.0); }

uint64_t encode_float(double value, Scalar format) {
  if (format == Scalar::Float32) return std::bit_cast<uint32_t>(static_cast<float>(value));
  if (format == Scalar::Float64) return std::bit_cast<uint64_t>(value);
  switch (info(format).encoding) {
    case FloatEncoding::ExponentOnly: return encode_exponent_only(value);
    case FloatEncoding::FixedPoint: return encode_fixed_point(value, info(format));
    default: return encode_small(value, info(format));
  }
}

double decode_float(uint64_t bits, Scalar format) {
  if (format == Scalar::Float32) return std::bit_cast<float>(static_cast<uint32_t>(bits));
  if (format == Scalar::Float64) return std::bit_cast<double>(bits);
  switch (info(format).encoding) {
    case FloatEncoding::ExponentOnly:
      return bits == kExponentOnlyNan ? kNan : std::ldexp(1.0, static_cast<int>(bits) - kExponentOnlyBias);
    case FloatEncoding::FixedPoint: return std::ldexp(static_cast<int8_t>(bits), -info(format).mantissa_bits);
    default: return decode_small(bits, info(format));
  }
}

}  // namespace glslx
