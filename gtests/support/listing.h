#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gtests/support/spirv.h"

namespace glslx::test {

/// A module as the disassembler spells it, so that checks share no code with the compiler under test. An id is a word
/// such as "%4".
class Listing {
 public:
  using Word = std::string_view;

  struct Instruction {
    Word result;
    Word opcode;
    std::vector<Word> operands;  ///< The result type comes first, if there is one.
  };

  explicit Listing(const Words& module);
  Listing(const Listing&) = delete;
  Listing& operator=(const Listing&) = delete;

  const std::vector<Instruction>& instructions() const { return instructions_; }

  const Instruction& definition(Word id) const { return instructions_[definitions_.at(id)]; }

  /// The definition of the type of a value.
  const Instruction& type_of(Word id) const { return definition(definition(id).operands[0]); }

  /// Whether some instruction has this opcode and first operand, such as "OpCapability" and "Int8".
  bool declares(Word opcode, Word operand) const;

  /// A decoration with a space before it, such as " Offset 16"; empty if the target lacks it.
  std::string decoration(Word id, Word name) const { return member_decoration(id, "", name); }
  std::string member_decoration(Word structure, Word member, Word name) const;

  /// The value of a constant, with its SpecId if it has one. Any other id is "expression".
  std::string constant(Word id) const;

 private:
  std::string text_;
  std::vector<Instruction> instructions_;
  std::unordered_map<Word, size_t> definitions_;
  std::unordered_multimap<Word, size_t> decorations_;
};

/// The words with a space between each two.
std::string join(std::span<const Listing::Word> words);

}  // namespace glslx::test
