#include "SPIRV/convert/infer_use.h"

#include <array>
#include <map>

#include "SPIRV/convert/related_scalars.h"
#include "SPIRV/module/function_table.h"
#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"

namespace glslx::spirv {
namespace {

/// The first nodes stand for the uses themselves, so the set of a node tells its use.
constexpr uint32_t kUseCount = 3;

/// Unites the nodes that must have one use, then those that had better, for as long as that is possible.
class UseInference {
 public:
  UseInference(const Inspector& inspector, const ContainedMatrices& contained, Findings& findings)
      : facts_(inspector),
        module_(inspector.module()),
        contained_(contained),
        findings_(findings),
        scalars_(find_related_scalars(module_, contained)),
        result_{{{}, IdTable<uint32_t>(module_), {}, {}}} {}

  Uses run() {
    for (const InstId inst : module_.section(Section::Globals)) {
      is_global_undef_[module_[inst].result] = module_[inst].opcode == Op::Undef;
      if (!is_constant_value(module_[inst].result)) visit(inst);
    }
    for (const Function& function : module_.functions()) {
      function_ = module_[function.definition].result;
      for_each_in_function(function, [&](InstId inst) { visit(inst); });
    }
    if (has_too_many_nodes()) {
      findings_.report(FindingId::CannotConvert, {}, {"its values hold too many matrices in all"});
      return std::move(result_);
    }
    unite_indexed();
    for (const std::vector<Wish>& wishes : wishes_) {
      for (const Wish& wish : wishes) result_.has_conflict |= !try_unite(wish.value, wish.wanted);
    }
    for (const Wish& hint : hints_) try_unite(hint.value, hint.wanted);
    choose_free_uses();
    return std::move(result_);
  }

 private:
  struct Wish {
    uint32_t value;
    uint32_t wanted;
  };
  /// A component access or a length.
  struct Indexing {
    InstId inst;
    ResultId type;
    uint32_t node;
    ResultId scalar;
  };

  /// Each value of a large struct type takes thousands.
  bool has_too_many_nodes() const { return sets_.size() > limits::kMatricesInValues; }

  bool is_constant_value(ResultId id) const {
    return is_constant(module_.opcode_of(id)) || is_global_undef_.get(id) != 0;
  }

  uint32_t new_nodes(ResultId type) {
    const uint32_t first = sets_.size();
    for (const ResultId matrix : contained_.of(type)) {
      const uint32_t node = sets_.add();
      node_types_.push_back(matrix);
      const uint64_t declared = facts_.proved(known_matrix(module_, matrix).use).value_or(kUseCount);
      if (declared < kUseCount) sets_.unite(node, static_cast<uint32_t>(declared));
    }
    return first;
  }

  uint32_t nodes_of(ResultId id) {
    if (result_.first_node.get(id) == 0) result_.first_node[id] = new_nodes(module_.type_of(id));
    return result_.first_node.get(id);
  }

  uint32_t nodes_of_operand(InstId inst, uint32_t position) {
    const ResultId id = module_.operands(inst)[position];
    if (!is_constant_value(id)) return nodes_of(id);
    result_.demands.push_back({inst, position, new_nodes(module_.type_of(id))});
    return result_.demands.back().node;
  }

  bool try_unite(uint32_t a, uint32_t b) {
    if (sets_.find(a) != sets_.find(b) && std::max(sets_.find(a), sets_.find(b)) < kUseCount) return false;
    sets_.unite(a, b);
    return true;
  }

  /// `holder` is a value with the matrices that the two rows of nodes stand for.
  void bind(InstId inst, ResultId holder, uint32_t a, uint32_t b) {
    for (uint32_t i = 0; i < contained_.of(module_.type_of(holder)).size(); ++i) {
      if (std::max(a, b) + i < sets_.size() && try_unite(a + i, b + i)) continue;
      return findings_.report(FindingId::CannotConvert, inst, {"the types of its matrices do not agree"});
    }
  }

  /// A single matrix can change its use on the way. One in memory or in an aggregate cannot.
  void flow(InstId inst, uint32_t position, uint32_t wanted) {
    const ResultId id = module_.operands(inst)[position];
    if (!contained_.in_value(id)) return;
    const uint32_t node = nodes_of_operand(inst, position);
    if (is_constant_value(id) || !matrix_type_of(module_, id) || wanted >= sets_.size())
      return bind(inst, id, node, wanted);
    result_.demands.push_back({inst, position, wanted});
    // A change of use is best where a load can be repeated. Next best is just before a multiply-add: there the
    // component type is one that devices have for that use.
    const bool multiplies = wanted < kUseCount;
    wishes_[can_repeat(module_, module_.definition_of(id)) ? (multiplies ? 2 : 3) : (multiplies ? 1 : 0)].push_back(
        {node, wanted});
  }

