#include "SPIRV/rewrite/retype.h"

#include <algorithm>

#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"

namespace glslx::spirv {

ResultId Retyper::retype(ResultId type, uint32_t node) {
  if (contained_.of(type).empty()) return type;
  if (const std::optional<MatrixType> matrix = matrix_type(before_, type)) {
    return make_type_(*matrix, variants_.of_node[std::min<size_t>(node, variants_.of_node.size() - 1)]);
  }
  SpvBuilder& builder = editor_.builder();
  const Operands operands = before_.operands_of(type);
  if (before_.opcode_of(type) == Op::TypePointer)
    return builder.pointer_type(StorageClass{operands[0]}, retype(operands[1], node));
  if (before_.opcode_of(type) == Op::TypeArray) return builder.array_type(retype(operands[0], node), operands[1]);

  std::vector<ResultId> key{type};
  for (const ResultId member : operands) {
    key.push_back(retype(member, node));
    node += contained_.of(member).size();
  }
  ResultId& made = structs_[key];
  if (made == 0) {
    made = builder.struct_type(std::span<const ResultId>(key).subspan(1));
    editor_.attachments().copy(module_, type, made);
  }
  return made;
}

ResultId Retyper::remake_constant(ResultId constant, uint32_t node) {
  const Instruction& inst = before_.definition_of(constant);
  if (contained_.of(inst.type).empty()) return constant;
  const ResultId type = retype(inst.type, node);
  if (const auto made = constants_.find({constant, type}); made != constants_.end()) return made->second;
  Words parts;
  for (const ResultId part : before_.operands(inst)) {
    // In a valid module a part has an earlier type, which ends the recursion.
    const ResultId part_type = before_.type_of(part);
    const bool is_simpler = part_type != 0 && before_.definition(part_type).index < before_.definition(inst.type).index;
    parts.push_back(is_simpler ? remake_constant(part, node) : part);
    if (before_.opcode_of(inst.type) == Op::TypeStruct) node += contained_.of(part_type).size();
  }
  return constants_[{constant, type}] = editor_.builder().intern(inst.opcode, type, parts);
}

void Retyper::retype_signature(const Function& function) {
  Words parameters;
  for (const InstId parameter : function.parameters) parameters.push_back(module_[parameter].type);
  const ResultId type = editor_.builder().function_type(module_[function.definition].type, parameters);
  module_.edit_operands(function.definition)[1] = type;
}

void Retyper::retype_values() {
  for_each_global_and_local(before_, [&](InstId inst) {
    const uint32_t node = variants_.first_node.get(before_[inst].result);
    if (node != 0 && !contained_.of(before_[inst].type).empty())
      module_.set_type(inst, retype(before_[inst].type, node));
  });
  for (const Function& function : module_.functions()) retype_signature(function);
  for (const TypeVariants::Demand& demand : variants_.demands) {
    const ResultId value = before_.operands(demand.inst)[demand.operand];
    if (variants_.first_node.get(value) != 0) continue;
    const ResultId remade = remake_constant(value, demand.node);
    module_.edit_operands(demand.inst)[demand.operand] = remade;
  }
  for (const auto& [inst, node] : variants_.lengths) {
    const ResultId subject = before_.operands(inst)[0];
    const ResultId type = retype(contained_.in_value(subject) ? before_.type_of(subject) : subject, node);
    module_.edit_operands(inst)[0] = type;
  }
  // Two types that have merged can no longer be copied logically.
  for_each_in_functions(module_, [&](InstId id) {
    const Instruction& inst = module_[id];
    if (inst.opcode == Op::CopyLogical && operand_definition(module_, inst, 0).type == inst.type) {
      module_.rewrite(id, Op::CopyObject, {module_.operands(inst)[0]});
    }
  });
}

void Retyper::remove_old_types() {
  const auto is_old = [&](ResultId type) { return !contained_.of(type).empty(); };
  std::erase_if(module_.section(Section::Globals), [&](InstId id) {
    const Instruction& inst = module_[id];
    return is_old(inst.result) || is_old(inst.type) ||
           (inst.opcode == Op::TypeFunction && std::ranges::any_of(module_.operands(inst), is_old));
  });
}

}  // namespace glslx::spirv
