#pragma once

#include <span>

#include "glslang-ext/base/intern_index.h"
#include "glslang-ext/base/small_vector.h"
#include "glslang-ext/base/store.h"
#include "glslang-ext/tree/ids.h"
#include "glslang-ext/tree/scalar.h"

namespace glslx {

/// A scalar, or a composite of other constants. A cooperative type may have one part, which fills it.
struct Constant {
  TypeId type;
  Scalar scalar = Scalar::Bool;
  Slice<ConstantId> parts{};
  /// A float in its own format; an integer extended to 64 bits by its signedness.
  uint64_t bits = 0;

  bool is_composite() const { return parts.count != 0; }
  int64_t as_signed() const { return static_cast<int64_t>(bits); }
  double as_real() const { return decode_float(bits, scalar); }
  bool is_negative_integer() const { return is_signed(scalar) && as_signed() < 0; }
};

/// Every constant, kept once.
class Constants {
 public:
  Constant operator[](ConstantId id) const { return constants_[id]; }
  std::span<const ConstantId> parts(ConstantId id) const { return parts_[constants_[id].parts]; }

  /// Keeps as many of the low `bits` as the type has.
  ConstantId scalar(Scalar scalar, uint64_t bits);
  ConstantId boolean(bool value) { return scalar(Scalar::Bool, value ? 1 : 0); }
  /// Processors differ in the sign and payload of a NaN that they compute, so every NaN becomes the same positive one.
  ConstantId real(Scalar format, double value);
  /// A small whole number in any scalar type.
  ConstantId number(Scalar type, int value) {
    return is_float(type) ? real(type, value) : scalar(type, static_cast<uint64_t>(value));
  }
  /// `parts` must not be a span of this table.
  ConstantId composite(TypeId type, List<ConstantId> parts);

 private:
  Store<ConstantId, Constant> constants_;
  Pool<ConstantId> parts_;
  InternIndex index_{256};
};

}  // namespace glslx
