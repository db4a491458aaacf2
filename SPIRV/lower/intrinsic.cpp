#include "SPIRV/lower/lowering.h"

// What a shader spells out with GL_EXT_spirv_intrinsics. Its author answers for whether that is valid.

namespace glslx::spirv {

const Intrinsic& Lowering::require(IntrinsicId id) {
  const Intrinsic& intrinsic = program_.intrinsics[id];
  for (const NameId extension : intrinsic.extensions) module_.require_extension(program_.names[extension]);
  for (const uint32_t capability : intrinsic.capabilities) module_.require(Capability{capability});
  return intrinsic;
}

Words Lowering::intrinsic_operands(const Intrinsic& intrinsic) {
  Words words;
  for (const IntrinsicOperand& operand : intrinsic.operands) {
    if (operand.type) {
      words.push_back(type(operand.type));
      continue;
    }
    const Expr expr = program_[operand.value];
    switch (expr.kind) {
      case ExprKind::String: append_string(words, program_.names[NameId(expr.payload)]); break;
      case ExprKind::Variable: words.push_back(global(expr.variable())); break;
      case ExprKind::Specialized: words.push_back(specialized(expr.spec_expr())); break;
      default:
        words.append(operand.is_id ? Words{constant(expr.constant())}
                                   : literal_words(program_.constants[expr.constant()]));
    }
  }
  return words;
}

ResultId Lowering::intrinsic_type(TypeId id) {
  const Intrinsic& given = require(IntrinsicId(types_[id].detail));
  if (!given.set) return builder_.intern(static_cast<Op>(given.number), 0, intrinsic_operands(given));
  Words operands{builder_.import(program_.names[given.set]), given.number};
  operands.append(intrinsic_operands(given));
  return builder_.intern(Op::ExtInst, builder_.void_type(), operands);
}

ResultId Lowering::call_instruction(const Expr& expr, const glslx::Function& callee) {
  const Intrinsic& given = require(callee.instruction);
  Words operands;
  for (uint32_t i = 0; i < callee.parameter_count; ++i) {
    const Variable& parameter = program_.variables[callee.parameter(i)];
    const ExprId argument = program_.operand(expr, i);
    if (parameter.is_literal) {
      operands.append(literal_words(program_.constants[program_[argument].constant()]));
    } else if (program_[argument].is_place()) {
      Place referent = place(argument);
      const bool takes_pointer = parameter.is_by_reference || parameter.direction != Direction::In;
      operands.push_back(takes_pointer ? pointer(referent) : load(referent).id);
    } else {
      operands.push_back(value(argument).id);
    }
  }
  builder_.set_location(expr.range.begin);
  const ResultId result =
      given.set ? builder_.extended(builder_.import(program_.names[given.set]), given.number, type(expr.type), operands)
                : instruction(static_cast<Op>(given.number), expr.type, operands);
  if (result != 0) decorate(result, program_.intrinsic_lists[callee.decorations]);
  return result;
}

void Lowering::decorate(ResultId target, List<IntrinsicId> decorations, std::optional<Word> member) {
  for (const IntrinsicId id : decorations) {
    const Intrinsic& given = require(id);
    Op opcode = member ? Op::MemberDecorate : Op::Decorate;
    if (given.kind == IntrinsicKind::DecorateId) opcode = Op::DecorateId;
    if (given.kind == IntrinsicKind::DecorateString) opcode = member ? Op::MemberDecorateString : Op::DecorateString;
    Words operands{target};
    if (member) operands.push_back(*member);
    operands.push_back(given.number);
    operands.append(intrinsic_operands(given));
    module_.append(Section::Annotations, opcode, 0, 0, operands);
  }
}

void Lowering::declare_module_intrinsics(ResultId entry) {
  for (const VariableId id : program_.globals) {
    if (program_.variables[id].decorations.count != 0) global(id);
  }
  for (const IntrinsicId id : program_.module_intrinsics) {
    const Intrinsic& given = require(id);
    if (given.kind == IntrinsicKind::Requirements) continue;
    Words operands{entry, given.number};
    operands.append(intrinsic_operands(given));
    const Op opcode = given.kind == IntrinsicKind::ExecutionModeId ? Op::ExecutionModeId : Op::ExecutionMode;
    module_.append(Section::ExecutionModes, opcode, 0, 0, operands);
  }
}

}  // namespace glslx::spirv
