#include "SPIRV/lower/operation.h"

namespace glslx::spirv {

ResultId Operations::change_sign(Value value, TypeId to) const {
  if (value.type == to) return value.id;
  // A specialization constant cannot be a bitcast, but an addition may change the signedness.
  if (form_.is_specialized) return compute(Op::IAdd, to, {value.id, number(to, 0).id});
  return compute(Op::Bitcast, to, {value.id});
}

ResultId Operations::convert_integer(Value value, TypeId to) const {
  const Scalar source = types_[value.type].scalar;
  const Scalar target = types_[to].scalar;
  if (bits_of(source) == bits_of(target)) return change_sign(value, to);
  const bool narrows = bits_of(target) < bits_of(source);
  const bool has_unsigned_form = !form_.is_specialized || context_.options.target.has_unsigned_spec_conversion();
  // Narrowing keeps the same bits whichever instruction does it.
  if (is_signed(source) || (narrows && (is_signed(target) || !has_unsigned_form)))
    return compute(Op::SConvert, to, {value.id});

  if (!has_unsigned_form) {
    const ResultId mask = constants_.scalar(target, (uint64_t{1} << bits_of(source)) - 1);
    const ResultId extended = compute(Op::SConvert, to, {value.id});
    return compute(Op::BitwiseAnd, to, {extended, splat(to, {mask, scalar_type(target)})});
  }
  const TypeId without_sign = types_.with_scalar(to, integer_scalar(bits_of(target), false));
  return change_sign({compute(Op::UConvert, without_sign, {value.id}), without_sign}, to);
}

ResultId Operations::convert_components(Value value, TypeId to) const {
  const Scalar source = types_[value.type].scalar;
  const Scalar target = types_[to].scalar;
  if (source == Scalar::Bool) return compute(Op::Select, to, {value.id, number(to, 1).id, number(to, 0).id});
  if (target == Scalar::Bool) return by_component(Operation::NotEqual, to, {value, number(value.type, 0)});
  if (is_float(source))
    return compute(is_float(target)    ? Op::FConvert
                   : is_signed(target) ? Op::ConvertFToS
                                       : Op::ConvertFToU,
                   to, {value.id});
  if (is_float(target)) return compute(is_signed(source) ? Op::ConvertSToF : Op::ConvertUToF, to, {value.id});
  return convert_integer(value, to);
}

ResultId Operations::convert_reference(Value value, TypeId to) const {
  const bool is_from_reference = types_[value.type].is_reference();
  if (!types_[is_from_reference ? to : value.type].is_scalar()) return compute(Op::Bitcast, to, {value.id});
  if (!is_from_reference) return compute(Op::ConvertUToPtr, to, {value.id});
  return change_sign({compute(Op::ConvertPtrToU, kUint64Type, {value.id}), kUint64Type}, to);
}

/// A conversion of the components may change the use too. Only if there is none does the use need an instruction.
ResultId Operations::convert_matrix(Value value, TypeId to) const {
  const Scalar source = types_[value.type].scalar;
  const Scalar target = types_[to].scalar;
  const bool keeps_bits =
      source == target || (is_integer(source) && is_integer(target) && bits_of(source) == bits_of(target));
  if (!keeps_bits) return convert_components(value, to);
  const TypeId with_new_use = types_.with_scalar(to, source);
  if (types_.coop_matrix_of(to).use != types_.coop_matrix_of(value.type).use)
    value = {compute(Op::CooperativeMatrixConvertNV, with_new_use, {value.id}), with_new_use};
  return change_sign(value, to);
}

Value Operations::convert(Value value, TypeId to) const {
  if (value.type == to) return value;
  const Type source = types_[value.type];
  const Type target = types_[to];
  if (source.is_reference() || target.is_reference()) return {convert_reference(value, to), to};
  if (target.kind == TypeKind::Opaque) return {compute(Op::ConvertUToAccelerationStructureKHR, to, {value.id}), to};
  if (source.is_coop_matrix()) return {convert_matrix(value, to), to};
  if (source.is_coop_vector() != target.is_coop_vector()) {
    const ResultId source_id = type_ids_.of(value.type);
    const bool is_one_type = source_id == type_ids_.of(to);
    return {is_one_type ? value.id : compute(Op::Bitcast, to, {value.id}), to};
  }
  if (source.is_coop_vector()) return {convert_components(value, to), to};
  if (source.is_matrix()) {
    Words columns;
    for (uint32_t i = 0; i < source.columns; ++i) columns.push_back(convert(extract(value, i), target.element).id);
    return {constants_.composite(to, columns), to};
  }

  // Vulkan converts a microscaling type only to another float.
  if (kMicroscalingScalars.has(source.scalar) && !is_float(target.scalar)) {
    return convert(convert(value, types_.with_scalar(to, Scalar::Float32)), to);
  }
  // The storage capabilities allow only a change of width, so anything else is done at 32 bits.
  const bool gains_sign = source.scalar == Scalar::Uint8 && target.scalar == Scalar::Int16;
  const bool changes_only_width = !gains_sign && bits_of(source.scalar) != bits_of(target.scalar) &&
                                  is_float(source.scalar) == is_float(target.scalar) && source.scalar != Scalar::Bool &&
                                  target.scalar != Scalar::Bool;
  for (const Scalar scalar : {source.scalar, target.scalar}) {
    if (changes_only_width || !program_.storage_only_scalars.has(scalar)) continue;
    return convert(convert(value, types_.with_scalar(to, widened(scalar))), to);
  }
  return {convert_components(value, to), to};
}

}  // namespace glslx::spirv
