#include <algorithm>
#include <iterator>
#include <optional>

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/scalar_operation.h"
#include "SPIRV/passes/copy_function.h"
#include "SPIRV/passes/effects.h"
#include "SPIRV/passes/flow_graph.h"
#include "SPIRV/passes/passes.h"
#include "glslang-ext/base/limits.h"

namespace glslx::spirv {
namespace {

/// The instructions that the copies of one loop may have together.
constexpr uint32_t kMostUnrolled = 1024;
/// The same for all loops of a module.
constexpr uint32_t kMostUnrolledInAll = 65'536;

bool asks_for_unrolling(const Module& module, const Block& block) {
  const InstId merge = merge_instruction(module, block);
  return merge && module[merge].opcode == Op::LoopMerge && (module.operands(merge)[2] & LoopControl::Unroll) != 0;
}

/// A `for` or `while` loop that ends only at its test, and holds no `continue` and no other loop.
struct SimpleLoop {
  std::span<Block> blocks;  ///< From the header to the block that branches back.
  size_t test = 0;          ///< The index of the block that may leave.
  size_t phi_count = 0;
  uint32_t size = 0;
};

class Unroller {
 public:
  explicit Unroller(Module& module) : module_(module), copier_(module) {}

  bool run(Function& function) {
    std::vector<Block> blocks;
    std::vector<size_t> headers;
    bool changed = false;
    for (Block& block : function.blocks) {
      if (!headers.empty() && loop_operands(blocks[headers.back()])[0] == block.label) {
        changed |= unroll(blocks, headers.back());
        headers.pop_back();
      }
      if (asks_for_unrolling(module_, block)) headers.push_back(blocks.size());
      blocks.push_back(std::move(block));
    }
    function.blocks = std::move(blocks);
    return changed;
  }

 private:
  Operands loop_operands(const Block& header) const { return module_.operands(merge_instruction(module_, header)); }

  bool jumps_to(const Block& block, ResultId label) const {
    const Instruction& terminator = module_[block.instructions.back()];
    return terminator.opcode == Op::Branch && module_.operands(terminator)[0] == label;
  }

  std::optional<SimpleLoop> as_simple(std::span<Block> blocks) const {
    const ResultId merge = loop_operands(blocks[0])[0];
    const ResultId next = loop_operands(blocks[0])[1];
    if (blocks.size() < 3 || !jumps_to(blocks.back(), blocks[0].label)) return std::nullopt;
    SimpleLoop loop{blocks, jumps_to(blocks[0], blocks[1].label) ? 1U : 0U};
    const Instruction& test = module_[blocks[loop.test].instructions.back()];
    if (test.opcode != Op::BranchConditional || module_.operands(test)[2] != merge) return std::nullopt;
    while (module_[blocks[0].instructions[loop.phi_count]].opcode == Op::Phi) ++loop.phi_count;

    bool is_simple = true;
    for (size_t index = loop.test + 1; index < blocks.size(); ++index) {
      const bool falls_through = index + 1 < blocks.size() && blocks[index + 1].label == next;
      if (falls_through && jumps_to(blocks[index], next)) continue;
      is_simple &= !falls_through;
      for_each_id_operand(module_, blocks[index].instructions.back(),
                          [&](ResultId id) { is_simple &= id != merge && id != next; });
    }
    for (const Block& block : blocks) {
      for (const InstId inst : block.instructions) {
        is_simple &= !is_for_debugger(module_, module_[inst]) &&
                     (module_[inst].opcode != Op::LoopMerge || &block == blocks.data());
        loop.size += weight_of(module_[inst]);
      }
    }
    return is_simple ? std::optional(loop) : std::nullopt;
  }

  ResultId incoming(const SimpleLoop& loop, ResultId phi, bool is_from_loop) const {
    const Operands edges = module_.operands_of(phi);
    return edges[(edges[1] == loop.blocks.back().label) == is_from_loop ? 0 : 2];
  }

  /// An operation of the counter and a constant.
  std::optional<uint64_t> evaluate(ResultId id, ResultId counter, uint64_t value) const {
    const Instruction& inst = module_.definition_of(id);
    if (!is_computation(inst.opcode) || inst.operands.count != 2) return std::nullopt;
    const auto operand = [&](size_t index) {
      const ResultId each = module_.operands(inst)[index];
      return each == counter ? value : integer_constant(module_, each);
    };
    const Word width = width_of(module_, module_.definition_of(module_.type_of(counter)));
    const std::optional<uint64_t> first = operand(0);
    const std::optional<uint64_t> second = operand(1);
    if (!first || !second || (is_shift(inst.opcode) && *second >= width)) return std::nullopt;
    const std::optional<uint64_t> bits = scalar_operation(inst.opcode, {*first, *second}, width);
    return bits ? std::optional(low_bits(*bits, width)) : std::nullopt;
  }

