#include <bit>

#include "glslang-ext/matrix/call.h"
#include "glslang-ext/sema/call.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/static_value.h"
#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

constexpr int64_t kSaturating = 0x10;
constexpr int64_t kKnownOperands = 0x1F;

struct Side {
  const char* name;
  uint32_t index;
  Extent extent;
};

bool check_dimension(MatrixCall& call, const char* dimension, const Side& a, const Side& b) {
  if (a.extent == b.extent) return true;
  Sema& sema = call.sema;
  sema.report(Diag::MulAddShapes, call.range,
              {a.name, shape_of(sema, call.matrix(a.index)), b.name, shape_of(sema, call.matrix(b.index)), dimension,
               a.extent, b.extent});
  note_specialized_extents(sema, a.extent, b.extent);
  sema.note_declaration(call.operands[a.index]);
  sema.note_declaration(call.operands[b.index]);
  return false;
}

bool check_mul_add_types(MatrixCall& call) {
  Sema& sema = call.sema;
  const CoopMatrix a = call.matrix(0);
  const CoopMatrix b = call.matrix(1);
  const CoopMatrix c = call.matrix(2);
  if (!call.expect_use(0, MatrixUse::A, "the first matrix") || !call.expect_use(1, MatrixUse::B, "the second matrix") ||
      !call.expect_use(2, MatrixUse::Accumulator, "the third matrix")) {
    return false;
  }
  for (const uint32_t index : {0, 1, 2}) {
    if (!call.matrix(index).use.spec_expr()) continue;
    sema.report(Diag::SpecializedUse, call.range_of(index), {call.matrix(index).use});
    return false;
  }
  if (!may_be_equal(sema, a.scope, b.scope, call.range) || !may_be_equal(sema, a.scope, c.scope, call.range)) {
    sema.report(
        Diag::MulAddScopes, call.range,
        {print_scope(sema.program, a.scope), print_scope(sema.program, b.scope), print_scope(sema.program, c.scope)});
    return false;
  }
  if (call.dialect() == MatrixDialect::Nv &&
      (class_of(a.component) != class_of(b.component) || class_of(a.component) != class_of(c.component))) {
    sema.report(Diag::MulAddNvComponents, call.range, {call.type(0), call.type(1), call.type(2)});
    return false;
  }
  return check_dimension(call, "K", {"A", 0, a.columns}, {"B", 1, b.rows}) &&
         check_dimension(call, "M", {"A", 0, a.rows}, {"C", 2, c.rows}) &&
         check_dimension(call, "N", {"B", 1, b.columns}, {"C", 2, c.columns});
}

bool check_mul_add_operands(MatrixCall& call) {
  Sema& sema = call.sema;
  const std::optional<int64_t> mask = require_integer_constant(sema, call.operands[3], "the matrix operands");
  if (!mask) return false;
  if ((*mask & ~kKnownOperands) != 0) {
    sema.report(Diag::UnknownMatrixOperands, call.range_of(3), {*mask});
    return false;
  }
  // The low bits say that A, B, C and the result are signed.
  for (uint32_t bit = 0; bit <= static_cast<uint32_t>(std::countr_zero(static_cast<uint64_t>(kSaturating))); ++bit) {
    const uint32_t index = std::min(bit, 2U);
    if ((*mask >> bit & 1) == 0 || is_integer(call.matrix(index).component)) continue;
    sema.report(Diag::IntegerOperandOnFloat, call.range_of(index), {call.type(index)});
    return false;
  }
  return true;
}

ExprId mul_add(MatrixCall& call) {
  const bool is_khr = call.dialect() == MatrixDialect::Khr;
  if (!call.expect_count(3, is_khr ? 4 : 3, is_khr ? "A, B, C, optional operands" : "A, B, C")) return kErrorExpr;
  for (uint32_t index = 0; index < 3; ++index) call.take_matrix(index, Access::Read);
  if (call.has_failed() || !check_mul_add_types(call) || (call.size() == 4 && !check_mul_add_operands(call)))
    return kErrorExpr;
  return call.finish(call.type(2));
}

