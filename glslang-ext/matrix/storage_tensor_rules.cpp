// GL_ARM_tensors, whose tensors are resources like images.

#include <algorithm>

#include "glslang-ext/matrix/call.h"
#include "glslang-ext/matrix/type_rules.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/read_write.h"
#include "glslang-ext/sema/static_value.h"
#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

constexpr uint32_t kTensor = 0;
constexpr uint32_t kCoordinates = 1;
constexpr uint32_t kData = 2;
constexpr uint32_t kOperandMask = 3;
constexpr uint32_t kOutOfBoundsValue = 4;

// The values of gl_TensorOperands*.
constexpr int kNonTemporalBit = 1;
constexpr int kOutOfBoundsBit = 2;

Feature element_feature(Scalar element) {
  if (element == Scalar::BFloat16) return Feature::TensorBFloat16;
  if (element == Scalar::FloatE4M3) return Feature::TensorFloatE4M3;
  return element == Scalar::FloatE5M2 ? Feature::TensorFloatE5M2 : Feature::Core;
}

/// The tensor stays a place, since its qualifiers govern the access.
bool take_tensor(MatrixCall& call) {
  const Expr tensor = call.sema[call.operands[kTensor]];
  if (!call.sema.types[tensor.type].is_storage_tensor()) {
    call.reject(kTensor, "a tensorARM");
  } else if (!tensor.is_place()) {
    call.operands[kTensor] = call.sema.report(Diag::NeedsAddress, tensor.range, {tensor.type});
  }
  return !call.has_failed();
}

bool permits_access(Sema& sema, ExprId tensor, Access access) {
  if (access == Access::Read) return check_readable(sema, tensor);
  if (!sema.program.locate(tensor).memory.has(Memory::ReadOnly)) return true;
  sema.report(Diag::NotWritable, sema[tensor].range, {sema[tensor].range, "it is readonly"});
  sema.note_declaration(tensor);
  return false;
}

void take_coordinates(MatrixCall& call) {
  Sema& sema = call.sema;
  const Type given = sema.types[call.type(kCoordinates)];
  if (!given.is_array() || given.element != kUintType) return call.reject(kCoordinates, "an array of uint");
  call.take_as(kCoordinates, Access::Read);
  if (call.operands[kCoordinates] == kErrorExpr) return;
  const Extent rank = sema.types.parameters(call.type(kTensor))[0];
  const Extent count = sema.types.length(call.type(kCoordinates));
  if (!may_be_equal(sema, rank, count, call.range_of(kCoordinates)))
    call.operands[kCoordinates] = sema.report(Diag::TensorCoordinateCount, call.range_of(kCoordinates), {rank, count});
}

void take_data(MatrixCall& call, TypeId element, Access access) {
  const Types& types = call.sema.types;
  const TypeId given = call.type(kData);
  if ((types[given].is_array() ? types[given].element : given) != element || types.is_unsized_array(given))
    return call.reject(kData, print(call.sema.program, element) + " or a sized array of it");
  call.take_as(kData, access == Access::Read ? Access::Write : Access::Read);
}

/// Leaves the mask with only its known bits, followed by the value that it announces.
bool take_operands(MatrixCall& call, TypeId element, Access access) {
  Sema& sema = call.sema;
  const SourceRange range = call.range_of(kOperandMask);
  const std::optional<int64_t> mask =
      require_integer_constant(sema, call.operands[kOperandMask], "the tensor operands");
  if (!mask) return false;
  const auto known = static_cast<int>(*mask & (kNonTemporalBit | kOutOfBoundsBit));
  if (known != *mask &&
      !sema.tolerate(Diag::BadTensorOperands, range, {"only gl_TensorOperands constants have a meaning"}))
    return false;
  call.operands[kOperandMask] = make_number(sema, Scalar::Uint32, known, range);

  const bool has_value = (known & kOutOfBoundsBit) != 0;
  const uint32_t count = has_value ? kOutOfBoundsValue + 1 : kOutOfBoundsValue;
  if (has_value && (access == Access::Write || call.size() < count)) {
    sema.report(
        Diag::BadTensorOperands, range,
        {access == Access::Write ? "only a read has an out-of-bounds value" : "the out-of-bounds value must follow"});
    return false;
  }
  if (call.size() > count) {
    const List<ExprId> extra = List<ExprId>(call.operands).subspan(count);
    const bool is_inert = std::ranges::all_of(extra, [&](ExprId each) { return sema[each].is_static(); });
    if (!sema.report_or_tolerate(is_inert, Diag::BadTensorOperands, call.range_of(count),
                                 {"they do not announce this argument"}))
      return false;
    call.operands = Exprs(List<ExprId>(call.operands).first(count));
  }
  if (!has_value) return true;
  if (call.type(kOutOfBoundsValue) == element) {
    call.take_static(kOutOfBoundsValue, element, "the out-of-bounds value");
  } else {
    call.reject(kOutOfBoundsValue, print(sema.program, element));
  }
  return true;
}

}  // namespace

TypeId storage_tensor_type(Sema& sema, const TypeArgument& element, ExprId rank) {
  if (element.type == kErrorType || element.value == kErrorExpr) return kErrorType;
  const Type type = sema.types[element.type ? element.type : kVoidType];
  if (!type.is_scalar() || kMicroscalingScalars.has(type.scalar)) {
    sema.report(Diag::BadTensorElement, element.range, {element.range});
    return kErrorType;
  }
  sema.require(element_feature(type.scalar), element.range, "a tensor of " + print(sema.program, element.type));
  const std::optional<Extent> extent = to_extent(sema, rank, 1, "the rank of a tensor");
  return extent ? sema.types.storage_tensor(type.scalar, *extent) : kErrorType;
}

ExprId storage_tensor_access(MatrixCall& call, Access access) {
  if (!call.expect_count(3, UINT32_MAX, "tensor, coordinates, data, optional operands") || !take_tensor(call) ||
      !permits_access(call.sema, call.operands[kTensor], access))
    return kErrorExpr;
  const TypeId element = scalar_type(call.sema.types[call.type(kTensor)].scalar);
  take_coordinates(call);
  take_data(call, element, access);
  if (call.size() > kOperandMask && !take_operands(call, element, access)) return kErrorExpr;
  return call.finish();
}

ExprId storage_tensor_size(MatrixCall& call) {
  constexpr std::string_view kRole = "the dimension";
  if (!call.expect_count(2, 2, "tensor, dimension") || !take_tensor(call)) return kErrorExpr;
  Sema& sema = call.sema;
  call.take_static(1, call.type(1) == kIntType ? kIntType : kUintType, kRole);
  if (call.has_failed()) return kErrorExpr;
  const int64_t rank = sema.types.parameters(call.type(kTensor))[0].as_literal().value_or(INT32_MAX);
  const int64_t dimension = integer_value(sema, call.operands[1]).value_or(0);
  if (dimension < 0 || dimension >= rank)
    return sema.report(Diag::ValueOutOfRange, call.range_of(1), {kRole, 0, rank - 1, dimension});
  call.operands[1] = convert_components(sema, call.operands[1], Scalar::Uint32);
  return call.finish(kUintType);
}

}  // namespace glslx
