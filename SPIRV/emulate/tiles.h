#pragma once

#include <array>

#include "SPIRV/matrix/view.h"
#include "SPIRV/rewrite/editor.h"

// The lanes of a subgroup form a grid that repeats over the matrix. Lane (r, c) holds each component whose row and
// column are r and c modulo the grid's size, in an array of registers that is ordered row by row. So the register that
// holds a component is the same in all lanes that a multiply-add reads at once, which is what a shuffle needs.

namespace glslx::spirv {

/// Something for the rows, then for the columns.
using Pair = std::array<ResultId, 2>;
inline constexpr size_t kRowAxis = 0;
inline constexpr size_t kColumnAxis = 1;

/// A matrix type as registers. All fields are ids of types or constants.
struct Tile {
  ResultId type = 0;
  ResultId component = 0;
  Pair size{};
  Pair registers{};
  /// Whether the grid divides the size. If not, the last registers of some lanes hold nothing.
  Pair is_exact{};
  ResultId length = 0;
};

/// One register of this lane, and the component in it.
struct Cell {
  Pair reg{};
  Pair at{};
};

/// Writes the parts of helper functions that depend on how matrices are spread.
class Tiles {
 public:
  Tiles(Editor& editor, Word subgroup_size);

  Editor& editor() { return editor_; }
  Word lanes(size_t axis) const { return lanes_[axis]; }
  /// The matrix type must not have been rewritten yet.
  Tile of(ResultId type);
  Tile with_size(ResultId component, Pair size);

  /// This lane's place in the grid. Each helper calls it once, at its start.
  void locate_lane();
  ResultId lane(size_t axis) const { return lane_[axis]; }
  /// The row or column that a register holds in this lane.
  ResultId coordinate(size_t axis, ResultId reg);
  ResultId is_inside(const Tile& tile, size_t axis, ResultId at);

  /// All lanes run the body together, also for registers that hold nothing.
  void for_each_register(const Tile& tile, const std::function<void(const Cell&)>& body);
  void when_inside(const Tile& tile, const Cell& cell, const std::function<void()>& body);
  void for_each_component(const Tile& tile, const std::function<void(const Cell&)>& body);

  /// A local variable with the tile's registers.
  ResultId new_registers(const Tile& tile);
  ResultId place(const Tile& tile, ResultId variable, Pair reg);
  ResultId read(const Tile& tile, ResultId variable, Pair reg) { return editor_.load(place(tile, variable, reg)); }

  /// The value that the lane at a place in the grid has.
  ResultId shuffle(ResultId value, Pair from);
  /// The same, from the lane that differs from this one only along `axis`.
  ResultId shuffle_along(size_t axis, ResultId value, ResultId from);

  /// A scalar of up to 32 bits as an unsigned integer with zeros above, and back.
  ResultId to_bits(ResultId value);
  ResultId from_bits(ResultId bits, ResultId type);

  // Shaders see only the registers that hold something, numbered without gaps.
  ResultId visible_count(const Tile& tile, size_t axis);
  Pair visible_register(const Tile& tile, ResultId index);

 private:
  Editor& editor_;
  std::array<Word, 2> lanes_;
  Pair lane_{};
};

}  // namespace glslx::spirv
