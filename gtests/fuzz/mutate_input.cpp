#include "gtests/fuzz/mutate_input.h"

#include <algorithm>
#include <vector>

#include "SPIRV/module/reader.h"
#include "gtests/fuzz/input.h"
#include "gtests/support/files.h"
#include "gtests/support/mutate.h"
#include "gtests/support/spirv.h"

namespace glslx::test {
namespace {

using Instruction = std::vector<uint32_t>;

using spirv::kHeaderWords;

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

void mutate_instruction(std::vector<Instruction>& instructions, Random& random) {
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

std::string mutate_module(std::string_view bytes, Random& random) {
  Words words = to_words(bytes.substr(0, bytes.size() / sizeof(uint32_t) * sizeof(uint32_t)));
  std::vector<Instruction> instructions = split_instructions(words);
  if (instructions.empty()) return std::string(bytes);
  mutate_instruction(instructions, random);
  words.resize(kHeaderWords);
  for (Instruction& instruction : instructions) {
    instruction[0] = static_cast<uint32_t>(instruction.size()) << 16 | (instruction[0] & 0xFFFF);
    words.insert(words.end(), instruction.begin(), instruction.end());
  }
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t)};
}

bool is_module(std::string_view body) { return body.starts_with("\x03\x02\x23\x07"); }

std::string mutate_choices(std::string choices, Random& random) {
  const size_t place = random.below(choices.size() + 1);
  switch (random.below(8)) {
    case 0: return choices.erase(place, 1);
    case 1: return choices.insert(place, random_choices(random.between(1, 3), 1, random));
    case 2: return choices.replace(place, 1, "0");
    default: return choices.replace(place, 1, random_choices(1, 1, random));
  }
}

}  // namespace

std::string random_choices(size_t count, uint32_t one_in, Random& random) {
  std::string choices(count, '0');
  for (char& choice : choices) {
    if (random.one_in(one_in)) choice = static_cast<char>('0' + random.below(64));
  }
  return choices;
}

std::string mutate_input(std::string_view input, Random& random) {
  const std::string choices(Choices(input).rest());
  if (random.one_in(4)) return with_choices(mutate_choices(choices, random), input);
  return with_choices(choices, is_module(input) ? mutate_module(input, random) : mutate_token(input, random));
}

std::string cross_inputs(std::string_view first, std::string_view second, Random& random) {
  const std::string own_choices(Choices(first).rest());
  const std::string other_choices(Choices(second).rest());
  if (is_module(first) || random.one_in(8)) return with_choices(other_choices, first);
  std::string text(first);
  if (random.one_in(8)) return with_choices(own_choices, text.append(kUnitSeparator).append(second));
  const std::vector<std::string> lines = split_lines(random.one_in(2) ? second : first);
  const size_t place = std::min(text.find('\n', random.below(text.size() + 1)), text.size());
  if (!lines.empty()) text.insert(place, "\n" + random.pick(lines));
  return with_choices(own_choices, text);
}

}  // namespace glslx::test
