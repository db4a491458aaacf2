#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "SPIRV/module/enums.h"
#include "glslang-ext/base/id.h"
#include "glslang-ext/base/limits.h"
#include "glslang-ext/base/small_vector.h"
#include "glslang-ext/base/source_loc.h"
#include "glslang-ext/base/store.h"
#include "glslang-ext/base/target.h"

namespace glslx::spirv {

/// A SPIR-V `<id>`. It is a plain word, so that operand lists can mix ids and literals. Zero is no id.
using ResultId = Word;
using InstId = Id<struct InstTag>;
using Words = SmallVector<Word, 16>;

inline constexpr Word kMagicNumber = 0x07230203;

struct Instruction {
  Op opcode = Op::Nop;
  ResultId type = 0;
  ResultId result = 0;
  Slice<Word> operands;  ///< The words after the type and the result.
  SourceLoc loc;

  Word word_count() const { return 1 + (type != 0 ? 1 : 0) + (result != 0 ? 1 : 0) + operands.count; }
};
static_assert(sizeof(Instruction) == 24);

/// What `Module` answers for an id that no instruction defines.
inline constexpr Instruction kNoInstruction{};

/// The operand words of an instruction. One that is absent reads as zero, which is no id.
class Operands : public std::span<const Word> {
 public:
  explicit Operands(std::span<const Word> words) : span(words) {}

  Word operator[](size_t index) const { return index < size() ? data()[index] : 0; }
  /// For so few words, a loop is faster than the `memcmp` that the standard's algorithm calls.
  bool equals(std::span<const Word> other) const {
    return std::ranges::mismatch(*this, other).in1 == end() && size() == other.size();
  }
  Word back() const { return (*this)[size() - 1]; }
  Operands first(size_t count) const { return Operands(span::first(std::min(count, size()))); }
  Operands subspan(size_t start, size_t count = SIZE_MAX) const {
    return Operands(span::subspan(std::min(start, size()))).first(count);
  }
};

struct Block {
  ResultId label = 0;
  std::vector<InstId> instructions;  ///< Without the OpLabel. The last is the terminator.
};

struct Function {
  InstId definition;  ///< The OpFunction.
  std::vector<InstId> parameters;
  std::vector<InstId> variables;  ///< Written at the start of the first block. `read` leaves debug lines among them.
  std::vector<Block> blocks;
  /// It holds an instruction whose ids cannot be told from its literals, so passes must leave it as it is.
  bool has_unknown_instruction = false;
};

/// An instruction between functions, parameters or blocks, where other producers put debug information.
struct OutOfBlockInstruction {
  ResultId anchor = 0;     ///< The function, parameter or label that it precedes. Zero after the last function.
  bool is_at_end = false;  ///< It precedes the OpFunctionEnd of the function `anchor` instead.
  InstId instruction;
};

/// The parts of a module before its functions, in the order of the binary form.
enum class Section : uint8_t {
  Capabilities,
  Extensions,
  Imports,
  MemoryModel,
  EntryPoints,
  ExecutionModes,
  Sources,  ///< OpString, OpSource and their kin.
  Names,
  Processes,
  Annotations,
  Globals,  ///< Types, constants and global variables.
  Count,
};

/// SPIR-V in memory: the only intermediate form, shared by the builder, the checks and the writer.
///
/// Reading it is safe with any word as an id or an operand's position. `read` checks ids and operand counts, but not
/// that an id is of the right kind, and a shader's `spirv_instruction` can put any word anywhere.
class Module {
 public:
  explicit Module(Word version_word);

  Word version_word() const { return version_word_; }
  /// Only its SPIR-V version is known.
  Target target() const { return {.spirv_minor = static_cast<uint8_t>(version_word_ >> 8)}; }
  void set_version_word(Word version) { version_word_ = version; }
  /// Zero, since this project has no registered generator id, unless the module was read.
  Word generator_word() const { return generator_word_; }
  void set_generator_word(Word generator) { generator_word_ = generator; }
  Word id_bound() const { return static_cast<Word>(definitions_.size()); }
  ResultId new_id() {
    definitions_.emplace_back();
    return id_bound() - 1;
  }

