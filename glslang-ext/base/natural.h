#pragma once

#include <cstdint>
#include <vector>

namespace glslx {

/// A whole number of any size, for the few results that must be exact before they are rounded.
class Natural {
 public:
  explicit Natural(uint64_t value);

  /// Becomes `*this * factor + addend`.
  void multiply_add(uint32_t factor, uint32_t addend = 0);
  void shift_left(uint32_t bits);
  void add(const Natural& other);
  /// `other` must not be larger.
  void subtract(const Natural& other);

  int bit_count() const;

  friend bool operator==(const Natural&, const Natural&) = default;
  friend bool operator<(const Natural& a, const Natural& b);

 private:
  void trim();

  std::vector<uint32_t> digits_;  ///< The lowest first. The last is not 0.
};

enum class BinaryFormat : uint8_t { Float, Double };

/// The number of the format that is nearest to `numerator / denominator * 2^exponent`, with ties to even. Overflow
/// gives infinity.
double round_ratio(Natural numerator, Natural denominator, int exponent, BinaryFormat format);

}  // namespace glslx
