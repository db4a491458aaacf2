#include "glslang-ext/tree/constant.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "glslang-ext/tree/integer_bits.h"
#include "glslang-ext/tree/type.h"

namespace glslx {

ConstantId Constants::scalar(Scalar scalar, uint64_t bits) {
  bits = extended_bits(scalar, bits);
  const TypeId type = scalar_type(scalar);
  const auto matches = [&](uint32_t index) {
    const Constant& other = constants_[ConstantId(index)];
    return other.type == type && other.bits == bits;
  };
  const auto create = [&] { return constants_.add({.type = type, .scalar = scalar, .bits = bits}).index; };
  return ConstantId(index_.intern(Hasher().add(type.index).add(bits).hash(), matches, create));
}

ConstantId Constants::real(Scalar format, double value) {
  return scalar(format, encode_float(std::isnan(value) ? std::numeric_limits<double>::quiet_NaN() : value, format));
}

ConstantId Constants::composite(TypeId type, List<ConstantId> parts) {
  Hasher hasher;
  hasher.add(type.index);
  for (const ConstantId part : parts) hasher.add(part.index);

  const auto matches = [&](uint32_t index) {
    return constants_[ConstantId(index)].type == type && std::ranges::equal(this->parts(ConstantId(index)), parts);
  };
  const auto create = [&] { return constants_.add({.type = type, .parts = parts_.add(parts)}).index; };
  return ConstantId(index_.intern(hasher.hash(), matches, create));
}

}  // namespace glslx
