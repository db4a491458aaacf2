#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace glslx {

/// Accumulates a hash over integers.
class Hasher {
 public:
  constexpr Hasher& add(uint64_t value) {
    state_ = (state_ ^ value) * 0x9E3779B97F4A7C15U;
    state_ ^= state_ >> 29;
    return *this;
  }
  constexpr uint32_t hash() const { return static_cast<uint32_t>(state_ >> 32); }

 private:
  uint64_t state_ = 0x243F6A8885A308D3U;
};

/// Finds records, which live in a table elsewhere, by content. It holds only their indices and hashes.
class InternIndex {
 public:
  static constexpr uint32_t kAbsent = UINT32_MAX;

  /// `capacity` is a power of two.
  explicit InternIndex(uint32_t capacity = 64) : slots_(capacity) {}

  /// The index for which `matches(index)` holds, or `kAbsent`.
  template <class Matches>
  uint32_t find(uint32_t hash, Matches matches) const {
    const size_t mask = slots_.size() - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
      const Slot slot = slots_[at];
      if (slot.is_empty() || (slot.hash == hash && matches(slot.index()))) return slot.index();
    }
  }

  /// As `find`, but an absent record is made by `create()`, which returns its index.
  template <class Matches, class Create>
  uint32_t intern(uint32_t hash, Matches matches, Create create) {
    uint32_t index = find(hash, matches);
    if (index != kAbsent) return index;
    index = create();
    add(hash, index);
    return index;
  }

  /// For a record that `find` did not find.
  void add(uint32_t hash, uint32_t index) {
    if (++count_ * size_t{2} > slots_.size()) grow();
    place({hash, index + 1});
  }

 private:
  /// An empty slot is all zeros, so a new table costs one `memset`.
  struct Slot {
    bool is_empty() const { return number == 0; }
    uint32_t index() const { return number - 1; }

    uint32_t hash;
    uint32_t number;
  };

  void place(Slot slot) {
    const size_t mask = slots_.size() - 1;
    size_t at = slot.hash & mask;
    while (!slots_[at].is_empty()) at = (at + 1) & mask;
    slots_[at] = slot;
  }
  void grow() {
    std::vector<Slot> old(slots_.size() * 4);
    old.swap(slots_);
    for (const Slot slot : old) {
      if (!slot.is_empty()) place(slot);
    }
  }

  std::vector<Slot> slots_;
  uint32_t count_ = 0;
};

}  // namespace glslx
