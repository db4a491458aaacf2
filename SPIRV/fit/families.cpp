#include "SPIRV/fit/families.h"

#include "SPIRV/module/function_table.h"
#include "SPIRV/module/globals.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/rewrite/disjoint_sets.h"
#include "SPIRV/rewrite/materialize.h"
#include "SPIRV/rewrite/retype.h"
#include "SPIRV/rewrite/to_arrays.h"

namespace glslx::spirv {
namespace {

/// Its sets have a member for each id, and further ones for lengths and for the uses of constants.
class FamilyFinder {
 public:
  FamilyFinder(const Inspector& facts, const ContainedMatrices& contained)
      : facts_(facts), module_(facts.module()), contained_(contained) {}

  /// Nothing if there are too many matrices.
  std::optional<TypeVariants> run() {
    for (const InstId inst : module_.section(Section::Globals)) {
      is_constant_[module_[inst].result] = module_[inst].opcode != Op::Variable;
      if (module_[inst].opcode == Op::Variable) visit(inst, 0);
    }
    for (const Function& function : module_.functions())
      for_each_in_function(function, [&](InstId inst) { visit(inst, module_[function.definition].result); });

    for (const ResultId value : values_) variants_.first_node[value] = nodes_for(value, module_.type_of(value));
    for (TypeVariants::Demand& demand : variants_.demands)
      demand.node = nodes_for(demand.node, module_.type_of(module_.operands(demand.inst)[demand.operand]));
    for (auto& [inst, node] : variants_.lengths) node = nodes_for(node, module_.operands(inst)[0]);
    return variants_.of_node.size() <= limits::kMatricesInValues ? std::optional(std::move(variants_)) : std::nullopt;
  }

 private:
  /// A row of nodes whose variant is the member's family, with one for each matrix in the type.
  uint32_t nodes_for(uint32_t member, ResultId type) {
    const size_t count = contained_.of(type).size();
    const auto [row, is_new] = rows_.try_emplace({sets_.find(member), count}, variants_.of_node.size());
    if (is_new && variants_.of_node.size() <= limits::kMatricesInValues)
      variants_.of_node.insert(variants_.of_node.end(), count, sets_.find(member));
    return row->second;
  }

  void join_operand(InstId inst, uint32_t position, uint32_t member) {
    const ResultId id = module_.operands(inst)[position];
    if (!contained_.in_value(id)) return;
    if (is_constant_.get(id) != 0) {
      variants_.demands.push_back({inst, position, member});
    } else {
      sets_.unite(member, id);
    }
  }

  void visit(InstId id, ResultId function) {
    const Instruction& inst = module_[id];
    const bool has_matrices = !contained_.of(inst.type).empty();
    if (has_matrices) values_.push_back(inst.result);
    if (const Function* callee =
            inst.opcode == Op::FunctionCall ? functions_.find(module_.operands(inst)[0]) : nullptr) {
      const std::vector<InstId>& parameters = callee->parameters;
      for (uint32_t at = 0; at < parameters.size(); ++at) join_operand(id, at + 1, module_[parameters[at]].result);
      return join_operand(id, 0, inst.result);
    }
    const uint32_t member = inst.opcode == Op::ReturnValue ? function : has_matrices ? inst.result : sets_.add();
    for_each_id_position(module_, inst, [&](uint32_t position) { join_operand(id, position, member); });

    const auto [operation, type] = classify_user(module_, contained_, inst);
    if (operation == MatrixOperation::Length) variants_.lengths.emplace_back(id, member);
    // Which component an index picks must agree between the matrices of one shape and use.
    if (operation == MatrixOperation::Length || operation == MatrixOperation::Indexing ||
        operation == MatrixOperation::Coordinate) {
      const MatrixType matrix = known_matrix(module_, type);
      const auto value = [&](ResultId constant) { return facts_.values().value(constant).value_or(0); };
      join_kind({value(matrix.scope), value(matrix.rows), value(matrix.columns), value(matrix.use)}, member);
    }
    // A layout cannot be a struct for some accesses and not for others.
    if (operation == MatrixOperation::TensorAccess) join_kind({}, member);
  }

  void join_kind(const std::array<uint64_t, 4>& kind, uint32_t member) {
    sets_.unite(member, first_of_kind_.try_emplace(kind, member).first->second);
  }

  const Inspector& facts_;
  const Module& module_;
  const ContainedMatrices& contained_;
  DisjointSets sets_{module_.id_bound()};
  FunctionTable functions_{module_};
  IdTable<uint8_t> is_constant_{module_};
  std::vector<ResultId> values_;
  std::map<std::array<uint64_t, 4>, uint32_t> first_of_kind_;
  std::map<std::pair<uint32_t, size_t>, uint32_t> rows_;
  TypeVariants variants_{{0}, IdTable<uint32_t>(module_), {}, {}};
};

void materialize_all(Module& module, Findings& findings) {
  std::set<ResultId> types;
  for (const InstId inst : module.section(Section::Globals)) {
    if (matrix_type(module, module[inst].result)) types.insert(module[inst].result);
  }
  Editor editor(module, findings);
  materialize_lengths(editor, [&](const MatrixType& type) { return editor.uint_product(type.rows, type.columns); });
  materialize_matrices(editor, types);
  sort_globals(module);
}

}  // namespace

Families separate_families(Module& module, const Assumptions& assumptions, Findings& findings) {
  materialize_all(module, findings);
  const Module before = module;
  const ContainedMatrices contained(before, MatrixDialect::Khr, findings);
  if (findings.error_count() != 0) return {};
  const Inspector facts(before, assumptions);
  const std::optional<TypeVariants> variants = FamilyFinder(facts, contained).run();
  if (!variants) {
    findings.report(FindingId::CannotConvert, {}, {"its values hold too many matrices in all"});
    return {};
  }

  Families families;
  std::map<std::pair<ResultId, uint32_t>, ResultId> copies;
  Editor editor(module, findings);
  Retyper retyper(editor, before, contained, *variants, [&](const MatrixType& old, uint32_t family) {
    ResultId& copy = copies[{old.id, family}];
    if (copy == 0) copy = editor.builder().add_global(Op::TypeCooperativeMatrixKHR, 0, before.operands_of(old.id));
    families[copy] = family;
    return copy;
  });
  retyper.retype_values();
  retyper.remove_old_types();
  sort_globals(module);
  remove_dangling_attachments(module);
  return families;
}

}  // namespace glslx::spirv
