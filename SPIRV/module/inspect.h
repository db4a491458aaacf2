#pragma once

#include <optional>

#include "SPIRV/module/module.h"
#include "SPIRV/module/opcodes.h"

// Look-ups that are safe on any module. A file that was read, or a `spirv_instruction` in a shader, can put any word
// where an id or a type belongs; these then answer with zero or OpNop.

namespace glslx::spirv {

inline constexpr Instruction kNoInstruction{};

inline const Instruction& definition_of(const Module& module, ResultId id) {
  return id < module.id_bound() && module.definition(id) ? module[module.definition(id)] : kNoInstruction;
}

inline Word operand(const Module& module, const Instruction& inst, size_t index) {
  return index < inst.operands.count ? module.operands(inst)[index] : 0;
}

inline const Instruction& operand_definition(const Module& module, const Instruction& inst, size_t index) {
  return definition_of(module, operand(module, inst, index));
}

inline const Instruction& operand_type(const Module& module, const Instruction& inst, size_t index) {
  return definition_of(module, operand_definition(module, inst, index).type);
}

/// The low word of a scalar constant. None for a specialization constant.
inline std::optional<Word> constant_value(const Module& module, ResultId id) {
  const Instruction& constant = definition_of(module, id);
  if (constant.opcode != Op::Constant && constant.opcode != Op::ConstantNull) return std::nullopt;
  return operand(module, constant, 0);
}

/// The bits of an integer or floating-point scalar type.
inline Word width_of(const Module& module, const Instruction& type) {
  return type.opcode == Op::TypeInt || type.opcode == Op::TypeFloat ? operand(module, type, 0) : 0;
}

inline Word width_of(const Module& module, ResultId type) { return width_of(module, definition_of(module, type)); }

/// None for an IEEE 754 type, and for a type that is no floating-point scalar.
inline std::optional<FPEncoding> encoding_of(const Module& module, const Instruction& type) {
  if (type.opcode != Op::TypeFloat || type.operands.count < 2) return std::nullopt;
  return FPEncoding{operand(module, type, 1)};
}

inline ResultId type_id_of(const Module& module, ResultId value) { return definition_of(module, value).type; }

/// Zero for a type that is no typed pointer.
inline ResultId pointee_of(const Module& module, ResultId pointer_type) {
  const Instruction& type = definition_of(module, pointer_type);
  return type.opcode == Op::TypePointer ? operand(module, type, 1) : 0;
}

inline StorageClass storage_of(const Module& module, ResultId pointer_type) {
  return StorageClass{operand(module, definition_of(module, pointer_type), 0)};
}

/// Whether it only informs a debugger or prints, and has no part in the result.
inline bool is_non_semantic(const Module& module, const Instruction& inst) {
  return (inst.opcode == Op::ExtInst || inst.opcode == Op::ExtInstWithForwardRefsKHR) &&
         string_starts_with(module.operands(operand_definition(module, inst, 0)), "NonSemantic.");
}

}  // namespace glslx::spirv