  void visit(InstId id) {
    if (has_too_many_nodes()) return;
    const Instruction& inst = module_[id];
    if (classify(inst.opcode).role == MatrixRole::Length) return visit_length(id);
    SmallVector<uint32_t> positions;
    for_each_id_position(module_, inst, [&](uint32_t position) {
      if (contained_.in_value(module_.operands(inst)[position])) positions.push_back(position);
    });
    const uint32_t result = contained_.of(inst.type).empty() ? 0 : nodes_of(inst.result);
    if (result == 0 && positions.empty()) return;
    if (ContainedMatrices::selects_part(inst.opcode)) return visit_selection(id, result);
    if (is_matrix_opcode(inst.opcode)) return visit_matrix_instruction(id, result);

    switch (inst.opcode) {
      case Op::Load: return flow(id, 0, result);
      case Op::Store:
      case Op::CopyMemory: return flow(id, 1, nodes_of_operand(id, 0));
      case Op::ReturnValue: return flow(id, 0, nodes_of(function_));
      case Op::FunctionCall: return visit_call(id, result);
      case Op::LifetimeStart:
      case Op::LifetimeStop: return;
      default: break;
    }
    const bool builds_struct = inst.opcode == Op::CompositeConstruct && module_.opcode_of(inst.type) == Op::TypeStruct;
    uint32_t next = result;
    if (result != 0 && keeps_uses(inst)) {
      for (const uint32_t position : positions) {
        flow(id, position, next);
        if (builds_struct) next += contained_.of(module_.type_of(module_.operands(inst)[position])).size();
      }
    } else if (is_non_semantic(module_, inst)) {
      for (const uint32_t position : positions) nodes_of_operand(id, position);
    } else {
      findings_.report(FindingId::CannotConvert, id,
                       {"this operation exists only for the dialect that it is written in, so it cannot be converted"});
    }
  }

  bool keeps_uses(const Instruction& inst) const {
    switch (inst.opcode) {
      case Op::Function:
      case Op::FunctionParameter:
      case Op::Variable:
      case Op::Undef:
      case Op::Phi:
      case Op::Select:
      case Op::CopyObject:
      case Op::CopyLogical:
      case Op::CompositeConstruct:
      case Op::CompositeConstructReplicateEXT:
      case Op::MatrixTimesScalar: return true;
      default:
        return matrix_type(module_, inst.type) && (is_matrix_cast(inst.opcode) || is_matrix_arithmetic(inst.opcode));
    }
  }

  void visit_call(InstId id, uint32_t result) {
    const ResultId callee_id = module_.operands(id)[0];
    const Function* callee = functions_.find(callee_id);
    if (callee == nullptr || callee->blocks.empty() || callee->parameters.size() + 1 != module_[id].operands.count) {
      return findings_.report(FindingId::CannotConvert, id,
                              {"it passes a matrix to or from a function that the module does not define"});
    }
    if (result != 0) bind(id, module_[id].result, result, nodes_of(callee_id));
    for (uint32_t i = 0; i < callee->parameters.size(); ++i)
      flow(id, i + 1, nodes_of(module_[callee->parameters[i]].result));
  }

  void visit_selection(InstId id, uint32_t result) {
    const Instruction& inst = module_[id];
    const ContainedMatrices::Path path = contained_.follow(inst);
    const bool inserts = inst.opcode == Op::CompositeInsert;
    const uint32_t part = (inserts ? result : nodes_of_operand(id, path.base)) + path.first_matrix;
    if (inserts) {
      flow(id, 1, result);
      flow(id, 0, part);
    } else if (result != 0) {
      bind(id, inst.result, result, part);
    }
    if (path.matrix == 0) return;
    const ResultId scalar = inserts ? module_.operands(inst)[0] : inst.result;
    indexings_.push_back({id, path.matrix, part, scalar});
    // Accesses with constant indices may belong together even if no data flows between them.
    const bool has_literal = inserts || inst.opcode == Op::CompositeExtract;
    if (has_literal || is_constant_value(module_.operands(inst).back())) scalars_.unite(scalar, 0);
  }

