#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "glslang-ext/base/flags.h"

namespace glslx {

enum class Scalar : uint8_t {
  Bool,
  Int8,
  Uint8,
  Int16,
  Uint16,
  Int32,
  Uint32,
  Int64,
  Uint64,
  Float16,
  Float32,
  Float64,
  BFloat16,
  FloatE4M3,
  FloatE5M2,
  FloatE2M1,
  FloatE2M3,
  FloatE3M2,
  FloatUE8M0,
  FloatMxInt8,
  Count,
};
inline constexpr uint32_t kScalarCount = static_cast<uint32_t>(Scalar::Count);

enum class ScalarClass : uint8_t { Float, Signed, Unsigned, Bool };

/// How a floating-point format spends its largest exponent.
enum class FloatEncoding : uint8_t {
  None,
  Ieee,          ///< On infinities and NaNs.
  NanOnly,       ///< On numbers, but for one NaN of each sign.
  Finite,        ///< On numbers.
  ExponentOnly,  ///< No sign and no mantissa; all ones is NaN.
  FixedPoint,    ///< Two's complement, with `mantissa_bits` of fraction.
};

struct ScalarInfo {
  char name[14];
  char prefix[8];  ///< Of `vec` and `mat`.
  ScalarClass scalar_class;
  uint8_t bits;
  uint8_t mantissa_bits = 0;
  FloatEncoding encoding = FloatEncoding::None;
};

inline constexpr std::array<ScalarInfo, kScalarCount> kScalarInfo{{
    {"bool", "b", ScalarClass::Bool, 32},
    {"int8_t", "i8", ScalarClass::Signed, 8},
    {"uint8_t", "u8", ScalarClass::Unsigned, 8},
    {"int16_t", "i16", ScalarClass::Signed, 16},
    {"uint16_t", "u16", ScalarClass::Unsigned, 16},
    {"int", "i", ScalarClass::Signed, 32},
    {"uint", "u", ScalarClass::Unsigned, 32},
    {"int64_t", "i64", ScalarClass::Signed, 64},
    {"uint64_t", "u64", ScalarClass::Unsigned, 64},
    {"float16_t", "f16", ScalarClass::Float, 16, 10, FloatEncoding::Ieee},
    {"float", "", ScalarClass::Float, 32, 23, FloatEncoding::Ieee},
    {"double", "d", ScalarClass::Float, 64, 52, FloatEncoding::Ieee},
    {"bfloat16_t", "bf16", ScalarClass::Float, 16, 7, FloatEncoding::Ieee},
    {"floate4m3_t", "fe4m3", ScalarClass::Float, 8, 3, FloatEncoding::NanOnly},
    {"floate5m2_t", "fe5m2", ScalarClass::Float, 8, 2, FloatEncoding::Ieee},
    {"floate2m1_t", "fe2m1", ScalarClass::Float, 4, 1, FloatEncoding::Finite},
    {"floate2m3_t", "fe2m3", ScalarClass::Float, 6, 3, FloatEncoding::Finite},
    {"floate3m2_t", "fe3m2", ScalarClass::Float, 6, 2, FloatEncoding::Finite},
    {"floatue8m0_t", "fue8m0", ScalarClass::Float, 8, 0, FloatEncoding::ExponentOnly},
    {"floatmxint8_t", "fmxint8", ScalarClass::Float, 8, 6, FloatEncoding::FixedPoint},
}};

constexpr const ScalarInfo& info(Scalar scalar) { return kScalarInfo[static_cast<size_t>(scalar)]; }
constexpr ScalarClass class_of(Scalar scalar) { return info(scalar).scalar_class; }
constexpr uint32_t bits_of(Scalar scalar) { return info(scalar).bits; }
constexpr bool is_float(Scalar scalar) { return class_of(scalar) == ScalarClass::Float; }
constexpr bool is_signed(Scalar scalar) { return class_of(scalar) == ScalarClass::Signed; }
constexpr bool is_unsigned(Scalar scalar) { return class_of(scalar) == ScalarClass::Unsigned; }
constexpr bool is_integer(Scalar scalar) { return is_signed(scalar) || is_unsigned(scalar); }

/// `bits` is 8, 16, 32 or 64.
constexpr Scalar integer_scalar(uint32_t bits, bool has_sign) {
  const Scalar with_sign = bits == 8    ? Scalar::Int8
                           : bits == 16 ? Scalar::Int16
                           : bits == 32 ? Scalar::Int32
                                        : Scalar::Int64;
  return static_cast<Scalar>(static_cast<int>(with_sign) + (has_sign ? 0 : 1));
}

/// The 32-bit type of the same class.
constexpr Scalar widened(Scalar scalar) {
  return is_float(scalar) ? Scalar::Float32 : integer_scalar(32, is_signed(scalar));
}

using ScalarSet = Flags<Scalar>;

inline constexpr ScalarSet kSignedScalars{Scalar::Int8, Scalar::Int16, Scalar::Int32, Scalar::Int64};
inline constexpr ScalarSet kUnsignedScalars{Scalar::Uint8, Scalar::Uint16, Scalar::Uint32, Scalar::Uint64};
inline constexpr ScalarSet kIntegerScalars = kSignedScalars | kUnsignedScalars;
/// The floats that have arithmetic. The others can only be stored, converted and used in a multiply-add.
inline constexpr ScalarSet kFloatScalars{Scalar::Float16, Scalar::Float32, Scalar::Float64};
inline constexpr ScalarSet kArithmeticScalars = kIntegerScalars | kFloatScalars;
/// These have no address of their own, so they cannot be in buffers or shared memory.
inline constexpr ScalarSet kSubByteScalars{Scalar::FloatE2M1, Scalar::FloatE2M3, Scalar::FloatE3M2};
inline constexpr ScalarSet kMicroscalingScalars = kSubByteScalars | ScalarSet{Scalar::FloatUE8M0, Scalar::FloatMxInt8};
/// The types that precision qualifiers apply to.
inline constexpr ScalarSet kPrecisionScalars{Scalar::Int32, Scalar::Uint32, Scalar::Float32};

/// Does not depend on the rounding mode of the host program.
double round_to_even(double value);
/// The bits of the nearest value of a floating-point format, with ties to even.
uint64_t encode_float(double value, Scalar format);
double decode_float(uint64_t bits, Scalar format);

}  // namespace glslx
