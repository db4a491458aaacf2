#include "SPIRV/module/attachments.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/passes/local_variables.h"
#include "SPIRV/passes/passes.h"
#include "SPIRV/passes/replacements.h"
#include "glslang-ext/base/limits.h"

namespace glslx::spirv {
namespace {

/// N variables that meet from N branches would need N * N phi operands. Past this bound, variables stay in memory.
constexpr int64_t kPhiEdgesPerInstruction = 4;
constexpr size_t kLongestLivenessSearch = 16;

/// Builds SSA form after Cytron and others: phis at dominance frontiers, then one walk down the dominator tree.
class Promoter {
 public:
  explicit Promoter(SpvBuilder& builder)
      : builder_(builder),
        module_(builder.module()),
        attachments_(module_),
        graph_(module_),
        locals_(module_),
        replacements_(module_) {}

  bool promote_in(Function& function) {
    if (function.has_unknown_instruction || function.variables.empty()) return false;
    graph_.build(function);
    graph_.find_dominators();
    if (!locals_.find(function, graph_) || !find_frontiers(function)) return false;

    edges_left_ = 0;
    for (const Block& block : function.blocks) edges_left_ += kPhiEdgesPerInstruction * std::ssize(block.instructions);
    values_.assign(locals_.all().size(), 0);
    for (uint32_t index = 0; index < values_.size(); ++index) {
      values_[index] = module_.operands(locals_.all()[index].definition)[1];
      // Only a variable can say that the reference in it is restrict.
      if (attachments_.has(module_[locals_.all()[index].definition].result, Decoration::RestrictPointer))
        locals_.keep_in_memory(index);
      place_phis(index);
    }
    rename(function);
    replacements_.apply_to_phis(function);
    std::erase_if(function.variables,
                  [&](InstId inst) { return locals_.index_of(module_[inst].result) != FlowGraph::kNone; });
    return true;
  }

 private:
  struct Phi {
    uint32_t variable;
    InstId inst;
  };
  struct BlockState {
    SmallVector<uint32_t, 2> frontier;
    SmallVector<Phi, 2> phis;
    uint32_t filled_edges = 0;
    size_t first_change = 0;
    // The last variable for which each was found to hold.
    uint32_t written_variable = FlowGraph::kNone;
    uint32_t live_variable = FlowGraph::kNone;
    uint32_t joined_variable = FlowGraph::kNone;
  };
  struct Change {
    uint32_t variable;
    ResultId old_value;
  };

  /// False if a phi could not name all the predecessors of a block.
  bool find_frontiers(const Function& function) {
    blocks_.assign(function.blocks.size(), {});
    for (const uint32_t join : graph_.dominator_order()) {
      if (graph_.predecessors(join).size() > limits::kConstituents / 2) return false;
      for (uint32_t block : graph_.predecessors(join)) {
        if (!graph_.is_reachable(block)) continue;
        for (; block != graph_.immediate_dominator(join); block = graph_.immediate_dominator(block)) {
          if (!blocks_[block].frontier.empty() && blocks_[block].frontier.back() == join) break;
          blocks_[block].frontier.push_back(join);
        }
      }
    }
    return true;
  }

  /// Marks the blocks at whose start the variable is live. False if they are too many to be worth finding.
  bool mark_live_blocks(uint32_t index) {
    const LocalVariable& variable = locals_.all()[index];
    for (const uint32_t block : variable.writing_blocks) blocks_[block].written_variable = index;
    SmallVector<uint32_t, 16> pending(variable.reading_blocks);
    for (size_t steps = 0; !pending.empty();) {
      const uint32_t block = pending.back();
      pending.pop_back();
      if (std::exchange(blocks_[block].live_variable, index) == index) continue;
      steps += graph_.predecessors(block).size();
      if (steps > kLongestLivenessSearch) return false;
      for (const uint32_t source : graph_.predecessors(block)) {
        if (blocks_[source].written_variable != index) pending.push_back(source);
      }
    }
    return true;
  }

  void place_phis(uint32_t index) {
    const LocalVariable& variable = locals_.all()[index];
    if (!variable.is_promotable || variable.reading_blocks.empty()) return;
    const bool knows_liveness = mark_live_blocks(index);
    SmallVector<uint32_t, 16> reached(variable.writing_blocks);
    for (uint32_t next = 0; next < reached.size(); ++next) {
      for (const uint32_t join : blocks_[reached[next]].frontier) {
        const bool may_be_read = knows_liveness ? blocks_[join].live_variable == index
                                                : join != variable.scope && graph_.dominates(variable.scope, join);
        if (!may_be_read || std::exchange(blocks_[join].joined_variable, index) == index) continue;
        reached.push_back(join);
        edges_left_ -= std::ssize(graph_.predecessors(join));
        if (edges_left_ < 0) return locals_.keep_in_memory(index);
      }
    }
    for (const uint32_t join : std::span(reached).subspan(variable.writing_blocks.size())) {
      const Words edges = Words::filled(2 * graph_.predecessors(join).size(), 0);
      blocks_[join].phis.push_back({index, module_.create(Op::Phi, variable.type, new_value_of(variable), edges)});
    }
  }

