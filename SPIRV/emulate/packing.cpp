#include "SPIRV/emulate/packing.h"

#include "SPIRV/emulate/lane_group.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/rewrite/disjoint_sets.h"

namespace glslx::spirv {

PackedTypes choose_packed_types(const Module& module, const ContainedMatrices& contained,
                                const std::set<ResultId>& types) {
  constexpr ResultId kSeen = 0;
  DisjointSets sets(module.id_bound());
  PackedTypes factors;
  const auto reveal = [&](ResultId type) {
    if (types.contains(type)) sets.unite(type, kSeen);
  };
  const auto visit_mul_add = [&](const Instruction& inst) {
    const auto [a, b, c, result] = mul_add_types(module, inst);
    reveal(c.id);
    reveal(result.id);
    if (!types.contains(a.id) || !types.contains(b.id)) return;
    sets.unite(a.id, b.id);
    const Word width = width_of(module, a.component);
    const bool has_one_role = factors.try_emplace(a.id, kColumnAxis).first->second == kColumnAxis &&
                              factors.try_emplace(b.id, kRowAxis).first->second == kRowAxis;
    if (!has_one_role || width > 16 || width != width_of(module, b.component)) reveal(a.id);
  };
  for_each_in_functions(module, [&](InstId id) {
    const Instruction& inst = module[id];
    const MatrixRole role = classify(inst.opcode).role;
    if (role == MatrixRole::MulAdd) return visit_mul_add(inst);
    if (role == MatrixRole::Length) return reveal(module.operands(inst)[0]);
    if (ContainedMatrices::selects_part(inst.opcode)) return reveal(contained.follow(inst).matrix);
    if (role == MatrixRole::Load || moves_whole_matrices(module, inst)) return;
    reveal(inst.type);
    for_each_id_operand(module, inst, [&](ResultId used) { reveal(module.type_of(used)); });
  });
  std::erase_if(factors, [&](const auto& factor) { return sets.find(factor.first) == kSeen; });
  return factors;
}

}  // namespace glslx::spirv