  /// Makes an instruction that is in no section or block yet. `operands` must not lie in this module.
  InstId create(Op opcode, ResultId type, ResultId result, List<Word> operands, SourceLoc loc = {}) {
    const InstId inst = instructions_.add({opcode, type, result, words_.add(operands), loc});
    if (result != 0) definitions_[result] = inst;
    note_length(instructions_[inst]);
    return inst;
  }
  InstId append(Section into, Op opcode, ResultId type, ResultId result, List<Word> operands) {
    return section(into).emplace_back(create(opcode, type, result, operands));
  }

  /// Changes an instruction where it stands. It keeps its type and result. `operands` must not lie in this module.
  void rewrite(InstId inst, Op opcode, List<Word> operands) {
    instructions_[inst].opcode = opcode;
    instructions_[inst].operands = words_.add(operands);
    note_length(instructions_[inst]);
  }
  void set_type(InstId inst, ResultId type) { instructions_[inst].type = type; }
  /// For an instruction that has none yet.
  void give_result(InstId inst, ResultId type) {
    set_type(inst, type);
    instructions_[inst].result = new_id();
    definitions_.back() = inst;
  }
  std::span<Word> edit_operands(InstId inst) { return words_[instructions_[inst].operands]; }

  /// Whether an instruction was made that has too many words to be written.
  bool has_overlong_instruction() const { return has_overlong_instruction_; }

  /// Instructions are numbered in the order in which they were made.
  InstId next_instruction() const { return InstId(instructions_.size()); }

  /// References and spans last until the next instruction is made.
  const Instruction& operator[](InstId inst) const { return instructions_[inst]; }
  Operands operands(const Instruction& inst) const { return Operands(words_[inst.operands]); }
  Operands operands(InstId inst) const { return operands(instructions_[inst]); }

  /// None for a label, for an id that is not defined yet, and for a word that is no id.
  InstId definition(ResultId id) const { return id < definitions_.size() ? definitions_[id] : InstId(); }
  /// `kNoInstruction` in those cases.
  const Instruction& definition_of(ResultId id) const {
    const InstId inst = definition(id);
    return inst ? instructions_[inst] : kNoInstruction;
  }
  Op opcode_of(ResultId id) const { return definition_of(id).opcode; }
  ResultId type_of(ResultId id) const { return definition_of(id).type; }
  Operands operands_of(ResultId id) const { return operands(definition_of(id)); }

  std::vector<InstId>& section(Section which) { return sections_[static_cast<size_t>(which)]; }
  const std::vector<InstId>& section(Section which) const { return sections_[static_cast<size_t>(which)]; }
  std::vector<Function>& functions() { return functions_; }
  const std::vector<Function>& functions() const { return functions_; }
  std::vector<OutOfBlockInstruction>& out_of_block() { return out_of_block_; }
  const std::vector<OutOfBlockInstruction>& out_of_block() const { return out_of_block_; }

  /// Each adds its declaration unless the module has it. They are for what `requirements_of` cannot tell from the
  /// content.
  void require(Capability capability);
  void require_extension(std::string_view name);
  bool has(Capability capability) const;
  bool has_extension(std::string_view name) const;

 private:
  void note_length(const Instruction& inst) {
    has_overlong_instruction_ |= inst.word_count() > limits::kInstructionWords;
  }

  bool has_overlong_instruction_ = false;
  Word version_word_;
  Word generator_word_ = 0;
  Store<InstId, Instruction> instructions_;
  Pool<Word> words_;
  std::vector<InstId> definitions_;
  std::array<std::vector<InstId>, static_cast<size_t>(Section::Count)> sections_;
  std::vector<Function> functions_;
  std::vector<OutOfBlockInstruction> out_of_block_;
};

/// A value for each id, and the default one until it is set. It grows with the module.
template <class T>
class IdTable {
 public:
  explicit IdTable(const Module& module) : items_(module.id_bound()) {}

  T& operator[](ResultId id) {
    if (id >= items_.size()) items_.resize(size_t{id} + id / 2 + 1);
    return items_[id];
  }
  T get(ResultId id) const { return id < items_.size() ? items_[id] : T{}; }

 private:
  std::vector<T> items_;
};

/// An enumerant as an operand.
template <class Enum>
constexpr Word word(Enum value) {
  return static_cast<Word>(value);
}

/// Appends a literal string: its bytes, a terminating zero and padding.
void append_string(Words& words, std::string_view text);
/// The literal string that starts at `words[0]`.
std::string read_string(std::span<const Word> words);
/// Whether the literal string that starts at `words[0]` begins with `prefix`.
bool string_starts_with(std::span<const Word> words, std::string_view prefix);

}  // namespace glslx::spirv
