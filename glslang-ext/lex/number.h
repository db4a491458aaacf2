#pragma once

#include <cstdint>
#include <string_view>

namespace glslx {

/// The type that a literal's form and suffix give it.
enum class NumberKind : uint8_t { Int16, Uint16, Int32, Uint32, Int64, Uint64, Float16, Float32, Float64 };

enum class NumberFault : uint8_t { None, Malformed, TooLarge };

struct Number {
  NumberKind kind = NumberKind::Int32;
  NumberFault fault = NumberFault::None;
  /// An integer's bit pattern. It fits the width, unsigned: 0xFFFFFFFF is a valid `int`.
  uint64_t integer = 0;
  /// Correctly rounded for Float32 and Float64; for Float16, the nearest double. Overflow gives infinity.
  double real = 0;
};

/// Independent of the locale.
Number parse_number(std::string_view spelling);

}  // namespace glslx
