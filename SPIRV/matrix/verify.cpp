// The rules of modules, types, variables and lengths.

#include "SPIRV/matrix/verify.h"

#include <algorithm>

#include "SPIRV/matrix/verifier.h"
#include "SPIRV/module/grammar.h"
#include "SPIRV/module/grammar_names.h"
#include "SPIRV/module/walk.h"

namespace glslx::spirv {
namespace {

/// The names of the required operands, each ending with a comma.
std::string_view operand_names(Op opcode) {
  switch (opcode) {
    case Op::TypeCooperativeMatrixKHR:
    case Op::TypeCooperativeMatrixNV: return "Component Type,Scope,Rows,Columns,Use,";
    case Op::TypeJointMatrixINTEL: return "Component Type,Rows,Columns,Layout,Scope,";
    case Op::TypeJointMatrixINTELv2: return "Component Type,Rows,Columns,Scope,Use,";
    case Op::CooperativeMatrixLoadKHR: return "Pointer,MemoryLayout,";
    case Op::CooperativeMatrixStoreKHR: return "Pointer,Object,MemoryLayout,";
    case Op::CooperativeMatrixLoadNV: return "Pointer,Stride,ColumnMajor,";
    case Op::CooperativeMatrixStoreNV: return "Pointer,Object,Stride,ColumnMajor,";
    case Op::JointMatrixLoadINTEL: return "Pointer,Stride,Layout,Scope,";
    case Op::JointMatrixStoreINTEL: return "Pointer,Object,Stride,Layout,Scope,";
    default: return classify(opcode).role == MatrixRole::MulAdd ? "A,B,C," : "Type,";
  }
}

/// For an instruction that gives a matrix. Constituents have a rule of their own.
bool has_only_value_operands(Op opcode) {
  switch (opcode) {
    case Op::ExtInst:
    case Op::Function:
    case Op::FunctionCall:
    case Op::Phi:
    case Op::ConstantComposite:
    case Op::SpecConstantComposite:
    case Op::SpecConstantOp: return false;
    default: return true;
  }
}

}  // namespace

void verify_matrices(const Inspector& inspector, const Requirements& declared, Findings& findings) {
  Verifier(inspector, declared, findings).run();
}

void Verifier::run() {
  for_each_global_and_local(module_, [&](InstId id) { has_unknown_ |= !info_of(module_[id].opcode).is_known; });
  for (const MatrixDialect dialect : kMatrixDialects) check_declarations(dialect);
  for_each_global_and_local(module_, [&](InstId id) { check(id); });
}

void Verifier::check_declarations(MatrixDialect dialect) {
  current_ = first_matrix_type(module_, dialect);
  if (!current_) return;
  const DialectInfo& row = info_of(dialect);
  // Later capabilities may declare the first one implicitly.
  const auto implies_it = [&](Capability capability) {
    return capability == row.capability || implies(capability, row.capability) ||
           (dialect == MatrixDialect::Intel && is_brought_by(capability, row.extension));
  };
  if (std::ranges::none_of(declared_.capabilities, implies_it)) {
    report(FindingId::Capability,
           {"the module lacks the capability ", name_of(OperandKind::Capability, word(row.capability))});
  }
  if (!declared_.has_extension(row.extension))
    report(FindingId::Extension, {"the module lacks the extension ", row.extension});
  if (dialect != MatrixDialect::Intel && !declared_.has(Capability::Kernel) &&
      !declared_.has(Capability::VulkanMemoryModel)) {
    report(FindingId::MemoryModel,
           {"a shader with ", row.name, " matrices must declare the Vulkan memory model (VulkanMemoryModel)"});
  }
}

void Verifier::check(InstId id) {
  current_ = id;
  const MatrixOpcode kind = classify(inst().opcode);
  if (kind.role != MatrixRole::None && !check_operand_count(kind)) return;
  const bool takes_values = kind.role == MatrixRole::None
                                ? matrix_type(module_, inst().type) && has_only_value_operands(inst().opcode)
                                : kind.role != MatrixRole::Type && kind.role != MatrixRole::Length;
  if (takes_values && !check_values()) return;
  switch (kind.role) {
    case MatrixRole::Type: holds_matrix_[inst().result] = 1; return check_type(known_matrix(module_, inst().result));
    case MatrixRole::Load:
    case MatrixRole::Store: return check_access(kind);
    case MatrixRole::MulAdd: return check_mul_add(kind.dialect);
    case MatrixRole::Length: return check_length(kind.dialect, operand_at(0));
    case MatrixRole::None: break;
  }
  switch (inst().opcode) {
    case Op::TypeArray:
    case Op::TypeRuntimeArray:
    case Op::TypeStruct:
      for (const ResultId part : module_.operands(id)) holds_matrix_[inst().result] |= holds_matrix_.get(part);
      return;
    case Op::Variable: return check_variable();
    case Op::SpecConstantOp:
      if (const MatrixOpcode inner = classify(static_cast<Op>(operand_at(0))); inner.role == MatrixRole::Length) {
        check_length(inner.dialect, operand_at(1));
      }
      return;
    case Op::Constant:
    case Op::ConstantTrue:
    case Op::ConstantFalse:
    case Op::SpecConstant:
    case Op::SpecConstantTrue:
    case Op::SpecConstantFalse:
      if (holds_matrix_.get(inst().type) != 0)
        report(FindingId::Constituent, {"a constant matrix is a composite, not a scalar"});
      return;
    case Op::CompositeConstruct:
    case Op::CompositeConstructReplicateEXT:
    case Op::ConstantCompositeReplicateEXT:
    case Op::SpecConstantCompositeReplicateEXT:
    case Op::ConstantComposite:
    case Op::SpecConstantComposite: return check_construct();
    default: return check_operation();
  }
}

/// Returns whether the other rules can be checked.
bool Verifier::check_operand_count(MatrixOpcode kind) {
  OperandKinds kinds;
  const Decoding decoding = decode_operands(module_, inst(), kinds);
  if (decoding == Decoding::ExtraOperand) report(FindingId::OperandCount, {"it has too many operands"});
  const bool is_access = kind.role == MatrixRole::Load || kind.role == MatrixRole::Store;
  if (decoding != Decoding::MissingOperand || (is_access && !matrix_access(module_, inst()).memory.empty()))
    return true;

  std::string_view names = operand_names(inst().opcode);
  for (uint32_t given = 0; given < inst().operands.count; ++given) names.remove_prefix(names.find(',') + 1);
  report(FindingId::OperandCount, {"it lacks its ", names.substr(0, names.find(',')), " operand"});
  return false;
}

bool Verifier::check_values() {
  bool are_values = true;
  for_each_id_operand(module_, inst(), [&](ResultId id) {
    const Instruction& definition = module_.definition_of(id);
    if (definition.type != 0 || (has_unknown_ && definition.result == 0)) return;
    report(FindingId::Operand, {"%", std::to_string(id), " must be a value"});
    are_values = false;
  });
  return are_values;
}

bool Verifier::check_integer_constant(FindingId rule, std::string_view what, ResultId id, bool must_have_32_bits) {
  const Instruction& constant = module_.definition_of(id);
  const bool has_width = !must_have_32_bits || width_of(module_, constant.type) == 32;
  if (is_constant(constant.opcode) && is_integer(constant.type) && has_width) return true;
  report(rule, {what, " must be a ", must_have_32_bits ? "32-bit " : "", "integer constant, but it is ",
                name_of(constant.opcode), " of ", facts_.describe(constant.type)});
  return false;
}

std::optional<MatrixType> Verifier::expect_matrix(FindingId rule, std::string_view what, ResultId type,
                                                  MatrixDialect dialect) {
  const std::optional<MatrixType> matrix = matrix_type(module_, type);
  if (matrix && matrix->dialect == dialect) return matrix;
  if (type != 0 && module_.definition_of(type).result != 0) {
    report(rule, {what, " must be a cooperative matrix of the ", info_of(dialect).name, " dialect, but it is ",
                  facts_.describe(type)});
  }
  return std::nullopt;
}

void Verifier::check_type(const MatrixType& type) {
  if (width_of(module_, type.component) == 0) {
    report(FindingId::ComponentType,
           {"the component type must be an integer or float scalar, but it is ", facts_.describe(type.component)});
  }
  const auto check_range = [&](FindingId rule, std::string_view what, ResultId id, uint64_t last) {
    if (id == 0 || !check_integer_constant(rule, what, id, true) || facts_.proved(id).value_or(0) <= last) return;
    report(rule, {what, " must be from 0 to ", std::to_string(last), ", but it is ", facts_.number(id)});
  };
  check_range(FindingId::Scope, "Scope", type.scope, word(Scope::ShaderCallKHR));
  check_range(FindingId::Use, "Use", type.use, word(Use::Accumulator));
  check_range(FindingId::Layout, "Layout", type.layout, 3);
  check_range(FindingId::Interpretation, "the component interpretation", type.interpretation, 4);
  for (const auto& [what, size] : {std::pair("Rows", type.rows), std::pair("Columns", type.columns)}) {
    if (!check_integer_constant(FindingId::Size, what, size, type.dialect == MatrixDialect::Khr) ||
        !facts_.proved(size))
      continue;
    if (const std::string text = facts_.number(size);
        facts_.proved(size) == 0U || text.find('-') != std::string::npos) {
      report(FindingId::Size, {what, " must be above 0, but it is ", text});
    }
  }
}

void Verifier::check_variable() {
  const StorageClass storage{operand_at(0)};
  if (holds_matrix_.get(pointee_of(module_, inst().type)) == 0) return;
  if (storage == StorageClass::Function || storage == StorageClass::Private) return;
  report(FindingId::MatrixStorage, {"a matrix can be kept only in the storage class Function or Private, not in ",
                                    name_of(OperandKind::StorageClass, word(storage))});
}

void Verifier::check_length(MatrixDialect dialect, ResultId subject) {
  // MLIR gives the type, and Intel's tools a value.
  const bool is_value = dialect == MatrixDialect::Intel && module_.type_of(subject) != 0;
  expect_matrix(FindingId::Length, "the operand", is_value ? module_.type_of(subject) : subject, dialect);
  const Instruction& type = module_.definition_of(inst().type);
  const bool is_uint = width_of(module_, type) == 32 && module_.operands(type)[1] == 0;
  if (type.opcode != Op::TypeInt || (dialect != MatrixDialect::Intel && !is_uint)) {
    report(FindingId::Length,
           {"the result must be an unsigned 32-bit integer, but it is ", facts_.describe(inst().type)});
  }
}

}  // namespace glslx::spirv
