#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace glslx {

/// As the payload of a `Construct`: specialization constants decide where the operands' components go.
inline constexpr uint32_t kCountedAtRunTime = UINT32_MAX;

/// A computation without effects. Folding, specialization expressions and run-time code all use these, and operands
/// already have the types that the operation needs.
enum class Operation : uint8_t {
  None,

  // By component, on operands of one type. The two sides of a shift may differ in component type.
  Negate,
  Not,
  Complement,
  Add,  ///< Also a reference and a 64-bit count of bytes.
  Subtract,
  Multiply,
  Divide,
  Modulo,
  ShiftLeft,
  ShiftRight,
  BitAnd,
  BitOr,
  BitXor,

  // These give one bool.
  LogicalAnd,  ///< At run time, the right side is evaluated only if it is needed.
  LogicalOr,
  LogicalXor,
  Equal,
  NotEqual,
  Less,
  Greater,
  LessEqual,
  GreaterEqual,

  Scale,          ///< A float vector, a matrix or a cooperative matrix times a scalar, in either order.
  MatrixProduct,  ///< Of a matrix and a matrix or vector.

  Convert,  ///< To the same shape with other components, or between references and integers.
  Splat,    ///< One scalar in every component.
  /// From the parts; a vector or a matrix from the components of its operands, in order. For a long or cooperative
  /// vector, a payload says how many of these count.
  Construct,
  Diagonal,  ///< A matrix from one scalar.
  Resize,    ///< A matrix from a matrix of another shape.
  Zero,      ///< The null initializer.

  Extract,         ///< The payload is the index of the part.
  DynamicExtract,  ///< The second operand is the index.
  Swizzle,         ///< The payload is a `Swizzle`.
  Select,          ///< `?:`. At run time, only the chosen side is evaluated.
  MatrixLength,    ///< The payload is the cooperative matrix type.
  Count,
};

struct OperationInfo {
  enum class Kind : uint8_t {
    Unary,
    Binary,
    Conversion,
    Rearranging,  ///< It only moves values, or takes none.
  };
  Operation operation;
  Kind kind;
  char spelling[3];
  char name[15];
};

namespace operation_detail {

using enum Operation;
using enum OperationInfo::Kind;

#define ROW(name, kind, spelling) \
  { name, kind, spelling, #name }
// clang-format off
inline constexpr OperationInfo kRows[] = {
    ROW(None, Rearranging, ""),
    ROW(Negate, Unary, "-"),
    ROW(Not, Unary, "!"),
    ROW(Complement, Unary, "~"),
    ROW(Add, Binary, "+"),
    ROW(Subtract, Binary, "-"),
    ROW(Multiply, Binary, "*"),
    ROW(Divide, Binary, "/"),
    ROW(Modulo, Binary, "%"),
    ROW(ShiftLeft, Binary, "<<"),
    ROW(ShiftRight, Binary, ">>"),
    ROW(BitAnd, Binary, "&"),
    ROW(BitOr, Binary, "|"),
    ROW(BitXor, Binary, "^"),
    ROW(LogicalAnd, Binary, "&&"),
    ROW(LogicalOr, Binary, "||"),
    ROW(LogicalXor, Binary, "^^"),
    ROW(Equal, Binary, "=="),
    ROW(NotEqual, Binary, "!="),
    ROW(Less, Binary, "<"),
    ROW(Greater, Binary, ">"),
    ROW(LessEqual, Binary, "<="),
    ROW(GreaterEqual, Binary, ">="),
    ROW(Scale, Binary, "*"),
    ROW(MatrixProduct, Binary, "*"),
    ROW(Convert, Conversion, ""),
    ROW(Splat, Rearranging, ""),
    ROW(Construct, Rearranging, ""),
    ROW(Diagonal, Rearranging, ""),
    ROW(Resize, Rearranging, ""),
    ROW(Zero, Rearranging, ""),
    ROW(Extract, Rearranging, ""),
    ROW(DynamicExtract, Rearranging, ""),
    ROW(Swizzle, Rearranging, ""),
    ROW(Select, Rearranging, ""),
    ROW(MatrixLength, Rearranging, ""),
};
// clang-format on
#undef ROW

static_assert(std::size(kRows) == static_cast<size_t>(Count) &&
              std::ranges::is_sorted(kRows, {}, &OperationInfo::operation));

}  // namespace operation_detail

constexpr const OperationInfo& info(Operation operation) {
  return operation_detail::kRows[static_cast<size_t>(operation)];
}
constexpr bool is_binary(Operation operation) { return info(operation).kind == OperationInfo::Kind::Binary; }
/// Whether it works out new components, and does not only move those that it is given.
constexpr bool computes(Operation operation) { return info(operation).kind != OperationInfo::Kind::Rearranging; }
/// The operator as written; empty for what is no operator.
constexpr std::string_view spelling_of(Operation operation) { return info(operation).spelling; }

/// Up to four components of a vector, packed into a payload.
class Swizzle {
 public:
  constexpr Swizzle() = default;
  constexpr explicit Swizzle(uint32_t payload) : bits_(payload) {}

  constexpr uint32_t payload() const { return bits_; }
  constexpr uint32_t size() const { return bits_ >> 8; }
  constexpr uint32_t operator[](uint32_t index) const { return bits_ >> (2 * index) & 3; }
  constexpr void push_back(uint32_t component) { bits_ += (1U << 8) + (component << (2 * size())); }

  constexpr bool repeats() const {
    uint32_t seen = 0;
    for (uint32_t i = 0; i < size(); ++i) {
      if ((seen >> (*this)[i] & 1) != 0) return true;
      seen |= 1U << (*this)[i];
    }
    return false;
  }

 private:
  uint32_t bits_ = 0;
};

}  // namespace glslx