  /// Without the variable's precision, a phone would widen the value at each join.
  ResultId new_value_of(const LocalVariable& variable) {
    const ResultId value = module_.new_id();
    if (attachments_.has(module_[variable.definition].result, Decoration::RelaxedPrecision))
      attachments_.decorate(module_, value, Decoration::RelaxedPrecision);
    return value;
  }

  ResultId value_of(uint32_t variable) {
    return values_[variable] != 0 ? values_[variable] : builder_.undefined(locals_.all()[variable].type);
  }
  void set_value(uint32_t variable, ResultId value) {
    changes_.push_back({variable, std::exchange(values_[variable], value)});
  }
  void undo_changes(size_t first) {
    for (; changes_.size() > first; changes_.pop_back()) values_[changes_.back().variable] = changes_.back().old_value;
  }

  void rename(Function& function) {
    SmallVector<uint32_t, 64> path;
    for (const uint32_t block : graph_.dominator_order()) {
      for (; !path.empty() && !graph_.dominates(path.back(), block); path.pop_back()) {
        undo_changes(blocks_[path.back()].first_change);
      }
      path.push_back(block);
      blocks_[block].first_change = changes_.size();
      rename_in(function.blocks[block], block);
    }
    for (uint32_t block = 0; block < blocks_.size(); ++block) {
      undo_changes(0);
      if (!graph_.is_reachable(block)) rename_in(function.blocks[block], block);
    }
    undo_changes(0);
  }

  void rename_in(Block& block, uint32_t index) {
    kept_.clear();
    for (const Phi& phi : blocks_[index].phis) {
      kept_.push_back(phi.inst);
      set_value(phi.variable, module_[phi.inst].result);
    }
    for (const InstId inst : block.instructions) {
      replacements_.apply(inst);
      if (!absorb(inst)) kept_.push_back(inst);
    }
    block.instructions = kept_;

    for (const uint32_t next : graph_.successors(index)) {
      const size_t edge = blocks_[next].filled_edges++;
      for (const Phi& phi : blocks_[next].phis) {
        const ResultId value = value_of(phi.variable);
        module_.edit_operands(phi.inst)[2 * edge] = value;
        module_.edit_operands(phi.inst)[2 * edge + 1] = block.label;
      }
    }
  }

  /// Returns whether the instruction goes away. It may add another to `kept_` in its place.
  bool absorb(InstId id) {
    const Instruction inst = module_[id];
    if (inst.opcode != Op::Load && inst.opcode != Op::Store && !is_access_chain(inst.opcode)) return false;
    const ResultId pointer = module_.operands(inst)[0];
    const uint32_t variable = locals_.index_of(pointer);
    if (variable == FlowGraph::kNone) return false;
    if (is_access_chain(inst.opcode)) return true;

    const bool is_whole = module_.opcode_of(pointer) == Op::Variable;
    if (inst.opcode == Op::Store && is_whole) {
      set_value(variable, module_.operands(inst)[1]);
      return true;
    }
    Words operands{value_of(variable)};
    if (is_whole) {
      if (attachments_.has(inst.result, Decoration::NonUniform)) {
        module_.rewrite(id, Op::CopyObject, operands);
        return false;
      }
      replacements_.add(inst.result, operands[0]);
      return true;
    }

    // An index may have become a constant by now, and then may lie outside the vector, which a literal must not.
    const bool is_dynamic = integer_constant(module_, module_.operands_of(pointer)[1]).value_or(UINT32_MAX) >=
                            module_.operands_of(locals_.all()[variable].type)[1];
    if (inst.opcode == Op::Store) {
      operands.push_back(module_.operands(inst)[1]);
      if (!is_dynamic) std::swap(operands[0], operands[1]);
    }
    for (const ResultId index : module_.operands_of(pointer).subspan(1)) {
      operands.push_back(is_dynamic ? index : integer_constant(module_, index).value_or(0));
    }
    if (inst.opcode == Op::Load) {
      module_.rewrite(id, is_dynamic ? Op::VectorExtractDynamic : Op::CompositeExtract, operands);
      return false;
    }
    set_value(variable, new_value_of(locals_.all()[variable]));
    kept_.push_back(module_.create(is_dynamic ? Op::VectorInsertDynamic : Op::CompositeInsert,
                                   locals_.all()[variable].type, values_[variable], operands, inst.loc));
    return true;
  }

  SpvBuilder& builder_;
  Module& module_;
  Attachments attachments_;
  FlowGraph graph_;
  LocalVariables locals_;
  Replacements replacements_;
  std::vector<BlockState> blocks_;
  std::vector<ResultId> values_;  ///< By variable. Zero is undefined.
  std::vector<Change> changes_;
  std::vector<InstId> kept_;  ///< Of the block that is being renamed.
  int64_t edges_left_ = 0;
};

}  // namespace

bool promote_locals(SpvBuilder& builder) {
  Promoter promoter(builder);
  bool changed = false;
  for (Function& function : builder.module().functions()) changed |= promoter.promote_in(function);
  return changed;
}

}  // namespace glslx::spirv
