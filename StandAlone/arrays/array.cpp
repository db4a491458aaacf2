#include "StandAlone/arrays/array.h"

#include <cmath>
#include <cstring>

#include "SPIRV/module/scalar_operation.h"

namespace glslx::command {
namespace {

std::optional<uint64_t> converted_bits(const Array& array, uint64_t index, Scalar type) {
  const double value = array.value(index);
  if (is_float(type)) {
    const uint64_t bits = encode_float(value, type);
    return std::isfinite(decode_float(bits, type)) || !std::isfinite(value) ? std::optional(bits) : std::nullopt;
  }
  const double end = std::ldexp(1.0, static_cast<int>(bits_of(type)) - (is_signed(type) ? 1 : 0));
  if (!(value >= (is_signed(type) ? -end : 0) && value < end) || value != std::floor(value)) return std::nullopt;
  // A double does not hold every 64-bit integer.
  if (!is_float(array.type))
    return is_signed(array.type) ? spirv::with_sign(array.bits(index), bits_of(array.type)) : array.bits(index);
  return value < 0 ? static_cast<uint64_t>(static_cast<int64_t>(value)) : static_cast<uint64_t>(value);
}

}  // namespace

std::optional<uint64_t> count_of(const Shape& shape) {
  constexpr uint64_t kMostElements = uint64_t{1} << 48;
  uint64_t count = 1;
  for (const uint64_t length : shape) {
    if (length > kMostElements || (length != 0 && count > kMostElements / length)) return std::nullopt;
    count *= length;
  }
  return count;
}

std::string spell_shape(const Shape& shape) {
  std::string text;
  for (const uint64_t length : shape) text.append(text.empty() ? "" : "x").append(std::to_string(length));
  return text.empty() ? "1" : text;
}

uint64_t Array::bits(uint64_t index) const {
  uint64_t result = 0;
  std::memcpy(&result, bytes.data() + index * bytes_of(type), bytes_of(type));
  return result;
}

double Array::value(uint64_t index) const {
  if (is_float(type)) return decode_float(bits(index), type);
  return is_signed(type) ? static_cast<double>(spirv::with_sign(bits(index), bits_of(type)))
                         : static_cast<double>(bits(index));
}

void Array::append_bits(uint64_t bits) { bytes.append(reinterpret_cast<const char*>(&bits), bytes_of(type)); }

std::optional<std::string> convert(Array& array, Scalar type) {
  if (array.type == type) return std::nullopt;
  Array result{type, array.shape};
  result.bytes.reserve(array.count() * bytes_of(type));
  for (uint64_t index = 0; index < array.count(); ++index) {
    const std::optional<uint64_t> bits = converted_bits(array, index, type);
    if (!bits) return "its value number " + std::to_string(index) + " does not fit in " + info(type).name;
    result.append_bits(*bits);
  }
  array = std::move(result);
  return std::nullopt;
}

}  // namespace glslx::command
