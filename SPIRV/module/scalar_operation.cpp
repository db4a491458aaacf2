#include "SPIRV/module/scalar_operation.h"

namespace glslx::spirv {
namespace {

std::optional<uint64_t> signed_division(Op opcode, int64_t a, int64_t b) {
  if (b == 0) return std::nullopt;
  if (b == -1) return opcode == Op::SDiv ? 0 - static_cast<uint64_t>(a) : 0;
  if (opcode == Op::SDiv) return a / b;
  const int64_t remainder = a % b;
  return opcode == Op::SMod && remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b : remainder;
}

}  // namespace

int64_t with_sign(uint64_t bits, Word width) {
  const Word unused = width == 0 || width > 64 ? 0 : 64 - width;
  return static_cast<int64_t>(bits << unused) >> unused;
}

std::optional<uint64_t> scalar_operation(Op opcode, List<uint64_t> x, Word width) {
  const uint64_t a = x[0];
  const uint64_t b = x.back();
  const int64_t signed_a = with_sign(a, width);
  const int64_t signed_b = with_sign(b, width);
  switch (opcode) {
    case Op::UConvert: return a;
    case Op::SConvert: return signed_a;
    case Op::SNegate: return 0 - a;
    case Op::Not: return ~a;
    case Op::LogicalNot: return a == 0;
    case Op::IAdd: return a + b;
    case Op::ISub: return a - b;
    case Op::IMul: return a * b;
    case Op::UDiv: return b == 0 ? std::nullopt : std::optional(a / b);
    case Op::UMod: return b == 0 ? std::nullopt : std::optional(a % b);
    case Op::SDiv:
    case Op::SRem:
    case Op::SMod: return signed_division(opcode, signed_a, signed_b);
    case Op::ShiftLeftLogical: return a << (b & 63);
    case Op::ShiftRightLogical: return a >> (b & 63);
    case Op::ShiftRightArithmetic: return signed_a >> (b & 63);
    case Op::BitwiseAnd:
    case Op::LogicalAnd: return a & b;
    case Op::BitwiseOr:
    case Op::LogicalOr: return a | b;
    case Op::BitwiseXor: return a ^ b;
    case Op::IEqual:
    case Op::LogicalEqual: return a == b;
    case Op::INotEqual:
    case Op::LogicalNotEqual: return a != b;
    case Op::ULessThan: return a < b;
    case Op::UGreaterThan: return a > b;
    case Op::ULessThanEqual: return a <= b;
    case Op::UGreaterThanEqual: return a >= b;
    case Op::SLessThan: return signed_a < signed_b;
    case Op::SGreaterThan: return signed_a > signed_b;
    case Op::SLessThanEqual: return signed_a <= signed_b;
    case Op::SGreaterThanEqual: return signed_a >= signed_b;
    case Op::Select: return a != 0 && x.size() == 3 ? x[1] : b;
    default: return std::nullopt;
  }
}

}  // namespace glslx::spirv
