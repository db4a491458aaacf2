#include <algorithm>
#include <optional>

#include "SPIRV/module/attachments.h"
#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/passes/effects.h"
#include "SPIRV/passes/flow_graph.h"
#include "SPIRV/passes/local_variables.h"
#include "SPIRV/passes/passes.h"
#include "glslang-ext/base/limits.h"

namespace glslx::spirv {
namespace {

bool returns_early(const Module& module, const Function& function) {
  return std::any_of(function.blocks.begin(), function.blocks.end() - 1,
                     [&](const Block& block) { return is_return(module[block.instructions.back()].opcode); });
}

/// The merge instruction of a block that begins a loop or a switch, or none.
InstId breakable_merge(const Module& module, const Block& block) {
  const InstId merge = merge_instruction(module, block);
  const bool is_switch = module[block.instructions.back()].opcode == Op::Switch;
  return merge && (is_switch || module[merge].opcode == Op::LoopMerge) ? merge : InstId();
}

/// Wraps the body in a switch with one case, and turns each return into a break. A break leaves only one loop or
/// switch, so each of those that holds a return is followed by a test of whether the function has returned.
class ReturnMerger {
 public:
  explicit ReturnMerger(SpvBuilder& builder)
      : builder_(builder),
        module_(builder.module()),
        attachments_(module_),
        graph_(module_),
        is_value_type_(find_value_types(module_)),
        scope_ends_(module_) {}

  bool run(Function& function) {
    definition_ = module_[function.definition];
    graph_.build(function);
    if (!can_merge(function)) return false;

    const ResultId end = module_.new_id();
    const ResultId selector = builder_.uint_constant(0);
    blocks_ = {{module_.new_id(),
                {module_.create(Op::SelectionMerge, 0, 0, {end, 0}),
                 module_.create(Op::Switch, 0, 0, {selector, function.blocks[0].label})}}};
    open_.assign(1, {.landing = end});
    for (const Block& block : function.blocks) {
      if (block.label == open_.back().merge) close_construct(function);
      add(block);
    }
    blocks_.push_back({end, {}});
    const ResultId value = join_values(open_.back());
    append(value != 0 ? Op::ReturnValue : Op::Return, value != 0 ? Words{value} : Words{});
    function.blocks = std::move(blocks_);
    return true;
  }

 private:
  struct Exit {
    ResultId from;
    ResultId value;
    bool has_returned;
  };
  /// A loop or a switch.
  struct Construct {
    InstId merge_instruction = {};
    ResultId merge = 0;
    ResultId landing = 0;  ///< The block that takes the place of `merge`, once a return leads there.
    std::vector<Exit> exits = {};
  };

  bool is_void() const { return module_.opcode_of(definition_.type) == Op::TypeVoid; }

  /// A new edge out of a loop or switch would bypass a value that is made inside and used behind it. GLSL's scopes rule
  /// that out, but the conversion of matrices may have promoted variables.
  bool can_merge(const Function& function) {
    bool can =
        (is_void() || is_value_type_.get(definition_.type) != 0) && function.blocks.size() < limits::kConstituents / 4;
    std::vector<uint32_t> ends{FlowGraph::kNone};
    std::vector<ResultId> merges;
    for (uint32_t index = 0; index < function.blocks.size() && can; ++index) {
      const Block& block = function.blocks[index];
      if (!merges.empty() && merges.back() == block.label) merges.pop_back();
      if (ends.back() == index) {
        ends.pop_back();
        can &= module_[block.instructions[0]].opcode != Op::Phi;
      }
      for (const InstId inst : block.instructions) {
        can &= !is_for_debugger(module_, module_[inst]);
        for_each_id_operand(module_, inst,
                            [&](ResultId id) { can &= scope_ends_.get(id) == 0 || scope_ends_.get(id) > index; });
        if (module_[inst].result != 0) scope_ends_[module_[inst].result] = ends.back();
      }
      if (const InstId merge = merge_instruction(module_, block)) merges.push_back(module_.operands(merge)[0]);
      if (breakable_merge(module_, block)) ends.push_back(graph_.index_of(merges.back()));
      can &= merges.size() < limits::kControlFlowDepth;
    }
    return can;
  }

  void append(Op opcode, List<Word> operands) {
    blocks_.back().instructions.push_back(module_.create(opcode, 0, 0, operands));
  }

  ResultId append_phi(ResultId type, List<Word> edges) {
    const ResultId value = module_.new_id();
    blocks_.back().instructions.push_back(module_.create(Op::Phi, type, value, edges));
    return value;
  }

  /// Notes a return from the last block, and gives the label to which it must branch.
  ResultId leave(ResultId value) {
    Construct& construct = open_.back();
    construct.exits.push_back({blocks_.back().label, value, true});
    if (construct.landing == 0) construct.landing = module_.new_id();
    return construct.landing;
  }

  void add(const Block& block) {
    blocks_.push_back(block);
    if (const InstId merge = breakable_merge(module_, block)) open_.push_back({merge, module_.operands(merge)[0]});
    const InstId terminator = block.instructions.back();
    if (!is_return(module_[terminator].opcode)) return;
    const ResultId target = leave(module_.operands(terminator)[0]);
    module_.rewrite(terminator, Op::Branch, {target});
  }

  ResultId join_values(const Construct& construct) {
    if (is_void()) return 0;
    Words edges;
    for (const Exit& exit : construct.exits)
      edges.append({exit.has_returned ? exit.value : builder_.undefined(definition_.type), exit.from});
    const ResultId value = append_phi(definition_.type, edges);
    if (attachments_.has(definition_.result, Decoration::RelaxedPrecision))
      attachments_.decorate(module_, value, Decoration::RelaxedPrecision);
    return value;
  }

  void close_construct(const Function& function) {
    Construct construct = std::move(open_.back());
    open_.pop_back();
    if (construct.exits.empty()) return;
    const auto redirect = [&](ResultId id) { return id == construct.merge ? construct.landing : id; };
    replace_id_operands(module_, construct.merge_instruction, redirect);
    for (const uint32_t source : graph_.predecessors(graph_.index_of(construct.merge))) {
      replace_id_operands(module_, function.blocks[source].instructions.back(), redirect);
      construct.exits.push_back({function.blocks[source].label, 0, false});
    }

    blocks_.push_back({construct.landing, {}});
    Words edges;
    for (const Exit& exit : construct.exits) edges.append({builder_.bool_constant(exit.has_returned), exit.from});
    const ResultId has_returned = append_phi(builder_.bool_type(), edges);
    const ResultId target = leave(join_values(construct));
    append(Op::SelectionMerge, {construct.merge, 0});
    append(Op::BranchConditional, {has_returned, target, construct.merge});
  }

  SpvBuilder& builder_;
  Module& module_;
  Attachments attachments_;
  FlowGraph graph_;
  IdTable<uint8_t> is_value_type_;
  IdTable<uint32_t> scope_ends_;  ///< For a value, the merge block of the innermost loop or switch that makes it.
  Instruction definition_;
  std::vector<Block> blocks_;
  std::vector<Construct> open_;
};

}  // namespace

bool merge_returns(SpvBuilder& builder) {
  Module& module = builder.module();
  std::optional<ReturnMerger> merger;
  bool changed = false;
  for (Function& function : module.functions()) {
    if (function.has_unknown_instruction || function.blocks.empty() || !returns_early(module, function) ||
        is_entry_point(module, module[function.definition].result))
      continue;
    if (!merger) merger.emplace(builder);
    changed |= merger->run(function);
  }
  return changed;
}

}  // namespace glslx::spirv
