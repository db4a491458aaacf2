#include "SPIRV/emulate/operations.h"
#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

/// Unrolling keeps the registers out of memory. Beyond so many products in a lane, it costs a driver too much.
constexpr uint64_t kMostUnrolledProducts = 4096;

/// For each k in turn, each lane gets its rows of column k of A and its columns of row k of B, and adds their products.
/// All arithmetic has 32 bits.
class Multiplier {
 public:
  Multiplier(Tiles& tiles, ResultId result_type, Word flags, bool unrolls)
      : tiles_(tiles),
        editor_(tiles.editor()),
        builder_(editor_.builder()),
        result_(tiles.of(result_type)),
        flags_(flags),
        unrolls_(unrolls) {}

  ResultId run(const Words& matrices) {
    tiles_.locate_lane();
    for (size_t part = 0; part < 3; ++part) {
      const Tile given = tiles_.of(editor_.module().type_of(matrices[part]));
      const ResultId source = editor_.spill(matrices[part]);
      parts_[part] = tiles_.with_size(wide_type(), given.size);
      registers_[part] = tiles_.new_registers(parts_[part]);
      tiles_.for_each_register(given, [&](const Cell& cell) {
        const ResultId value = widen(tiles_.read(given, source, cell.reg), part);
        editor_.store(tiles_.place(parts_[part], registers_[part], cell.reg), value);
      });
    }
    // Only the addition of C saturates, so it must come last.
    const ResultId sums =
        saturates() ? editor_.spill(builder_.null_constant(builder_.array_type(wide_type(), parts_[2].length)))
                    : registers_[2];
    editor_.for_range(
        parts_[0].size[kColumnAxis], [&](ResultId k) { add_products(k, sums); }, unrolls_);

    const ResultId result = tiles_.new_registers(result_);
    tiles_.for_each_register(result_, [&](const Cell& cell) {
      ResultId value = tiles_.read(parts_[2], sums, cell.reg);
      if (saturates()) value = add_saturating(value, tiles_.read(parts_[2], registers_[2], cell.reg));
      value = narrow(value);
      editor_.store(tiles_.place(result_, result, cell.reg), value);
    });
    return editor_.load(result);
  }

 private:
  bool is_integer() const { return editor_.module().opcode_of(result_.component) == Op::TypeInt; }
  bool is_signed(size_t part) const { return (flags_ >> part & 1) != 0; }
  bool saturates() const { return (flags_ & CooperativeMatrixOperands::SaturatingAccumulationKHR) != 0; }
  ResultId wide_type() { return is_integer() ? editor_.uint_type() : builder_.float_type(32); }

  ResultId widen(ResultId value, size_t part) {
    const Instruction type = editor_.module().definition_of(editor_.module().type_of(value));
    if (type.result == wide_type()) return value;
    if (type.opcode == Op::TypeFloat) return builder_.emit(Op::FConvert, wide_type(), {value});
    if (!is_integer()) return builder_.emit(is_signed(part) ? Op::ConvertSToF : Op::ConvertUToF, wide_type(), {value});
    const bool extends_sign = is_signed(part) && width_of(editor_.module(), type) < 32;
    return extends_sign ? builder_.emit(Op::SConvert, wide_type(), {value}) : tiles_.to_bits(value);
  }

  ResultId narrow(ResultId value) {
    if (is_integer()) return tiles_.from_bits(value, result_.component);
    return result_.component == wide_type() ? value : builder_.emit(Op::FConvert, result_.component, {value});
  }

  void add_products(ResultId k, ResultId sums) {
    const Tile& c = parts_[2];
    const Pair k_register{editor_.divide(k, tiles_.lanes(kRowAxis)), editor_.divide(k, tiles_.lanes(kColumnAxis))};
    const Pair k_lane{editor_.remainder(k, tiles_.lanes(kRowAxis)), editor_.remainder(k, tiles_.lanes(kColumnAxis))};
    const ResultId row_of_b = builder_.add_local(builder_.array_type(wide_type(), c.registers[kColumnAxis]));
    editor_.for_range(c.registers[kColumnAxis], [&](ResultId column) {
      const ResultId b = tiles_.shuffle_along(
          kRowAxis, tiles_.read(parts_[1], registers_[1], {k_register[kRowAxis], column}), k_lane[kRowAxis]);
      editor_.store(editor_.element(row_of_b, wide_type(), column), b);
    });
    editor_.for_range(c.registers[kRowAxis], [&](ResultId row) {
      const ResultId a = tiles_.shuffle_along(
          kColumnAxis, tiles_.read(parts_[0], registers_[0], {row, k_register[kColumnAxis]}), k_lane[kColumnAxis]);
      editor_.for_range(c.registers[kColumnAxis], [&](ResultId column) {
        const ResultId b = editor_.load(editor_.element(row_of_b, wide_type(), column));
        const ResultId product = builder_.emit(is_integer() ? Op::IMul : Op::FMul, wide_type(), {a, b});
        const ResultId sum = tiles_.place(c, sums, {row, column});
        const ResultId before = editor_.load(sum);
        editor_.store(sum, builder_.emit(is_integer() ? Op::IAdd : Op::FAdd, wide_type(), {before, product}));
      });
    });
  }

  ResultId add_saturating(ResultId a, ResultId b) {
    const Word largest = UINT32_MAX >> (32 - width_of(editor_.module(), result_.component) + (is_signed(3) ? 1 : 0));
    const auto compare = [&](Op opcode, ResultId x, Word y) { return editor_.compute(opcode, x, editor_.number(y)); };
    const ResultId highest = editor_.number(largest);
    ResultId sum = editor_.add(a, b);
    if (!is_signed(3)) {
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
  Tile result_;
  Word flags_;
  bool unrolls_;
  std::array<Tile, 3> parts_;  ///< A, B and C, widened.
  std::array<ResultId, 3> registers_{};
};

}  // namespace

void emulate_mul_add(Tiles& tiles, const Inspector& facts, InstId id) {
  Editor& editor = tiles.editor();
  const Module& module = editor.module();
  const Instruction inst = module[id];
  const Word flags = mul_add_flags(module, inst);
  if ((flags & ~kKhrMulAddFlags) != 0) return editor.refuse(id, {"INTEL's component interpretations are not emulated"});
  const Words matrices(module.operands(inst).first(3));
  const MatrixType result = known_matrix(module, inst.type);
  for (const ResultId matrix : matrices) {
    const ResultId component = matrix_type_of(module, matrix).value_or(MatrixType()).component;
    if (module.opcode_of(result.component) == Op::TypeInt && module.opcode_of(component) != Op::TypeInt) {
      return editor.refuse(id, {"a multiply-add from floats to integers is not emulated"});
    }
  }
  uint64_t products = 1;
  for (const ResultId size :
       {result.rows, result.columns, matrix_type_of(module, matrices[0]).value_or(MatrixType()).columns}) {
    products *= std::min<uint64_t>(facts.values().value(size).value_or(1), UINT16_MAX);
  }
  const bool unrolls = products / tiles.lanes(kRowAxis) / tiles.lanes(kColumnAxis) <= kMostUnrolledProducts;
  editor.rewrite_as_call(id, "matrix_mul_add", {flags}, matrices, [=, &tiles](const Words& parameters) {
    return Multiplier(tiles, inst.type, flags, unrolls).run(parameters);
  });
}

}  // namespace glslx::spirv
