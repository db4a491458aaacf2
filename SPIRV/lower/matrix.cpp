#include "SPIRV/lower/matrix.h"

#include <algorithm>
#include <bit>

#include "SPIRV/matrix/emit.h"

namespace glslx::spirv {
namespace {

// The arguments of loads and stores.
constexpr size_t kMatrix = 0;
constexpr size_t kArray = 1;
constexpr size_t kElement = 2;
constexpr size_t kLayout = 4;

}  // namespace

/// Vulkan has the start aligned to the lesser of 16 bytes and the size of a row or column (VUID 08986).
uint32_t MatrixCall::promised_alignment() const {
  const CoopMatrix matrix = types_.coop_matrix_of(program_[arguments_[kMatrix]].type);
  const auto of_line = [&](Extent length) {
    const uint64_t bytes = std::clamp<uint64_t>(
        uint64_t{length.as_literal().value_or(1)} * bits_of(matrix.component) / 8, 1, kCooperativeAlignment);
    return 1U << std::countr_zero(bytes);
  };
  const std::optional<uint64_t> layout = known_bits(arguments_[kLayout]);
  if (layout == word(CooperativeMatrixLayout::RowMajorKHR)) return of_line(matrix.columns);
  if (layout == word(CooperativeMatrixLayout::ColumnMajorKHR)) return of_line(matrix.rows);
  return layout ? 1 : std::min(of_line(matrix.columns), of_line(matrix.rows));
}

Place MatrixCall::matrix_memory(uint32_t alignment) {
  const ExprId array = arguments_[kArray];
  const ExprId element = arguments_[kElement];
  Place memory = place(array);
  memory_.select_element(memory, value(element), known_bits(element));
  memory.assume_alignment(alignment);
  memory_.pointer(memory);
  return memory;
}

ResultId MatrixCall::matrix_access(Access access) {
  Place target = access == Access::Read ? place(arguments_[kMatrix]) : Place();
  const ResultId stored = access == Access::Write ? value(arguments_[kMatrix]).id : 0;
  const Place memory = matrix_memory(promised_alignment());
  const Words rest = values(arguments_.subspan(kElement + 1));
  MatrixAccess operands{.pointer = memory.base,
                        .object = stored,
                        .layout = rest[1],
                        .stride = rest[0],
                        .memory = memory_.access_operands(memory, access)};
  if (access == Access::Write) {
    emit_matrix_store(builder_, operands);
  } else {
    operands.type = type_ids_.of(target.type);
    memory_.store(target, {emit_matrix_load(builder_, operands), target.type});
  }
  return 0;
}

ResultId MatrixCall::tensor_access(Access access) {
  // A load keeps the elements that a view clips, so it takes the old matrix too.
  Place target = access == Access::Read ? place(arguments_[kMatrix]) : Place();
  const Value matrix = access == Access::Read ? memory_.load(target) : value(arguments_[kMatrix]);
  const Place memory = matrix_memory(kCooperativeAlignment);
  Words operands{memory.base, matrix.id, value(arguments_[kElement + 1]).id};
  const Words access_operands = memory_.access_operands(memory, access);
  operands.append(access_operands.empty() ? Words{0} : access_operands);

  const Arguments options = arguments_.subspan(kElement + 2);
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
  if (access == Access::Write) {
    builder_.emit_void(Op::CooperativeMatrixStoreTensorNV, operands);
  } else {
    memory_.store(target, {ops_.compute(Op::CooperativeMatrixLoadTensorNV, matrix.type, operands), matrix.type});
  }
  return 0;
}

ResultId MatrixCall::result_first() {
  const Op opcode = how_.opcode(Scalar::Float32);
  Place target = place(arguments_[0]);
  Words operands;
  for (const ExprId argument : arguments_.subspan(1)) {
    const bool is_mask = opcode == Op::CooperativeMatrixReduceNV && operands.size() == 1;
    operands.push_back(is_mask ? static_cast<Word>(known_bits(argument).value_or(0)) : value(argument).id);
  }
  memory_.store(target, {ops_.compute(opcode, target.type, operands), target.type});
  return 0;
}

ResultId MatrixCall::result_last() {
  const Op opcode = how_.opcode(Scalar::Float32);
  const Words operands = values(arguments_.first(arguments_.size() - 1));
  Place target = place(arguments_.back());
  memory_.store(target, {ops_.compute(opcode, target.type, operands), target.type});
  return 0;
}

ResultId MatrixCall::saturated_convert() {
  Place target = place(arguments_[0]);
  const Value source = value(arguments_[1]);
  const Value converted = ops_.convert(source, program_[arguments_[0]].type);
  if (types_[source.type].scalar != types_[converted.type].scalar) {
    builder_.decorate(converted.id, Decoration::SaturatedToLargestFloat8NormalConversionEXT);
  }
  memory_.store(target, converted);
  return 0;
}

ResultId MatrixCall::transposing_convert() {
  Place target = place(arguments_[0]);
  const Value source = value(arguments_[1]);
  // The decoration goes on one instruction, so a change of signedness comes after it.
  const Scalar from = types_[source.type].scalar;
  Scalar to = types_[target.type].scalar;
  if (is_integer(from) && is_integer(to)) to = integer_scalar(bits_of(to), is_signed(from));
  const Value transposed = ops_.convert(source, types_.with_scalar(target.type, to));
  builder_.decorate(transposed.id, Decoration::CooperativeMatrixTransposeEXT);
  memory_.store(target, ops_.convert(transposed, target.type));
  return 0;
}

ResultId MatrixCall::mul_add() {
  const Words matrices = values(arguments_.first(3));
  const uint64_t flags = arguments_.size() == 4 ? known_bits(arguments_[3]).value_or(0) : 0;
  const ResultId result = module_.type_of(matrices[2]);
  const Word signs =
      signedness_flags(module_, {module_.type_of(matrices[0]), module_.type_of(matrices[1]), result, result});
  return emit_matrix_mul_add(builder_, result, matrices, static_cast<Word>(flags) | signs);
}

}  // namespace glslx::spirv
