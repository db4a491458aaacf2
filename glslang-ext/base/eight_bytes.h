#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace glslx {

/// Up to eight bytes of text as one number, with the first byte lowest. Testing them together saves a loop whose end
/// the processor cannot predict.
class EightBytes {
 public:
  static constexpr size_t kSize = 8;

  /// Compilers turn this into one load.
  static constexpr EightBytes at(const char* bytes) { return EightBytes(four(bytes) | four(bytes + 4) << 32); }
  /// Reads no more than `size` bytes, and fills up with zeros.
  static constexpr EightBytes start_of(const char* bytes, size_t size) {
    if (size >= kSize) return at(bytes);
    if (size >= 4) return EightBytes(four(bytes) | four(bytes + size - 4) << 8 * (size - 4));
    return EightBytes(size == 0 ? 0 : placed(bytes, 0) | placed(bytes, size / 2) | placed(bytes, size - 1));
  }

  constexpr uint64_t bits() const { return bits_; }
  /// `size` is below eight.
  constexpr EightBytes first(size_t size) const { return EightBytes(bits_ & ((uint64_t{1} << 8 * size) - 1)); }

  /// How many letters, digits and underscores come first.
  constexpr size_t leading_word_characters() const {
    const uint64_t ascii = bits_ & each(0x7F);
    const uint64_t in_word =
        between(ascii | each(0x20), 'a', 'z') | between(ascii, '0', '9') | between(ascii, '_', '_');
    return bytes_before((~in_word | bits_) & each(0x80));
  }
  constexpr size_t leading(char wanted) const { return bytes_before(bits_ ^ each(static_cast<uint8_t>(wanted))); }

 private:
  constexpr explicit EightBytes(uint64_t bits) : bits_(bits) {}

  static constexpr uint64_t placed(const char* bytes, size_t index) {
    return uint64_t{static_cast<uint8_t>(bytes[index])} << 8 * index;
  }
  static constexpr uint64_t four(const char* bytes) {
    return placed(bytes, 0) | placed(bytes, 1) | placed(bytes, 2) | placed(bytes, 3);
  }
  static constexpr uint64_t each(uint8_t byte) { return byte * 0x0101010101010101U; }
  /// The top bit of each byte says whether it is in the range. No sum carries into the next byte.
  static constexpr uint64_t between(uint64_t ascii, uint8_t low, uint8_t high) {
    return (ascii + each(0x80 - low)) & ~(ascii + each(0x7F - high));
  }
  static constexpr size_t bytes_before(uint64_t marks) { return static_cast<size_t>(std::countr_zero(marks)) / 8; }

  uint64_t bits_;
};

}  // namespace glslx
