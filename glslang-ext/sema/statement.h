#pragma once

#include "glslang-ext/sema/node.h"

namespace glslx {

/// One item of `[[...]]`.
struct Attribute {
  NameId name;
  ExprId argument;
  SourceRange range;
};

StmtId make_stmt(Sema& sema, Stmt stmt, List<StmtId> children = {});

/// An expression that runs only for its effects.
ExprId discarded(Sema& sema, ExprId expr);
StmtId expression_statement(Sema& sema, ExprId expr);
StmtId return_statement(Sema& sema, ExprId value, SourceRange range);
/// `kind` is `Break` or `Continue`.
StmtId jump_statement(Sema& sema, StmtKind kind, SourceRange range);

/// `kind` is `Discard`, `Demote` or `Terminate`.
StmtId discard_statement(Sema& sema, StmtKind kind, SourceRange range);

ExprId condition(Sema& sema, ExprId expr);
ExprId switch_selector(Sema& sema, ExprId expr);
/// `value` is none for `default`.
StmtId case_label(Sema& sema, ExprId selector, ExprId value, SourceRange range);
StmtId switch_statement(Sema& sema, const Stmt& head, List<StmtId> body);

/// Turns attributes into the hints of a loop, an `if` or a `switch`.
void apply_attributes(Sema& sema, Stmt& stmt, List<Attribute> attributes);
void apply_function_attributes(Sema& sema, List<Attribute> attributes, Inlining& inlining);

}  // namespace glslx
