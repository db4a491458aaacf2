// Most mutations know the form of an input. The others are libFuzzer's own, which change bytes.

#include <cstdint>

#include "gtests/fuzz/mutate_input.h"

namespace {

std::string_view text_of(const uint8_t* data, size_t size) { return {reinterpret_cast<const char*>(data), size}; }

size_t copy_out(const std::string& text, uint8_t* data, size_t room) {
  return text.copy(reinterpret_cast<char*>(data), room);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  glslx::test::Random random(seed);
  if (random.one_in(4)) return LLVMFuzzerMutate(data, size, room);
  return copy_out(mutate_input(text_of(data, size), random), data, room);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* first, size_t first_size, const uint8_t* second,
                                            size_t second_size, uint8_t* data, size_t room, unsigned seed) {
  glslx::test::Random random(seed);
  return copy_out(cross_inputs(text_of(first, first_size), text_of(second, second_size), random), data, room);
}
// NOLINTEND(readability-identifier-naming)
