#pragma once

#include <vector>

#include "glslang-ext/parse/cursor.h"
#include "glslang-ext/sema/block.h"
#include "glslang-ext/sema/statement.h"

namespace glslx {

/// Recursive descent over GLSL's grammar. Names are declared before use, so each rule hands what it read straight to
/// `sema` and returns a typed node. The parser itself holds no type rules.
class Parser {
 public:
  Parser(std::vector<Token> tokens, Sema& sema) : sema_(sema), cursor_(std::move(tokens), sema) {}

  void parse_shader();

 private:
  using Stmts = SmallVector<StmtId>;
  using Attributes = SmallVector<Attribute, 2>;

  /// A `Question` has seen only its condition, and a `Choice` also the side after the `?`.
  enum class Form : uint8_t { Prefix, Binary, Assignment, Sequence, Question, Choice };
  /// An operator whose last operand is being read.
  struct WaitingOperator {
    Form form;
    Operation operation = Operation::None;
    int precedence = 0;
    ExprId first{};
    ExprId second{};
    SourceRange start;
  };

  // expression.cpp
  ExprId expression();
  ExprId assignment();
  ExprId conditional_expression();
  ExprId right_associative(bool may_assign);
  ExprId complete_operator(ExprId last, SourceRange& start);
  ExprId binary_expression(int lowest_precedence);
  /// An operand of a generic type, which a `>` ends.
  ExprId type_operand();
  ExprId unary_expression();
  ExprId postfix_expression();
  ExprId field_or_method(ExprId whole, SourceRange start);
  ExprId primary_expression();
  ExprId word_expression();
  ExprId parenthesized();
  ExprId cast_expression(SourceRange start);
  Exprs call_arguments();
  ExprId initializer(TypeId type);

  // type.cpp
  bool at_qualifier();
  Qualifiers qualifiers();
  /// Whether the declaration of the workgroup size lacks its semicolon, and another begins.
  bool at_end_of_workgroup(const Qualifiers& so_far);
  void layout_list(Qualifiers& into);
  bool at_type();
  /// A word that is no type, where only a type can stand.
  bool at_unknown_type();
  /// Whether the type that starts here is followed by `(`.
  bool at_constructor();
  TypeId type_specifier();
  TypeId type_name();
  TypeId generic_type(Keyword keyword, SourceRange start);
  TypeId struct_specifier();
  TypeId embedded_reference(const Qualifiers& qualified);
  /// `block` is null for a struct.
  std::vector<Member> member_list(const Qualifiers* block);
  TypeId array_suffix(TypeId element);
  Declarator declarator(TypeId type);

  // intrinsics.cpp
  bool at_intrinsic(IntrinsicKind kind);
  IntrinsicId intrinsic();
  /// False if no `key = value` starts here.
  bool intrinsic_setting(Intrinsic& into, bool& has_number);
  IntrinsicOperand intrinsic_argument(IntrinsicKind kind);
  uint32_t intrinsic_number();
  void intrinsic_qualifier(Qualifiers& into);
  ExprId decorated_expression();
  NameId string_literal();

  // declaration.cpp
  bool at_declaration();
  /// Appends the statements that initialize local variables.
  void declaration(Stmts& statements);
  bool declaration_without_type(const Qualifiers& qualified, SourceRange start);
  void precision_statement();
  void block_declaration(const Qualifiers& qualified);
  void function_declaration(const Qualifiers& qualified, const Declarator& result, Inlining inlining);

  // statement.cpp
  /// The statements up to a closing brace, which is taken. `selector` is given in a switch, whose body has labels.
  Stmts statement_list(ExprId selector = {});
  StmtId compound_statement();
  void statement(Stmts& statements);
  // Inlined, these two would add their variables to the stack at each level of nested statements.
  [[gnu::noinline]] void simple_statement(KeywordKind kind, SourceRange start, Stmts& statements);
  [[gnu::noinline]] StmtId block_from(SourceRange start, const Stmts& statements);
  StmtId control_statement(KeywordKind kind, const Attributes& given);
  StmtId sub_statement(bool has_own_scope);
  StmtId loop_body(bool has_own_scope);
  StmtId if_statement(Attributes given);
  StmtId switch_body(Stmt head);
  StmtId loop_statement(Stmt head, bool is_for);
  StmtId do_statement(Stmt head);
  ExprId loop_condition(Stmts& prelude);
  ExprId parenthesized_condition();
  Attributes attributes();

  Sema& sema_;
  Cursor cursor_;
  /// Operators wait here and not in calls, so that only brackets make the parser recurse.
  std::vector<WaitingOperator> waiting_;
};

}  // namespace glslx
