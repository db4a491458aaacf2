#include "glslang-ext/matrix/call.h"
#include "glslang-ext/sema/call.h"

// The functions of GL_QCOM_cooperative_matrix_conversion. Each writes its last argument. Only literal sizes can be
// compared; a pipeline must get specialized ones right.

namespace glslx {
namespace {

constexpr ScalarSet kWordScalars{Scalar::Int32, Scalar::Uint32, Scalar::Float32, Scalar::Float16};
constexpr ScalarSet kFactorScalars{Scalar::Int8, Scalar::Uint8, Scalar::Float32, Scalar::Float16};
constexpr std::string_view kWordArray = "a sized array of int, uint, float or float16_t";
/// The bytes in a row of A or a column of B.
constexpr uint32_t kFactorLineBytes = 32;

Scalar element_of(const MatrixCall& call, uint32_t index) {
  return call.sema.types[call.sema.types[call.type(index)].element].scalar;
}

void take_array(MatrixCall& call, uint32_t index, ScalarSet elements, std::string_view wanted) {
  const Types& types = call.sema.types;
  const Type array = types[call.type(index)];
  if (!array.is_array() || !types[array.element].is_scalar() || !elements.has(element_of(call, index)) ||
      types.is_unsized_array(call.type(index))) {
    return call.reject(index, wanted);
  }
  call.take_as(index, index + 1 == call.size() ? Access::Write : Access::Read);
}

void check_matrix(MatrixCall& call, uint32_t index) {
  const CoopMatrix matrix = call.matrix(index);
  constexpr Extent kSubgroup = Extent::literal(kScopeSubgroup);
  if (matrix.scope.is_literal() && matrix.scope != kSubgroup) return call.reject(index, "a matrix of subgroup scope");
  if (!matrix.use.is_literal()) return call.reject(index, "a matrix whose use is not specialized");
  if (matrix.use == extent_of(MatrixUse::Accumulator)) {
    if (!kWordScalars.has(matrix.component)) call.reject(index, "an accumulator of int, uint, float or float16_t");
    return;
  }
  const Extent k = matrix.use == extent_of(MatrixUse::A) ? matrix.columns : matrix.rows;
  if (!kFactorScalars.has(matrix.component)) {
    call.reject(index, "an A or B matrix of int8_t, uint8_t, float or float16_t");
  } else if (k.is_literal() && k != Extent::literal(kFactorLineBytes * 8 / bits_of(matrix.component))) {
    call.reject(index, "a matrix whose K spans 32 bytes");
  }
}

}  // namespace

ExprId array_bitcast(MatrixCall& call) {
  if (!call.expect_count(2, 2, "source, result")) return kErrorExpr;
  for (const uint32_t index : {0, 1}) take_array(call, index, kWordScalars, kWordArray);
  if (call.has_failed()) return kErrorExpr;
  const auto bytes = [&](uint32_t index) {
    return uint64_t{call.sema.types.part_count(call.type(index)).value_or(0)} * bits_of(element_of(call, index)) / 8;
  };
  if (bytes(0) == 0 || bytes(1) == 0 || bytes(0) == bytes(1)) return call.finish();
  return call.sema.report(Diag::ArraySizesDiffer, call.range,
                          {call.row().name, call.type(0), bytes(0), call.type(1), bytes(1)});
}

ExprId sub_array(MatrixCall& call) {
  Sema& sema = call.sema;
  if (!call.expect_count(3, 3, "source, start, result")) return kErrorExpr;
  take_array(call, 0, kWordScalars, kWordArray);
  call.take_value(1, call.type(1) == kUintType ? kUintType : kIntType, "the start");
  if (call.has_failed()) return kErrorExpr;
  take_array(call, 2, element_of(call, 0), "a sized array with the elements of the source");
  if (call.has_failed()) return kErrorExpr;

  const int64_t start = integer_value(sema, call.operands[1]).value_or(0);
  const int64_t count = sema.types.part_count(call.type(2)).value_or(1);
  if (start < 0 || start + count > sema.types.part_count(call.type(0)).value_or(UINT32_MAX)) {
    return sema.report(Diag::SubArrayOutside, call.range, {sema.types.length(call.type(2)), start, call.type(0)});
  }
  return call.finish();
}

/// Each invocation holds one row, or one column of a B matrix.
ExprId convert_lines(MatrixCall& call, uint32_t matrix_index) {
  Sema& sema = call.sema;
  const uint32_t array_index = 1 - matrix_index;
  if (!call.expect_count(2, 2, matrix_index == 0 ? "matrix, array" : "array, matrix")) return kErrorExpr;
  note_tangled_call(sema, call.range);
  call.take_matrix(matrix_index, matrix_index == 0 ? Access::Read : Access::Write);
  if (!call.has_failed()) check_matrix(call, matrix_index);
  if (call.has_failed()) return kErrorExpr;
  const CoopMatrix matrix = call.matrix(matrix_index);
  take_array(call, array_index, {matrix.component, Scalar::Uint32},
             "a sized array of uint or of the matrix's components");
  if (call.has_failed()) return kErrorExpr;

  const bool is_column = matrix.use == extent_of(MatrixUse::B);
  const std::optional<uint32_t> line = (is_column ? matrix.rows : matrix.columns).as_literal();
  const std::optional<uint32_t> length = sema.types.part_count(call.type(array_index));
  if (!line || !length) return call.finish();
  const Scalar element = element_of(call, array_index);
  const uint64_t wanted = uint64_t{*line} * bits_of(matrix.component) / bits_of(element);
  if (wanted == *length) return call.finish();
  return sema.report(Diag::MatrixLineLength, call.range_of(array_index),
                     {is_column ? "column" : "row", call.type(matrix_index), wanted, scalar_type(element), *length});
}

}  // namespace glslx
