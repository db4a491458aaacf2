#include "SPIRV/emulate/tiles.h"

#include <algorithm>

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

/// Eight columns keep a row's loads together and divide most shapes. The grid is never taller than it is wide.
std::array<Word, 2> grid_for(Word subgroup_size) {
  const Word columns = subgroup_size > 64 ? 16 : std::min(subgroup_size, 8U);
  return {subgroup_size / columns, columns};
}

}  // namespace

Tiles::Tiles(Editor& editor, Word subgroup_size) : editor_(editor), lanes_(grid_for(subgroup_size)) {}

Tile Tiles::of(ResultId type) {
  const MatrixType matrix = known_matrix(editor_.module(), type);
  Tile tile = with_size(matrix.component, {editor_.as_uint(matrix.rows), editor_.as_uint(matrix.columns)});
  tile.type = type;
  return tile;
}

Tile Tiles::with_size(ResultId component, Pair size) {
  Tile tile{.component = component, .size = size};
  for (const size_t axis : {kRowAxis, kColumnAxis}) {
    tile.registers[axis] = editor_.divide_up(size[axis], lanes_[axis]);
    tile.is_exact[axis] = editor_.equals(editor_.remainder(size[axis], lanes_[axis]), 0);
  }
  tile.length = editor_.multiply(tile.registers[kRowAxis], tile.registers[kColumnAxis]);
  return tile;
}

void Tiles::locate_lane() {
  const ResultId index = editor_.load_builtin(BuiltIn::SubgroupLocalInvocationId);
  lane_ = lanes_[kRowAxis] == 1
              ? Pair{editor_.number(0), index}
              : Pair{editor_.divide(index, lanes_[kColumnAxis]), editor_.remainder(index, lanes_[kColumnAxis])};
}

ResultId Tiles::coordinate(size_t axis, ResultId reg) {
  return editor_.add(editor_.multiply(reg, editor_.number(lanes_[axis])), lane_[axis]);
}

/// The test of `is_exact` adds nothing, but lets the comparison fold away.
ResultId Tiles::is_inside(const Tile& tile, size_t axis, ResultId at) {
  if (editor_.module().opcode_of(tile.is_exact[axis]) == Op::ConstantTrue) return tile.is_exact[axis];
  return editor_.compute(Op::LogicalOr, tile.is_exact[axis], editor_.compute(Op::ULessThan, at, tile.size[axis]));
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

ResultId Tiles::shuffle(ResultId value, Pair from) {
  Module& module = editor_.module();
  const ResultId type = module.type_of(value);
  // Narrower types would need a further feature of the device.
  if (width_of(module, type) != 32) return from_bits(shuffle(to_bits(value), from), type);
  const ResultId source =
      editor_.add(editor_.multiply(from[kRowAxis], editor_.number(lanes_[kColumnAxis])), from[kColumnAxis]);
  return editor_.builder().emit(Op::GroupNonUniformShuffle, type,
                                {editor_.number(word(Scope::Subgroup)), value, source});
}

ResultId Tiles::shuffle_along(size_t axis, ResultId value, ResultId from) {
  Pair source = lane_;
  source[axis] = from;
  return lanes_[axis] == 1 ? value : shuffle(value, source);
}

ResultId Tiles::to_bits(ResultId value) {
  SpvBuilder& builder = editor_.builder();
  const Instruction type = editor_.module().definition_of(editor_.module().type_of(value));
  if (type.result == editor_.uint_type()) return value;
  if (width_of(editor_.module(), type) < 32) {
    if (type.opcode == Op::TypeInt) return builder.emit(Op::UConvert, editor_.uint_type(), {value});
    const ResultId zero = builder.scalar_constant(type.result, 0);
    value = builder.emit(Op::CompositeConstruct, builder.vector_type(type.result, 2), {value, zero});
  }
  return builder.emit(Op::Bitcast, editor_.uint_type(), {value});
}

ResultId Tiles::from_bits(ResultId bits, ResultId type) {
  SpvBuilder& builder = editor_.builder();
  Module& module = editor_.module();
  if (type == editor_.uint_type()) return bits;
  if (width_of(module, type) == 32) return builder.emit(Op::Bitcast, type, {bits});
  if (module.opcode_of(type) == Op::TypeInt) return builder.emit(Op::SConvert, type, {bits});
  return builder.emit(Op::CompositeExtract, type, {builder.emit(Op::Bitcast, builder.vector_type(type, 2), {bits}), 0});
}

ResultId Tiles::visible_count(const Tile& tile, size_t axis) {
  const ResultId end = editor_.add(tile.size[axis], editor_.number(lanes_[axis] - 1));
  return editor_.select(tile.is_exact[axis], tile.registers[axis],
                        editor_.divide(editor_.compute(Op::ISub, end, lane_[axis]), lanes_[axis]));
}

Pair Tiles::visible_register(const Tile& tile, ResultId index) {
  const ResultId count = visible_count(tile, kColumnAxis);
  const ResultId is_empty = editor_.equals(count, 0);
  const ResultId width = editor_.select(is_empty, editor_.number(1), count);
  return {editor_.compute(Op::UDiv, index, width), editor_.compute(Op::UMod, index, width)};
}

}  // namespace glslx::spirv
