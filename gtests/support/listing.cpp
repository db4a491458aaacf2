#include "gtests/support/listing.h"

namespace glslx::test {
namespace {

/// Takes the words of one instruction from the front. A string is one word, even if it holds line ends.
std::vector<Listing::Word> take_words(const char*& at) {
  std::vector<Listing::Word> words;
  for (; *at != '\n' && *at != '\0'; ++at) {
    if (*at == ' ') continue;
    const char* start = at;
    if (*at == '"') {
      for (++at; *at != '"'; ++at) at += *at == '\\' ? 1 : 0;
    }
    while (at[1] != ' ' && at[1] != '\n' && at[1] != '\0') ++at;
    words.emplace_back(start, at + 1);
  }
  if (*at == '\n') ++at;
  return words;
}

}  // namespace

Listing::Listing(const Words& module) : text_(disassemble(module, Ids::Raw)) {
  for (const char* at = text_.c_str(); *at != '\0';) {
    std::vector<Word> words = take_words(at);
    if (words.empty() || words[0] == ";") continue;
    const bool has_result = words[0][0] == '%';
    Instruction instruction{has_result ? words[0] : Word(), words[has_result ? 2 : 0], {}};
    words.erase(words.begin(), words.begin() + (has_result ? 3 : 1));
    instruction.operands = std::move(words);

    if (has_result) definitions_[instruction.result] = instructions_.size();
    if (instruction.opcode == "OpDecorate" || instruction.opcode == "OpMemberDecorate") {
      decorations_.emplace(instruction.operands[0], instructions_.size());
    }
    instructions_.push_back(std::move(instruction));
  }
}

bool Listing::declares(Word opcode, Word operand) const {
  for (const Instruction& instruction : instructions_) {
    if (instruction.opcode == opcode && instruction.operands[0] == operand) return true;
    if (instruction.opcode == "OpEntryPoint") break;
  }
  return false;
}

std::string Listing::member_decoration(Word structure, Word member, Word name) const {
  for (auto [entry, end] = decorations_.equal_range(structure); entry != end; ++entry) {
    const Instruction& instruction = instructions_[entry->second];
    const bool is_of_member = instruction.opcode == "OpMemberDecorate";
    const std::span rest = std::span(instruction.operands).subspan(is_of_member ? 2 : 1);
    if (member == (is_of_member ? instruction.operands[1] : Word()) && rest[0] == name) return " " + join(rest);
  }
  return "";
}

std::string Listing::constant(Word id) const {
  const auto& [result, opcode, operands] = definition(id);
  // Two compilers may build one expression from different steps.
  if (opcode == "OpSpecConstantOp" || opcode.find("Constant") == Word::npos) return "expression";
  return std::string(operands.size() > 1 ? operands[1] : opcode) + decoration(id, "SpecId");
}

std::string join(std::span<const Listing::Word> words) {
  std::string text;
  for (const Listing::Word word : words) text.append(text.empty() ? "" : " ").append(word);
  return text;
}

}  // namespace glslx::test
