// Random bytes seldom leave a shader valid, so most mutations of source text change whole tokens and lines.

#include <algorithm>

#include "gtests/support/files.h"
#include "gtests/support/mutate.h"

namespace {

size_t copy_out(const std::string& text, uint8_t* data, size_t room) {
  return text.copy(reinterpret_cast<char*>(data), room);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  glslx::test::Random random(seed);
  if (size < 2 || random.one_in(3)) return LLVMFuzzerMutate(data, size, room);
  std::string text(data, data + size);
  if (random.one_in(6)) {
    // Other options.
    text = text.substr(0, text.rfind("\n//!")) + "\n//!" + static_cast<char>('0' + random.below(64));
    return copy_out(text + static_cast<char>('0' + random.below(64)), data, room);
  }
  return copy_out(mutate_token(text, random), data, room);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* first, size_t first_size, const uint8_t* second,
                                            size_t second_size, uint8_t* data, size_t room, unsigned seed) {
  glslx::test::Random random(seed);
  std::string text(first, first + first_size);
  const auto lines = glslx::test::split_lines(random.one_in(2) ? std::string(second, second + second_size) : text);
  if (lines.empty()) return 0;
  const size_t place = text.find('\n', random.below(text.size() + 1));
  return copy_out(text.insert(std::min(place, text.size()), "\n" + random.pick(lines)), data, room);
}
// NOLINTEND(readability-identifier-naming)
