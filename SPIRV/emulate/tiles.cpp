#include "SPIRV/emulate/tiles.h"

#include <algorithm>

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

/// Only unrolled loops keep a matrix out of memory, but no device has registers for more components than this.
constexpr uint64_t kMostUnrolledRegisters = 256;

}  // namespace

Tile Tiles::of(ResultId type) {
  const MatrixType matrix = known_matrix(editor_.module(), type);
  Pair size{editor_.as_uint(matrix.rows), editor_.as_uint(matrix.columns)};
  ResultId component = matrix.component;
  if (const auto packed = emulation_.packed.find(type); packed != emulation_.packed.end()) {
    size[packed->second] = editor_.divide_up(size[packed->second], 32 / width_of(editor_.module(), component));
    component = editor_.uint_type();
  }
  Tile tile = with_size(component, size);
  tile.type = type;
  return tile;
}

Tile Tiles::with_size(ResultId component, Pair size) {
  Tile tile{.component = component, .size = size};
  for (const size_t axis : {kRowAxis, kColumnAxis}) {
    tile.registers[axis] = editor_.quotient_up(size[axis], lanes(axis));
    tile.is_exact[axis] = editor_.equals(editor_.modulo(size[axis], lanes(axis)), 0);
  }
  tile.length = editor_.multiply(tile.registers[kRowAxis], tile.registers[kColumnAxis]);
  return tile;
}

uint64_t Tiles::expected_length(ResultId type) const {
  const MatrixType matrix = known_matrix(editor_.module(), type);
  const auto expected = [&](ResultId size) {
    return std::min<uint64_t>(emulation_.facts.values().value(size).value_or(1), UINT16_MAX);
  };
  return expected(matrix.rows) * expected(matrix.columns) / group_.expected_size();
}

bool Tiles::has_one_lane(size_t axis) const { return integer_constant(editor_.module(), lanes(axis)) == 1U; }

void Tiles::begin_helper(ResultId type) {
  if (expected_length(type) > kMostUnrolledRegisters || (group_.is_workgroup() && emulation_.options.is_for_cpu))
    editor_.set_unrolling(Unrolling::Never);
  index_ = group_.load_index();
  lane_ = has_one_lane(kRowAxis)
              ? Pair{editor_.number(0), index_}
              : Pair{editor_.quotient(index_, lanes(kColumnAxis)), editor_.modulo(index_, lanes(kColumnAxis))};
}

ResultId Tiles::coordinate(size_t axis, ResultId reg) {
  return editor_.add(editor_.multiply(reg, lanes(axis)), lane_[axis]);
}

/// The test of `is_exact` adds nothing, but lets the comparison fold away.
ResultId Tiles::is_inside(const Tile& tile, size_t axis, ResultId at) {
  if (editor_.module().opcode_of(tile.is_exact[axis]) == Op::ConstantTrue) return tile.is_exact[axis];
  return editor_.either(tile.is_exact[axis], editor_.is_less(at, tile.size[axis]));
}

ResultId Tiles::registers_spanned(size_t axis, ResultId count) {
  const ResultId fills_them = editor_.equals(editor_.modulo(count, lanes(axis)), 0);
  const ResultId is_aligned = editor_.either(fills_them, editor_.equals(editor_.modulo(lanes(axis), count), 0));
  const ResultId fewest = editor_.quotient_up(count, lanes(axis));
  return editor_.select(is_aligned, fewest, editor_.add_number(fewest, 1));
}

void Tiles::for_each_register(const Tile& tile, const std::function<void(const Cell&)>& body) {
  editor_.for_range(tile.registers[kRowAxis], [&](ResultId row) {
    editor_.for_range(tile.registers[kColumnAxis], [&](ResultId column) {
      body({{row, column}, {coordinate(kRowAxis, row), coordinate(kColumnAxis, column)}});
    });
  });
}

void Tiles::when_inside(const Tile& tile, const Cell& cell, const std::function<void()>& body) {
  const ResultId has_row = is_inside(tile, kRowAxis, cell.at[kRowAxis]);
  editor_.when(editor_.compute(Op::LogicalAnd, has_row, is_inside(tile, kColumnAxis, cell.at[kColumnAxis])), body);
}

void Tiles::for_each_component(const Tile& tile, const std::function<void(const Cell&)>& body) {
  for_each_register(tile, [&](const Cell& cell) { when_inside(tile, cell, [&] { body(cell); }); });
}

ResultId Tiles::new_registers(const Tile& tile) {
  return editor_.builder().add_local(tile.type != 0 ? tile.type
                                                    : editor_.builder().array_type(tile.component, tile.length));
}

ResultId Tiles::place(const Tile& tile, ResultId variable, Pair reg) {
  return editor_.element(variable, tile.component,
                         editor_.add(editor_.multiply(reg[kRowAxis], tile.registers[kColumnAxis]), reg[kColumnAxis]));
}

ResultId Tiles::take(const LaneGroup::Offer& offer, Pair from) {
  return group_.take(offer, editor_.add(editor_.multiply(from[kRowAxis], lanes(kColumnAxis)), from[kColumnAxis]));
}

ResultId Tiles::take_along(size_t axis, const LaneGroup::Offer& offer, ResultId from) {
  Pair source = lane_;
  source[axis] = from;
  return take(offer, source);
}

ResultId Tiles::exchange_along(size_t axis, ResultId value, ResultId from) {
  return has_one_lane(axis) ? value : take_along(axis, offer(value), from);
}

ResultId Tiles::visible_count(const Tile& tile, size_t axis) {
  const ResultId end = editor_.add(tile.size[axis], editor_.before(lanes(axis)));
  return editor_.select(tile.is_exact[axis], tile.registers[axis],
                        editor_.quotient(editor_.subtract(end, lane_[axis]), lanes(axis)));
}

Pair Tiles::visible_register(const Tile& tile, ResultId index) {
  const ResultId count = visible_count(tile, kColumnAxis);
  const ResultId is_empty = editor_.equals(count, 0);
  const ResultId width = editor_.select(is_empty, editor_.number(1), count);
  return {editor_.compute(Op::UDiv, index, width), editor_.compute(Op::UMod, index, width)};
}

}  // namespace glslx::spirv
