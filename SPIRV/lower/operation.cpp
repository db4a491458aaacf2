#include "SPIRV/lower/operation.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "SPIRV/matrix/emit.h"

namespace glslx::spirv {
namespace {

/// The opcodes for float, signed, unsigned and bool operands.
std::array<Op, 4> opcodes_of(Operation operation) {
  const auto any = [](Op opcode) { return std::array{opcode, opcode, opcode, opcode}; };
  switch (operation) {
    case Operation::Negate: return {Op::FNegate, Op::SNegate, Op::SNegate};
    case Operation::Not: return any(Op::LogicalNot);
    case Operation::Complement: return any(Op::Not);
    case Operation::Add: return {Op::FAdd, Op::IAdd, Op::IAdd};
    case Operation::Subtract: return {Op::FSub, Op::ISub, Op::ISub};
    case Operation::Multiply: return {Op::FMul, Op::IMul, Op::IMul};
    case Operation::Divide: return {Op::FDiv, Op::SDiv, Op::UDiv};
    case Operation::Modulo: return {Op::FMod, Op::SMod, Op::UMod};
    case Operation::ShiftLeft: return any(Op::ShiftLeftLogical);
    case Operation::ShiftRight: return {Op::Nop, Op::ShiftRightArithmetic, Op::ShiftRightLogical};
    case Operation::BitAnd: return any(Op::BitwiseAnd);
    case Operation::BitOr: return any(Op::BitwiseOr);
    case Operation::BitXor: return any(Op::BitwiseXor);
    case Operation::LogicalAnd: return any(Op::LogicalAnd);
    case Operation::LogicalOr: return any(Op::LogicalOr);
    case Operation::LogicalXor: return any(Op::LogicalNotEqual);
    case Operation::Equal: return {Op::FOrdEqual, Op::IEqual, Op::IEqual, Op::LogicalEqual};
    case Operation::NotEqual: return {Op::FUnordNotEqual, Op::INotEqual, Op::INotEqual, Op::LogicalNotEqual};
    case Operation::Less: return {Op::FOrdLessThan, Op::SLessThan, Op::ULessThan};
    case Operation::Greater: return {Op::FOrdGreaterThan, Op::SGreaterThan, Op::UGreaterThan};
    case Operation::LessEqual: return {Op::FOrdLessThanEqual, Op::SLessThanEqual, Op::ULessThanEqual};
    case Operation::GreaterEqual: return {Op::FOrdGreaterThanEqual, Op::SGreaterThanEqual, Op::UGreaterThanEqual};
    default: assert(false && "the operation does not work by component"); return any(Op::Nop);
  }
}

Op product_opcode(const Type& left, const Type& right) {
  if (left.is_vector()) return Op::VectorTimesMatrix;
  return right.is_vector() ? Op::MatrixTimesVector : Op::MatrixTimesMatrix;
}

bool may_contract(Op opcode) {
  constexpr Op kFloatArithmetic[] = {Op::FNegate,
                                     Op::FAdd,
                                     Op::FSub,
                                     Op::FMul,
                                     Op::FDiv,
                                     Op::FRem,
                                     Op::FMod,
                                     Op::VectorTimesScalar,
                                     Op::MatrixTimesScalar,
                                     Op::VectorTimesMatrix,
                                     Op::MatrixTimesVector,
                                     Op::MatrixTimesMatrix,
                                     Op::OuterProduct,
                                     Op::Dot};
  return std::ranges::count(kFloatArithmetic, opcode) != 0;
}

}  // namespace

ResultId Operations::compute(Op opcode, TypeId result, List<Word> operands) const {
  const ResultId id = emit(opcode, type_ids_.of(result), operands);
  if (form_.is_specialized) return id;
  if (form_.is_relaxed && kPrecisionScalars.has(types_[result].scalar))
    builder_.decorate(id, Decoration::RelaxedPrecision);
  if (form_.is_precise && is_float(types_[result].scalar) && may_contract(opcode))
    builder_.decorate(id, Decoration::NoContraction);
  return id;
}

Value Operations::extract(Value whole, uint32_t index) const {
  const TypeId part = types_.part(whole.type, index);
  return {emit(Op::CompositeExtract, type_ids_.of(part), {whole.id, index}), part};
}

Value Operations::number(TypeId id, int value) const {
  const Scalar scalar = types_[id].scalar;
  const uint64_t bits = is_float(scalar) ? encode_float(value, scalar) : static_cast<uint64_t>(value);
  return {splat(id, {constants_.scalar(scalar, bits), scalar_type(scalar)}), id};
}

ResultId Operations::by_component(Operation operation, TypeId result, List<Value> operands) const {
  const Type shape = types_[result];
  if (shape.is_reference()) {
    const Values addresses{convert(operands[0], kUint64Type), convert(operands[1], kUint64Type)};
    return convert(operate(operation, kUint64Type, addresses), result).id;
  }
  Words words;
  if (shape.is_matrix()) {
    for (uint32_t column = 0; column < shape.columns; ++column) {
      Values columns;
      for (const Value operand : operands) columns.push_back(extract(operand, column));
      words.push_back(by_component(operation, shape.element, columns));
    }
    return constants_.composite(result, words);
  }
  for (const Value operand : operands) words.push_back(operand.id);
  return compute(opcodes_of(operation)[word(class_of(types_[operands[0].type].scalar))], result, words);
}

ResultId Operations::scale(TypeId result, Value left, Value right) const {
  if (left.type != result) std::swap(left, right);
  const bool is_vector = types_[result].is_any_vector() || types_[result].is_coop_vector();
  return compute(is_vector ? Op::VectorTimesScalar : Op::MatrixTimesScalar, result, {left.id, right.id});
}

ResultId Operations::equal(Operation operation, Value left, Value right) const {
  const Type shape = types_[left.type];
  const ResultId each = by_component(operation, types_.with_scalar(left.type, Scalar::Bool), {left, right});
  return shape.is_scalar() ? each : compute(operation == Operation::Equal ? Op::All : Op::Any, kBoolType, {each});
}

Value Operations::column_as(Value matrix, uint32_t index, Scalar scalar) const {
  const Value column = extract(matrix, index);
  const TypeId wanted = vector_type(scalar, types_[matrix.type].rows);
  return column.type == wanted ? column : convert(column, wanted);
}

void Operations::append_components(Value value, Words& components, uint32_t wanted) const {
  if (types_[value.type].is_scalar()) return components.push_back(value.id);
  const uint64_t count = types_[value.type].is_long_vector() ? program_.default_of(types_.length(value.type))
                                                             : types_.part_count(value.type).value_or(0);
  for (uint32_t i = 0; i < count && components.size() < wanted; ++i)
    append_components(extract(value, i), components, wanted);
}

ResultId Operations::combine_sampler(TypeId result, ResultId texture, ResultId sampler) const {
  if (types_.opaque_of(result).dim == ImageDim::Buffer) return texture;
  return builder_.emit(Op::SampledImage, builder_.intern(Op::TypeSampledImage, 0, {module_.type_of(texture)}),
                       {texture, sampler});
}

ResultId Operations::construct(TypeId result, List<Value> operands, uint32_t component_count) const {
  const Type shape = types_[result];
  Words parts;
  bool is_direct = component_count == 0;
  for (const Value operand : operands) {
    parts.push_back(operand.id);
    // An instruction, but no constant, can make a vector from smaller vectors.
    const bool is_subvector = shape.is_vector() && types_[operand.type].is_vector() && !form_.is_specialized;
    is_direct = is_direct && (!shape.is_basic() || operand.type == shape.element || is_subvector);
  }
  if (shape.kind == TypeKind::Opaque) return combine_sampler(result, parts[0], parts[1]);
  if (is_direct) return constants_.composite(result, parts);

  Words components;
  const uint32_t wanted = std::max(component_count, shape.component_count());
  for (const Value operand : operands) {
    const Type given = types_[operand.type];
    if (!given.is_matrix()) append_components(operand, components, wanted);
    for (uint32_t column = 0; given.is_matrix() && column < given.columns && components.size() < wanted; ++column)
      append_components(column_as(operand, column, shape.scalar), components, wanted);
  }
  const std::span<const Word> all = components;
  if (!shape.is_matrix())
    return constants_.composite(result, all.first(shape.is_vector() ? shape.rows : component_count));
  parts.clear();
  for (size_t column = 0; column < shape.columns; ++column)
    parts.push_back(constants_.composite(shape.element, all.subspan(column * shape.rows, shape.rows)));
  return constants_.composite(result, parts);
}

/// `source` is a scalar for the diagonal, or a matrix for the upper left corner of an identity.
ResultId Operations::make_matrix(TypeId result, Value source) const {
  const Type shape = types_[result];
  const Type from = types_[source.type];
  const TypeId scalar = scalar_type(shape.scalar);
  Words columns;
  for (uint32_t column = 0; column < shape.columns; ++column) {
    Words components;
    if (from.is_matrix() && column < from.columns) append_components(extract(source, column), components, shape.rows);
    for (uint32_t row = components.size(); row < shape.rows; ++row) {
      components.push_back(row == column && from.is_scalar() ? source.id : number(scalar, row == column ? 1 : 0).id);
    }
    columns.push_back(constants_.composite(shape.element, std::span<const Word>(components).first(shape.rows)));
  }
  return constants_.composite(result, columns);
}

ResultId Operations::splat(TypeId result, Value scalar) const {
  if (result == scalar.type) return scalar.id;
  const ResultId part = splat(types_[result].element, scalar);
  return constants_.composite(
      result, Words::filled(types_.listed_components(result) != 0 ? types_.part_count(result).value_or(1) : 1, part));
}

ResultId Operations::choose(Value condition, Value if_true, Value if_false) const {
  const TypeId wide = vector_type(Scalar::Bool, types_[if_true.type].rows);
  const bool is_scalar_enough = context_.options.target.has_composite_select() && !form_.is_specialized;
  const ResultId test = is_scalar_enough ? condition.id : splat(wide, condition);
  return compute(Op::Select, if_true.type, {test, if_true.id, if_false.id});
}

ResultId Operations::matrix_length(TypeId matrix) const {
  const ResultId matrix_type = type_ids_.of(matrix);
  return emit(matrix_length_opcode(module_, matrix_type), builder_.int_type(32, false), {matrix_type});
}

ResultId Operations::operate_on(Operation operation, TypeId result, List<Value> operands, uint32_t payload) const {
  switch (operation) {
    case Operation::Equal:
    case Operation::NotEqual: return equal(operation, operands[0], operands[1]);
    case Operation::Scale: return scale(result, operands[0], operands[1]);
    case Operation::MatrixProduct:
      return compute(product_opcode(types_[operands[0].type], types_[operands[1].type]), result,
                     {operands[0].id, operands[1].id});
    case Operation::Convert: return convert(operands[0], result).id;
    case Operation::Splat: return splat(result, operands[0]);
    case Operation::Construct: return construct(result, operands, payload);
    case Operation::Diagonal:
    case Operation::Resize: return make_matrix(result, operands[0]);
    case Operation::Zero: return builder_.null_constant(type_ids_.of(result));
    case Operation::Extract: return extract(operands[0], payload).id;
    case Operation::DynamicExtract: return compute(Op::VectorExtractDynamic, result, {operands[0].id, operands[1].id});
    case Operation::Swizzle: {
      Words words{operands[0].id, operands[0].id};
      for (uint32_t i = 0; i < Swizzle(payload).size(); ++i) words.push_back(Swizzle(payload)[i]);
      return compute(Op::VectorShuffle, result, words);
    }
    case Operation::Select: return choose(operands[0], operands[1], operands[2]);
    case Operation::MatrixLength: return matrix_length(TypeId(payload));
    default: return by_component(operation, result, operands);
  }
}

}  // namespace glslx::spirv
