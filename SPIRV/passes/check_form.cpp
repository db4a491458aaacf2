#include <algorithm>

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/grammar_names.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/flow_graph.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {
namespace {

class FormChecker {
 public:
  explicit FormChecker(const Module& module) : module_(module), graph_(module), homes_(module) {}

  std::string run() {
    for (const Function& function : module_.functions()) homes_[module_[function.definition].result].is_global = true;
    for (const Section section : {Section::Imports, Section::Sources, Section::Globals}) {
      for (const InstId inst : module_.section(section)) homes_[module_[inst].result].is_global = true;
    }
    for (const OutOfBlockInstruction& each : module_.out_of_block())
      homes_[module_[each.instruction].result].is_global = true;
    for (const InstId inst : module_.section(Section::Globals)) check_uses(inst, {});
    for (const Function& function : module_.functions()) check(function);
    return fault_;
  }

 private:
  /// Where an id is defined, or used.
  struct Home {
    const Function* function = nullptr;
    uint32_t block = 0;
    size_t position = 0;
    bool is_global = false;
  };

  void fail(InstId inst, const std::string& what) {
    if (fault_.empty())
      fault_ = name_of(module_[inst].opcode) + " %" + std::to_string(module_[inst].result) + " " + what;
  }

  void check(const Function& function) {
    graph_.build(function);
    graph_.find_dominators();
    for_each_in_function(function, [&](InstId inst) { homes_[module_[inst].result].function = &function; });
    for (uint32_t index = 0; index < function.blocks.size(); ++index) {
      // Any block may name a label.
      homes_[function.blocks[index].label] = {&function};
      size_t position = 0;
      for (const InstId inst : function.blocks[index].instructions)
        homes_[module_[inst].result] = {&function, index, ++position};
    }
    for (const InstId inst : function.variables) check_uses(inst, {&function, 0, 1});
    for (uint32_t index = 0; index < function.blocks.size(); ++index) {
      size_t position = 0;
      for (const InstId inst : function.blocks[index].instructions) {
        const Home use{&function, index, ++position};
        if (module_[inst].opcode == Op::Phi) {
          check_phi(inst, use);
        } else {
          check_uses(inst, use);
        }
      }
    }
  }

  void check_use(InstId inst, ResultId id, const Home& use) {
    const Home home = homes_.get(id);
    if (home.is_global) return;
    if (home.function == nullptr || home.function != use.function)
      return fail(inst, "uses the undefined %" + std::to_string(id));
    if (!graph_.is_reachable(use.block)) return;
    const bool comes_first = home.block == use.block
                                 ? home.position < use.position
                                 : graph_.is_reachable(home.block) && graph_.dominates(home.block, use.block);
    if (!comes_first) fail(inst, "is not dominated by %" + std::to_string(id));
  }

  void check_uses(InstId inst, const Home& use) {
    if (module_[inst].type != 0) check_use(inst, module_[inst].type, use);
    for_each_id_operand(module_, inst, [&](ResultId id) { check_use(inst, id, use); });
  }

  void check_phi(InstId inst, const Home& use) {
    const Operands edges = module_.operands(inst);
    std::vector<uint32_t> sources;
    for (size_t at = 0; at < edges.size(); at += 2) {
      check_use(inst, edges[at + 1], use);
      if (!fault_.empty()) return;
      sources.push_back(graph_.index_of(edges[at + 1]));
      check_use(inst, edges[at], {use.function, sources.back(), SIZE_MAX});
    }
    std::ranges::sort(sources);
    if (!std::ranges::equal(sources, graph_.predecessors(use.block)))
      fail(inst, "does not list its block's predecessors");
  }

  const Module& module_;
  FlowGraph graph_;
  IdTable<Home> homes_;
  std::string fault_;
};

}  // namespace

std::string find_broken_form(const Module& module) { return FormChecker(module).run(); }

}  // namespace glslx::spirv
