#pragma once

#include "SPIRV/emulate/emulate.h"
#include "SPIRV/emulate/lane_group.h"
#include "SPIRV/emulate/packing.h"
#include "SPIRV/rewrite/buffer_view.h"

// The lanes of a group form a grid that repeats over the matrix. Lane (r, c) holds each component whose row and column
// are r and c modulo the grid's size, in an array of registers that is ordered row by row. So the register that holds a
// component is the same in all lanes that a multiply-add reads at once, which is what an exchange needs.

namespace glslx::spirv {

/// What all parts of one module's emulation share.
struct Emulation {
  Editor& editor;
  const Inspector& facts;
  const EmulationOptions& options;
  BufferAliases aliases{editor};
  PackedTypes packed = {};
};

/// A matrix type as registers. All fields are ids of types or constants. A packed type is a smaller matrix of words.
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

/// Writes the parts of helper functions that depend on how the matrices of one scope are spread.
class Tiles {
 public:
  Tiles(Emulation& emulation, const LaneGroup& group)
      : emulation_(emulation), editor_(emulation.editor), group_(group) {}

  Emulation& emulation() { return emulation_; }
  Editor& editor() { return editor_; }
  LaneGroup& group() { return group_; }
  ResultId lanes(size_t axis) const { return group_.lanes(axis); }
  /// The matrix type must not have been rewritten yet.
  Tile of(ResultId type);
  Tile with_size(ResultId component, Pair size);

  /// Each helper calls it once, at its start, with the largest of its matrix types. It finds this lane's place.
  void begin_helper(ResultId type);
  /// How many components of the type each lane has, unless a pipeline specializes it otherwise.
  uint64_t expected_length(ResultId type) const;
  ResultId lane(size_t axis) const { return lane_[axis]; }
  /// The row or column that a register holds in this lane.
  ResultId coordinate(size_t axis, ResultId reg);
  ResultId is_inside(const Tile& tile, size_t axis, ResultId at);
  /// The most registers that `count` neighbours along an axis can lie in, if the first is at a multiple of `count`.
  ResultId registers_spanned(size_t axis, ResultId count);

  /// All lanes run the body together, also for registers that hold nothing.
  void for_each_register(const Tile& tile, const std::function<void(const Cell&)>& body);
  void when_inside(const Tile& tile, const Cell& cell, const std::function<void()>& body);
  void for_each_component(const Tile& tile, const std::function<void(const Cell&)>& body);

  /// A local variable with the tile's registers.
  ResultId new_registers(const Tile& tile);
  ResultId place(const Tile& tile, ResultId variable, Pair reg);
  ResultId read(const Tile& tile, ResultId variable, Pair reg) { return editor_.load(place(tile, variable, reg)); }
  void write(const Tile& tile, ResultId variable, Pair reg, ResultId value) {
    editor_.store(place(tile, variable, reg), value);
  }
  /// The register itself, or the last one if it is beyond that.
  ResultId clamp_register(const Tile& tile, size_t axis, ResultId reg) {
    return editor_.least(reg, editor_.before(tile.registers[axis]));
  }

  LaneGroup::Offer offer(ResultId value) { return group_.offer(value, index_); }
  /// The value of the lane at a place in the grid.
  ResultId take(const LaneGroup::Offer& offer, Pair from);
  /// The same, from the lane that differs from this one only along `axis`.
  ResultId take_along(size_t axis, const LaneGroup::Offer& offer, ResultId from);
  ResultId exchange_along(size_t axis, ResultId value, ResultId from);

  // Shaders see only the registers that hold something, numbered without gaps.
  ResultId visible_count(const Tile& tile, size_t axis);
  Pair visible_register(const Tile& tile, ResultId index);

 private:
  bool has_one_lane(size_t axis) const;

  Emulation& emulation_;
  Editor& editor_;
  LaneGroup group_;
  ResultId index_ = 0;
  Pair lane_{};
};

}  // namespace glslx::spirv
