#include "glslang-ext/base/natural.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace glslx {

Natural::Natural(uint64_t value) : digits_{static_cast<uint32_t>(value), static_cast<uint32_t>(value >> 32)} { trim(); }

void Natural::multiply_add(uint32_t factor, uint32_t addend) {
  uint64_t carry = addend;
  for (uint32_t& digit : digits_) {
    carry += uint64_t{digit} * factor;
    digit = static_cast<uint32_t>(carry);
    carry >>= 32;
  }
  digits_.push_back(static_cast<uint32_t>(carry));
  trim();
}

void Natural::shift_left(uint32_t bits) {
  digits_.insert(digits_.begin(), bits / 32, 0);
  multiply_add(uint32_t{1} << bits % 32);
}

void Natural::add(const Natural& other) {
  digits_.resize(std::max(digits_.size(), other.digits_.size()) + 1);
  uint64_t carry = 0;
  for (size_t at = 0; at < digits_.size(); ++at) {
    carry += uint64_t{digits_[at]} + (at < other.digits_.size() ? other.digits_[at] : 0);
    digits_[at] = static_cast<uint32_t>(carry);
    carry >>= 32;
  }
  trim();
}

void Natural::subtract(const Natural& other) {
  uint64_t borrow = 0;
  for (size_t at = 0; at < digits_.size(); ++at) {
    const uint64_t difference = digits_[at] - borrow - (at < other.digits_.size() ? other.digits_[at] : 0);
    digits_[at] = static_cast<uint32_t>(difference);
    borrow = difference >> 63;
  }
  trim();
}

int Natural::bit_count() const {
  return digits_.empty() ? 0 : 32 * static_cast<int>(digits_.size()) - std::countl_zero(digits_.back());
}

bool operator<(const Natural& a, const Natural& b) {
  if (a.digits_.size() != b.digits_.size()) return a.digits_.size() < b.digits_.size();
  return std::lexicographical_compare(a.digits_.rbegin(), a.digits_.rend(), b.digits_.rbegin(), b.digits_.rend());
}

void Natural::trim() {
  while (!digits_.empty() && digits_.back() == 0) digits_.pop_back();
}

double round_ratio(Natural numerator, Natural denominator, int exponent, BinaryFormat format) {
  if (numerator.bit_count() == 0) return 0;
  // Scale the ratio into [1, 2).
  const int excess = numerator.bit_count() - denominator.bit_count();
  (excess > 0 ? denominator : numerator).shift_left(static_cast<uint32_t>(std::abs(excess)));
  exponent += excess;
  if (numerator < denominator) {
    numerator.shift_left(1);
    --exponent;
  }

  const int precision = format == BinaryFormat::Float ? 24 : 53;
  const int highest = format == BinaryFormat::Float ? 127 : 1023;
  // A subnormal number has fewer bits.
  const int bits = std::min(precision, exponent + highest - 1 + precision);
  if (bits < 0) return 0;
  uint64_t quotient = 0;
  for (int bit = 0; bit < bits; ++bit) {
    const bool fits = !(numerator < denominator);
    if (fits) numerator.subtract(denominator);
    quotient = 2 * quotient + (fits ? 1 : 0);
    numerator.shift_left(1);
  }
  // The numerator is now twice the remainder.
  if (denominator < numerator || (numerator == denominator && quotient % 2 != 0)) ++quotient;
  if (exponent + static_cast<int>(quotient >> precision) > highest) return std::numeric_limits<double>::infinity();
  return std::ldexp(static_cast<double>(quotient), exponent - bits + 1);
}

}  // namespace glslx
