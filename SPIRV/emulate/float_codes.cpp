#include "SPIRV/emulate/float_codes.h"

#include <algorithm>
#include <bit>

#include "SPIRV/module/inspect.h"
#include "SPIRV/rewrite/bits.h"

namespace glslx::spirv {
namespace {

using Top = FloatFormat::Top;

// Of float32.
constexpr Word kMantissaBits = 23;
constexpr Word kBias = 127;
constexpr Word kSignBit = 1U << 31;
constexpr Word kInfinity = 0x7F800000;
constexpr Word kQuietNan = 0x7FC00000;

Word largest_code(const FloatFormat& format) {
  const Word all_ones = (1U << (format.width - 1)) - 1;
  return all_ones - (format.top == Top::Ieee ? 1U << format.mantissa_bits : format.top == Top::NanOnly ? 1 : 0);
}

/// The bits of `integer` / 2^`shift`.
ResultId scale_down(Editor& editor, Op conversion, ResultId integer, Word shift) {
  SpvBuilder& builder = editor.builder();
  const ResultId type = builder.float_type(32);
  const ResultId factor = builder.scalar_constant(type, (kBias - shift) << kMantissaBits);
  return to_bits(editor, builder.emit(Op::FMul, type, {builder.emit(conversion, type, {integer}), factor}));
}

/// Rounds to odd: the last bit says whether any that was dropped is set.
ResultId double_to_float32_bits(Editor& editor, ResultId value) {
  constexpr Word kRebias = 1023 - kBias;
  constexpr Word kHighMantissaBits = 20;
  constexpr Word kLowBitsDropped = 29;
  const Words halves = to_words(editor, value);
  const auto with_sticky_bit = [&](ResultId bits, ResultId dropped) {
    const ResultId is_exact = editor.equals(dropped, 0);
    return editor.select(is_exact, bits, editor.with_number(Op::BitwiseOr, bits, 1));
  };
  const ResultId exponent = editor.mask(editor.shift_right(halves[1], kHighMantissaBits), 0x7FF);
  const ResultId high =
      editor.shift_left(editor.mask(halves[1], (1U << kHighMantissaBits) - 1), kMantissaBits - kHighMantissaBits);
  ResultId mantissa = editor.bit_or(high, editor.shift_right(halves[0], kLowBitsDropped));
  mantissa = with_sticky_bit(mantissa, editor.mask(halves[0], (1U << kLowBitsDropped) - 1));
  ResultId bits =
      editor.bit_or(editor.shift_left(editor.with_number(Op::ISub, exponent, kRebias), kMantissaBits), mantissa);

  const ResultId significand = editor.with_number(Op::BitwiseOr, mantissa, 1U << kMantissaBits);
  const ResultId missing = editor.subtract(editor.number(kRebias + 1), exponent);
  const ResultId shift = editor.least(missing, editor.number(31));
  const ResultId kept = editor.compute(Op::ShiftRightLogical, significand, shift);
  const ResultId subnormal =
      with_sticky_bit(kept, editor.subtract(significand, editor.compute(Op::ShiftLeftLogical, kept, shift)));
  // Zero becomes the least subnormal, which narrows to zero again.
  bits = editor.select(editor.with_number(Op::UGreaterThan, exponent, kRebias), bits, subnormal);
  bits = editor.select_number(editor.with_number(Op::UGreaterThan, exponent, kRebias + 2 * kBias), kInfinity - 1, bits);
  const ResultId special = editor.with_number(Op::BitwiseOr, mantissa, kInfinity);
  bits = editor.select(editor.equals(exponent, 0x7FF), special, bits);
  return editor.bit_or(bits, editor.mask(halves[1], kSignBit));
}

/// Folds the low bits of a large magnitude into one, so that float32 holds the rest exactly.
ResultId integer_to_float32_bits(Editor& editor, ResultId value, bool is_signed) {
  SpvBuilder& builder = editor.builder();
  const Word width = width_of(editor.module(), editor.module().type_of(value));
  const ResultId single = builder.float_type(32);
  if (width < 32) return to_bits(editor, builder.emit(is_signed ? Op::ConvertSToF : Op::ConvertUToF, single, {value}));
  const ResultId type = builder.int_type(width, false);
  const auto with = [&](Op opcode, ResultId a, uint64_t b) {
    const ResultId result = is_in_core_class(opcode, OpcodeClass::RelationalAndLogical) ? builder.bool_type() : type;
    return builder.emit(opcode, result, {a, builder.scalar_constant(type, b)});
  };
  ResultId magnitude = with(Op::IAdd, value, 0);
  const ResultId is_negative = is_signed ? with(Op::SLessThan, magnitude, 0) : builder.bool_constant(false);
  magnitude = editor.select(is_negative, builder.emit(Op::SNegate, type, {magnitude}), magnitude);
  // From the first number of bits on, the second are folded. At most 24 stay, and at least 12.
  for (const auto& [from, folded] : {std::pair<Word, Word>(24, 8), {32, 20}, {44, 32}, {56, 40}}) {
    if (from >= width) break;
    const uint64_t low = (uint64_t{1} << folded) - 1;
    const ResultId sticky = with(Op::IAdd, with(Op::BitwiseAnd, magnitude, low), low);
    const ResultId shortened = with(Op::BitwiseAnd, builder.emit(Op::BitwiseOr, type, {magnitude, sticky}), ~low);
    magnitude = editor.select(with(Op::ULessThan, magnitude, uint64_t{1} << from), magnitude, shortened);
  }
  const ResultId bits = to_bits(editor, builder.emit(Op::ConvertUToF, single, {magnitude}));
  return editor.select(is_negative, editor.with_number(Op::BitwiseOr, bits, kSignBit), bits);
}

}  // namespace

std::optional<FloatFormat> format_of(FPEncoding encoding, Word width) {
  FloatFormat format;
  switch (encoding) {
    case FPEncoding::BFloat16KHR: format = {16, 7, Top::Ieee}; break;
    case FPEncoding::Float8E4M3EXT: format = {8, 3, Top::NanOnly}; break;
    case FPEncoding::Float8E5M2EXT: format = {8, 2, Top::Ieee}; break;
    case FPEncoding::Float6E2M3EXT: format = {6, 3, Top::Finite}; break;
    case FPEncoding::Float6E3M2EXT: format = {6, 2, Top::Finite}; break;
    case FPEncoding::Float4E2M1EXT: format = {4, 1, Top::Finite}; break;
    case FPEncoding::Float8UnsignedE8M0EXT: format = {8, 0, Top::ExponentOnly}; break;
    case FPEncoding::MXInt8EXT: format = {8, 6, Top::FixedPoint}; break;
  }
  return format.width == width && width != 0 ? std::optional(format) : std::nullopt;
}

ResultId widen_code(Editor& editor, const FloatFormat& format, ResultId code) {
  if (format.top == Top::ExponentOnly) {
    ResultId bits = editor.shift_left(code, kMantissaBits);
    bits = editor.select_number(editor.equals(code, 0), 1U << (kMantissaBits - 1), bits);
    return editor.select_number(editor.equals(code, 0xFF), kQuietNan, bits);
  }
  const ResultId at_top = editor.shift_left(code, 32 - format.width);
  if (format.top == Top::FixedPoint) {
    const ResultId extended = editor.with_number(Op::ShiftRightArithmetic, at_top, 32 - format.width);
    return scale_down(editor, Op::ConvertSToF, extended, format.mantissa_bits);
  }
  if (format.bias() == kBias) return at_top;

  const ResultId magnitude = editor.mask(code, (1U << (format.width - 1)) - 1);
  const ResultId shifted = editor.shift_left(magnitude, kMantissaBits - format.mantissa_bits);
  ResultId bits = editor.add_number(shifted, (kBias - format.bias()) << kMantissaBits);
  const ResultId subnormal = scale_down(editor, Op::ConvertUToF, magnitude, format.bias() - 1 + format.mantissa_bits);
  bits = editor.select(editor.with_number(Op::ULessThan, magnitude, 1U << format.mantissa_bits), subnormal, bits);
  if (format.top != Top::Finite) {
    const ResultId special = editor.with_number(Op::BitwiseOr, shifted, kInfinity);
    bits = editor.select(editor.with_number(Op::UGreaterThan, magnitude, largest_code(format)), special, bits);
  }
  return editor.bit_or(bits, editor.mask(at_top, kSignBit));
}

ResultId narrow_to_code(Editor& editor, const FloatFormat& format, ResultId bits, Narrowing narrowing) {
  const ResultId magnitude = editor.mask(bits, ~kSignBit);
  const Word rebias = kBias - format.bias();
  ResultId digits = editor.with_number(Op::ISub, magnitude, rebias << kMantissaBits);
  ResultId dropped = editor.number(kMantissaBits - format.mantissa_bits);
  if (rebias != 0) {
    // A subnormal result has the leading one among its digits, and drops more of them.
    const ResultId exponent = editor.shift_right(magnitude, kMantissaBits);
    const ResultId is_normal = editor.with_number(Op::UGreaterThan, exponent, rebias);
    const ResultId significand =
        editor.with_number(Op::BitwiseOr, editor.mask(bits, (1U << kMantissaBits) - 1), 1U << kMantissaBits);
    digits = editor.select(is_normal, digits, significand);
    const ResultId more = editor.subtract(editor.add_number(dropped, rebias + 1), exponent);
    dropped = editor.select(is_normal, dropped, editor.least(more, editor.number(31)));
  }
  if (!narrowing.truncates) {
    const ResultId one = editor.number(1);
    const ResultId below_half = editor.before(editor.compute(Op::ShiftLeftLogical, one, editor.before(dropped)));
    const ResultId is_odd = editor.mask(editor.compute(Op::ShiftRightLogical, digits, dropped), 1);
    digits = editor.add(editor.add(digits, below_half), is_odd);
  }
  // The code after the largest number is infinity, or else NaN.
  const Word largest = largest_code(format);
  const bool stays_finite = narrowing.saturates || narrowing.truncates;
  ResultId code = editor.compute(Op::ShiftRightLogical, digits, dropped);
  code = editor.least(code, editor.number(stays_finite ? largest : largest + 1));
  if (stays_finite && !narrowing.saturates)
    code = editor.select_number(editor.equals(magnitude, kInfinity), largest + 1, code);
  code = editor.select_number(editor.with_number(Op::UGreaterThan, magnitude, kInfinity),
                              (1U << (format.width - 1)) - 1, code);
  return editor.bit_or(code, editor.shift_right(editor.mask(bits, kSignBit), 32 - format.width));
}

ResultId float32_bits_to_double(Editor& editor, ResultId bits) {
  constexpr uint64_t kLeastSubnormal = uint64_t{1023 - (kBias - 1) - kMantissaBits} << 52;
  SpvBuilder& builder = editor.builder();
  const ResultId type = builder.float_type(64);
  const ResultId unit_bits = editor.with_number(Op::BitwiseOr, editor.mask(bits, kSignBit), kLeastSubnormal >> 32);
  const ResultId unit = from_words(editor, {editor.number(0), unit_bits}, type);
  const ResultId units = builder.emit(Op::ConvertUToF, type, {editor.mask(bits, (1U << kMantissaBits) - 1)});
  const ResultId subnormal = builder.emit(Op::FMul, type, {units, unit});
  const ResultId normal = builder.emit(Op::FConvert, type, {from_bits(editor, bits, builder.float_type(32))});
  return editor.select(editor.equals(editor.mask(bits, kInfinity), 0), subnormal, normal);
}

ResultId to_float32_bits(Editor& editor, ResultId value, bool is_signed) {
  const ResultId type = editor.module().type_of(value);
  if (editor.module().opcode_of(type) == Op::TypeInt) return integer_to_float32_bits(editor, value, is_signed);
  const Word width = width_of(editor.module(), type);
  if (width == 64) return double_to_float32_bits(editor, value);
  // The device may flush a subnormal half.
  if (width == 16 && !encoding_of(editor.module(), editor.module().definition_of(type)))
    return widen_code(editor, kHalfFormat, to_bits(editor, value));
  return to_bits(editor,
                 width == 32 ? value : editor.builder().emit(Op::FConvert, editor.builder().float_type(32), {value}));
}

}  // namespace glslx::spirv
