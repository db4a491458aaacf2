#include <algorithm>

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/copy_function.h"
#include "SPIRV/passes/effects.h"
#include "SPIRV/passes/flow_graph.h"
#include "SPIRV/passes/passes.h"
#include "glslang-ext/base/limits.h"

namespace glslx::spirv {
namespace {

/// The nesting of constructs that inlining may add to a function.
constexpr uint32_t kMostAddedDepth = 128;

struct CallFacts {
  Callee callee;
  std::vector<uint32_t> calls;  ///< Indices of functions.
  uint32_t own_depth = 0;
  uint32_t depth = 0;
  bool can_inline = false;
  bool is_chosen = false;
  bool is_callback = false;
  bool is_visited = false;
};

/// Copies callees into their callers from the top down, so that a long chain of calls is copied only once.
class Inliner {
 public:
  explicit Inliner(Module& module) : module_(module), copier_(module), indices_(module), tails_(module) {}

  bool run(const std::function<bool(const Callee&)>& is_wanted) {
    std::vector<Function>& functions = module_.functions();
    facts_.resize(functions.size());
    for (uint32_t i = 0; i < functions.size(); ++i) indices_[module_[functions[i].definition].result] = i + 1;
    for (uint32_t i = 0; i < functions.size(); ++i) survey(functions[i], facts_[i]);
    for (uint32_t i = 0; i < functions.size(); ++i) choose_from(i, is_wanted);
    for (uint32_t i = 0; i < functions.size(); ++i) {
      const CallFacts& facts = facts_[i];
      const bool has_room = facts.own_depth + kMostAddedDepth <= limits::kControlFlowDepth;
      const bool has_work = std::ranges::any_of(facts.calls, [&](uint32_t callee) { return facts_[callee].is_chosen; });
      if ((!facts.is_chosen || facts.is_callback) && has_work && has_room && !functions[i].has_unknown_instruction)
        expand(functions[i]);
    }
    return changed_;
  }

 private:
  /// A body that is being copied into the caller.
  struct Frame {
    std::vector<Block> blocks;
    InstId call;
    size_t block = 0;
    size_t next = 0;
  };

  void survey(const Function& function, CallFacts& facts) {
    facts.callee.id = module_[function.definition].result;
    facts.can_inline = !function.has_unknown_instruction && !function.blocks.empty() &&
                       (module_.operands(function.definition)[0] & FunctionControl::DontInline) == 0;
    for (const InstId parameter : function.parameters) {
      for (const Decoration qualifier :
           {Decoration::Restrict, Decoration::RestrictPointer, Decoration::Coherent, Decoration::Volatile})
        facts.callee.has_qualified_parameter |= copier_.attachments().has(module_[parameter].result, qualifier);
    }
    std::vector<ResultId> merges;
    for (const Block& block : function.blocks) {
      if (!merges.empty() && merges.back() == block.label) merges.pop_back();
      if (const InstId merge = merge_instruction(module_, block)) merges.push_back(module_.operands(merge)[0]);
      facts.own_depth = std::max(facts.own_depth, static_cast<uint32_t>(merges.size()));
      for (const InstId inst : block.instructions) survey(module_[inst], facts);

      const Op exit = module_[block.instructions.back()].opcode;
      const bool branches = exit == Op::Branch || exit == Op::BranchConditional || exit == Op::Switch;
      facts.can_inline &= &block == &function.blocks.back()
                              ? is_return(exit)
                              : branches || exit == Op::Unreachable || ends_invocation(exit);
    }
  }

  void survey(const Instruction& inst, CallFacts& facts) {
    facts.callee.size += weight_of(inst);
    if (inst.opcode == Op::FunctionCall) {
      if (const uint32_t index = indices_.get(module_.operands(inst)[0])) {
        facts.calls.push_back(index - 1);
        Callee& callee = facts_[index - 1].callee;
        ++callee.call_count;
        callee.gets_constant_flag |= std::ranges::any_of(module_.operands(inst), [&](ResultId id) {
          return module_.opcode_of(id) == Op::ConstantTrue || module_.opcode_of(id) == Op::ConstantFalse;
        });
      }
    } else if (inst.opcode == Op::ExtInst) {
      facts.can_inline &= !is_for_debugger(module_, inst);
    } else if (!info_of(inst.opcode).is_core) {
      // Only extensions take functions as operands.
      for_each_id_operand(module_, inst, [&](ResultId id) {
        if (const uint32_t index = indices_.get(id)) facts_[index - 1].is_callback = true;
      });
    }
  }

