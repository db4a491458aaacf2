#include "SPIRV/passes/effects.h"

#include <algorithm>

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

bool is_pure_extended(const Module& module, const Instruction& inst) {
  const GlslStd450 which{module.operands(inst)[1]};
  // These two write through a pointer.
  return which != GlslStd450::Modf && which != GlslStd450::Frexp &&
         string_starts_with(module.operands(operand_definition(module, inst, 0)), "GLSL.std.450");
}

}  // namespace

bool is_pure(const Module& module, const Instruction& inst) {
  const Op opcode = inst.opcode;
  if (opcode == Op::ExtInst) return is_pure_extended(module, inst);
  return is_computation(opcode) || is_in_core_class(opcode, OpcodeClass::Composite) || is_access_chain(opcode) ||
         opcode == Op::ArrayLength || opcode == Op::Undef || opcode == Op::CompositeConstructReplicateEXT ||
         opcode == Op::CooperativeMatrixLengthKHR || opcode == Op::CooperativeMatrixLengthNV;
}

bool only_reads(const Module& module, const Instruction& inst) {
  if (inst.opcode == Op::Load)
    return (module.operands(inst)[1] & ~(MemoryAccess::Aligned | MemoryAccess::Nontemporal)) == 0;
  return inst.opcode == Op::Phi || is_texture_instruction(inst.opcode);
}

bool has_any_decoration(const Module& module, Decoration decoration) {
  return std::ranges::any_of(module.section(Section::Annotations), [&](InstId id) {
    const Instruction& inst = module[id];
    return module.operands(inst)[inst.opcode == Op::MemberDecorate ? 2 : 1] == word(decoration);
  });
}

}  // namespace glslx::spirv
