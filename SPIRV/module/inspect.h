#pragma once

#include <algorithm>
#include <optional>

#include "SPIRV/module/module.h"
#include "SPIRV/module/opcodes.h"

// Questions about types, constants and functions. Like the accessors of `Module`, they are safe on any module.

namespace glslx::spirv {

inline const Instruction& operand_definition(const Module& module, const Instruction& inst, size_t index) {
  return module.definition_of(module.operands(inst)[index]);
}

inline const Instruction& operand_type(const Module& module, const Instruction& inst, size_t index) {
  return module.definition_of(operand_definition(module, inst, index).type);
}

/// The bits of an integer or floating-point scalar type.
inline Word width_of(const Module& module, const Instruction& type) {
  return type.opcode == Op::TypeInt || type.opcode == Op::TypeFloat ? module.operands(type)[0] : 0;
}

inline Word width_of(const Module& module, ResultId type) { return width_of(module, module.definition_of(type)); }

inline uint64_t low_bits(uint64_t bits, Word width) { return width >= 64 ? bits : bits & ((uint64_t{1} << width) - 1); }

/// The literal of an OpConstant, or the default of an OpSpecConstant, with zeros above its width.
inline uint64_t literal_bits(const Module& module, const Instruction& constant) {
  const Operands words = module.operands(constant);
  return low_bits(uint64_t{words[1]} << 32 | words[0], width_of(module, constant.type));
}

/// The value of an integer or bool constant, with zeros above its width. None for any other id. That includes
/// specialization constants, which `ConstantValues` evaluates.
inline std::optional<uint64_t> integer_constant(const Module& module, ResultId id) {
  const Instruction& inst = module.definition_of(id);
  if (inst.opcode == Op::ConstantTrue || inst.opcode == Op::ConstantFalse) return inst.opcode == Op::ConstantTrue;
  if (inst.opcode != Op::Constant && inst.opcode != Op::ConstantNull) return std::nullopt;
  const Op type = module.opcode_of(inst.type);
  return type == Op::TypeInt || type == Op::TypeBool ? std::optional(literal_bits(module, inst)) : std::nullopt;
}

/// None for an IEEE 754 type, and for a type that is no floating-point scalar.
inline std::optional<FPEncoding> encoding_of(const Module& module, const Instruction& type) {
  if (type.opcode != Op::TypeFloat || type.operands.count < 2) return std::nullopt;
  return FPEncoding{module.operands(type)[1]};
}

/// Zero for a type that is no typed pointer.
inline ResultId pointee_of(const Module& module, ResultId pointer_type) {
  const Instruction& type = module.definition_of(pointer_type);
  return type.opcode == Op::TypePointer ? module.operands(type)[1] : 0;
}

inline StorageClass storage_of(const Module& module, ResultId pointer_type) {
  return StorageClass{module.operands_of(pointer_type)[0]};
}

inline bool is_entry_point(const Module& module, ResultId function) {
  return std::ranges::any_of(module.section(Section::EntryPoints),
                             [&](InstId inst) { return module.operands(inst)[1] == function; });
}

/// Whether it only informs a debugger or prints, and has no part in the result.
inline bool is_non_semantic(const Module& module, const Instruction& inst) {
  return (inst.opcode == Op::ExtInst || inst.opcode == Op::ExtInstWithForwardRefsKHR) &&
         string_starts_with(module.operands(operand_definition(module, inst, 0)), "NonSemantic.");
}

}  // namespace glslx::spirv
