#include "SPIRV/matrix/view.h"

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {

MatrixOpcode classify(Op opcode) {
  if (info_of(opcode).is_core) return {};
  if (opcode == Op::TypeJointMatrixINTELv2) return {MatrixRole::Type, MatrixDialect::Intel};
  if (opcode == Op::JointMatrixSUMadINTEL || opcode == Op::JointMatrixUSMadINTEL || opcode == Op::JointMatrixUUMadINTEL)
    return {MatrixRole::MulAdd, MatrixDialect::Intel};
  for (const MatrixDialect dialect : kMatrixDialects) {
    const DialectInfo& row = info_of(dialect);
    if (opcode == row.type) return {MatrixRole::Type, dialect};
    if (opcode == row.load) return {MatrixRole::Load, dialect};
    if (opcode == row.store) return {MatrixRole::Store, dialect};
    if (opcode == row.mul_add) return {MatrixRole::MulAdd, dialect};
    if (opcode == row.length) return {MatrixRole::Length, dialect};
  }
  return {};
}

std::optional<MatrixType> matrix_type(const Module& module, ResultId type) {
  const Instruction& inst = module.definition_of(type);
  const MatrixOpcode kind = classify(inst.opcode);
  if (kind.role != MatrixRole::Type) return std::nullopt;
  const auto at = [&](size_t index) { return module.operands(inst)[index]; };
  switch (inst.opcode) {
    case Op::TypeJointMatrixINTEL:
      return MatrixType{kind.dialect, at(0), at(4), at(1), at(2), at(5), at(3), at(6), type};
    case Op::TypeJointMatrixINTELv2: return MatrixType{kind.dialect, at(0), at(3), at(1), at(2), at(4), 0, at(5), type};
    default:
      return MatrixType{kind.dialect, at(0), at(1), at(2), at(3), kind.dialect == MatrixDialect::Khr ? at(4) : 0, 0, 0,
                        type};
  }
}

std::optional<MatrixType> matrix_type_of(const Module& module, ResultId value) {
  return matrix_type(module, module.type_of(value));
}

MatrixAccess matrix_access(const Module& module, const Instruction& inst) {
  const MatrixOpcode kind = classify(inst.opcode);
  size_t next = 0;
  const auto take = [&] { return module.operands(inst)[next++]; };
  MatrixAccess access{.type = inst.type, .pointer = take()};
  if (kind.role == MatrixRole::Store) {
    access.object = take();
    access.type = module.type_of(access.object);
  }
  (kind.dialect == MatrixDialect::Khr ? access.layout : access.stride) = take();
  (kind.dialect == MatrixDialect::Khr ? access.stride : access.layout) = take();
  if (kind.dialect == MatrixDialect::Intel && module.opcode_of(access.type) != Op::TypeJointMatrixINTELv2) {
    access.scope = take();
  }
  if (next < inst.operands.count) access.memory.append(module.operands(inst).subspan(next));
  return access;
}

TensorAccess tensor_access(const Module& module, const Instruction& inst) {
  const Operands operands = module.operands(inst);
  TensorAccess access;
  access.pointer = operands[0];
  (inst.opcode == Op::CooperativeMatrixLoadTensorNV ? access.old : access.object) = operands[1];
  access.type = module.type_of(operands[1]);
  access.layout = operands[2];
  OperandKinds kinds;
  decode_operands(module, inst, kinds);
  uint32_t next = std::ranges::find(kinds, OperandKind::TensorAddressingOperands) - kinds.begin();
  constexpr uint32_t kMemory = 3;
  if (operands[kMemory] != 0) access.memory.append(operands.first(next).subspan(kMemory));
  access.mask_position = next++;
  const auto take_if = [&](Word bit) { return (operands[access.mask_position] & bit) != 0 ? operands[next++] : 0; };
  access.view = take_if(TensorAddressingOperands::TensorView);
  access.decode = take_if(TensorAddressingOperands::DecodeFunc);
  access.decode_vector = take_if(TensorAddressingOperands::DecodeVectorFunc);
  return access;
}

Word signedness_flags(const Module& module, List<ResultId> types) {
  Word flags = 0;
  for (size_t index = 0; index < types.size(); ++index) {
    const Instruction& component = module.definition_of(known_matrix(module, types[index]).component);
    if (component.opcode == Op::TypeInt && module.operands(component)[1] != 0) flags |= 1U << index;
  }
  return flags;
}

std::array<MatrixType, 4> mul_add_types(const Module& module, const Instruction& inst) {
  const auto at = [&](size_t index) { return known_matrix(module, module.type_of(module.operands(inst)[index])); };
  return {at(0), at(1), at(2), known_matrix(module, inst.type)};
}

Word mul_add_flags(const Module& module, const Instruction& inst) {
  if (inst.opcode == kKhrDialect.mul_add) return module.operands(inst)[3];
  const auto type_at = [&](size_t index) { return module.type_of(module.operands(inst)[index]); };
  const ResultId types[] = {type_at(0), type_at(1), type_at(2), inst.type};
  if (inst.opcode == kNvDialect.mul_add) return signedness_flags(module, types);

  // The sum is signed if a factor is.
  Word flags = inst.opcode == Op::JointMatrixMadINTEL     ? 0xF
               : inst.opcode == Op::JointMatrixSUMadINTEL ? 0xD
               : inst.opcode == Op::JointMatrixUSMadINTEL ? 0xE
                                                          : 0;
  for (size_t index = 0; index < std::size(types); ++index) {
    if (module.opcode_of(known_matrix(module, types[index]).component) != Op::TypeInt) flags &= ~(1U << index);
  }
  return flags;
}

InstId first_matrix_type(const Module& module, MatrixDialect dialect) {
  for (const InstId inst : module.section(Section::Globals)) {
    const MatrixOpcode kind = classify(module[inst].opcode);
    if (kind.role == MatrixRole::Type && kind.dialect == dialect) return inst;
  }
  return {};
}

}  // namespace glslx::spirv
