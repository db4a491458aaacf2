#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace glslx {

/// Finds the rows of a constant table by their `name`. It is built while compiling, holds no pointers, and lets a
/// look-up that fails, as most do, touch none of the rows.
template <size_t N>
class NameIndex {
 public:
  template <class Row>
  constexpr explicit NameIndex(const Row (&rows)[N]) {
    for (size_t row = 0; row < N; ++row) entries_[row] = uint64_t{hash(rows[row].name)} << 32 | row;
    std::sort(entries_.begin(), entries_.end());
  }

  /// Calls `visit(position)` for each row of that name, in table order.
  template <class Row, class Visit>
  void for_each(const Row (&rows)[N], std::string_view name, Visit visit) const {
    const uint64_t key = hash(name);
    auto entry = std::lower_bound(entries_.begin(), entries_.end(), key << 32);
    for (; entry != entries_.end() && *entry >> 32 == key; ++entry) {
      const auto row = static_cast<uint32_t>(*entry);
      if (name == rows[row].name) visit(row);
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
  static constexpr uint32_t hash(std::string_view name) {
    uint32_t value = 0;
    for (const char letter : name) value = value * 131 + static_cast<unsigned char>(letter);
    return value;
  }

  std::array<uint64_t, N> entries_{};
};

}  // namespace glslx