  /// Decides on callees before their callers.
  void choose_from(uint32_t root, const std::function<bool(const Callee&)>& is_wanted) {
    if (std::exchange(facts_[root].is_visited, true)) return;
    std::vector<std::pair<uint32_t, size_t>> path{{root, 0}};
    while (!path.empty()) {
      CallFacts& facts = facts_[path.back().first];
      if (path.back().second < facts.calls.size()) {
        const uint32_t callee = facts.calls[path.back().second++];
        if (!std::exchange(facts_[callee].is_visited, true)) {
          path.emplace_back(callee, 0);
        } else if (facts_[callee].depth == 0) {
          facts.can_inline = false;  // It is recursive.
        }
        continue;
      }
      for (const uint32_t callee : facts.calls) {
        if (!facts_[callee].is_chosen) continue;
        facts.callee.size = std::min(facts.callee.size + facts_[callee].callee.size, limits::kIdBound);
        facts.depth = std::max(facts.depth, facts_[callee].depth - 1);
      }
      facts.depth += facts.own_depth + 1;
      facts.is_chosen =
          facts.can_inline && facts.callee.call_count != 0 && facts.depth <= kMostAddedDepth && is_wanted(facts.callee);
      path.pop_back();
    }
  }

  const Function* callee_to_inline(const Instruction& inst, const Block& block, const Function& caller) const {
    if (inst.opcode != Op::FunctionCall) return nullptr;
    const uint32_t index = indices_.get(module_.operands(inst)[0]);
    if (index == 0 || !facts_[index - 1].is_chosen) return nullptr;
    const Function& callee = module_.functions()[index - 1];
    if (&callee == &caller || callee.parameters.size() + 1 != inst.operands.count) return nullptr;
    if (module_.id_bound() + 2 * facts_[index - 1].callee.size > limits::kIdBound / 2) return nullptr;
    // A loop's header must stay one block, and its continue construct must always reach the back edge. A callee
    // that may end the invocation has several blocks.
    const InstId merge = merge_instruction(module_, block);
    if (merge && module_[merge].opcode == Op::LoopMerge) return nullptr;
    return continuing_loops_ != 0 && callee.blocks.size() > 1 ? nullptr : &callee;
  }

  void expand(Function& function) {
    std::vector<Frame> frames;
    frames.push_back({std::exchange(function.blocks, {}), {}});
    function.blocks.push_back({frames[0].blocks[0].label, {}});
    loops_.clear();
    continuing_loops_ = 0;
    while (!frames.empty()) {
      Frame& frame = frames.back();
      const Block& block = frame.blocks[frame.block];
      const InstId inst = block.instructions[frame.next++];
      if (const Function* callee = callee_to_inline(module_[inst], block, function)) {
        mark_nonuniform_arguments(*callee, inst);
        Function body = copier_.copy_body(*callee, Words(module_.operands(inst).subspan(1)));
        adopt_variables(body, function);
        frames.push_back({std::move(body.blocks), inst});
        changed_ = true;
      } else if (frame.next < block.instructions.size()) {
        function.blocks.back().instructions.push_back(inst);
      } else if (end_block(frame, inst, function)) {
        frames.pop_back();
      }
    }
    for_each_in_blocks(function, [&](InstId inst) {
      if (module_[inst].opcode != Op::Phi) return;
      replace_id_operands(module_, inst, [&](ResultId id) { return tails_.get(id) != 0 ? tails_.get(id) : id; });
    });
  }

