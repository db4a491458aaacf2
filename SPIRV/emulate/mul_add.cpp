#include "SPIRV/emulate/operations.h"
#include "SPIRV/emulate/products.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/rewrite/bits.h"

namespace glslx::spirv {
namespace {

// The operands of a multiply-add, in the order of their flags.
constexpr size_t kA = 0;
constexpr size_t kB = 1;
constexpr size_t kC = 2;
constexpr size_t kResult = 3;

/// The arithmetic of a multiply-add, all of which has 32 bits.
class Multiplier {
 public:
  Multiplier(Tiles& tiles, const std::array<MatrixType, 4>& types, Word flags)
      : tiles_(tiles),
        editor_(tiles.editor()),
        builder_(editor_.builder()),
        types_(types),
        result_(tiles.of(types[kResult].id)),
        flags_(flags) {}

  ResultId run(const Words& matrices) {
    tiles_.begin_helper(result_.type);
    const Tile given = tiles_.of(types_[kC].id);
    const Tile wide = tiles_.with_size(wide_type(), given.size);
    const ResultId addends = editor_.spill(matrices[kC]);
    const auto addend = [&](const Cell& cell) { return widen(tiles_.read(given, addends, cell.reg), kC); };
    // Only the addition of C saturates, so it must come last.
    const ResultId sums = tiles_.new_registers(wide);
    tiles_.for_each_register(wide, [&](const Cell& cell) {
      tiles_.write(wide, sums, cell.reg, saturates() ? editor_.number(0) : addend(cell));
    });

    const uint64_t depth =
        std::min<uint64_t>(tiles_.emulation().facts.values().value(types_[kA].columns).value_or(1), UINT16_MAX);
    const auto add = [&](ResultId a, ResultId b, ResultId sum) { return accumulate(a, b, sum); };
    add_products(tiles_, {factor(kA, matrices[kA]), factor(kB, matrices[kB]), wide, sums, add},
                 tiles_.expected_length(result_.type) * depth);

    const ResultId result = tiles_.new_registers(result_);
    tiles_.for_each_register(result_, [&](const Cell& cell) {
      ResultId value = tiles_.read(wide, sums, cell.reg);
      if (saturates()) value = add_saturating(value, addend(cell));
      tiles_.write(result_, result, cell.reg, narrow(value));
    });
    return editor_.load(result);
  }

 private:
  bool is_integer() const { return editor_.module().opcode_of(result_.component) == Op::TypeInt; }
  bool is_signed(size_t part) const { return (flags_ >> part & 1) != 0; }
  bool saturates() const { return (flags_ & CooperativeMatrixOperands::SaturatingAccumulationKHR) != 0; }
  ResultId wide_type() { return is_integer() ? editor_.uint_type() : builder_.float_type(32); }
  Word width(size_t part) const { return width_of(editor_.module(), types_[part].component); }
  bool is_packed() const { return tiles_.emulation().packed.contains(types_[kA].id); }

  /// A workgroup's grid may not let a lane pack the registers that it has.
  bool uses_dot_product() const {
    return tiles_.emulation().options.has_integer_dot_product && is_integer() && width(kA) == 8 && width(kB) == 8 &&
           (is_packed() || !tiles_.group().is_workgroup());
  }

  Factor factor(size_t part, ResultId matrix) {
    Tile tile = tiles_.of(types_[part].id);
    ResultId registers = editor_.spill(matrix);
    if (!is_packed() && !uses_dot_product()) {
      return {tiles_.with_size(wide_type(), tile.size),
              [=, this](Pair reg) { return widen(tiles_.read(tile, registers, reg), part); }};
    }
    if (!is_packed()) registers = pack_own_bytes(part == kA ? kColumnAxis : kRowAxis, tile, registers);
    return {tile, [=, this](Pair reg) { return tiles_.read(tile, registers, reg); }};
  }

  /// Makes `tile` a matrix of words. A word gets four values of k that are one column of lanes apart, which one lane
  /// holds in A and also in B. The order of an integer sum does not matter.
  ResultId pack_own_bytes(size_t axis, Tile& tile, ResultId source) {
    const Tile bytes = tile;
    const ResultId columns = tiles_.lanes(kColumnAxis);
    const ResultId step = editor_.quotient(columns, tiles_.lanes(axis));
    Pair size = bytes.size;
    size[axis] = editor_.multiply(editor_.divide_up(editor_.quotient_up(size[axis], columns), 4), columns);
    tile = tiles_.with_size(editor_.uint_type(), size);
    const ResultId words = tiles_.new_registers(tile);
    tiles_.for_each_register(tile, [&](const Cell& cell) {
      const ResultId group = editor_.multiply_by(editor_.quotient(cell.reg[axis], step), 4);
      const ResultId rest = editor_.modulo(cell.reg[axis], step);
      ResultId packed = editor_.number(0);
      for (Word piece = 0; piece < 4; ++piece) {
        const ResultId wanted = editor_.add(editor_.multiply(editor_.add_number(group, piece), step), rest);
        const ResultId has_register = editor_.is_less(wanted, bytes.registers[axis]);
        const ResultId exists =
            editor_.both(has_register, tiles_.is_inside(bytes, axis, tiles_.coordinate(axis, wanted)));
        Pair reg = cell.reg;
        reg[axis] = tiles_.clamp_register(bytes, axis, wanted);
        const ResultId bits = editor_.shift_left(to_bits(editor_, tiles_.read(bytes, source, reg)), 8 * piece);
        packed = editor_.bit_or(packed, editor_.select(exists, bits, editor_.number(0)));
      }
      tiles_.write(tile, words, cell.reg, packed);
    });
    return words;
  }

