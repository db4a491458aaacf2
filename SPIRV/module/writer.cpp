#include "SPIRV/module/writer.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "glslang-ext/base/limits.h"

namespace glslx::spirv {
namespace {

constexpr Word first_word(Op opcode, Word word_count) { return word_count << 16 | word(opcode); }

bool precedes(const OutOfBlockInstruction& a, const OutOfBlockInstruction& b) {
  return std::pair(a.anchor, a.is_at_end) < std::pair(b.anchor, b.is_at_end);
}

class Writer {
 public:
  Writer(const Module& module, const LineTable* lines)
      : module_(module), lines_(lines), out_of_block_(module.out_of_block()) {
    std::stable_sort(out_of_block_.begin(), out_of_block_.end(), precedes);
  }

  std::vector<Word> write() {
    // Shaders have about six words for each id.
    words_.reserve(size_t{module_.id_bound()} * 8);
    put({kMagicNumber, module_.version_word(), module_.generator_word(), module_.id_bound(), 0});
    for (Word section = 0; section < word(Section::Count); ++section) {
      for (const InstId inst : module_.section(static_cast<Section>(section))) put(module_[inst]);
    }
    for (const Function& function : module_.functions()) put_function(function);
    put_out_of_block(0);
    return {words_.begin(), words_.end()};
  }

 private:
  void put(List<Word> words) { words_.append(words); }

  void put(const Instruction& inst) {
    assert(inst.word_count() <= limits::kInstructionWords);
    words_.push_back(first_word(inst.opcode, inst.word_count()));
    if (inst.type != 0) words_.push_back(inst.type);
    if (inst.result != 0) words_.push_back(inst.result);
    put(module_.operands(inst));
  }

  void put_out_of_block(ResultId anchor, bool is_at_end = false) {
    if (out_of_block_.empty()) return;
    const auto [first, last] = std::equal_range(out_of_block_.begin(), out_of_block_.end(),
                                                OutOfBlockInstruction{anchor, is_at_end, {}}, precedes);
    std::for_each(first, last, [&](const OutOfBlockInstruction& each) { put(module_[each.instruction]); });
  }

  void put_function(const Function& function) {
    const ResultId id = module_[function.definition].result;
    put_out_of_block(id);
    put(module_[function.definition]);
    for (const InstId parameter : function.parameters) {
      put_out_of_block(module_[parameter].result);
      put(module_[parameter]);
    }
    for (const Block& block : function.blocks) {
      put_out_of_block(block.label);
      put({first_word(Op::Label, 2), block.label});
      // An OpLine ends with its block.
      line_ = {};
      if (&block == &function.blocks.front()) put_body(function.variables);
      put_body(block.instructions);
    }
    put_out_of_block(id, /*is_at_end=*/true);
    words_.push_back(first_word(Op::FunctionEnd, 1));
  }

  void put_body(const std::vector<InstId>& instructions) {
    bool follows_merge = false;
    for (const InstId id : instructions) {
      const Instruction& inst = module_[id];
      // Nothing may part a merge from its branch, and a phi belongs to no one line.
      if (lines_ != nullptr && !follows_merge && inst.opcode != Op::Phi) put_line((*lines_)(inst.loc));
      put(inst);
      follows_merge = inst.opcode == Op::SelectionMerge || inst.opcode == Op::LoopMerge;
    }
  }

  void put_line(Line line) {
    if (line.file == 0 || (line.file == line_.file && line.line == line_.line)) return;
    put({first_word(Op::Line, 4), line.file, line.line, line.column});
    line_ = line;
  }

  const Module& module_;
  const LineTable* lines_;
  std::vector<OutOfBlockInstruction> out_of_block_;
  Words words_;
  Line line_;
};

}  // namespace

std::vector<Word> write(const Module& module, const LineTable* lines) { return Writer(module, lines).write(); }

}  // namespace glslx::spirv
