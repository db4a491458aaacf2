#include "SPIRV/passes/effects.h"

#include <algorithm>

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

bool is_of_glsl_set(const Module& module, const Instruction& inst) {
  return string_starts_with(module.operands(operand_definition(module, inst, 0)), "GLSL.std.450");
}

bool is_interpolation(GlslStd450 which) {
  return which == GlslStd450::InterpolateAtCentroid || which == GlslStd450::InterpolateAtSample ||
         which == GlslStd450::InterpolateAtOffset;
}

bool is_pure_extended(const Module& module, const Instruction& inst) {
  if (!is_of_glsl_set(module, inst))
    return string_starts_with(module.operands(operand_definition(module, inst, 0)), "SPV_AMD_shader_trinary_minmax");
  const GlslStd450 which{module.operands(inst)[1]};
  return which != GlslStd450::Modf && which != GlslStd450::Frexp && !is_interpolation(which);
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
  if (inst.opcode == Op::ExtInst)
    return is_interpolation(GlslStd450{module.operands(inst)[1]}) && is_of_glsl_set(module, inst);
  return inst.opcode == Op::Phi || is_texture_instruction(inst.opcode) ||
         is_in_core_class(inst.opcode, OpcodeClass::Derivative);
}

bool is_for_debugger(const Module& module, const Instruction& inst) {
  return inst.opcode == Op::ExtInst &&
         string_starts_with(module.operands(operand_definition(module, inst, 0)), "NonSemantic.Shader");
}

bool has_any_decoration(const Module& module, Decoration decoration) {
  return std::ranges::any_of(module.section(Section::Annotations), [&](InstId id) {
    const Instruction& inst = module[id];
    return module.operands(inst)[inst.opcode == Op::MemberDecorate ? 2 : 1] == word(decoration);
  });
}

ResultId chain_base(const Module& module, ResultId pointer) {
  while (is_access_chain(module.opcode_of(pointer))) pointer = module.operands_of(pointer)[0];
  return pointer;
}

VolatileLoads::VolatileLoads(const Module& module) : module_(module) {
  for (const InstId id : module.section(Section::Annotations)) {
    const Instruction& inst = module[id];
    const Operands operands = module.operands(inst);
    const Operands decoration = operands.subspan(inst.opcode == Op::MemberDecorate ? 2 : 1);
    // Demotion changes HelperInvocation, which is marked as volatile only from SPIR-V 1.6.
    const bool is_helper =
        decoration[0] == word(Decoration::BuiltIn) && decoration[1] == word(BuiltIn::HelperInvocation);
    if (decoration[0] != word(Decoration::Volatile) && !is_helper) continue;
    const Instruction& target = module.definition_of(operands[0]);
    if (target.opcode == Op::Variable && storage_of(module, target.type) == StorageClass::Input) {
      inputs_.push_back(target.result);
    } else {
      has_other_memory_ = true;
    }
  }
  std::ranges::sort(inputs_);
}

bool VolatileLoads::contains(const Instruction& inst) const {
  if (inst.opcode != Op::Load) return false;
  if (has_other_memory_ || inputs_.empty()) return has_other_memory_;
  const Instruction& root = module_.definition_of(chain_base(module_, module_.operands(inst)[0]));
  if (root.opcode == Op::Variable) return std::ranges::binary_search(inputs_, root.result);
  return storage_of(module_, root.type) == StorageClass::Input;
}

}  // namespace glslx::spirv