  ResultId accumulate(ResultId a, ResultId b, ResultId sum) {
    if (uses_dot_product()) {
      const Op opcode = is_signed(kA) != is_signed(kB) ? Op::SUDot : is_signed(kA) ? Op::SDot : Op::UDot;
      if (!is_signed(kA)) std::swap(a, b);
      const Word format = word(PackedVectorFormat::PackedVectorFormat4x8Bit);
      return editor_.add(sum, builder_.emit(opcode, wide_type(), {a, b, format}));
    }
    if (is_packed() && is_integer() && width(kA) == 8) return editor_.add(sum, dot_in_floats(a, b));
    for (Word piece = 0; piece < (is_packed() ? 32 / width(kA) : 1); ++piece) {
      const Words factors{unpack(a, kA, piece), unpack(b, kB, piece)};
      const ResultId product = builder_.emit(is_integer() ? Op::IMul : Op::FMul, wide_type(), factors);
      sum = builder_.emit(is_integer() ? Op::IAdd : Op::FAdd, wide_type(), {sum, product});
    }
    return sum;
  }

  /// Many GPUs multiply floats four times as fast as integers, and four products of bytes are exact in a float.
  ResultId dot_in_floats(ResultId a, ResultId b) {
    const ResultId single = builder_.float_type(32);
    const auto factor_at = [&](ResultId packed, size_t part, Word piece) {
      return builder_.emit(is_signed(part) ? Op::ConvertSToF : Op::ConvertUToF, single, {unpack(packed, part, piece)});
    };
    ResultId sum = 0;
    for (Word piece = 0; piece < 4; ++piece) {
      const ResultId product = builder_.emit(Op::FMul, single, {factor_at(a, kA, piece), factor_at(b, kB, piece)});
      sum = piece == 0 ? product : builder_.emit(Op::FAdd, single, {sum, product});
    }
    return builder_.emit(Op::ConvertFToS, wide_type(), {sum});
  }

  ResultId unpack(ResultId value, size_t part, Word piece) {
    if (!is_packed()) return value;
    const ResultId type = types_[part].component;
    if (type == builder_.float_type(16))
      return widen(editor_.extract(builder_.emit(Op::Bitcast, builder_.vector_type(type, 2), {value}), type, piece),
                   part);
    return widen(from_bits(editor_, editor_.shift_right(value, piece * width(part)), types_[part].component), part);
  }

  ResultId widen(ResultId value, size_t part) {
    const Instruction type = editor_.module().definition_of(editor_.module().type_of(value));
    if (type.result == wide_type()) return value;
    if (type.opcode == Op::TypeFloat) return builder_.emit(Op::FConvert, wide_type(), {value});
    if (!is_integer()) return builder_.emit(is_signed(part) ? Op::ConvertSToF : Op::ConvertUToF, wide_type(), {value});
    const bool extends_sign = is_signed(part) && width_of(editor_.module(), type) < 32;
    return extends_sign ? builder_.emit(Op::SConvert, wide_type(), {value}) : to_bits(editor_, value);
  }

  ResultId narrow(ResultId value) {
    if (is_integer()) return from_bits(editor_, value, result_.component);
    return result_.component == wide_type() ? value : builder_.emit(Op::FConvert, result_.component, {value});
  }

  ResultId add_saturating(ResultId a, ResultId b) {
    const Word largest = UINT32_MAX >> (32 - width(kResult) + (is_signed(kResult) ? 1 : 0));
    const auto compare = [&](Op opcode, ResultId x, Word y) { return editor_.compute(opcode, x, editor_.number(y)); };
    const ResultId highest = editor_.number(largest);
    ResultId sum = editor_.add(a, b);
    if (!is_signed(kResult)) {
      const ResultId carries = editor_.compute(Op::ULessThan, sum, a);
      return editor_.select(carries, highest, editor_.least(sum, highest));
    }
    const ResultId lowest = editor_.number(~largest);
    // It has overflowed if its sign is that of neither term.
    const ResultId from_a = editor_.compute(Op::BitwiseXor, sum, a);
    const ResultId overflows =
        compare(Op::SLessThan, editor_.compute(Op::BitwiseAnd, from_a, editor_.compute(Op::BitwiseXor, sum, b)), 0);
    sum = editor_.select(overflows, editor_.select(compare(Op::SLessThan, a, 0), lowest, highest), sum);
    sum = editor_.select(compare(Op::SGreaterThan, sum, largest), highest, sum);
    return editor_.select(compare(Op::SLessThan, sum, ~largest), lowest, sum);
  }

  Tiles& tiles_;
  Editor& editor_;
  SpvBuilder& builder_;
  std::array<MatrixType, 4> types_;
  Tile result_;
  Word flags_;
};

}  // namespace

void emulate_mul_add(Tiles& tiles, InstId id) {
  Editor& editor = tiles.editor();
  const Module& module = editor.module();
  const Word flags = mul_add_flags(module, module[id]);
  if ((flags & ~kKhrMulAddFlags) != 0) return editor.refuse(id, {"INTEL's component interpretations are not emulated"});
  const std::array<MatrixType, 4> types = mul_add_types(module, module[id]);
  const auto is_integer = [&](const MatrixType& type) { return module.opcode_of(type.component) == Op::TypeInt; };
  if (is_integer(types[kResult]) && !std::ranges::all_of(types, is_integer))
    return editor.refuse(id, {"a multiply-add from floats to integers is not emulated"});
  editor.rewrite_as_call(
      id, "matrix_mul_add", {flags}, Words(module.operands(id).first(3)),
      [=, &tiles](const Words& parameters) { return Multiplier(tiles, types, flags).run(parameters); });
}

}  // namespace glslx::spirv
