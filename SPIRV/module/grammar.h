#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "SPIRV/module/module.h"

// What the SPIR-V grammar says about opcodes and operands. SPIRV/grammar/generate_grammar.cpp fills these structures
// in the order of their fields. They hold indices and no pointers, so the tables need no relocation at start-up.

namespace glslx::spirv {

/// Stands for a `Needs`. Zero needs nothing.
using NeedsIndex = uint16_t;

/// What enables an opcode or an enumerant: any one of the capabilities and, before it became core, any one of the
/// extensions. For a capability, the capabilities are those that it declares implicitly.
struct Needs {
  static constexpr uint8_t kNeverCore = UINT8_MAX;

  uint16_t first_capability = 0;
  uint16_t first_extension = 0;
  uint8_t capability_count = 0;
  uint8_t extension_count = 0;
  uint8_t core_minor = 0;

  std::span<const Capability> capabilities() const;
  std::string_view extension(size_t index) const;
  bool is_core_in(Word version_word) const { return (version_word >> 8 & 0xFF) >= core_minor; }
};

/// The operands of an opcode, after type and result, or the parameters of an enumerant.
struct OperandList {
  uint16_t first = 0;
  uint8_t count = 0;
  uint8_t required = 0;
  uint8_t repeated = 0;  ///< So many at the end may occur any number of times.
};

struct OpcodeInfo {
  OperandList operands;
  NeedsIndex needs = 0;
  uint8_t leading_ids = 0;  ///< So many operand words, if present, are plain ids.
  OpcodeClass opcode_class = OpcodeClass::Unknown;
  bool is_known = false;
  bool is_core = false;  ///< In some version of SPIR-V.
  bool has_type = false;
  bool has_result = false;
  bool has_enumerants = false;    ///< An operand can be an enumerant, a mask or a scope.
  bool ends_in_literals = false;  ///< No id follows the leading ones.
};

struct EnumerantInfo {
  Word value = 0;
  OperandList parameters;
  NeedsIndex needs = 0;
};

enum class OperandClass : uint8_t { Id, Literal, Composite, ValueEnum, BitEnum };

/// The rows of the lowest opcodes, which nearly every instruction has.
extern const std::array<OpcodeInfo, 256> kCommonOpcodes;
const OpcodeInfo& look_up_opcode(Op opcode);

/// All fields are zero for an opcode that the grammar lacks.
inline const OpcodeInfo& info_of(Op opcode) {
  return word(opcode) < kCommonOpcodes.size() ? kCommonOpcodes[word(opcode)] : look_up_opcode(opcode);
}
/// Null if the grammar lacks it. For a mask, `value` is one bit.
const EnumerantInfo* find_enumerant(OperandKind kind, Word value);
const Needs& needs_at(NeedsIndex index);
/// Its extensions, and the capabilities that it declares implicitly.
const Needs& needs_of(Capability capability);
/// Whether `capability` itself declares `other` implicitly.
inline bool implies(Capability capability, Capability other) {
  return std::ranges::count(needs_of(capability).capabilities(), other) != 0;
}
bool is_brought_by(Capability capability, std::string_view extension);
OperandClass class_of(OperandKind kind);

inline bool has_type(Op opcode) { return info_of(opcode).has_type; }
inline bool has_result(Op opcode) { return info_of(opcode).has_result; }

enum class Decoding : uint8_t {
  Complete,
  Unknown,  ///< It met an opcode, an enumerant or an extended instruction set that the grammar lacks.
  MissingOperand,
  ExtraOperand,
  UnterminatedString,
};

using OperandKinds = SmallVector<OperandKind, 32>;

/// Appends the kind of each operand word to the empty `kinds`, as far as it can be told.
Decoding decode_operands(const Module& module, const Instruction& inst, OperandKinds& kinds);

/// Calls `visit(index)` for each operand that is an id, labels included; the type and the result are not operands.
/// Returns false if the instruction may hold further ids, because the grammar does not describe all of it.
template <class Visit>
bool for_each_id_position(const Module& module, const Instruction& inst, Visit&& visit) {
  const OpcodeInfo& info = info_of(inst.opcode);
  const uint32_t count = inst.operands.count;
  if (count <= info.leading_ids || info.ends_in_literals) {
    for (uint32_t i = 0, end = std::min<uint32_t>(count, info.leading_ids); i < end; ++i) visit(i);
    return info.is_known;
  }
  OperandKinds kinds;
  const Decoding decoding = decode_operands(module, inst, kinds);
  for (uint32_t i = 0; i < kinds.size(); ++i) {
    if (class_of(kinds[i]) == OperandClass::Id) visit(i);
  }
  return decoding == Decoding::Complete;
}

/// As `for_each_id_position`, with `visit(id)`, which must not add instructions to the module.
template <class Visit>
bool for_each_id_operand(const Module& module, const Instruction& inst, Visit&& visit) {
  const std::span<const Word> operands = module.operands(inst);
  return for_each_id_position(module, inst, [&](uint32_t index) { visit(operands[index]); });
}

template <class Visit>
bool for_each_id_operand(const Module& module, InstId inst, Visit&& visit) {
  return for_each_id_operand(module, module[inst], visit);
}

/// Sets each id among the operands to `replace(id)`, which must not add instructions to the module.
template <class Replace>
void replace_id_operands(Module& module, InstId inst, Replace&& replace) {
  const std::span<Word> operands = module.edit_operands(inst);
  for_each_id_position(module, module[inst], [&](uint32_t index) { operands[index] = replace(operands[index]); });
}

}  // namespace glslx::spirv
