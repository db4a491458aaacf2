#pragma once

#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace glslx::test {

/// Gives the same choices for a seed with every standard library, which the distributions of <random> do not.
class Random {
 public:
  explicit Random(uint32_t seed) : engine_(seed) {}

  uint64_t bits() { return engine_(); }
  uint32_t below(size_t count) { return static_cast<uint32_t>(bits() % count); }
  uint32_t between(uint32_t low, uint32_t high) { return low + below(high - low + 1); }
  bool one_in(uint32_t count) { return below(count) == 0; }

  template <class Value>
  Value pick(const std::vector<Value>& values) {
    return values[below(values.size())];
  }
  std::string word(std::initializer_list<const char*> words) { return words.begin()[below(words.size())]; }

 private:
  std::mt19937_64 engine_;
};

/// Puts the first part in place of each `$0`, and so on. Unlike the operands of `+`, the parts are evaluated in order.
inline std::string fill(std::string_view pattern, std::initializer_list<std::string> parts) {
  std::string text;
  for (size_t i = 0; i < pattern.size(); ++i) {
    text += pattern[i] == '$' ? std::string_view(parts.begin()[pattern[++i] - '0']) : pattern.substr(i, 1);
  }
  return text;
}

struct SeedRange {
  uint32_t first;
  uint32_t end;
};

/// From GLSLANG_EXT_TEST_SEEDS, as in "0:5000", or else the first few.
inline SeedRange seeds_to_test(uint32_t usual_count) {
  const char* given = std::getenv("GLSLANG_EXT_TEST_SEEDS");
  if (given == nullptr) return {0, usual_count};
  const std::string text = given;
  return {static_cast<uint32_t>(std::stoul(text)), static_cast<uint32_t>(std::stoul(text.substr(text.find(':') + 1)))};
}

}  // namespace glslx::test
