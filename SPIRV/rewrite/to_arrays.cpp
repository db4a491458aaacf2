#include "SPIRV/rewrite/to_arrays.h"

#include <algorithm>

#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/passes.h"
#include "SPIRV/rewrite/materialize.h"
#include "SPIRV/rewrite/pointer_path.h"

namespace glslx::spirv {
namespace {

/// Its own type if that is a matrix, else that of its first matrix operand, else zero.
ResultId matrix_type_in(const Module& module, const Instruction& inst) {
  ResultId found = known_matrix(module, inst.type).id;
  for_each_id_operand(module, inst, [&](ResultId id) {
    if (found == 0) found = known_matrix(module, module.type_of(id)).id;
  });
  return found;
}

MatrixOperation operation_of(const Module& module, const Instruction& inst) {
  const MatrixRole role = classify(inst.opcode).role;
  if (role == MatrixRole::Load || role == MatrixRole::Store) return MatrixOperation::Access;
  if (role == MatrixRole::MulAdd) return MatrixOperation::MulAdd;
  if (is_tensor_access(inst.opcode)) return MatrixOperation::TensorAccess;
  const bool gives_matrix = matrix_type(module, inst.type).has_value();
  const bool takes_matrix = matrix_type_of(module, module.operands(inst)[0]).has_value();
  switch (inst.opcode) {
    case Op::CompositeConstruct:
    case Op::CompositeConstructReplicateEXT:
    case Op::Select: return gives_matrix ? MatrixOperation::Componentwise : MatrixOperation::Other;
    case Op::CooperativeMatrixGetCoordinateEXT:
      return takes_matrix ? MatrixOperation::Coordinate : MatrixOperation::Other;
    default: break;
  }
  if (!gives_matrix || !takes_matrix) return MatrixOperation::Other;
  switch (inst.opcode) {
    case Op::CooperativeMatrixReduceNV: return MatrixOperation::Reduce;
    case Op::CooperativeMatrixPerElementOpNV: return MatrixOperation::PerElement;
    case Op::MatrixTimesScalar:
    case Op::CooperativeMatrixConvertNV:
    case Op::CooperativeMatrixTransposeNV: return MatrixOperation::Componentwise;
    default:
      return is_matrix_arithmetic(inst.opcode) || is_matrix_cast(inst.opcode) ? MatrixOperation::Componentwise
                                                                              : MatrixOperation::Other;
  }
}

}  // namespace

MatrixUser classify_user(const Module& module, const ContainedMatrices& contained, const Instruction& inst) {
  if (classify(inst.opcode).role == MatrixRole::Length) return {MatrixOperation::Length, module.operands(inst)[0]};
  if (ContainedMatrices::selects_part(inst.opcode)) {
    const ResultId type = contained.follow(inst).matrix;
    return type != 0 ? MatrixUser{MatrixOperation::Indexing, type} : MatrixUser();
  }
  const ResultId type = matrix_type_in(module, inst);
  return type == 0 || moves_whole_matrices(module, inst) ? MatrixUser() : MatrixUser{operation_of(module, inst), type};
}

bool is_transposing(const Attachments& attachments, const Instruction& inst) {
  return inst.opcode == Op::CooperativeMatrixTransposeNV ||
         attachments.has(inst.result, Decoration::CooperativeMatrixTransposeEXT);
}

void inline_array_parameters(Module& module) {
  bool is_needed = false;
  for_each_in_functions(module, [&](InstId inst) {
    const MatrixRole role = classify(module[inst].opcode).role;
    if (role != MatrixRole::Load && role != MatrixRole::Store && !is_tensor_access(module[inst].opcode)) return;
    const Instruction& root = module.definition_of(root_of(module, module.operands(inst)[0]));
    is_needed |=
        root.opcode == Op::FunctionParameter && storage_of(module, root.type) != StorageClass::PhysicalStorageBuffer;
  });
  if (!is_needed) return;
  mark_unknown_instructions(module);
  inline_calls(module, [&](const Callee& callee) {
    return std::ranges::any_of(
        module.operands(operand_definition(module, module.definition_of(callee.id), 1)), [&](ResultId type) {
          return pointee_of(module, type) != 0 && storage_of(module, type) != StorageClass::Function;
        });
  });
  prune_functions(module);
}

void materialize_matrices(Editor& editor, const std::set<ResultId>& types) {
  materialize_constants(editor, [&](const Instruction& inst) {
    return inst.opcode != Op::ConstantNull && types.contains(matrix_type_in(editor.module(), inst));
  });
}

std::vector<Words> take_decorations(Editor& editor, ResultId result) {
  std::vector<Words> taken;
  for (const InstId inst : editor.attachments().annotations(result)) {
    taken.emplace_back(editor.module().operands(inst).subspan(1));
    detach(editor.module(), inst);
  }
  return taken;
}

void give_decorations(Editor& editor, ResultId result, const std::vector<Words>& decorations) {
  for (const Words& decoration : decorations)
    editor.builder().decorate(result, Decoration{decoration[0]}, std::span(decoration).subspan(1));
}

std::optional<PerElementCall> per_element_call(Editor& editor, InstId id) {
  const Module& module = editor.module();
  const Operands operands = module.operands(id);
  PerElementCall call{operands[1],
                      {operands[0]},
                      Words(module.operands(operand_definition(module, module.definition_of(operands[1]), 1)))};
  call.arguments.append(operands.subspan(2));
  if (call.signature.size() == call.arguments.size() + 3) return call;
  editor.refuse(id, {"its function does not take these arguments"});
  return std::nullopt;
}

ResultId component_index(Editor& editor, InstId id) {
  const Op opcode = editor.module()[id].opcode;
  const Word last = editor.module().operands(id).back();
  return opcode == Op::CompositeExtract || opcode == Op::CompositeInsert ? editor.number(last) : editor.as_uint(last);
}

void reindex_component(Editor& editor, InstId id, const ContainedMatrices::Path& path, ResultId component,
                       List<ResultId> indices) {
  Module& module = editor.module();
  const Op opcode = module[id].opcode;
  Words operands(module.operands(id));
  operands.pop_back();
  if (opcode != Op::CompositeExtract && opcode != Op::CompositeInsert) {
    operands.append(indices);
    return module.rewrite(id, opcode, operands);
  }
  // Only a pointer takes an index that is no literal.
  const ResultId copy = editor.spill(operands[path.base]);
  Words chain{copy};
  for (size_t at = path.first_index; at < operands.size(); ++at) chain.push_back(editor.number(operands[at]));
  chain.append(indices);
  SpvBuilder& builder = editor.builder();
  const ResultId place = builder.emit(Op::AccessChain, builder.pointer_type(StorageClass::Function, component), chain);
  if (opcode == Op::CompositeInsert) editor.store(place, operands[0]);
  module.rewrite(id, Op::Load, {opcode == Op::CompositeInsert ? copy : place});
}

}  // namespace glslx::spirv
