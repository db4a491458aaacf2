#pragma once

#include <optional>

#include "glslang-ext/sema/sema.h"

namespace glslx {

using Exprs = SmallVector<ExprId>;

/// Adds a node, which takes its height and traits from its operands. An error among them is the result.
ExprId make_expr(Sema& sema, Expr expr, List<ExprId> operands = {});
/// The same node with another source range.
ExprId with_range(Sema& sema, ExprId expr, SourceRange range);

/// Changes a node that nothing refers to yet.
ExprId with_precision(Sema& sema, ExprId expr, Precision precision);

ExprId make_constant(Sema& sema, ConstantId value, SourceRange range);
ExprId make_number(Sema& sema, Scalar type, int value, SourceRange range);
ExprId make_specialized(Sema& sema, SpecExprId value, SourceRange range);

/// The earliest form that an operation on checked operands can take: a constant, a specialization expression, or code.
ExprId make_operation(Sema& sema, Operation operation, TypeId type, List<ExprId> operands, SourceRange range,
                      uint32_t payload = 0);

bool any_error(List<ExprId> exprs);

/// The precision of a result of `type`: the highest among its operands.
Precision precision_of(const Sema& sema, TypeId type, List<ExprId> operands);

/// The value of a constant integer scalar, with unsigned values capped at the largest signed one.
std::optional<int64_t> integer_value(const Sema& sema, ExprId expr);

}  // namespace glslx
