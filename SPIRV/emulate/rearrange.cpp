// Transposes and reductions, which move components between lanes.

#include "SPIRV/emulate/operations.h"

namespace glslx::spirv {
namespace {

/// The component at a row and column that each lane chooses for itself. A shuffle reads one register in all lanes, so
/// this tries each that the component can be in: `tries` of them from `first` on, along each axis.
ResultId fetch(Tiles& tiles, const Tile& tile, ResultId source, Pair at, Pair first, std::array<Word, 2> tries) {
  Editor& editor = tiles.editor();
  const Pair owner{editor.remainder(at[kRowAxis], tiles.lanes(kRowAxis)),
                   editor.remainder(at[kColumnAxis], tiles.lanes(kColumnAxis))};
  ResultId found = 0;
  for (Word attempt = 0; attempt < tries[kRowAxis] * tries[kColumnAxis]; ++attempt) {
    Pair reg{};
    ResultId is_wanted = editor.builder().bool_constant(true);
    for (const size_t axis : {kRowAxis, kColumnAxis}) {
      const ResultId tried = editor.add(
          first[axis], editor.number(axis == kRowAxis ? attempt % tries[kRowAxis] : attempt / tries[kRowAxis]));
      is_wanted = editor.compute(Op::LogicalAnd, is_wanted,
                                 editor.compute(Op::IEqual, tried, editor.divide(at[axis], tiles.lanes(axis))));
      reg[axis] = editor.least(tried, editor.compute(Op::ISub, tile.registers[axis], editor.number(1)));
    }
    const ResultId value = tiles.shuffle(tiles.read(tile, source, reg), owner);
    found = found == 0 ? value : editor.select(is_wanted, value, found);
  }
  return found;
}

class Reducer {
 public:
  Reducer(Tiles& tiles, ResultId function) : tiles_(tiles), editor_(tiles.editor()), function_(function) {}

  ResultId run(const Tile& to, Tile from, ResultId matrix, Word mask) {
    tiles_.locate_lane();
    ResultId source = editor_.spill(matrix);
    const ResultId result = tiles_.new_registers(to);
    if ((mask & CooperativeMatrixReduce::CooperativeMatrixReduce2x2) != 0) {
      tiles_.for_each_register(to, [&](const Cell& cell) { reduce_square(to, from, source, result, cell); });
      return editor_.load(result);
    }
    const bool reduces[] = {(mask & CooperativeMatrixReduce::Column) != 0, (mask & CooperativeMatrixReduce::Row) != 0};
    for (const size_t axis : {kColumnAxis, kRowAxis}) {
      if (reduces[axis]) source = reduce_along(axis, from, source);
    }
    tiles_.for_each_register(to, [&](const Cell& cell) {
      const Pair reg{reduces[kRowAxis] ? editor_.number(0) : cell.reg[kRowAxis],
                     reduces[kColumnAxis] ? editor_.number(0) : cell.reg[kColumnAxis]};
      const ResultId value = tiles_.read(from, source, reg);
      editor_.store(tiles_.place(to, result, cell.reg), value);
    });
    return editor_.load(result);
  }

 private:
  void combine_into(ResultId total, ResultId value) {
    editor_.store(total, editor_.builder().emit(Op::FunctionCall, editor_.module().type_of(value),
                                                {function_, editor_.load(total), value}));
  }

  void reduce_square(const Tile& to, const Tile& from, ResultId source, ResultId result, const Cell& cell) {
    const ResultId two = editor_.number(2);
    const Pair first{editor_.multiply(cell.reg[kRowAxis], two), editor_.multiply(cell.reg[kColumnAxis], two)};
    const ResultId total = tiles_.place(to, result, cell.reg);
    for (Word corner = 0; corner < 4; ++corner) {
      const Pair at{editor_.add_number(editor_.multiply(cell.at[kRowAxis], two), corner / 2),
                    editor_.add_number(editor_.multiply(cell.at[kColumnAxis], two), corner % 2)};
      const ResultId value = fetch(tiles_, from, source, at, first, {2, 2});
      tiles_.when_inside(to, cell, [&] { corner == 0 ? editor_.store(total, value) : combine_into(total, value); });
    }
  }

  /// Each lane combines its own components, then those of all lanes in their order. Afterwards `tile` has one register
  /// along the axis, which is the same in all lanes.
  ResultId reduce_along(size_t axis, Tile& tile, ResultId source) {
    const size_t other = 1 - axis;
    Pair size = tile.size;
    size[axis] = editor_.number(tiles_.lanes(axis));
    const Tile reduced = tiles_.with_size(tile.component, size);
    const ResultId result = tiles_.new_registers(reduced);
    const ResultId one = editor_.number(1);
    editor_.for_range(tile.registers[other], [&](ResultId line) {
      Pair reg{};
      reg[other] = line;
      reg[axis] = editor_.number(0);
      const ResultId has_line = tiles_.is_inside(tile, other, tiles_.coordinate(other, line));
      const ResultId total = tiles_.place(reduced, result, reg);
      editor_.store(total, tiles_.read(tile, source, reg));
      editor_.for_range(editor_.compute(Op::ISub, tile.registers[axis], one), [&](ResultId step) {
        reg[axis] = editor_.add(step, one);
        editor_.when(
            editor_.compute(Op::LogicalAnd, has_line, tiles_.is_inside(tile, axis, tiles_.coordinate(axis, reg[axis]))),
            [&] { combine_into(total, tiles_.read(tile, source, reg)); });
      });

      const ResultId own = editor_.load(total);
      editor_.store(total, tiles_.shuffle_along(axis, own, editor_.number(0)));
      editor_.for_range(editor_.compute(Op::ISub, editor_.least(tile.size[axis], size[axis]), one), [&](ResultId step) {
        const ResultId value = tiles_.shuffle_along(axis, own, editor_.add(step, one));
        editor_.when(has_line, [&] { combine_into(total, value); });
      });
    });
    tile = reduced;
    return result;
  }

  Tiles& tiles_;
  Editor& editor_;
  ResultId function_;
};

}  // namespace

ResultId transpose_registers(Tiles& tiles, const Tile& tile, ResultId source) {
  Editor& editor = tiles.editor();
  const Tile transposed = tiles.with_size(tile.component, {tile.size[kColumnAxis], tile.size[kRowAxis]});
  const ResultId result = tiles.new_registers(transposed);
  const Word ratio = tiles.lanes(kColumnAxis) / tiles.lanes(kRowAxis);
  tiles.for_each_register(transposed, [&](const Cell& cell) {
    const Pair first{editor.multiply(cell.reg[kColumnAxis], editor.number(ratio)),
                     editor.divide(cell.reg[kRowAxis], ratio)};
    const ResultId value = fetch(tiles, tile, source, {cell.at[kColumnAxis], cell.at[kRowAxis]}, first, {ratio, 1});
    editor.store(tiles.place(transposed, result, cell.reg), value);
  });
  return result;
}

void emulate_reduce(Tiles& tiles, InstId id) {
  Module& module = tiles.editor().module();
  const Words operands(module.operands(id));
  const Tile to = tiles.of(module[id].type);
  const Tile from = tiles.of(module.type_of(operands[0]));
  tiles.editor().rewrite_as_call(id, "matrix_reduce", {operands[1], operands[2]}, {operands[0]},
                                 [=, &tiles](const Words& parameters) {
                                   return Reducer(tiles, operands[2]).run(to, from, parameters[0], operands[1]);
                                 });
}

}  // namespace glslx::spirv
