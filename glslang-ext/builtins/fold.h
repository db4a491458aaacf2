#pragma once

#include <cstdint>

// How a built-in function is computed from constants. Each family is one switch in sema/fold_builtin.cpp or
// sema/fold_bits.cpp.

namespace glslx {

/// Of floats, each component alone.
enum class RealFold : uint8_t {
  // clang-format off
  Radians, Degrees, Sin, Cos, Tan, Asin, Acos, Atan, Atan2, Sinh, Cosh, Tanh, Asinh, Acosh, Atanh,
  Exp, Log, Exp2, Log2, Pow, Sqrt, InverseSqrt,
  Floor, Trunc, Ceil, Fract, RoundEven, Mod, Step, Mix, SmoothStep, Fma, Multiply, Ldexp,
  // clang-format on
};

/// Of any scalar type that the row lists, each component alone.
enum class ComponentFold : uint8_t {
  // clang-format off
  Abs, Sign, Min, Max, Clamp, Min3, Max3, Mid3, Select, IsNan, IsInf, Bitcast, Derivative,
  Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual,
  Not, BitCount, BitReverse, FindLsb, FindMsb,
  // clang-format on
};

/// Of integers of any width, each component alone.
enum class IntegerFold : uint8_t {
  // clang-format off
  LeadingZeros, TrailingZeros, Distance, AddSaturate, SubtractSaturate, Average, AverageRounded, Multiply32x16,
  // clang-format on
};

/// Of whole float vectors and matrices.
enum class GeometricFold : uint8_t {
  // clang-format off
  Length, Distance, Dot, Normalize, Cross, FaceForward, Reflect, Refract,
  OuterProduct, Determinant, Transpose, Inverse,
  // clang-format on
};

/// Of the bits of whole vectors.
enum class BitsFold : uint8_t {
  // clang-format off
  Pack, PackUnorm, PackSnorm, PackHalf, Unpack, UnpackUnorm, UnpackSnorm, UnpackHalf,
  FieldExtract, FieldInsert, Any, All,
  // clang-format on
};

/// A member of one of the families, or none for a function that is never folded.
struct Fold {
  enum class Family : uint8_t { None, Real, Component, Integer, Geometric, Bits };

  constexpr Fold() = default;
  constexpr Fold(RealFold fold) : family(Family::Real), member(static_cast<uint8_t>(fold)) {}
  constexpr Fold(ComponentFold fold) : family(Family::Component), member(static_cast<uint8_t>(fold)) {}
  constexpr Fold(IntegerFold fold) : family(Family::Integer), member(static_cast<uint8_t>(fold)) {}
  constexpr Fold(GeometricFold fold) : family(Family::Geometric), member(static_cast<uint8_t>(fold)) {}
  constexpr Fold(BitsFold fold) : family(Family::Bits), member(static_cast<uint8_t>(fold)) {}

  Family family = Family::None;
  uint8_t member = 0;
};

}  // namespace glslx