  std::optional<uint32_t> count_trips(const SimpleLoop& loop, ResultId condition, ResultId counter) const {
    std::optional<uint64_t> value = integer_constant(module_, incoming(loop, counter, false));
    for (uint32_t trips = 0; value && trips * loop.size <= kMostUnrolled; ++trips) {
      const std::optional<uint64_t> goes_on = evaluate(condition, counter, *value);
      if (!goes_on) break;
      if (*goes_on == 0) return trips;
      value = evaluate(incoming(loop, counter, true), counter, *value);
    }
    return std::nullopt;
  }

  /// The loop is the end of `blocks`.
  bool unroll(std::vector<Block>& blocks, size_t header) {
    if (!jumps_to(blocks[header - 1], blocks[header].label)) return false;
    const std::optional<SimpleLoop> loop = as_simple(std::span(blocks).subspan(header));
    if (!loop) return false;
    const ResultId condition = module_.operands(loop->blocks[loop->test].instructions.back())[0];
    const Operands compared = module_.operands_of(condition);
    const ResultId counter = compared[module_.opcode_of(compared[0]) == Op::Phi ? 0 : 1];
    const auto phis = std::span(blocks[header].instructions).first(loop->phi_count);
    if (std::ranges::find(phis, module_.definition(counter)) == phis.end() ||
        module_.opcode_of(module_.type_of(counter)) != Op::TypeInt)
      return false;
    const std::optional<uint32_t> trips = count_trips(*loop, condition, counter);
    if (!trips || module_.id_bound() + 2 * kMostUnrolled > limits::kIdBound / 2) return false;
    if (unrolled_ + *trips * loop->size > kMostUnrolledInAll) return false;
    unrolled_ += *trips * loop->size;
    replace_by_copies(blocks, *loop, *trips);
    return true;
  }

  /// The header and the test stay for a last time, since the code behind the loop uses their values.
  void replace_by_copies(std::vector<Block>& blocks, const SimpleLoop& loop, uint32_t trips) {
    Function body;
    std::vector<InstId>& header = loop.blocks[0].instructions;
    body.parameters.assign(header.begin(), header.begin() + static_cast<ptrdiff_t>(loop.phi_count));
    Words values;
    Words nexts;
    for (const InstId phi : body.parameters) {
      values.push_back(incoming(loop, module_[phi].result, false));
      nexts.push_back(incoming(loop, module_[phi].result, true));
    }
    header.erase(header.end() - 2);
    header.erase(header.begin(), header.begin() + static_cast<ptrdiff_t>(loop.phi_count));
    const InstId test = loop.blocks[loop.test].instructions.back();
    const Words targets(module_.operands(test));
    module_.rewrite(test, Op::Branch, {targets[1]});
    std::ranges::move(loop.blocks, std::back_inserter(body.blocks));
    blocks.resize(blocks.size() - body.blocks.size());

    const auto append = [&](std::span<Block> more) {
      module_.edit_operands(blocks.back().instructions.back())[0] = more[0].label;
      std::ranges::move(more, std::back_inserter(blocks));
    };
    for (uint32_t trip = 0; trip < trips; ++trip) {
      Function copy = copier_.copy_body(body, values);
      append(copy.blocks);
      for (size_t i = 0; i < values.size(); ++i) values[i] = copier_.copy_of(nexts[i]);
    }
    copier_.forget(body);

    for (size_t i = 0; i < values.size(); ++i) module_.rewrite(body.parameters[i], Op::CopyObject, {values[i]});
    std::vector<InstId>& first = body.blocks[0].instructions;
    first.insert(first.begin(), body.parameters.begin(), body.parameters.end());
    module_.rewrite(test, Op::Branch, {targets[2]});
    append(std::span(body.blocks).first(loop.test + 1));
  }

  Module& module_;
  FunctionCopier copier_;
  uint32_t unrolled_ = 0;
};

}  // namespace

bool unroll_loops(Module& module) {
  std::optional<Unroller> unroller;
  bool changed = false;
  for (Function& function : module.functions()) {
    const auto asks = [&](const Block& block) { return asks_for_unrolling(module, block); };
    if (function.has_unknown_instruction || std::ranges::none_of(function.blocks, asks)) continue;
    if (!unroller) unroller.emplace(module);
    changed |= unroller->run(function);
  }
  return changed;
}

}  // namespace glslx::spirv
