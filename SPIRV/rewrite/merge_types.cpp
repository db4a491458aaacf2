#include "SPIRV/rewrite/merge_types.h"

#include <map>

#include "SPIRV/matrix/view.h"
#include "SPIRV/module/attachments.h"
#include "SPIRV/module/globals.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"

namespace glslx::spirv {
namespace {

bool must_be_unique(Op opcode) {
  return is_scalar_vector_or_matrix_type(opcode) || opcode == Op::TypeVectorIdEXT || opcode == Op::TypeFunction ||
         classify(opcode).role == MatrixRole::Type;
}

}  // namespace

void merge_equal_types(Module& module) {
  sort_globals(module);
  IdTable<ResultId> survivors(module);
  const auto survivor = [&](ResultId id) { return survivors.get(id) != 0 ? survivors.get(id) : id; };
  std::map<std::vector<Word>, ResultId> first_of_kind;
  std::erase_if(module.section(Section::Globals), [&](InstId inst) {
    if (!must_be_unique(module[inst].opcode)) return false;
    replace_id_operands(module, inst, survivor);
    std::vector<Word> key(module.operands(inst).begin(), module.operands(inst).end());
    key.push_back(word(module[inst].opcode));
    const auto [first, is_new] = first_of_kind.try_emplace(std::move(key), module[inst].result);
    if (!is_new) survivors[module[inst].result] = first->second;
    return !is_new;
  });
  remove_dangling_attachments(module);
  for_each_instruction(module, [&](InstId inst) {
    replace_id_operands(module, inst, survivor);
    module.set_type(inst, survivor(module[inst].type));
  });
  for_each_in_functions(module, [&](InstId id) {
    const Instruction& inst = module[id];
    if (inst.opcode == Op::Bitcast && operand_definition(module, inst, 0).type == inst.type)
      module.rewrite(id, Op::CopyObject, {module.operands(inst)[0]});
  });
}

}  // namespace glslx::spirv
