#pragma once

#include <cstdint>

#include "SPIRV/module/enums.h"

namespace glslx::spirv {

enum class Family : uint8_t { Khr, Nv, Intel };

/// What sets one family of cooperative matrix instructions apart from another.
struct Dialect {
  Family family;
  const char* name;
  const char* extension;
  Capability capability;
  Op type;
  Op load;
  Op store;
  Op mul_add;
  Op length;
};

inline constexpr Dialect kKhrDialect{.family = Family::Khr,
                                     .name = "KHR",
                                     .extension = "SPV_KHR_cooperative_matrix",
                                     .capability = Capability::CooperativeMatrixKHR,
                                     .type = Op::TypeCooperativeMatrixKHR,
                                     .load = Op::CooperativeMatrixLoadKHR,
                                     .store = Op::CooperativeMatrixStoreKHR,
                                     .mul_add = Op::CooperativeMatrixMulAddKHR,
                                     .length = Op::CooperativeMatrixLengthKHR};

inline constexpr Dialect kNvDialect{.family = Family::Nv,
                                    .name = "NV",
                                    .extension = "SPV_NV_cooperative_matrix",
                                    .capability = Capability::CooperativeMatrixNV,
                                    .type = Op::TypeCooperativeMatrixNV,
                                    .load = Op::CooperativeMatrixLoadNV,
                                    .store = Op::CooperativeMatrixStoreNV,
                                    .mul_add = Op::CooperativeMatrixMulAddNV,
                                    .length = Op::CooperativeMatrixLengthNV};

/// It also has a second type opcode, and three further multiply-adds.
inline constexpr Dialect kIntelDialect{.family = Family::Intel,
                                       .name = "INTEL",
                                       .extension = "SPV_INTEL_joint_matrix",
                                       .capability = Capability::JointMatrixINTEL,
                                       .type = Op::TypeJointMatrixINTEL,
                                       .load = Op::JointMatrixLoadINTEL,
                                       .store = Op::JointMatrixStoreINTEL,
                                       .mul_add = Op::JointMatrixMadINTEL,
                                       .length = Op::JointMatrixWorkItemLengthINTEL};

constexpr const Dialect& dialect_of(Family family) {
  return family == Family::Khr ? kKhrDialect : family == Family::Nv ? kNvDialect : kIntelDialect;
}

/// The values are those of the KHR type's operand, and of INTEL's.
enum class Use : uint8_t { A, B, Accumulator };

/// The KHR layout that SPV_INTEL_joint_matrix adds.
inline constexpr Word kPackedIntelLayout = 2;

/// How an INTEL module numbers its layouts. MLIR has ColumnMajor first, and Intel's own tools RowMajor.
enum class Numbering : uint8_t { Unknown, Mlir, Intel };

}  // namespace glslx::spirv