  /// Returns whether the frame has ended too.
  bool end_block(Frame& frame, InstId terminator, Function& function) {
    Block& open = function.blocks.back();
    const bool is_last = frame.block + 1 == frame.blocks.size();
    if (is_last && frame.call) {
      if (module_[terminator].opcode == Op::Return) return true;
      module_.rewrite(frame.call, Op::CopyObject, {module_.operands(terminator)[0]});
      open.instructions.push_back(frame.call);
      return true;
    }
    open.instructions.push_back(terminator);
    tails_[frame.blocks[frame.block].label] = open.label;
    if (is_last) return true;

    if (const InstId merge = merge_instruction(module_, open); merge && module_[merge].opcode == Op::LoopMerge) {
      loops_.push_back(merge);
    }
    const Block& next = frame.blocks[++frame.block];
    frame.next = 0;
    if (!loops_.empty() && next.label == module_.operands(loops_.back())[0]) {
      loops_.pop_back();
      continuing_loops_ -= continuing_loops_ != 0 ? 1 : 0;
    }
    if (!loops_.empty() && next.label == module_.operands(loops_.back())[1]) ++continuing_loops_;
    function.blocks.push_back({next.label, {}});
    function.blocks.back().instructions.reserve(next.instructions.size());
    return false;
  }

  /// An argument takes the place of its parameter, so it takes the mark too.
  void mark_nonuniform_arguments(const Function& callee, InstId call) {
    Attachments& attachments = copier_.attachments();
    for (size_t index = 0; index < callee.parameters.size(); ++index) {
      const ResultId argument = module_.operands(call)[index + 1];
      const Op source = module_.opcode_of(argument);
      if (attachments.has(module_[callee.parameters[index]].result, Decoration::NonUniform) && !is_constant(source) &&
          source != Op::Variable && source != Op::Undef)
        attachments.decorate(module_, argument, Decoration::NonUniform);
    }
  }

  /// A variable that the callee may write must get its initialiser at each call.
  void adopt_variables(const Function& body, Function& caller) {
    for (const InstId variable : body.variables) {
      if (module_[variable].opcode != Op::Variable) continue;
      caller.variables.push_back(variable);
      const ResultId initializer = module_.operands(variable)[1];
      if (initializer == 0 || is_only_read(body, module_[variable].result)) continue;
      module_.rewrite(variable, Op::Variable, {word(StorageClass::Function)});
      detach(module_, copier_.attachments().annotation(module_[variable].result, Decoration::NonWritable));
      caller.blocks.back().instructions.push_back(
          module_.create(Op::Store, 0, 0, {module_[variable].result, initializer}));
    }
  }

  bool is_only_read(const Function& body, ResultId variable) {
    if (written_for_ != body.blocks[0].label) {
      written_for_ = body.blocks[0].label;
      written_.clear();
      for_each_in_blocks(body, [&](InstId inst) {
        if (module_[inst].opcode == Op::Load || is_access_chain(module_[inst].opcode)) return;
        for_each_id_operand(module_, inst, [&](ResultId id) {
          while (is_access_chain(module_.opcode_of(id))) id = module_.operands_of(id)[0];
          if (module_.opcode_of(id) == Op::Variable) written_.push_back(id);
        });
      });
      std::ranges::sort(written_);
    }
    return !std::ranges::binary_search(written_, variable);
  }

  Module& module_;
  FunctionCopier copier_;
  IdTable<uint32_t> indices_;  ///< Of functions, from 1.
  IdTable<ResultId> tails_;    ///< For a block that calls have split, the piece that has its terminator.
  std::vector<CallFacts> facts_;
  std::vector<InstId> loops_;  ///< The OpLoopMerge of each loop around the open block.
  uint32_t continuing_loops_ = 0;
  ResultId written_for_ = 0;  ///< The first label of the body that `written_` describes.
  std::vector<ResultId> written_;
  bool changed_ = false;
};

}  // namespace

bool inline_calls(Module& module, const std::function<bool(const Callee&)>& is_wanted) {
  return module.functions().size() > 1 && Inliner(module).run(is_wanted);
}

}  // namespace glslx::spirv
