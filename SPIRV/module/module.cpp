#include "SPIRV/module/module.h"

#include <algorithm>

namespace glslx::spirv {
namespace {

/// Zero past the end, so that a string which lacks its terminator still ends.
char byte_at(std::span<const Word> words, size_t index) {
  return static_cast<char>(index / 4 < words.size() ? words[index / 4] >> (index % 4 * 8) : 0);
}

}  // namespace

Module::Module(Word version_word) : version_word_(version_word) {
  // Room for a typical shader. Pages that stay untouched cost nothing, whereas growing copies and faults.
  instructions_.reserve(4096);
  words_.reserve(8192);
  definitions_.reserve(4096);
  definitions_.emplace_back();
}

void Module::require(Capability capability) {
  if (!has(capability)) append(Section::Capabilities, Op::Capability, 0, 0, {word(capability)});
}

void Module::require_extension(std::string_view name) {
  if (has_extension(name)) return;
  Words text;
  append_string(text, name);
  append(Section::Extensions, Op::Extension, 0, 0, text);
}

bool Module::has(Capability capability) const {
  const std::vector<InstId>& declared = section(Section::Capabilities);
  return std::any_of(declared.begin(), declared.end(), [&](InstId inst) {
    return instructions_[inst].opcode == Op::Capability && operands(inst)[0] == word(capability);
  });
}

bool Module::has_extension(std::string_view name) const {
  const std::vector<InstId>& declared = section(Section::Extensions);
  return std::any_of(declared.begin(), declared.end(), [&](InstId inst) {
    return byte_at(operands(inst), name.size()) == 0 && string_starts_with(operands(inst), name);
  });
}

void append_string(Words& words, std::string_view text) {
  for (size_t start = 0; start <= text.size(); start += 4) {
    Word packed = 0;
    for (size_t i = start; i < std::min(start + 4, text.size()); ++i) {
      packed |= Word{static_cast<unsigned char>(text[i])} << (i % 4 * 8);
    }
    words.push_back(packed);
  }
}

std::string read_string(std::span<const Word> words) {
  std::string text;
  while (const char next = byte_at(words, text.size())) text.push_back(next);
  return text;
}

bool string_starts_with(std::span<const Word> words, std::string_view prefix) {
  for (size_t i = 0; i < prefix.size(); ++i) {
    if (byte_at(words, i) != prefix[i]) return false;
  }
  return true;
}

}  // namespace glslx::spirv
