#include "glslang-ext/matrix/call.h"

// The functions of GL_NV_cooperative_vector.

namespace glslx {
namespace {

// Values of gl_ComponentType*NV and gl_CooperativeVectorMatrixLayout*NV.
constexpr int64_t kLastPlainComponent = 10;
constexpr int64_t kSignedPacked = 1000491000;
constexpr int64_t kUnsignedPacked = 1000491001;
constexpr int64_t kLastComponent = 1000491003;
constexpr int64_t kLastLayout = 3;

// The arguments of a product that follow its result.
constexpr uint32_t kInput = 1;
constexpr uint32_t kInputInterpretation = 2;

void take_vector(MatrixCall& call, uint32_t index, Access access) {
  if (!call.sema.types[call.type(index)].is_coop_vector()) return call.reject(index, "a coopvecNV");
  call.take_as(index, access);
}

void take_array(MatrixCall& call, uint32_t index, Access access, bool may_be_shared) {
  const Type array = call.sema.types[call.type(index)];
  if (!array.is_array() || !call.sema.types[array.element].is_scalar_or_vector() || array.scalars == Scalar::Bool) {
    call.reject(index, "an array of numeric scalars or vectors");
  }
  call.take_memory(index, access, may_be_shared);
}

void take_interpretation(MatrixCall& call, uint32_t index) {
  constexpr std::string_view kRole = "an interpretation";
  call.take_static(index, kIntType, kRole);
  const int64_t value = integer_value(call.sema, call.operands[index]).value_or(0);
  if ((value >= 0 && value <= kLastPlainComponent) || (value >= kSignedPacked && value <= kLastComponent)) return;
  call.operands[index] = call.sema.report(Diag::BadTypeParameter, call.range_of(index),
                                          {kRole, "one of the gl_ComponentType constants", value});
}

void take_layout(MatrixCall& call, uint32_t index) {
  call.take_static(index, kIntType, "the layout");
  const int64_t value = integer_value(call.sema, call.operands[index]).value_or(0);
  if (value >= 0 && value <= kLastLayout) return;
  call.operands[index] =
      call.sema.report(Diag::BadTypeParameter, call.range_of(index),
                       {"the layout", "one of the gl_CooperativeVectorMatrixLayout constants", value});
}

/// `sizes` is the index of M, which K follows.
void check_product_types(MatrixCall& call, uint32_t sizes) {
  Sema& sema = call.sema;
  const Scalar result = sema.types[call.type(kResult)].scalar;
  if (!kPrecisionScalars.has(result) && result != Scalar::Float16) {
    return call.reject(kResult, "a coopvecNV of float16_t, float, int or uint");
  }
  const std::optional<int64_t> interpretation = integer_value(sema, call.operands[kInputInterpretation]);
  const bool is_packed = interpretation && (*interpretation == kSignedPacked || *interpretation == kUnsignedPacked);
  const Scalar input = sema.types[call.type(kInput)].scalar;
  if (is_packed && input != Scalar::Uint32 && input != Scalar::Int32) {
    return call.reject(kInput, "a coopvecNV of 32-bit integers, which is what a packed interpretation unpacks");
  }

  const std::optional<int64_t> m = integer_value(sema, call.operands[sizes]);
  const std::optional<int64_t> k = integer_value(sema, call.operands[sizes + 1]);
  const std::optional<int64_t> rows = sema.types.part_count(call.type(kResult));
  const std::optional<int64_t> columns = sema.types.part_count(call.type(kInput));
  if (m && rows && m != rows) {
    call.operands[sizes] =
        sema.report(Diag::VectorProductSize, call.range_of(sizes), {"M", *m, "result", call.type(kResult)});
  }
  if (k && columns && interpretation && (is_packed ? *k > 4 * *columns : k != columns)) {
    call.operands[sizes + 1] =
        sema.report(Diag::VectorProductSize, call.range_of(sizes + 1), {"K", *k, "input", call.type(kInput)});
  }
}

}  // namespace

ExprId vector_product(MatrixCall& call, bool has_bias) {
  const uint32_t count = has_bias ? 14 : 11;
  const std::string parameters = std::string("result, input, interpretation, matrix, offset, interpretation, ") +
                                 (has_bias ? "bias, offset, interpretation, " : "") + "M, K, layout, transpose, stride";
  if (!call.expect_count(count, count, parameters)) return kErrorExpr;
  take_vector(call, kInput, Access::Read);
  take_vector(call, kResult, Access::Write);
  take_interpretation(call, kInputInterpretation);
  const uint32_t sizes = count - 5;
  for (uint32_t array = kInputInterpretation + 1; array < sizes; array += 3) {
    take_array(call, array, Access::Read, false);
    take_interpretation(call, array + 2);
  }
  call.take_static(sizes, kUintType, "M");
  call.take_static(sizes + 1, kUintType, "K");
  take_layout(call, sizes + 2);
  call.take_static(sizes + 3, kBoolType, "transpose");
  call.take_value(sizes + 4, kUintType, "the stride");
  if (!call.has_failed()) check_product_types(call, sizes);
  return call.finish();
}

ExprId vector_outer_product(MatrixCall& call) {
  if (!call.expect_count(7, 7, "vector, vector, array, offset, stride, layout, interpretation")) return kErrorExpr;
  take_vector(call, 0, Access::Read);
  take_vector(call, 1, Access::Read);
  if (!call.has_failed() && call.sema.types[call.type(0)].scalar != call.sema.types[call.type(1)].scalar) {
    call.reject(1, "a coopvecNV of the same components as the first");
  }
  take_array(call, 2, Access::Write, false);
  call.take_value(4, kUintType, "the stride");
  take_layout(call, 5);
  take_interpretation(call, 6);
  return call.finish();
}

ExprId vector_access(MatrixCall& call, Access access) {
  if (!call.expect_count(3, 3, "vector, array, offset")) return kErrorExpr;
  take_vector(call, 0, access == Access::Read ? Access::Write : Access::Read);
  take_array(call, 1, access, call.rule() != CooperativeRule::VectorReduceSum);
  return call.finish();
}

}  // namespace glslx
