#include "SPIRV/lower/intrinsic.h"

#include "SPIRV/lower/interface.h"

namespace glslx::spirv {

const Intrinsic& IntrinsicLowering::require(IntrinsicId id) {
  const Intrinsic& intrinsic = program_.intrinsics[id];
  for (const NameId extension : intrinsic.extensions) module_.require_extension(program_.names[extension]);
  for (const uint32_t capability : intrinsic.capabilities) module_.require(Capability{capability});
  return intrinsic;
}

Words IntrinsicLowering::operands_of(const Intrinsic& intrinsic) {
  Words words;
  for (const IntrinsicOperand& operand : intrinsic.operands) {
    if (operand.type) {
      words.push_back(type_ids_.of(operand.type));
      continue;
    }
    const Expr expr = program_[operand.value];
    switch (expr.kind) {
      case ExprKind::String: append_string(words, program_.names[NameId(expr.payload)]); break;
      case ExprKind::Variable: words.push_back(globals_.global(expr.variable())); break;
      case ExprKind::Specialized: words.push_back(constants_.specialized(expr.spec_expr())); break;
      default:
        words.append(operand.is_id ? Words{constants_.of(expr.constant())}
                                   : literal_words(program_.constants[expr.constant()]));
    }
  }
  return words;
}

ResultId IntrinsicLowering::type(TypeId id) {
  const Intrinsic& given = require(IntrinsicId(types_[id].detail));
  if (!given.set) return builder_.intern(static_cast<Op>(given.number), 0, operands_of(given));
  Words operands{builder_.import(program_.names[given.set]), given.number};
  operands.append(operands_of(given));
  return builder_.intern(Op::ExtInst, builder_.void_type(), operands);
}

void IntrinsicLowering::decorate(ResultId target, List<IntrinsicId> decorations, std::optional<Word> member) {
  for (const IntrinsicId id : decorations) {
    const Intrinsic& given = require(id);
    Op opcode = member ? Op::MemberDecorate : Op::Decorate;
    if (given.kind == IntrinsicKind::DecorateId) opcode = Op::DecorateId;
    if (given.kind == IntrinsicKind::DecorateString) opcode = member ? Op::MemberDecorateString : Op::DecorateString;
    Words operands{target};
    if (member) operands.push_back(*member);
    operands.push_back(given.number);
    operands.append(operands_of(given));
    module_.append(Section::Annotations, opcode, 0, 0, operands);
  }
}

void IntrinsicLowering::declare_for_module(ResultId entry) {
  for (const VariableId id : program_.globals) {
    if (program_.variables[id].decorations.count != 0) globals_.global(id);
  }
  for (const IntrinsicId id : program_.entry_point.intrinsics) {
    const Intrinsic& given = require(id);
    if (given.kind == IntrinsicKind::Requirements) continue;
    Words operands{entry, given.number};
    operands.append(operands_of(given));
    const Op opcode = given.kind == IntrinsicKind::ExecutionModeId ? Op::ExecutionModeId : Op::ExecutionMode;
    module_.append(Section::ExecutionModes, opcode, 0, 0, operands);
  }
}

}  // namespace glslx::spirv
