#include "glslang-ext/matrix/call.h"

// coopMatLoad, coopMatStore and their NV forms.

namespace glslx {
namespace {

constexpr int64_t kRowMajor = 0;
constexpr int64_t kColumnMajor = 1;
constexpr int64_t kArmRowBlocked = 4202;
constexpr int64_t kArmColumnBlocked = 4203;

constexpr uint32_t kStride = 3;
constexpr uint32_t kLayout = 4;

/// Where a place lies in its block or variable.
struct Start {
  LayoutRule rule{Packing::Scalar};
  uint64_t offset = 0;
  uint64_t unknown_strides = 0;  ///< The union of the bits of those whose index is not constant.
};

Start start_of(Sema& sema, ExprId place) {
  const Expr step = sema[place];
  if (step.kind != ExprKind::Member && step.kind != ExprKind::Index) return {};
  const ExprId whole = sema.program.operand(step, 0);
  const TypeId type = sema[whole].type;
  if (step.kind == ExprKind::Index && sema.types.is_block(type)) return {};

  Start start = start_of(sema, whole);
  if (sema.types.is_block(type)) start.rule = {sema.types.struct_of(type).packing};
  const Layout& layout = sema.program.layouts.of(type, start.rule);
  if (step.kind == ExprKind::Member) {
    start.offset += layout.offsets[step.payload];
  } else if (const std::optional<int64_t> index = integer_value(sema, sema.program.operand(step, 1))) {
    start.offset += static_cast<uint64_t>(*index) * layout.stride;
  } else {
    start.unknown_strides |= layout.stride;
  }
  return start;
}

/// A constant, or the default of a specialization expression.
std::optional<uint64_t> likely_value(const Sema& sema, ExprId id) {
  const Expr expr = sema[id];
  if (!expr.is_static()) return std::nullopt;
  return sema.program
      .constants[expr.is_constant() ? expr.constant() : sema.program.spec_exprs[expr.spec_expr()].default_value]
      .bits;
}

/// Vulkan wants the start and the stride aligned to the lesser of 16 bytes and the size of a row or column.
void check_alignment(MatrixCall& call) {
  Sema& sema = call.sema;
  const CoopMatrix matrix = call.matrix(kMatrix);
  const uint64_t layout = likely_value(sema, call.operands[kLayout]).value_or(0);
  const uint64_t line = sema.program.default_of(layout == kRowMajor ? matrix.columns : matrix.rows);
  const uint64_t alignment =
      layout > kColumnMajor ? 1 : std::clamp<uint64_t>(line * bits_of(matrix.component) / 8, 1, 16);
  check_start(call, alignment);
  if (call.has_failed()) return;

  const TypeId element = sema.types[call.type(kArray)].element;
  const uint64_t size = sema.program.layouts.of(element, {Packing::Scalar}).size;
  const uint64_t stride = static_cast<uint64_t>(integer_value(sema, call.operands[kStride]).value_or(0)) * size;
  if (stride % alignment != 0)
    sema.report(Diag::MisalignedMatrixAccess, call.range_of(kStride), {"stride", stride, alignment});
  const uint64_t spacing =
      sema.program.layouts.of(call.type(kArray), start_of(sema, call.operands[kArray]).rule).stride;
  if (spacing != size)
    sema.report(Diag::PaddedMatrixArray, call.range_of(kArray), {call.range_of(kArray), spacing, size});
}

void check_blocked_layout(MatrixCall& call, bool is_by_rows) {
  constexpr std::string_view kRole = "the stride of a blocked layout";
  Sema& sema = call.sema;
  call.take_static(kStride, kUintType, kRole);
  const std::optional<int64_t> stride = integer_value(sema, call.operands[kStride]);
  if (!stride || call.has_failed()) return;
  if (*stride != 1 && *stride != 2 && *stride != 4) {
    call.operands[kStride] = sema.report(Diag::BadTypeParameter, call.range_of(kStride), {kRole, "1, 2 or 4", *stride});
    return;
  }
  const CoopMatrix matrix = call.matrix(kMatrix);
  const int64_t rows = 4 * (is_by_rows ? 1 : *stride);
  const int64_t columns = 128 / bits_of(matrix.component) * (is_by_rows ? *stride : 1);
  if (matrix.rows.as_literal().value_or(0) % rows == 0 && matrix.columns.as_literal().value_or(0) % columns == 0)
    return;
  call.operands[kMatrix] =
      sema.report(Diag::BlockedShape, call.range_of(kMatrix), {rows, columns, shape_of(sema, matrix)});
}

void take_stride_and_layout(MatrixCall& call, Access access) {
  Sema& sema = call.sema;
  const bool is_khr = call.dialect() == MatrixDialect::Khr;
  const int64_t stride = integer_value(sema, call.operands[kStride]).value_or(1);
  call.take_value(kStride, kUintType, "the stride");
  call.take_static(kLayout, is_khr ? kIntType : kBoolType, is_khr ? "the layout" : "colMajor");

  const int64_t layout = integer_value(sema, call.operands[kLayout]).value_or(kRowMajor);
  if (layout == kArmRowBlocked || layout == kArmColumnBlocked)
    return check_blocked_layout(call, layout == kArmRowBlocked);
  if (layout != kRowMajor && layout != kColumnMajor) {
    call.operands[kLayout] = sema.report(Diag::BadTypeParameter, call.range_of(kLayout),
                                         {"the layout", "one of the gl_CooperativeMatrixLayout constants", layout});
  } else if (is_khr && access == Access::Write && stride <= 0) {
    call.operands[kStride] = sema.report(Diag::StoreStrideZero, call.range_of(kStride), {stride});
  }
}

}  // namespace

void check_start(MatrixCall& call, uint64_t alignment) {
  Sema& sema = call.sema;
  const std::optional<int64_t> element = integer_value(sema, call.operands[kElement]);
  if (!element) return;
  if (const std::optional<uint32_t> length = sema.types.part_count(call.type(kArray)); length && *element >= *length) {
    call.operands[kElement] =
        sema.report(Diag::IndexOutOfRange, call.range_of(kElement), {*element, call.type(kArray)});
    return;
  }
  const Start start = start_of(sema, call.operands[kArray]);
  const uint64_t offset =
      start.offset + static_cast<uint64_t>(*element) * sema.program.layouts.of(call.type(kArray), start.rule).stride;
  if (start.unknown_strides % alignment == 0 && offset % alignment != 0) {
    sema.report(Diag::MisalignedMatrixAccess, call.range_of(kElement), {"offset", offset, alignment});
  }
}

ExprId matrix_access(MatrixCall& call, Access access) {
  Sema& sema = call.sema;
  const bool is_khr = call.dialect() == MatrixDialect::Khr;
  if (!call.expect_count(
          5, 5, is_khr ? "matrix, array, element, stride, layout" : "matrix, array, element, stride, colMajor")) {
    return kErrorExpr;
  }
  call.take_matrix(kMatrix, access == Access::Read ? Access::Write : Access::Read);
  const Type array = sema.types[call.type(kArray)];
  const Type element = sema.types[array.is_array() ? array.element : kVoidType];
  if (!element.is_scalar_or_vector() || element.scalar == Scalar::Bool || element.rows == 3) {
    call.reject(kArray, "an array of numeric scalars, or of vectors of 2 or 4");
  }
  call.take_memory(kArray, access);
  take_stride_and_layout(call, access);
  if (!call.has_failed()) check_alignment(call);
  return call.finish();
}

}  // namespace glslx
