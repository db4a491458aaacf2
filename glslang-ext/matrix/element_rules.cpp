#include "glslang-ext/matrix/call.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/static_value.h"

// Reductions, per-element operations and transposition. Each takes `out result` and a matrix first.

namespace glslx {
namespace {

constexpr uint32_t kSource = 1;

constexpr int64_t kReduceRow = 1;
constexpr int64_t kReduceColumn = 2;
constexpr int64_t kReduce2x2 = 4;

bool take_matrices(MatrixCall& call) {
  call.take_matrix(kResult, Access::Write);
  call.take_matrix(kSource, Access::Read);
  return !call.has_failed();
}

/// Reports an argument whose type is not `wanted`, which follows from the source matrix.
bool expect_type(MatrixCall& call, uint32_t index, const CoopMatrix& wanted) {
  Sema& sema = call.sema;
  const TypeId type = sema.types.coop_matrix(wanted);
  if (call.type(index) == type) return true;
  sema.report(Diag::DependentMatrixType, call.range_of(index),
              {call.type(kSource), index + 1, call.row().name, type, call.type(index)});
  note_matrix_difference(sema, type, call.type(index));
  return false;
}

/// The same, for an instruction that compares the frames of its matrices only after specialization.
bool expect_result(MatrixCall& call, CoopMatrix wanted) {
  const CoopMatrix result = call.matrix(kResult);
  for (Extent CoopMatrix::*part : {&CoopMatrix::scope, &CoopMatrix::rows, &CoopMatrix::columns}) {
    if (may_be_equal(call.sema, result.*part, wanted.*part, call.range)) wanted.*part = result.*part;
  }
  wanted.use = result.use;
  return expect_type(call, kResult, wanted);
}

bool may_be_half(Extent half, Extent whole) {
  const std::optional<uint32_t> small = half.as_literal();
  const std::optional<uint32_t> large = whole.as_literal();
  return small && large ? uint64_t{*small} * 2 == *large : half != whole;
}

bool check_reduced_shape(MatrixCall& call, int64_t mask) {
  const CoopMatrix result = call.matrix(kResult);
  const CoopMatrix source = call.matrix(kSource);
  if (mask == kReduce2x2 && (!may_be_half(result.rows, source.rows) || !may_be_half(result.columns, source.columns))) {
    call.sema.report(Diag::ReduceNotHalf, call.range_of(kResult),
                     {shape_of(call.sema, source), shape_of(call.sema, result)});
    return false;
  }
  CoopMatrix wanted = source;
  if (mask != kReduceRow) wanted.rows = result.rows;
  if (mask != kReduceColumn) wanted.columns = result.columns;
  return expect_result(call, wanted);
}

}  // namespace

ExprId matrix_reduce(MatrixCall& call) {
  Sema& sema = call.sema;
  if (!call.expect_count(4, 4, "result, matrix, mask, function") || !take_matrices(call)) return kErrorExpr;
  if (!call.expect_use(kSource, MatrixUse::Accumulator, "the source") ||
      !call.expect_use(kResult, MatrixUse::Accumulator, "the result"))
    return kErrorExpr;
  const TypeId component = sema.types[call.type(kSource)].element;
  if (!is_float(sema.types[component].scalar) && !call.is_maintenance()) {
    call.reject(kSource, "a matrix of floats");
    return kErrorExpr;
  }

  const std::optional<int64_t> mask = require_integer_constant(sema, call.operands[2], "the reduce mask");
  if (!mask) return kErrorExpr;
  if (*mask < kReduceRow || *mask > kReduce2x2) {
    return sema.report(Diag::BadTypeParameter, call.range_of(2),
                       {"the reduce mask", "Row, Column, both of them, or 2x2 alone", *mask});
  }
  if (!check_reduced_shape(call, *mask)) return kErrorExpr;
  call.take_callback(3, {component, component});
  call.expect_callback_result(3, component);
  return call.finish();
}

ExprId matrix_per_element(MatrixCall& call) {
  Sema& sema = call.sema;
  constexpr uint32_t kFunction = 2;
  if (!call.expect_count(3, UINT32_MAX, "result, matrix, function, further arguments") || !take_matrices(call))
    return kErrorExpr;
  if (!expect_type(call, kResult, call.matrix(kSource))) return kErrorExpr;

  const TypeId component = sema.types[call.type(kSource)].element;
  const Expr name = sema[call.operands[kFunction]];
  const Function* function = name.kind == ExprKind::FunctionName ? &sema.program.functions[name.function()] : nullptr;
  // Without overloads to choose from, further arguments convert as in any call.
  const bool converts = function != nullptr && !function->next_overload && function->parameter_count == call.size();
  SmallVector<TypeId> parameters{kUintType, kUintType, component};
  for (uint32_t index = kFunction + 1; index < call.size(); ++index) {
    const bool is_matrix = sema.types[call.type(index)].is_coop_matrix();
    if (sema.types[call.type(index)].contains.has_any({Contains::Opaque, Contains::Intrinsic}))
      call.reject(index, "a value");
    if (is_matrix && !expect_type(call, index, call.matrix(kSource))) return kErrorExpr;
    call.take_value(index,
                    converts && !is_matrix ? sema.program.variables[function->parameter(index)].type : call.type(index),
                    "this argument");
    parameters.push_back(is_matrix ? component : call.type(index));
  }
  if (call.has_failed()) return kErrorExpr;
  call.take_callback(kFunction, parameters);
  call.expect_callback_result(kFunction, component);
  return call.finish();
}

ExprId matrix_transpose(MatrixCall& call) {
  if (!call.expect_count(2, 2, "result, matrix") || !take_matrices(call)) return kErrorExpr;
  const bool may_give_a = call.is_maintenance() && call.matrix(kResult).use == extent_of(MatrixUse::A);
  if (!call.expect_use(kSource, MatrixUse::Accumulator, "the source") ||
      (!may_give_a && !call.expect_use(kResult, MatrixUse::B, "the result")))
    return kErrorExpr;
  CoopMatrix transposed = call.matrix(kSource);
  std::swap(transposed.rows, transposed.columns);
  if (call.is_maintenance()) transposed.component = call.matrix(kResult).component;
  return expect_result(call, transposed) ? call.finish() : kErrorExpr;
}

ExprId matrix_coordinate(MatrixCall& call) {
  if (!call.expect_count(2, 2, "matrix, index")) return kErrorExpr;
  // Only the type of the matrix matters, so it need not have been written.
  const Expr matrix = call.sema[call.operands[0]];
  if (matrix.kind == ExprKind::Variable) note_write(call.sema, matrix.variable());
  call.take_matrix(0, Access::Read);
  call.take_value(1, kUintType, "the index");
  return call.finish(vector_type(Scalar::Uint32, 2));
}

}  // namespace glslx
