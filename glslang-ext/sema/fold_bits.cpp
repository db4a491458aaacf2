#include <algorithm>
#include <cmath>

#include "glslang-ext/sema/fold.h"
#include "glslang-ext/tree/integer_bits.h"

namespace glslx {
namespace {

/// How a packing function turns a component into a field.
enum class Field : uint8_t { Bits, Unorm, Snorm, Half };

uint64_t low_bits(uint64_t count) { return count >= 64 ? UINT64_MAX : (uint64_t{1} << count) - 1; }

uint64_t encode(Field field, const Constant& value, uint32_t width) {
  if (field == Field::Bits) return value.bits;
  if (field == Field::Half) return encode_float(value.as_real(), Scalar::Float16);
  const bool has_sign = field == Field::Snorm;
  const double clamped = std::fmin(std::fmax(value.as_real(), has_sign ? -1.0 : 0.0), 1.0);
  const double steps = static_cast<float>(clamped * static_cast<double>(low_bits(width - (has_sign ? 1 : 0))));
  return static_cast<uint64_t>(static_cast<int64_t>(round_to_even(steps)));
}

ConstantId decode(Constants& constants, Field field, uint64_t bits, uint32_t width, Scalar result) {
  switch (field) {
    case Field::Bits: return constants.scalar(result, bits);
    case Field::Half: return constants.real(result, decode_float(bits, Scalar::Float16));
    case Field::Unorm: return constants.real(result, static_cast<double>(bits) / static_cast<double>(low_bits(width)));
    case Field::Snorm:
      return constants.real(
          result,
          std::max(static_cast<double>(sign_extend(bits, width)) / static_cast<double>(low_bits(width - 1)), -1.0));
  }
  return {};
}

/// The first component lies in the lowest bits, on both sides.
ConstantId repack(Program& program, bool packs, Field kind, TypeId id, ConstantId argument) {
  Constants& constants = program.constants;
  const Type type = program.types[id];
  const Components given = components_of(program, argument);
  const uint32_t total = packs ? bits_of(type.scalar) * type.rows : bits_of(constants[given[0]].scalar) * given.size();

  uint64_t bits = 0;
  for (uint32_t i = 0, width = total / given.size(); i < given.size(); ++i) {
    bits |= (encode(packs ? kind : Field::Bits, constants[given[i]], width) & low_bits(width)) << (i * width);
  }
  Components result;
  for (uint32_t i = 0, width = total / type.rows; i < type.rows; ++i) {
    const uint64_t field = bits >> (i * width) & low_bits(width);
    result.push_back(decode(constants, packs ? Field::Bits : kind, field, width, type.scalar));
  }
  return from_components(program, id, result);
}

ConstantId bit_field(Program& program, bool inserts, TypeId id, List<ConstantId> arguments) {
  Constants& constants = program.constants;
  const Scalar scalar = program.types[id].scalar;
  // A field that does not lie within the word has no defined result.
  const uint64_t offset = std::min<uint64_t>(constants[arguments[arguments.size() - 2]].bits, 32);
  const uint64_t count = std::min<uint64_t>(constants[arguments.back()].bits, 32);
  const uint64_t mask = low_bits(count) << offset;

  Components result = components_of(program, arguments[0]);
  for (uint32_t i = 0; i < result.size(); ++i) {
    uint64_t bits = constants[result[i]].bits;
    if (inserts) {
      bits = (bits & ~mask) | (constants[components_of(program, arguments[1])[i]].bits << offset & mask);
    } else {
      bits = (bits & mask) >> offset;
      if (is_signed(scalar)) bits = static_cast<uint64_t>(sign_extend(bits, count));
    }
    result[i] = constants.scalar(scalar, bits);
  }
  return from_components(program, id, result);
}

/// `any` and `all`: one component that equals `deciding` makes that the result.
ConstantId reduce_bools(Program& program, bool deciding, ConstantId vector) {
  const ConstantId decided = program.constants.boolean(deciding);
  const Components given = components_of(program, vector);
  return std::ranges::find(given, decided) != given.end() ? decided : given[0];
}

}  // namespace

ConstantId fold_bits(Program& program, BitsFold how, TypeId type, List<ConstantId> arguments) {
  const auto pack = [&](Field field) { return repack(program, true, field, type, arguments[0]); };
  const auto unpack = [&](Field field) { return repack(program, false, field, type, arguments[0]); };
  switch (how) {
    case BitsFold::Pack: return pack(Field::Bits);
    case BitsFold::PackUnorm: return pack(Field::Unorm);
    case BitsFold::PackSnorm: return pack(Field::Snorm);
    case BitsFold::PackHalf: return pack(Field::Half);
    case BitsFold::Unpack: return unpack(Field::Bits);
    case BitsFold::UnpackUnorm: return unpack(Field::Unorm);
    case BitsFold::UnpackSnorm: return unpack(Field::Snorm);
    case BitsFold::UnpackHalf: return unpack(Field::Half);
    case BitsFold::FieldExtract: return bit_field(program, false, type, arguments);
    case BitsFold::FieldInsert: return bit_field(program, true, type, arguments);
    case BitsFold::Any: return reduce_bools(program, true, arguments[0]);
    case BitsFold::All: return reduce_bools(program, false, arguments[0]);
  }
  return {};
}

}  // namespace glslx
