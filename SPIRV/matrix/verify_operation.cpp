// The rules of multiply-adds, arithmetic, casts and constructs.

#include "SPIRV/matrix/verifier.h"
#include "SPIRV/module/grammar_names.h"
#include "SPIRV/passes/effects.h"

namespace glslx::spirv {
namespace {

constexpr const char* kMulAddParts[] = {"A", "B", "C", "the result"};

bool works_on_floats(Op opcode) {
  return opcode == Op::FNegate || opcode == Op::FAdd || opcode == Op::FSub || opcode == Op::FMul || opcode == Op::FDiv;
}

}  // namespace

void Verifier::check_mul_add(MatrixDialect dialect) {
  MatrixType matrices[4];
  bool has_all = true;
  for (size_t i = 0; i < 4; ++i) {
    const auto type =
        expect_matrix(FindingId::MulAddOperand, kMulAddParts[i], i < 3 ? operand_type_at(i) : inst().type, dialect);
    has_all &= type.has_value();
    matrices[i] = type.value_or(MatrixType());
    const Word use = std::min<Word>(i, word(Use::Accumulator));
    if (facts_.proved(matrices[i].use).value_or(use) == use) continue;
    report(FindingId::MulAddUse, {kMulAddParts[i], " must have the Use ",
                                  use == 0   ? "MatrixA"
                                  : use == 1 ? "MatrixB"
                                             : "MatrixAccumulator",
                                  ", but it is ", facts_.describe(matrices[i].id)});
  }
  if (!has_all) return;

  const auto& [a, b, c, result] = matrices;
  struct Size {
    size_t part;
    ResultId id;
  };
  const auto check_size = [&](std::string_view name, List<Size> sizes) {
    for (const Size& first : sizes) {
      for (const Size& second : sizes) {
        if (!facts_.differ(first.id, second.id)) continue;
        return report(FindingId::MulAddShape,
                      {kMulAddParts[first.part], " is ", facts_.shape(matrices[first.part]), " and ",
                       kMulAddParts[second.part], " is ", facts_.shape(matrices[second.part]), ", so ", name,
                       " disagrees: ", facts_.number(first.id), " and ", facts_.number(second.id)});
      }
    }
  };
  check_size("M, the number of rows,", {{0, a.rows}, {2, c.rows}, {3, result.rows}});
  check_size("N, the number of columns,", {{1, b.columns}, {2, c.columns}, {3, result.columns}});
  check_size("K", {{0, a.columns}, {1, b.rows}});

  for (size_t i = 0; i < 16; ++i) {
    if (!facts_.differ(matrices[i / 4].scope, matrices[i % 4].scope)) continue;
    report(FindingId::MulAddScope, {"all matrices must have one scope, but ", kMulAddParts[i / 4], " has ",
                                    facts_.scope_name(matrices[i / 4].scope), " and ", kMulAddParts[i % 4], " has ",
                                    facts_.scope_name(matrices[i % 4].scope)});
    break;
  }
  if (dialect == MatrixDialect::Khr) check_mul_add_flags(matrices);
  if (dialect != MatrixDialect::Intel) return;
  if (a.is_first_intel_form() && a.component != b.component) {
    report(FindingId::MulAddComponents, {"A and B must have one component type, but they have ",
                                         facts_.describe(a.component), " and ", facts_.describe(b.component)});
  }
  if (inst().opcode != Op::JointMatrixMadINTEL && !(is_integer(a.component) && is_integer(b.component))) {
    report(FindingId::MulAddSignedness, {"a signed or unsigned multiply-add needs integer matrices, but A is ",
                                         facts_.shape(a), " and B is ", facts_.shape(b)});
  }
}

void Verifier::check_mul_add_flags(const MatrixType (&matrices)[4]) {
  for (Word bit = 1, index = 0; bit != 0; bit <<= 1, ++index) {
    if ((operand_at(3) & bit) == 0) continue;
    const std::string name = name_of(OperandKind::CooperativeMatrixOperands, bit);
    if ((bit & kKhrMulAddFlags) == 0) {
      if ((bit & kIntelMulAddFlags) == 0 || !declared_.has_extension(kIntelDialect.extension)) {
        report(FindingId::MulAddOperands, {"no extension of this module has the operand ", name});
      }
    } else if (const size_t part = std::min(index, 3U); !is_integer(matrices[part].component)) {
      report(index < 4 ? FindingId::MulAddSignedness : FindingId::MulAddSaturation,
             {name, " is only for an integer matrix, but ", kMulAddParts[part], " is ", facts_.shape(matrices[part])});
    }
  }
}

void Verifier::check_operation() {
  const Op opcode = inst().opcode;
  const bool computes = is_computation(opcode) && opcode != Op::Select;
  if (!computes && !(opcode == Op::ExtInst && matrix_type(module_, inst().type) && is_pure(module_, inst()))) return;
  const std::optional<MatrixType> result = matrix_type(module_, inst().type);
  std::optional<MatrixType> any = result;
  for (const ResultId value : module_.operands(inst())) any = any ? any : matrix_type_of(module_, value);
  if (!any) return;

  const bool is_defined = is_matrix_cast(opcode) || is_matrix_arithmetic(opcode) || opcode == Op::MatrixTimesScalar;
  const bool is_product = opcode == Op::FMul || opcode == Op::IMul;
  if (!is_defined || (any->dialect == MatrixDialect::Nv && is_product) ||
      (any->dialect == MatrixDialect::Intel && !any->is_first_intel_form())) {
    return report(FindingId::Operation, {"it is not defined on ", facts_.describe(any->id), ", of the ",
                                         info_of(any->dialect).name, " dialect"});
  }
  if (!expect_matrix(FindingId::ArithmeticTypes, "the result", inst().type, any->dialect) || !result) return;
  if (!is_matrix_cast(opcode)) return check_arithmetic(*result);
  if (const auto from = expect_matrix(FindingId::Cast, "the operand", operand_type_at(0), any->dialect))
    check_cast(*result, *from);
}

void Verifier::check_arithmetic(const MatrixType& type) {
  const bool scales = inst().opcode == Op::MatrixTimesScalar;
  for (size_t i = 0; i < (scales ? 1 : inst().operands.count); ++i) {
    if (operand_type_at(i) == 0 || !facts_.types_differ(type.id, operand_type_at(i))) continue;
    report(FindingId::ArithmeticTypes,
           {"the operands must have the same type as the result, ", facts_.describe(type.id), ", but operand ",
            std::to_string(i + 1), " is ", facts_.describe(operand_type_at(i))});
  }
  if (scales && operand_type_at(1) != 0 && operand_type_at(1) != type.component) {
    report(FindingId::ScalarType, {"the scalar must have the component type ", facts_.describe(type.component),
                                   ", but it is ", facts_.describe(operand_type_at(1))});
  }
  if (!scales && works_on_floats(inst().opcode) == is_integer(type.component)) {
    report(FindingId::ArithmeticComponents, {"it does not work on components of ", facts_.describe(type.component)});
  }
}

void Verifier::check_cast(const MatrixType& to, const MatrixType& from) {
  const auto report_cast = [&](FindingId rule, std::string_view what) {
    report(rule, {what, ", but it takes ", facts_.describe(from.id), " to ", facts_.describe(to.id)});
  };
  const bool transposes = facts_.attachments().has(inst().result, Decoration::CooperativeMatrixTransposeEXT);
  if (facts_.differ(to.scope, from.scope) || facts_.differ(to.rows, transposes ? from.columns : from.rows) ||
      facts_.differ(to.columns, transposes ? from.rows : from.columns)) {
    report_cast(FindingId::CastShape, "a cast must keep the scope, rows and columns");
  }

  const Op opcode = inst().opcode;
  if (facts_.differ(to.use, from.use)) {
    const auto is_accumulator = [&](const MatrixType& type) {
      return facts_.proved(type.use) == word(Use::Accumulator);
    };
    const bool is_allowed = declared_.has(Capability::CooperativeMatrixConversionsEXT)
                                ? is_accumulator(from) || is_accumulator(to)
                                : declared_.has(Capability::CooperativeMatrixConversionsNV) && is_accumulator(from);
    if (opcode == Op::Bitcast || !is_allowed) report_cast(FindingId::CastUse, "this cast must keep the Use");
  }

  const bool takes_integer = opcode != Op::ConvertFToU && opcode != Op::ConvertFToS && opcode != Op::FConvert;
  const bool gives_integer = opcode != Op::ConvertSToF && opcode != Op::ConvertUToF && opcode != Op::FConvert;
  const bool keeps_width = width_of(module_, to.component) == width_of(module_, from.component);
  if (opcode == Op::Bitcast) {
    if (!keeps_width ||
        (to.dialect == MatrixDialect::Khr && !(is_integer(to.component) && is_integer(from.component)))) {
      report_cast(FindingId::CastComponents, "a bitcast must be between integers of one width");
    }
  } else if (takes_integer != is_integer(from.component) || gives_integer != is_integer(to.component)) {
    report_cast(FindingId::CastComponents, join({"it converts ", takes_integer ? "integers" : "floats", " to ",
                                                 gives_integer ? "integers" : "floats"}));
  }
}

void Verifier::check_construct() {
  const std::optional<MatrixType> type = matrix_type(module_, inst().type);
  if (!type) return;
  if (inst().operands.count != 1) {
    report(FindingId::Constituent, {"a matrix is constructed from exactly one constituent, but it has ",
                                    std::to_string(inst().operands.count)});
  } else if (operand_type_at(0) != 0 && operand_type_at(0) != type->component) {
    report(FindingId::Constituent, {"the constituent must have the component type ", facts_.describe(type->component),
                                    ", but it is ", facts_.describe(operand_type_at(0))});
  }
}

}  // namespace glslx::spirv
