#pragma once

#include "SPIRV/module/enums.h"

namespace glslx::spirv {

/// What sets one family of cooperative matrix instructions apart from another.
struct Dialect {
  Op type;
  Op load;
  Op store;
  Op mul_add;
  Op length;
  bool has_use;
  /// Otherwise the stride comes first, and the layout is a bool that is true for column-major.
  bool has_layout_before_stride;
  /// Otherwise signedness comes from the component types, and there is no saturation.
  bool has_mul_add_operands;
};

inline constexpr Dialect kKhrDialect{.type = Op::TypeCooperativeMatrixKHR,
                                     .load = Op::CooperativeMatrixLoadKHR,
                                     .store = Op::CooperativeMatrixStoreKHR,
                                     .mul_add = Op::CooperativeMatrixMulAddKHR,
                                     .length = Op::CooperativeMatrixLengthKHR,
                                     .has_use = true,
                                     .has_layout_before_stride = true,
                                     .has_mul_add_operands = true};

inline constexpr Dialect kNvDialect{.type = Op::TypeCooperativeMatrixNV,
                                    .load = Op::CooperativeMatrixLoadNV,
                                    .store = Op::CooperativeMatrixStoreNV,
                                    .mul_add = Op::CooperativeMatrixMulAddNV,
                                    .length = Op::CooperativeMatrixLengthNV,
                                    .has_use = false,
                                    .has_layout_before_stride = false,
                                    .has_mul_add_operands = false};

}  // namespace glslx::spirv
