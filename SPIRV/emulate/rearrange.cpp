// Transposes and reductions, which move components between lanes.

#include "SPIRV/emulate/operations.h"

namespace glslx::spirv {
namespace {

/// The components at rows and columns that each lane chooses for itself. An exchange passes one register of all lanes,
/// so this tries each that they can be in: `tries` of them from `first` on, along each axis.
Words fetch(Tiles& tiles, const Tile& tile, ResultId source, List<Pair> places, Pair first, Pair tries) {
  Editor& editor = tiles.editor();
  Words found;
  for (size_t count = 0; count < places.size(); ++count)
    found.push_back(editor.spill(editor.builder().null_constant(tile.component)));
  const auto try_register = [&](Pair tried) {
    const Pair reg{tiles.clamp_register(tile, kRowAxis, tried[kRowAxis]),
                   tiles.clamp_register(tile, kColumnAxis, tried[kColumnAxis])};
    const LaneGroup::Offer offer = tiles.offer(tiles.read(tile, source, reg));
    for (size_t index = 0; index < places.size(); ++index) {
      Pair owner{};
      ResultId is_wanted = editor.truth();
      for (const size_t axis : {kRowAxis, kColumnAxis}) {
        owner[axis] = editor.modulo(places[index][axis], tiles.lanes(axis));
        const ResultId wanted = editor.quotient(places[index][axis], tiles.lanes(axis));
        is_wanted = editor.both(is_wanted, editor.compute(Op::IEqual, tried[axis], wanted));
      }
      const ResultId value = tiles.take(offer, owner);
      editor.store(found[index], editor.select(is_wanted, value, editor.load(found[index])));
    }
  };
  editor.for_range(tries[kRowAxis], [&](ResultId down) {
    editor.for_range(tries[kColumnAxis], [&](ResultId across) {
      try_register({editor.add(first[kRowAxis], down), editor.add(first[kColumnAxis], across)});
    });
  });
  for (ResultId& each : found) each = editor.load(each);
  return found;
}

class Reducer {
 public:
  Reducer(Tiles& tiles, ResultId function) : tiles_(tiles), editor_(tiles.editor()), function_(function) {}

  ResultId run(const Tile& to, Tile from, ResultId matrix, Word mask) {
    tiles_.begin_helper(tiles_.expected_length(to.type) > tiles_.expected_length(from.type) ? to.type : from.type);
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
      tiles_.write(to, result, cell.reg, tiles_.read(from, source, reg));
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
    std::array<Pair, 4> corners{};
    for (Word corner = 0; corner < corners.size(); ++corner) {
      corners[corner] = {editor_.add_number(editor_.multiply(cell.at[kRowAxis], two), corner / 2),
                         editor_.add_number(editor_.multiply(cell.at[kColumnAxis], two), corner % 2)};
    }
    const Words values = fetch(tiles_, from, source, corners, first, {two, two});
    const ResultId total = tiles_.place(to, result, cell.reg);
    editor_.store(total, values[0]);
    tiles_.when_inside(to, cell, [&] {
      for (const ResultId value : std::span(values).subspan(1)) combine_into(total, value);
    });
  }

  /// Each lane combines its own components, then those of all lanes in their order. Afterwards `tile` has one register
  /// along the axis, which is the same in all lanes.
  ResultId reduce_along(size_t axis, Tile& tile, ResultId source) {
    const size_t other = 1 - axis;
    Pair size = tile.size;
    size[axis] = tiles_.lanes(axis);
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

      if (size[axis] == one) return;
      const LaneGroup::Offer own = tiles_.offer(editor_.load(total));
      editor_.store(total, tiles_.take_along(axis, own, editor_.number(0)));
      const Unrolling unrolling = tiles_.group().is_workgroup() ? Unrolling::Never : Unrolling::Always;
      editor_.loop(editor_.before(editor_.least(tile.size[axis], size[axis])), unrolling, [&](ResultId step) {
        const ResultId value = tiles_.take_along(axis, own, editor_.add(step, one));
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
  const Pair tries{tiles.registers_spanned(kRowAxis, tiles.lanes(kColumnAxis)),
                   tiles.registers_spanned(kColumnAxis, tiles.lanes(kRowAxis))};
  tiles.for_each_register(transposed, [&](const Cell& cell) {
    Pair first{};
    for (const size_t axis : {kRowAxis, kColumnAxis})
      first[axis] = editor.quotient(editor.multiply(cell.reg[1 - axis], tiles.lanes(1 - axis)), tiles.lanes(axis));
    const Pair mirrored{cell.at[kColumnAxis], cell.at[kRowAxis]};
    tiles.write(transposed, result, cell.reg, fetch(tiles, tile, source, {mirrored}, first, tries)[0]);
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