  void visit_matrix_instruction(InstId id, uint32_t result) {
    const Instruction& inst = module_[id];
    const MatrixOpcode kind = classify(inst.opcode);
    if (kind.role == MatrixRole::MulAdd) {
      for (uint32_t position = 0; position < kUseCount; ++position) flow(id, position, position);
      return bind(id, inst.result, result, word(Use::Accumulator));
    }
    const uint32_t node = kind.role == MatrixRole::Store ? nodes_of_operand(id, 1) : result;
    const MatrixAccess access = matrix_access(module_, inst);
    if (kind.dialect != MatrixDialect::Intel) return;
    const IntelLayout layout = facts_.intel_layout(known_matrix(module_, access.type), access.layout);
    if (layout == IntelLayout::PackedA) hints_.push_back({node, word(Use::A)});
    if (layout == IntelLayout::PackedB) hints_.push_back({node, word(Use::B)});
  }

  void visit_length(InstId id) {
    const ResultId subject = module_.operands(id)[0];
    const bool is_value = contained_.in_value(subject);
    const ResultId type = is_value ? module_.type_of(subject) : subject;
    if (contained_.of(type).empty()) return;
    result_.lengths.emplace_back(id, is_value ? nodes_of_operand(id, 0) : new_nodes(type));
    indexings_.push_back({id, type, result_.lengths.back().second, module_[id].result});
  }

  /// The length, and the component that an index picks, depend on the use. So matrices of one shape must have one use
  /// if their indices, components or lengths meet.
  void unite_indexed() {
    std::map<std::array<uint64_t, 4>, uint32_t> groups;
    for (const Indexing& indexing : indexings_) {
      const MatrixType type = known_matrix(module_, indexing.type);
      if (type.use != 0 || indexing.node >= sets_.size()) continue;
      const auto key = [&](ResultId id) { return facts_.proved(id).value_or(uint64_t{id} << 32); };
      const auto group = groups.try_emplace(
          {scalars_.find(indexing.scalar), key(type.scope), key(type.rows), key(type.columns)}, indexing.node);
      try_unite(indexing.node, group.first->second);
    }
  }

  /// A device must have the chosen type, so one that a multiply-add already uses is safest.
  void choose_free_uses() {
    std::map<ResultId, uint32_t> known;
    for (uint32_t node = kUseCount; node < sets_.size(); ++node) {
      if (sets_.find(node) < kUseCount) known[node_types_[node]] = std::max(known[node_types_[node]], sets_.find(node));
    }
    for (uint32_t node = kUseCount; node < sets_.size(); ++node) {
      if (known.contains(node_types_[node])) try_unite(node, known[node_types_[node]]);
    }
    for (uint32_t node = kUseCount; node < sets_.size(); ++node) {
      const ResultId component = known_matrix(module_, node_types_[node]).component;
      if (width_of(module_, component) < 16) try_unite(node, word(Use::A));
    }
    for (uint32_t node = 0; node < sets_.size(); ++node) {
      result_.of_node.push_back(std::min(sets_.find(node), word(Use::Accumulator)));
    }
  }

  const Inspector& facts_;
  const Module& module_;
  const ContainedMatrices& contained_;
  Findings& findings_;
  DisjointSets scalars_;
  Uses result_;
  DisjointSets sets_{kUseCount};
  std::vector<ResultId> node_types_ = std::vector<ResultId>(kUseCount);
  FunctionTable functions_{module_};
  IdTable<uint8_t> is_global_undef_{module_};
  ResultId function_ = 0;
  std::array<std::vector<Wish>, 4> wishes_;  ///< From the costliest to deny to the cheapest.
  std::vector<Wish> hints_;
  std::vector<Indexing> indexings_;
};

}  // namespace

bool can_repeat(const Module& module, const Instruction& inst) {
  if (classify(inst.opcode).role != MatrixRole::Load) {
    return inst.opcode == Op::CompositeConstruct || inst.opcode == Op::CompositeConstructReplicateEXT ||
           inst.opcode == Op::Undef;
  }
  const Words memory = matrix_access(module, inst).memory;
  return memory.empty() || (memory[0] & MemoryAccess::Volatile) == 0;
}

Uses infer_uses(const Inspector& inspector, const ContainedMatrices& contained, Findings& findings) {
  return UseInference(inspector, contained, findings).run();
}

}  // namespace glslx::spirv
