#pragma once

#include "glslang-ext/sema/node.h"

// Operators. Operands are as parsed: these functions load them.

namespace glslx {

/// `Operation::None` is unary plus.
ExprId unary(Sema& sema, Operation operation, ExprId operand, SourceRange range);
ExprId binary(Sema& sema, Operation operation, ExprId left, ExprId right, SourceRange range);
/// `Operation::None` is plain assignment.
ExprId assign(Sema& sema, Operation operation, ExprId target, ExprId value, SourceRange range);
/// `operation` is `Add` or `Subtract`.
ExprId increment(Sema& sema, Operation operation, ExprId target, bool is_postfix, SourceRange range);
ExprId conditional(Sema& sema, ExprId condition, ExprId if_true, ExprId if_false, SourceRange range);
ExprId sequence(Sema& sema, ExprId first, ExprId second, SourceRange range);

/// Reports that a binary operator does not take these operands.
ExprId report_operands(Sema& sema, Operation operation, ExprId left, ExprId right, SourceRange range);

}  // namespace glslx
