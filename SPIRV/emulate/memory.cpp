// Loads and stores. A line is a row of a row-major matrix, or a column of a column-major one. Its components follow
// each other in memory, whatever the array's own scalars are.

#include "SPIRV/emulate/operations.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/rewrite/array_access.h"

namespace glslx::spirv {
namespace {

class Transfer {
 public:
  /// Lines run along `axis`.
  Transfer(Tiles& tiles, const Tile& tile, const ArrayAccess& array, ResultId stride, size_t axis)
      : tiles_(tiles),
        editor_(tiles.editor()),
        tile_(tile),
        array_(array),
        stride_(stride),
        axis_(axis),
        component_bits_(width_of(editor_.module(), tile.component)),
        scalar_bits_(width_of(editor_.module(), array.scalar_type())) {}

  void load_into(ResultId registers) {
    tiles_.for_each_component(tile_, [&](const Cell& cell) {
      const ResultId value = load_component(line_start(cell), cell.at[axis_]);
      editor_.store(tiles_.place(tile_, registers, cell.reg), value);
    });
  }

  void store_from(ResultId registers) {
    if (scalar_bits_ > component_bits_)
      return tiles_.for_each_register(tile_, [&](const Cell& cell) { store_gathered(registers, cell); });
    tiles_.for_each_component(tile_, [&](const Cell& cell) {
      const ResultId value = tiles_.read(tile_, registers, cell.reg);
      if (array_.scalar_type() == tile_.component)
        return array_.store(editor_, line_start(cell), cell.at[axis_], value);
      const ResultId bits = tiles_.to_bits(value);
      for (Word piece = 0; piece < component_bits_ / scalar_bits_; ++piece) {
        const ResultId part =
            tiles_.from_bits(shift(Op::ShiftRightLogical, bits, piece * scalar_bits_), array_.scalar_type());
        const ResultId line = line_start(cell);
        array_.store(editor_, line, piece_index(cell.at[axis_], piece), part);
      }
    });
  }

 private:
  ResultId line_start(const Cell& cell) { return editor_.multiply(cell.at[1 - axis_], stride_); }
  ResultId shift(Op opcode, ResultId bits, Word count) { return editor_.compute(opcode, bits, editor_.number(count)); }
  ResultId piece_index(ResultId at, Word piece) {
    return editor_.add_number(editor_.multiply_by(at, component_bits_ / scalar_bits_), piece);
  }

  /// A scalar as one word, or as two if it has 64 bits.
  Words split_scalar(ResultId scalar) {
    if (scalar_bits_ <= 32) return {tiles_.to_bits(scalar)};
    SpvBuilder& builder = editor_.builder();
    const ResultId both = builder.emit(Op::Bitcast, builder.vector_type(editor_.uint_type(), 2), {scalar});
    return {builder.emit(Op::CompositeExtract, editor_.uint_type(), {both, 0}),
            builder.emit(Op::CompositeExtract, editor_.uint_type(), {both, 1})};
  }

  ResultId join_scalar(const Words& words) {
    if (words.size() == 1) return tiles_.from_bits(words[0], array_.scalar_type());
    SpvBuilder& builder = editor_.builder();
    return builder.emit(Op::Bitcast, array_.scalar_type(),
                        {builder.emit(Op::CompositeConstruct, builder.vector_type(editor_.uint_type(), 2), words)});
  }

  ResultId load_component(ResultId line, ResultId at) {
    if (array_.scalar_type() == tile_.component) return array_.load(editor_, line, at);
    ResultId bits = editor_.number(0);
    for (Word piece = 0; piece < component_bits_ / scalar_bits_; ++piece) {
      const ResultId part = tiles_.to_bits(array_.load(editor_, line, piece_index(at, piece)));
      bits = editor_.compute(Op::BitwiseOr, bits, shift(Op::ShiftLeftLogical, part, piece * scalar_bits_));
    }
    if (const Word per_scalar = scalar_bits_ / component_bits_; per_scalar > 1) {
      const Words words = split_scalar(array_.load(editor_, line, editor_.divide(at, per_scalar)));
      const ResultId first_bit = editor_.multiply_by(editor_.remainder(at, per_scalar), component_bits_);
      bits = editor_.select(editor_.compute(Op::ULessThan, first_bit, editor_.number(32)), words[0], words.back());
      bits = editor_.compute(Op::ShiftRightLogical, bits, editor_.remainder(first_bit, 32));
    }
    return tiles_.from_bits(bits, tile_.component);
  }

  /// Lanes must not write parts of one scalar at once, so the lane with its first component collects the others.
  void store_gathered(ResultId registers, const Cell& cell) {
    const Word per_scalar = scalar_bits_ / component_bits_;
    const Word lanes = tiles_.lanes(axis_);
    const ResultId zero = editor_.number(0);
    Words words = Words::filled((scalar_bits_ + 31) / 32, zero);
    Words kept = words;
    const ResultId fills_scalars = editor_.equals(editor_.remainder(tile_.size[axis_], per_scalar), 0);
    for (Word piece = 0; piece < per_scalar; ++piece) {
      Pair reg = cell.reg;
      if (piece >= lanes) {
        const ResultId last = editor_.compute(Op::ISub, tile_.registers[axis_], editor_.number(1));
        reg[axis_] = editor_.least(editor_.add_number(reg[axis_], piece / lanes), last);
      }
      ResultId bits = tiles_.to_bits(tiles_.read(tile_, registers, reg));
      if (piece % lanes != 0)
        bits = tiles_.shuffle_along(axis_, bits,
                                    editor_.remainder(editor_.add(tiles_.lane(axis_), editor_.number(piece)), lanes));
      const ResultId is_in_line =
          editor_.compute(Op::ULessThan, editor_.add(cell.at[axis_], editor_.number(piece)), tile_.size[axis_]);
      const ResultId exists = editor_.compute(Op::LogicalOr, fills_scalars, is_in_line);
      const Word index = piece * component_bits_ / 32;
      const Word position = piece * component_bits_ % 32;
      const ResultId mask = editor_.number(UINT32_MAX >> (32 - component_bits_) << position);
      words[index] = editor_.compute(Op::BitwiseOr, words[index],
                                     editor_.select(exists, shift(Op::ShiftLeftLogical, bits, position), zero));
      kept[index] = editor_.compute(Op::BitwiseOr, kept[index], editor_.select(exists, zero, mask));
    }
    editor_.when(editor_.equals(editor_.remainder(cell.at[axis_], per_scalar), 0),
                 [&] { tiles_.when_inside(tile_, cell, [&] { store_scalar(cell, words, kept); }); });
  }

