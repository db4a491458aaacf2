#pragma once

#include <cstdint>

#include "SPIRV/module/enums.h"
#include "glslang-ext/base/matrix_dialect.h"

namespace glslx::spirv {

inline constexpr MatrixDialect kMatrixDialects[] = {MatrixDialect::Khr, MatrixDialect::Nv, MatrixDialect::Intel};

/// What sets one dialect of cooperative matrix instructions apart from another.
struct DialectInfo {
  char name[6];
  char extension[27];
  Capability capability;
  Op type;
  Op load;
  Op store;
  Op mul_add;
  Op length;
};

inline constexpr DialectInfo kKhrDialect{.name = "KHR",
                                         .extension = "SPV_KHR_cooperative_matrix",
                                         .capability = Capability::CooperativeMatrixKHR,
                                         .type = Op::TypeCooperativeMatrixKHR,
                                         .load = Op::CooperativeMatrixLoadKHR,
                                         .store = Op::CooperativeMatrixStoreKHR,
                                         .mul_add = Op::CooperativeMatrixMulAddKHR,
                                         .length = Op::CooperativeMatrixLengthKHR};

inline constexpr DialectInfo kNvDialect{.name = "NV",
                                        .extension = "SPV_NV_cooperative_matrix",
                                        .capability = Capability::CooperativeMatrixNV,
                                        .type = Op::TypeCooperativeMatrixNV,
                                        .load = Op::CooperativeMatrixLoadNV,
                                        .store = Op::CooperativeMatrixStoreNV,
                                        .mul_add = Op::CooperativeMatrixMulAddNV,
                                        .length = Op::CooperativeMatrixLengthNV};

/// It also has a second type opcode, and three further multiply-adds.
inline constexpr DialectInfo kIntelDialect{.name = "INTEL",
                                           .extension = "SPV_INTEL_joint_matrix",
                                           .capability = Capability::JointMatrixINTEL,
                                           .type = Op::TypeJointMatrixINTEL,
                                           .load = Op::JointMatrixLoadINTEL,
                                           .store = Op::JointMatrixStoreINTEL,
                                           .mul_add = Op::JointMatrixMadINTEL,
                                           .length = Op::JointMatrixWorkItemLengthINTEL};

constexpr const DialectInfo& info_of(MatrixDialect dialect) {
  switch (dialect) {
    case MatrixDialect::Khr: break;
    case MatrixDialect::Nv: return kNvDialect;
    case MatrixDialect::Intel: return kIntelDialect;
  }
  return kKhrDialect;
}

/// The values are those of the KHR type's operand, and of INTEL's.
enum class Use : uint8_t { A, B, Accumulator };

/// The flags of a KHR multiply-add: signedness of A, B, C and the result; all of KHR's own; and those that INTEL adds.
inline constexpr Word kSignednessFlags =
    CooperativeMatrixOperands::MatrixASignedComponentsKHR | CooperativeMatrixOperands::MatrixBSignedComponentsKHR |
    CooperativeMatrixOperands::MatrixCSignedComponentsKHR | CooperativeMatrixOperands::MatrixResultSignedComponentsKHR;
inline constexpr Word kKhrMulAddFlags = kSignednessFlags | CooperativeMatrixOperands::SaturatingAccumulationKHR;
inline constexpr Word kIntelMulAddFlags = CooperativeMatrixOperands::MatrixAAndBTF32ComponentsINTEL |
                                          CooperativeMatrixOperands::MatrixAAndBBFloat16ComponentsINTEL |
                                          CooperativeMatrixOperands::MatrixCBFloat16ComponentsINTEL |
                                          CooperativeMatrixOperands::MatrixResultBFloat16ComponentsINTEL;

/// The KHR layout that SPV_INTEL_joint_matrix adds.
inline constexpr Word kPackedIntelLayout = 2;

/// How an INTEL module numbers its layouts. MLIR has ColumnMajor first, and Intel's own tools RowMajor.
enum class Numbering : uint8_t { Unknown, Mlir, Intel };

}  // namespace glslx::spirv
