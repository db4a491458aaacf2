#include "SPIRV/module/text.h"

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/grammar_names.h"

namespace glslx::spirv {
namespace {

std::string operand_text(OperandKind kind, Word value) {
  if (class_of(kind) == OperandClass::Id) return "%" + std::to_string(value);
  if (kind == OperandKind::LiteralInteger) return std::to_string(value);
  if (class_of(kind) == OperandClass::Literal) return "!" + std::to_string(value);
  if (class_of(kind) == OperandClass::ValueEnum || value == 0) return name_of(kind, value);
  std::string names;
  for (Word bits = value; bits != 0; bits &= bits - 1)
    names += (names.empty() ? "" : "|") + name_of(kind, bits & (0 - bits));
  return names;
}

}  // namespace

std::string assembly_of(const Module& module, const Instruction& inst) {
  std::string text = (inst.result != 0 ? "%" + std::to_string(inst.result) + " = " : "") + name_of(inst.opcode);
  if (inst.type != 0) text += " %" + std::to_string(inst.type);
  OperandKinds kinds;
  decode_operands(module, inst, kinds);
  for (uint32_t i = 0; i < inst.operands.count; ++i) {
    text += " " + operand_text(i < kinds.size() ? kinds[i] : OperandKind::LiteralString, module.operands(inst)[i]);
  }
  return text;
}

}  // namespace glslx::spirv
