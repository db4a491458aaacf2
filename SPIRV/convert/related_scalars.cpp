#include "SPIRV/convert/related_scalars.h"

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"

namespace glslx::spirv {

DisjointSets find_related_scalars(const Module& module, const ContainedMatrices& contained) {
  DisjointSets sets(module.id_bound());
  const auto carries_data = [&](ResultId id) {
    const Instruction& inst = module.definition_of(id);
    if (inst.opcode == Op::Function) return true;
    if (inst.type == 0 || is_constant(inst.opcode) || inst.opcode == Op::Undef) return false;
    // A struct may hold a scalar beside its matrix.
    if (!contained.of(inst.type).empty()) return contained.has_other_data(inst.type);
    const StorageClass storage = storage_of(module, inst.type);
    return inst.opcode != Op::Variable || (storage != StorageClass::Input && storage != StorageClass::PushConstant);
  };
  for (const Function& function : module.functions()) {
    for_each_in_function(function, [&](InstId id) {
      const Instruction& inst = module[id];
      if (is_non_semantic(module, inst)) return;
      const bool crosses_call = inst.opcode == Op::FunctionParameter || inst.opcode == Op::ReturnValue;
      ResultId first = crosses_call ? module[function.definition].result : 0;
      const auto relate = [&](ResultId other) {
        if (!carries_data(other)) return;
        if (first == 0) first = other;
        sets.unite(first, other);
      };
      relate(inst.result);
      for_each_id_operand(module, inst, relate);
    });
  }
  return sets;
}

}  // namespace glslx::spirv
