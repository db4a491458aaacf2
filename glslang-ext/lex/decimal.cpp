#include "glslang-ext/lex/decimal.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>

#include "glslang-ext/lex/characters.h"

namespace glslx {
namespace {

/// A double holds each of these exactly.
constexpr double kPowersOfTen[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                   1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
constexpr int kLastPower = std::size(kPowersOfTen) - 1;

/// The number is `digits`, read without their point, times ten to the `exponent`.
struct Decimal {
  std::string_view digits;
  int exponent = 0;
  uint64_t leading = 0;   ///< As many of the first digits as fit.
  int dropped_count = 0;  ///< Of the digits after those.
};

std::optional<int> read_exponent(std::string_view text) {
  // Far beyond what the digits of a token can make up for.
  constexpr int kLargest = 100'000'000;
  const int sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty()) return std::nullopt;
  int value = 0;
  for (const char letter : text) {
    if (!is_digit(letter)) return std::nullopt;
    value = std::min(10 * value + (letter - '0'), kLargest);
  }
  return sign * value;
}

std::optional<Decimal> split_decimal(std::string_view text) {
  Decimal number;
  bool has_point = false;
  size_t end = 0;
  for (; end < text.size() && (is_digit(text[end]) || (text[end] == '.' && !has_point)); ++end) {
    if (text[end] == '.') {
      has_point = true;
      continue;
    }
    if (has_point) --number.exponent;
    if (number.leading < UINT64_MAX / 10) {
      number.leading = 10 * number.leading + static_cast<uint64_t>(text[end] - '0');
    } else {
      ++number.dropped_count;
    }
  }
  if (end == (has_point ? 1 : 0)) return std::nullopt;
  number.digits = text.substr(0, end);
  if (end == text.size()) return number;
  const std::optional<int> exponent =
      text[end] == 'e' || text[end] == 'E' ? read_exponent(text.substr(end + 1)) : std::nullopt;
  if (!exponent) return std::nullopt;
  number.exponent += *exponent;
  return number;
}

/// Rounds once for each `kLastPower` of the exponent.
double times_power_of_ten(double value, int exponent) {
  while (exponent != 0) {
    const int step = std::clamp(exponent, -kLastPower, kLastPower);
    value = step > 0 ? value * kPowersOfTen[step] : value / kPowersOfTen[-step];
    exponent -= step;
  }
  return value;
}

/// The result, if arithmetic on doubles is sure to give it. That is so for nearly every literal.
std::optional<double> estimate(const Decimal& number, BinaryFormat format) {
  const int exponent = number.exponent + number.dropped_count;
  if (std::abs(exponent) > 3 * kLastPower) return std::nullopt;
  const double value = times_power_of_ten(static_cast<double>(number.leading), exponent);
  if (format == BinaryFormat::Double) {
    const bool was_rounded_once = number.leading <= uint64_t{1} << 53 && std::abs(exponent) <= kLastPower;
    return was_rounded_once ? std::optional(value) : std::nullopt;
  }
  if (value < std::numeric_limits<float>::min() || value > std::numeric_limits<float>::max()) return std::nullopt;
  // The value is off by a few units in its last place, which matters only near the midpoint of two floats.
  constexpr int64_t kMidpoint = 1 << 28;
  constexpr int64_t kLargestError = 16;
  const int64_t lost_bits = std::bit_cast<int64_t>(value) % (2 * kMidpoint);
  if (std::abs(lost_bits - kMidpoint) <= kLargestError) return std::nullopt;
  return static_cast<float>(value);
}

[[gnu::cold]] double round_exactly(const Decimal& number, BinaryFormat format) {
  // No double is this many powers of ten from the leading digits.
  constexpr int kBeyondRange = 400;
  if (number.exponent + number.dropped_count > kBeyondRange) return std::numeric_limits<double>::infinity();
  if (number.exponent + number.dropped_count < -kBeyondRange) return 0;
  Natural numerator(0);
  Natural denominator(1);
  for (const char digit : number.digits) {
    if (digit != '.') numerator.multiply_add(10, static_cast<uint32_t>(digit - '0'));
  }
  for (int power = 0; power < std::abs(number.exponent); ++power)
    (number.exponent > 0 ? numerator : denominator).multiply_add(5);
  return round_ratio(numerator, denominator, number.exponent, format);
}

}  // namespace

std::optional<double> read_decimal(std::string_view text, BinaryFormat format) {
  const std::optional<Decimal> number = split_decimal(text);
  if (!number) return std::nullopt;
  if (number->leading == 0) return 0;
  const std::optional<double> value = estimate(*number, format);
  return value ? value : round_exactly(*number, format);
}

}  // namespace glslx