ExprId saturated_convert(MatrixCall& call) {
  Sema& sema = call.sema;
  if (!call.expect_count(2, 2, "result, value")) return kErrorExpr;
  const Type result = sema.types[call.type(0)];
  const Type value = sema.types[call.type(1)];
  const bool has_shape =
      result.has_components() ? sema.types.have_one_shape(call.type(0), call.type(1)) : value.kind == result.kind;
  if (result.scalar != Scalar::FloatE4M3 && result.scalar != Scalar::FloatE5M2) {
    call.reject(0, "a scalar, vector or coopmat of 8-bit floats");
  } else if (!has_shape || value.scalar == Scalar::Bool) {
    call.reject(1, "numeric, and of the result's shape");
  } else if (!check_writable(sema, call.operands[0]) ||
             (result.is_coop_matrix() && !check_matrix_conversion(sema, call.operands[1], call.type(0)))) {
    return kErrorExpr;
  }
  if (result.is_coop_matrix()) note_tangled_call(sema, call.range);
  call.operands[1] = load(sema, call.operands[1]);
  return call.finish();
}

}  // namespace

ExprId cooperative_call(Sema& sema, BuiltinId function, List<ExprId> arguments, SourceRange range) {
  MatrixCall call(sema, function, arguments, range);
  if (call.is_maintenance()) sema.program.modes.add(Mode::MatrixMaintenance);
  // For a function that all invocations of its scope must reach together.
  const auto tangled = [&]() -> MatrixCall& {
    note_tangled_call(sema, range);
    return call;
  };
  switch (call.rule()) {
    case CooperativeRule::MatrixLoad: return matrix_access(tangled(), Access::Read);
    case CooperativeRule::MatrixStore: return matrix_access(tangled(), Access::Write);
    case CooperativeRule::MatrixMulAdd: return mul_add(tangled());
    case CooperativeRule::MatrixReduce: return matrix_reduce(tangled());
    case CooperativeRule::MatrixPerElement: return matrix_per_element(tangled());
    case CooperativeRule::MatrixTranspose: return matrix_transpose(tangled());
    case CooperativeRule::MatrixCoordinate: return matrix_coordinate(call);
    case CooperativeRule::SaturatedConvert: return saturated_convert(call);
    case CooperativeRule::TensorLoad: return tensor_access(tangled(), Access::Read);
    case CooperativeRule::TensorStore: return tensor_access(tangled(), Access::Write);
    case CooperativeRule::CreateLayout: return create_tensor(call, TypeKind::TensorLayout);
    case CooperativeRule::LayoutPerDimension:
    case CooperativeRule::LayoutSlice:
    case CooperativeRule::LayoutClampValue: return tensor_setup(call, TypeKind::TensorLayout);
    case CooperativeRule::CreateView: return create_tensor(call, TypeKind::TensorView);
    case CooperativeRule::ViewPerDimension:
    case CooperativeRule::ViewClip: return tensor_setup(call, TypeKind::TensorView);
    case CooperativeRule::StorageTensorRead: return storage_tensor_access(call, Access::Read);
    case CooperativeRule::StorageTensorWrite: return storage_tensor_access(call, Access::Write);
    case CooperativeRule::StorageTensorSize: return storage_tensor_size(call);
    case CooperativeRule::VectorLoad: return vector_access(call, Access::Read);
    case CooperativeRule::VectorStore:
    case CooperativeRule::VectorReduceSum: return vector_access(call, Access::Write);
    case CooperativeRule::VectorMul: return vector_product(call, false);
    case CooperativeRule::VectorMulAdd: return vector_product(call, true);
    case CooperativeRule::VectorOuterProduct: return vector_outer_product(call);
    case CooperativeRule::ArrayBitcast: return array_bitcast(call);
    case CooperativeRule::SubArray: return sub_array(call);
    case CooperativeRule::MatrixToArray: return convert_lines(call, 0);
    case CooperativeRule::ArrayToMatrix: return convert_lines(call, 1);
  }
  return kErrorExpr;
}

}  // namespace glslx
