#include "glslang-ext/tree/spec_expr.h"

#include <algorithm>

namespace glslx {

SpecExprId SpecExprs::intern(SpecExpr expr, List<SpecExprId> operands) {
  Hasher hasher;
  hasher.add(static_cast<uint64_t>(expr.operation)).add(uint64_t{expr.type.index} << 32 | expr.payload);
  for (const SpecExprId operand : operands) hasher.add(operand.index);

  const auto matches = [&](uint32_t index) {
    const SpecExpr& other = exprs_[SpecExprId(index)];
    return other.operation == expr.operation && other.type == expr.type && other.payload == expr.payload &&
           std::ranges::equal(operands_[other.operands], operands);
  };
  return SpecExprId(index_.intern(hasher.hash(), matches, [&] {
    expr.operands = operands_.add(operands);
    return exprs_.add(expr).index;
  }));
}

}  // namespace glslx
