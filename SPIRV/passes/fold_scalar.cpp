#include "SPIRV/module/inspect.h"
#include "SPIRV/module/scalar_operation.h"
#include "SPIRV/passes/fold_rules.h"

namespace glslx::spirv {
namespace {

ResultId compute_constant(SpvBuilder& builder, const Instruction& inst, List<uint64_t> values) {
  const Module& module = builder.module();
  const Instruction& type = module.definition_of(inst.type);
  const Word width = width_of(module, operand_type(module, inst, 0));
  if (type.opcode != Op::TypeInt && type.opcode != Op::TypeBool) return 0;
  if (is_shift(inst.opcode) && values[1] >= width) return 0;
  // A module that only stores narrow integers may have no constants of them.
  if (type.opcode == Op::TypeInt && width_of(module, type) < 32 && width_of(module, type) != width) return 0;

  const std::optional<uint64_t> bits =
      inst.opcode == Op::Bitcast ? values[0] : scalar_operation(inst.opcode, values, width);
  if (!bits) return 0;
  return type.opcode == Op::TypeBool ? builder.bool_constant(*bits != 0) : builder.scalar_constant(inst.type, *bits);
}

}  // namespace

Shortcut shortcut_for(Op opcode, uint64_t value, bool is_second) {
  const auto other_if = [](bool condition) { return condition ? Shortcut::Other : Shortcut::None; };
  const auto constant_if = [](bool condition) { return condition ? Shortcut::Constant : Shortcut::None; };
  switch (opcode) {
    case Op::IAdd:
    case Op::BitwiseOr:
    case Op::BitwiseXor: return other_if(value == 0);
    case Op::ISub: return other_if(is_second && value == 0);
    case Op::ShiftRightLogical:
    case Op::ShiftRightArithmetic:
    case Op::ShiftLeftLogical: return is_second ? other_if(value == 0) : constant_if(value == 0);
    // A divisor of zero is undefined, so zero may stand for that too.
    case Op::UDiv:
    case Op::SDiv: return is_second ? other_if(value == 1) : constant_if(value == 0);
    case Op::UMod:
    case Op::SMod:
    case Op::SRem: return constant_if(!is_second && value == 0);
    case Op::IMul:
    case Op::LogicalAnd: return value == 0 ? Shortcut::Constant : other_if(value == 1);
    case Op::BitwiseAnd: return constant_if(value == 0);
    case Op::LogicalOr: return value == 0 ? Shortcut::Other : Shortcut::Constant;
    default: return Shortcut::None;
  }
}

ResultId fold_scalar(SpvBuilder& builder, InstId id) {
  const Module& module = builder.module();
  const Instruction inst = module[id];
  const Operands operands = module.operands(inst);
  const auto if_same_type = [&](ResultId value) { return module.type_of(value) == inst.type ? value : 0; };
  const std::optional<uint64_t> first = integer_constant(module, operands[0]);
  if (inst.opcode == Op::Select)
    return first ? operands[*first != 0 ? 1 : 2] : operands[1] == operands[2] ? operands[1] : 0;
  if (operands.size() == 1) {
    if (first) return compute_constant(builder, inst, {*first});
    const Instruction& source = module.definition_of(operands[0]);
    const bool undoes = source.opcode == inst.opcode && (inst.opcode == Op::Bitcast || inst.opcode == Op::LogicalNot);
    return undoes ? if_same_type(module.operands(source)[0]) : 0;
  }
  if (operands.size() != 2) return 0;

  const std::optional<uint64_t> second = integer_constant(module, operands[1]);
  if (first && second) return compute_constant(builder, inst, {*first, *second});
  if (!first && !second) return 0;
  const Shortcut shortcut = shortcut_for(inst.opcode, first ? *first : *second, second.has_value());
  if (shortcut == Shortcut::None) return 0;
  return if_same_type(operands[(shortcut == Shortcut::Constant) == second.has_value() ? 1 : 0]);
}

}  // namespace glslx::spirv
