#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace glslx::spirv {

/// Each set is known by its smallest member.
class DisjointSets {
 public:
  explicit DisjointSets(uint32_t count) {
    while (size() < count) add();
  }

  uint32_t size() const { return static_cast<uint32_t>(parents_.size()); }
  uint32_t add() { return parents_.emplace_back(size()); }

  uint32_t find(uint32_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  void unite(uint32_t a, uint32_t b) {
    const auto [first, second] = std::minmax({find(a), find(b)});
    parents_[second] = first;
  }

 private:
  std::vector<uint32_t> parents_;
};

}  // namespace glslx::spirv
