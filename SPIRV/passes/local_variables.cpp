#include "SPIRV/passes/local_variables.h"

#include <algorithm>

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"

namespace glslx::spirv {

IdTable<uint8_t> find_value_types(const Module& module) {
  IdTable<uint8_t> is_value_type(module);
  for (const InstId id : module.section(Section::Globals)) {
    const Instruction& type = module[id];
    const Operands operands = module.operands(type);
    const auto is_value = [&](ResultId part) { return is_value_type.get(part) != 0; };
    switch (type.opcode) {
      case Op::TypeArray: is_value_type[type.result] = is_value(operands[0]); break;
      case Op::TypeStruct: is_value_type[type.result] = std::ranges::all_of(operands, is_value); break;
      // Logical pointers and handles may not pass through a phi.
      case Op::TypePointer:
        is_value_type[type.result] = operands[0] == word(StorageClass::PhysicalStorageBuffer);
        break;
      case Op::TypeCooperativeMatrixKHR:
      case Op::TypeCooperativeMatrixNV:
      case Op::TypeJointMatrixINTEL:
      case Op::TypeJointMatrixINTELv2:
      case Op::TypeVectorIdEXT:
      case Op::TypeTensorLayoutNV:
      case Op::TypeTensorViewNV: is_value_type[type.result] = 1; break;
      default: is_value_type[type.result] = is_scalar_vector_or_matrix_type(type.opcode);
    }
  }
  return is_value_type;
}

LocalVariables::LocalVariables(const Module& module)
    : module_(module), is_value_type_(find_value_types(module)), slots_(module) {}

/// A cooperative matrix does not count: an invocation may access a component alone, but not the matrix.
bool LocalVariables::selects_component(const Instruction& chain, ResultId type) const {
  const Operands indices = module_.operands(chain).subspan(1);
  if (module_.opcode_of(type) == Op::TypeVector && indices.size() == 1 && !integer_constant(module_, indices[0]))
    return true;
  for (const ResultId index : indices) {
    const Op kind = module_.opcode_of(type);
    if (kind != Op::TypeVector && kind != Op::TypeMatrix) return false;
    if (integer_constant(module_, index).value_or(UINT32_MAX) >= module_.operands_of(type)[1]) return false;
    type = module_.operands_of(type)[0];
  }
  return !indices.empty();
}

void LocalVariables::note_use(const Instruction& user, ResultId pointer, uint32_t block, const FlowGraph& graph) {
  const uint32_t slot = slots_.get(pointer);
  LocalVariable& variable = variables_[slot - 1];
  const bool is_whole = pointer == module_[variable.definition].result;
  if (is_access_chain(user.opcode) && is_whole && selects_component(user, variable.type)) {
    slots_[user.result] = slot;
    return;
  }
  const bool is_store = user.opcode == Op::Store && user.operands.count == 2 && module_.operands(user)[1] != pointer;
  if (!is_store && (user.opcode != Op::Load || user.operands.count != 1)) variable.is_promotable = false;
  if (!graph.is_reachable(block)) return;

  const bool overwrites = is_store && is_whole;
  const bool was_written_here = !variable.writing_blocks.empty() && variable.writing_blocks.back() == block;
  const bool was_read_here = !variable.reading_blocks.empty() && variable.reading_blocks.back() == block;
  if (!overwrites && !was_written_here && !was_read_here) variable.reading_blocks.push_back(block);
  if (is_store && !was_written_here) variable.writing_blocks.push_back(block);
  if (variable.scope == FlowGraph::kNone) variable.scope = overwrites ? block : 0;
  if (!graph.dominates(variable.scope, block)) variable.scope = 0;
}

bool LocalVariables::find(const Function& function, const FlowGraph& graph) {
  variables_.clear();
  for (const InstId id : function.variables) {
    const Instruction& inst = module_[id];
    const ResultId type = pointee_of(module_, inst.type);
    if (inst.opcode != Op::Variable) {
      for_each_id_operand(module_, inst, [&](ResultId used) {
        if (slots_.get(used) != 0) variables_[slots_.get(used) - 1].is_promotable = false;
      });
    } else if (is_value_type_.get(type) != 0) {
      variables_.push_back({.definition = id, .type = type, .writing_blocks = {}, .reading_blocks = {}});
      slots_[inst.result] = static_cast<uint32_t>(variables_.size());
    }
  }
  // Phis come last, since they may name a pointer that is made further down.
  std::vector<InstId> phis;
  const auto visit = [&](InstId inst, uint32_t block) {
    for_each_id_operand(module_, inst, [&](ResultId used) {
      if (slots_.get(used) != 0) note_use(module_[inst], used, block, graph);
    });
  };
  for (uint32_t block = 0; block < function.blocks.size(); ++block) {
    for (const InstId inst : function.blocks[block].instructions) {
      if (module_[inst].opcode == Op::Phi) {
        phis.push_back(inst);
      } else {
        visit(inst, block);
      }
    }
  }
  for (const InstId inst : phis) visit(inst, 0);
  return std::ranges::any_of(variables_, &LocalVariable::is_promotable);
}

}  // namespace glslx::spirv
