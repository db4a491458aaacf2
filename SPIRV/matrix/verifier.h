#pragma once

#include "SPIRV/matrix/inspector.h"
#include "SPIRV/module/inspect.h"

namespace glslx::spirv {

/// Checks one instruction at a time. Each group of members is defined in the file named above it.
class Verifier {
 public:
  Verifier(const Inspector& inspector, const Requirements& declared, Findings& findings)
      : facts_(inspector), module_(inspector.module()), declared_(declared), findings_(findings) {}

  // verify.cpp
  void run();

 private:
  void check_declarations(MatrixDialect dialect);
  void check(InstId id);
  bool check_operand_count(MatrixOpcode kind);
  /// Returns whether each id among the operands is a value.
  bool check_values();
  void check_type(const MatrixType& type);
  void check_variable();
  void check_length(MatrixDialect dialect, ResultId subject);
  /// Returns whether it is one.
  bool check_integer_constant(FindingId rule, std::string_view what, ResultId id, bool must_have_32_bits);
  /// Reports a type that is no matrix of the dialect. It is silent about the result of an unknown instruction.
  std::optional<MatrixType> expect_matrix(FindingId rule, std::string_view what, ResultId type, MatrixDialect dialect);

  // verify_access.cpp
  void check_access(MatrixOpcode kind);
  void check_pointer(const MatrixAccess& access, const MatrixType& type);
  void check_khr_layout(const MatrixAccess& access, bool is_store);
  void check_stride_alignment(const MatrixAccess& access, const MatrixType& type, bool is_column_major);
  void check_memory_operands(const MatrixAccess& access, bool is_store);

  // verify_operation.cpp
  void check_mul_add(MatrixDialect dialect);
  void check_mul_add_flags(const MatrixType (&matrices)[4]);
  void check_operation();
  void check_arithmetic(const MatrixType& type);
  void check_cast(const MatrixType& to, const MatrixType& from);
  void check_construct();

  const Instruction& inst() const { return module_[current_]; }
  Word operand_at(size_t index) const { return module_.operands(inst())[index]; }
  ResultId operand_type_at(size_t index) const { return module_.type_of(operand_at(index)); }
  bool is_integer(ResultId type) const { return module_.opcode_of(type) == Op::TypeInt; }
  void report(FindingId rule, TextParts message) { findings_.report(rule, current_, message); }

  const Inspector& facts_;
  const Module& module_;
  const Requirements& declared_;
  Findings& findings_;
  InstId current_;
  bool has_unknown_ = false;  ///< Then an id without a definition may be any value.
  IdTable<uint8_t> holds_matrix_{module_};
};

}  // namespace glslx::spirv