  /// The end of a line may leave part of a scalar, whose `kept` bits must stay as they are.
  void store_scalar(const Cell& cell, const Words& words, const Words& kept) {
    const ResultId line = line_start(cell);
    const ResultId index = editor_.divide(cell.at[axis_], scalar_bits_ / component_bits_);
    const auto store_whole = [&] { array_.store(editor_, line, index, join_scalar(words)); };
    editor_.when(editor_.equals(kept.back(), 0), store_whole, [&] {
      Words mixed = split_scalar(array_.load(editor_, line, index));
      for (uint32_t i = 0; i < mixed.size(); ++i)
        mixed[i] = editor_.compute(Op::BitwiseOr, editor_.compute(Op::BitwiseAnd, mixed[i], kept[i]), words[i]);
      array_.store(editor_, line, index, join_scalar(mixed));
    });
  }

  Tiles& tiles_;
  Editor& editor_;
  const Tile& tile_;
  const ArrayAccess& array_;
  ResultId stride_;
  size_t axis_;
  Word component_bits_;
  Word scalar_bits_;
};

/// What is not constant counts with the value that covers the least memory.
bool certainly_strays(const Module& module, const ArrayAccess& array, const Tile& tile, ResultId stride,
                      ResultId is_column_major) {
  const auto known_or = [&](ResultId id, Word least) {
    return static_cast<Word>(integer_constant(module, id).value_or(least));
  };
  const auto strays_along = [&](size_t axis) {
    return array.strays(module, {.lines = known_or(tile.size[1 - axis], 1),
                                 .line_bytes = known_or(tile.size[axis], 1) * (width_of(module, tile.component) / 8),
                                 .stride = known_or(stride, 0)});
  };
  const std::optional<uint64_t> by_columns = integer_constant(module, is_column_major);
  if (by_columns) return strays_along(*by_columns != 0 ? kRowAxis : kColumnAxis);
  return strays_along(kRowAxis) && strays_along(kColumnAxis);
}

}  // namespace

void emulate_access(Tiles& tiles, const Inspector& facts, InstId id) {
  Editor& editor = tiles.editor();
  Module& module = editor.module();
  const MatrixAccess access = matrix_access(module, module[id]);
  const bool may_be_arm =
      facts.values().is_open(access.layout) && facts.requirements().has(Capability::CooperativeMatrixLayoutsARM);
  if (const uint64_t layout = facts.values().value(access.layout).value_or(0); layout > 1 || may_be_arm) {
    const char* kind = layout == kPackedIntelLayout                                        ? "the packed layout "
                       : facts.requirements().has(Capability::CooperativeMatrixLayoutsARM) ? "the Arm layout "
                                                                                           : "the layout ";
    return editor.refuse(id,
                         {kind, facts.number(access.layout), " is not emulated; only row-major and column-major are"});
  }
  if (access.stride == 0) return editor.refuse(id, {"an access without a Stride is not emulated"});
  const std::optional<ArrayAccess> traced = ArrayAccess::trace(editor, id, access);
  if (!traced) return;

  ResultId is_column_major = access.layout;
  if (module.opcode_of(module.type_of(is_column_major)) != Op::TypeBool) {
    is_column_major = editor.equals(editor.as_uint(access.layout), word(CooperativeMatrixLayout::ColumnMajorKHR));
  }
  Words key{is_column_major};
  key.append(traced->key());
  Words arguments = traced->arguments();
  const size_t stride_position = arguments.size();
  arguments.push_back(editor.as_uint(access.stride));
  const bool is_store = access.object != 0;
  if (is_store) arguments.push_back(access.object);

  const Tile tile = tiles.of(access.type);
  if (certainly_strays(module, *traced, tile, arguments[stride_position], is_column_major)) {
    return editor.refuse(id, {"a matrix that runs out of its array, onto padding or another member of a struct or "
                              "block, is not emulated"});
  }
  editor.rewrite_as_call(
      id, is_store ? "matrix_store" : "matrix_load", key, arguments, [=, &tiles, &editor](const Words& parameters) {
        tiles.locate_lane();
        ArrayAccess array = *traced;
        array.bind(editor, parameters);
        const ResultId registers = is_store ? editor.spill(parameters.back()) : tiles.new_registers(tile);
        const auto transfer_along = [&](size_t axis) {
          Transfer transfer(tiles, tile, array, parameters[stride_position], axis);
          is_store ? transfer.store_from(registers) : transfer.load_into(registers);
        };
        editor.when(
            is_column_major, [&] { transfer_along(kRowAxis); }, [&] { transfer_along(kColumnAxis); });
        return is_store ? 0 : editor.load(registers);
      });
}

}  // namespace glslx::spirv
