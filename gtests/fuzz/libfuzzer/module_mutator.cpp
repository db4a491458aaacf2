// The reader refuses most modules with a random byte in them, so most mutations change an operand or an instruction.

#include <algorithm>
#include <cstring>
#include <vector>

#include "gtests/support/mutate.h"

namespace {

using Instruction = std::vector<uint32_t>;

constexpr size_t kHeaderWords = 5;

/// Empty if the word counts do not add up.
std::vector<Instruction> split_instructions(const std::vector<uint32_t>& words) {
  std::vector<Instruction> instructions;
  for (size_t at = kHeaderWords; at < words.size(); at += instructions.back().size()) {
    const size_t count = words[at] >> 16;
    if (count == 0 || count > words.size() - at) return {};
    instructions.emplace_back(words.data() + at, words.data() + at + count);
  }
  return instructions;
}

void mutate_instruction(std::vector<Instruction>& instructions, glslx::test::Random& random) {
  const auto any_place = [&] { return instructions.begin() + random.below(instructions.size()); };
  const auto chosen = any_place();
  const Instruction other = *any_place();
  const uint32_t any_operand = other[other.size() - 1 - random.below(std::max<size_t>(other.size() - 1, 1))];
  switch (random.below(12)) {
    case 0: instructions.erase(chosen); break;
    case 1: std::iter_swap(chosen, any_place()); break;
    case 2: chosen->front() = other.front(); break;
    case 3: chosen->push_back(any_operand); break;
    case 4: chosen->resize(std::max<size_t>(chosen->size() - 1, 1)); break;
    default: (*chosen)[random.below(chosen->size())] = any_operand;
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  glslx::test::Random random(seed);
  std::vector<uint32_t> words(size / sizeof(uint32_t));
  if (words.empty() || random.one_in(4)) return LLVMFuzzerMutate(data, size, room);
  std::memcpy(words.data(), data, words.size() * sizeof(uint32_t));
  std::vector<Instruction> instructions = split_instructions(words);
  if (instructions.empty()) return LLVMFuzzerMutate(data, size, room);

  mutate_instruction(instructions, random);
  words.resize(kHeaderWords);
  for (Instruction& instruction : instructions) {
    instruction[0] = static_cast<uint32_t>(instruction.size()) << 16 | (instruction[0] & 0xFFFF);
    words.insert(words.end(), instruction.begin(), instruction.end());
  }
  const size_t new_size = std::min(words.size() * sizeof(uint32_t), room);
  std::memcpy(data, words.data(), new_size);
  return new_size;
}
// NOLINTEND(readability-identifier-naming)
