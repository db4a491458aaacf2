#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace glslx {

/// Finds the rows of a constant table by their `name`. It is built while compiling, holds no pointers, and lets a
/// look-up that fails, as most do, touch none of the rows.
template <size_t N>
class NameIndex {
 public:
  template <class Row>
  constexpr explicit NameIndex(const Row (&rows)[N]) {
    for (size_t row = 0; row < N; ++row) {
      const uint32_t key = hash(rows[row].name);
      size_t at = home_of(key);
      while (slots_[at].number != 0) at = (at + 1) % kSlotCount;
      slots_[at] = {static_cast<uint16_t>(key), static_cast<uint16_t>(row + 1)};
    }
  }

  /// Calls `visit(position)` for each row of that name, in table order.
  template <class Row, class Visit>
  void for_each(const Row (&rows)[N], std::string_view name, Visit visit) const {
    const uint32_t key = hash(name);
    for (size_t at = home_of(key); slots_[at].number != 0; at = (at + 1) % kSlotCount) {
      const uint32_t row = slots_[at].number - 1U;
      if (slots_[at].tag == static_cast<uint16_t>(key) && name == rows[row].name) visit(row);
    }
  }

  /// The row of that name, or null.
  template <class Row>
  const Row* find(const Row (&rows)[N], std::string_view name) const {
    const Row* found = nullptr;
    for_each(rows, name, [&](uint32_t row) { found = &rows[row]; });
    return found;
  }

 private:
  static_assert(N < UINT16_MAX);
  static constexpr size_t kSlotCount = std::bit_ceil(2 * N);

  struct Slot {
    uint16_t tag = 0;
    uint16_t number = 0;  ///< Of the row, counting from 1.
  };

  static constexpr size_t home_of(uint32_t key) { return (key * 0x9e3779b1U >> 16) % kSlotCount; }
  static constexpr uint32_t hash(std::string_view name) {
    uint32_t value = 0;
    // Where iterators are classes, their calls would use up the steps that a compiler allows a constant.
    for (const char *at = name.data(), *end = at + name.size(); at != end; ++at)
      value = value * 131 + static_cast<unsigned char>(*at);
    return value;
  }

  std::array<Slot, kSlotCount> slots_{};
};

}  // namespace glslx
