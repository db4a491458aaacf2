#include "SPIRV/lower/lowering.h"
#include "SPIRV/matrix/emit.h"

// Everything about cooperative matrices and tensors that lowering does differently from other types.

namespace glslx::spirv {
namespace {

// The arguments of loads and stores.
constexpr size_t kMatrix = 0;
constexpr size_t kArray = 1;
constexpr size_t kElement = 2;

}  // namespace

ResultId Lowering::cooperative_type(TypeId id) {
  if (types_[id].is_coop_matrix()) {
    const CoopMatrix matrix = types_.coop_matrix_of(id);
    return cooperative_matrix_type(
        builder_, {matrix.dialect == MatrixDialect::Khr ? Family::Khr : Family::Nv, type(types_[id].element),
                   extent(matrix.scope), extent(matrix.rows), extent(matrix.columns), extent(matrix.use)});
  }
  const bool is_view = types_[id].kind == TypeKind::TensorView;
  Words operands;
  for (const Extent parameter : SmallVector<Extent>(types_.parameters(id))) {
    const bool is_flag = is_view && operands.size() == 1 && parameter.is_literal();
    operands.push_back(is_flag ? builder_.bool_constant(parameter != Extent::literal(0)) : extent(parameter));
  }
  return builder_.intern(is_view ? Op::TypeTensorViewNV : Op::TypeTensorLayoutNV, 0, operands);
}

ResultId Lowering::matrix_length(TypeId matrix) { return emit_matrix_length(builder_, type(matrix)); }

/// A conversion of the components may change the use too. Only if there is none does the use need an instruction.
ResultId Lowering::convert_matrix(Value value, TypeId to) {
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

Place Lowering::matrix_memory(ExprId array, ExprId element) {
  Place memory = place(array);
  select_element(memory, value(element), known_bits(element));
  pointer(memory);
  return memory;
}

void Lowering::matrix_access(Arguments arguments, Access access) {
  Place target = access == Access::Read ? place(arguments[kMatrix]) : Place();
  const ResultId stored = access == Access::Write ? value(arguments[kMatrix]).id : 0;
  const Place memory = matrix_memory(arguments[kArray], arguments[kElement]);
  const Words rest = values(arguments.subspan(kElement + 1));
  MatrixAccess operands{.pointer = memory.base,
                        .object = stored,
                        .layout = rest[1],
                        .stride = rest[0],
                        .memory = memory_operands(memory, access)};
  if (access == Access::Write) return emit_matrix_store(builder_, operands);
  operands.type = type(target.type);
  store(target, {emit_matrix_load(builder_, operands), target.type});
}

void Lowering::tensor_access(Arguments arguments, Access access) {
  // A load keeps the elements that a view clips, so it takes the old matrix too.
  Place target = access == Access::Read ? place(arguments[kMatrix]) : Place();
  const Value matrix = access == Access::Read ? load(target) : value(arguments[kMatrix]);
  const Place memory = matrix_memory(arguments[kArray], arguments[kElement]);
  Words operands{memory.base, matrix.id, value(arguments[kElement + 1]).id};
  const Words access_operands = memory_operands(memory, access);
  operands.append(access_operands.empty() ? Words{0} : access_operands);

  const Arguments options = arguments.subspan(kElement + 2);
  Word mask = 0;
  for (const ExprId option : options) {
    if (program_[option].kind != ExprKind::FunctionName) {
      mask |= TensorAddressingOperands::TensorView;
    } else {
      mask |= (mask & TensorAddressingOperands::DecodeFunc) == 0 ? TensorAddressingOperands::DecodeFunc
                                                                 : TensorAddressingOperands::DecodeVectorFunc;
    }
  }
  operands.push_back(mask);
  operands.append(values(options));
  if (access == Access::Write) return builder_.emit_void(Op::CooperativeMatrixStoreTensorNV, operands);
  store(target, {compute(Op::CooperativeMatrixLoadTensorNV, matrix.type, operands), matrix.type});
}

void Lowering::matrix_result(Arguments arguments, Op opcode) {
  Place target = place(arguments[0]);
  Words operands;
  for (const ExprId argument : arguments.subspan(1)) {
    const bool is_mask = opcode == Op::CooperativeMatrixReduceNV && operands.size() == 1;
    operands.push_back(is_mask ? static_cast<Word>(known_bits(argument).value_or(0)) : value(argument).id);
  }
  store(target, {compute(opcode, target.type, operands), target.type});
}

void Lowering::result_last(Arguments arguments, Op opcode) {
  const Words operands = values(arguments.first(arguments.size() - 1));
  Place target = place(arguments.back());
  store(target, {compute(opcode, target.type, operands), target.type});
}

void Lowering::saturated_convert(Arguments arguments) {
  Place target = place(arguments[0]);
  const Value source = value(arguments[1]);
  const Value converted = convert(source, program_[arguments[0]].type);
  if (types_[source.type].scalar != types_[converted.type].scalar) {
    builder_.decorate(converted.id, Decoration::SaturatedToLargestFloat8NormalConversionEXT);
  }
  store(target, converted);
}

void Lowering::transposing_convert(Arguments arguments) {
  Place target = place(arguments[0]);
  const Value source = value(arguments[1]);
  // The decoration goes on one instruction, so a change of signedness comes after it.
  const Scalar from = types_[source.type].scalar;
  Scalar to = types_[target.type].scalar;
  if (is_integer(from) && is_integer(to)) to = integer_scalar(bits_of(to), is_signed(from));
  const Value transposed = convert(source, types_.with_scalar(target.type, to));
  builder_.decorate(transposed.id, Decoration::CooperativeMatrixTransposeEXT);
  store(target, convert(transposed, target.type));
}

ResultId Lowering::matrix_call(const Expr& expr, const BuiltinLowering& how) {
  const Arguments arguments = program_.operands(expr);
  switch (how.routine) {
    case Routine::MatrixLoad: matrix_access(arguments, Access::Read); break;
    case Routine::MatrixStore: matrix_access(arguments, Access::Write); break;
    case Routine::TensorLoad: tensor_access(arguments, Access::Read); break;
    case Routine::TensorStore: tensor_access(arguments, Access::Write); break;
    case Routine::MatrixResult: matrix_result(arguments, how.opcode(Scalar::Float32)); break;
    case Routine::ResultLast: result_last(arguments, how.opcode(Scalar::Float32)); break;
    case Routine::TransposingConvert: transposing_convert(arguments); break;
    case Routine::SaturatedConvert: saturated_convert(arguments); break;
    default: {
      const Words matrices = values(arguments.first(3));
      const uint64_t flags = arguments.size() == 4 ? known_bits(arguments[3]).value_or(0) : 0;
      const ResultId result = module_.type_of(matrices[2]);
      const Word signs =
          signedness_flags(module_, {module_.type_of(matrices[0]), module_.type_of(matrices[1]), result, result});
      return emit_matrix_mul_add(builder_, result, matrices, static_cast<Word>(flags) | signs);
    }
  }
  return 0;
}

}  // namespace glslx::spirv
