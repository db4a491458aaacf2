#pragma once

#include <vector>

#include "glslang-ext/base/names.h"
#include "glslang-ext/tree/ids.h"

namespace glslx {

/// Each but the last is a keyword of GL_EXT_spirv_intrinsics, less its `spirv_`.
enum class IntrinsicKind : uint8_t {
  Instruction,
  Type,
  StorageClass,
  ExecutionMode,
  ExecutionModeId,
  Decorate,
  DecorateId,
  DecorateString,
  Requirements,
};

/// A type or an expression.
struct IntrinsicOperand {
  TypeId type{};
  ExprId value{};
  bool is_id = false;  ///< Otherwise the value is a constant or a string, given as literal words.
};

/// A piece of SPIR-V that the shader spells out by number.
struct Intrinsic {
  IntrinsicKind kind = IntrinsicKind::Requirements;
  uint32_t number = 0;  ///< The opcode, storage class, execution mode or decoration.
  NameId set{};         ///< The extended instruction set of an opcode, if it has one.
  std::vector<NameId> extensions{};
  std::vector<uint32_t> capabilities{};
  std::vector<IntrinsicOperand> operands{};
};

}  // namespace glslx
