#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gtests/support/random.h"

namespace glslx::test {

using Numbers = std::vector<int64_t>;

/// A random tensor layout and perhaps a view, with the addressing of GL_NV_cooperative_matrix2 done on the CPU.
class RandomTensor {
 public:
  RandomTensor(Random& random, bool has_blocks);

  size_t dimensions() const { return lengths_.size(); }
  uint32_t clamp_mode() const { return clamp_mode_; }
  uint32_t clamp_value() const { return clamp_value_; }
  /// One more than the largest index of an element.
  int64_t extent() const;

  /// Statements that declare `layout_` and `view`. They need the constant `MODE`, and `zero` is added to some numbers.
  std::string declarations(Random& random) const;
  /// The arguments of a load or store that follow the element.
  std::string arguments() const { return view_order_.empty() ? "layout_" : "layout_, view"; }

  struct Element {
    bool is_clipped = false;
    bool is_outside = false;
    int64_t index = 0;
    Numbers block;
    Numbers in_block;
  };
  Element locate(int64_t row, int64_t column, int64_t columns, bool is_store) const;

 private:
  void choose_view(Random& random);
  int64_t through_view(int64_t index) const;

  uint32_t clamp_mode_;
  uint32_t clamp_value_;
  Numbers lengths_, block_sizes_, strides_, offsets_, spans_;
  bool has_own_strides_;
  /// Empty without a view. The next two are empty unless it has dimensions, and the last unless it clips.
  Numbers view_order_, view_lengths_, view_strides_, clip_;
  bool has_own_view_strides_ = false;
};

}  // namespace glslx::test
