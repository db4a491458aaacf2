#include "glslang-ext/parse/parser.h"
#include "glslang-ext/sema/primary.h"

namespace glslx {

Parser::Stmts Parser::statement_list(ExprId selector) {
  Stmts statements;
  while (!cursor_.at(TokenKind::RightBrace) && !cursor_.at(TokenKind::End)) {
    const size_t start = cursor_.position();
    if (selector && (cursor_.at(KeywordKind::Case) || cursor_.at(KeywordKind::Default))) {
      const bool has_value = cursor_.at(KeywordKind::Case);
      const SourceRange range = cursor_.take().range();
      const ExprId value = has_value ? expression() : ExprId();
      statements.push_back(case_label(sema_, selector, value, cursor_.range_from(range)));
      cursor_.expect(TokenKind::Colon);
      // The versions just before these had dropped the rule.
      if (cursor_.at(TokenKind::RightBrace) && sema_.program.version.at_least(460, 320)) {
        sema_.report(Diag::LabelWithoutStatement, cursor_.range_from(range));
      }
    } else if (selector && cursor_.at(TokenKind::LeftBrace)) {
      // The braces of a case share the switch's level of nesting.
      statements.push_back(compound_statement());
    } else {
      statement(statements);
    }
    cursor_.recover(start);
  }
  cursor_.expect(TokenKind::RightBrace);
  return statements;
}

StmtId Parser::compound_statement() {
  const SourceRange start = cursor_.take().range();
  sema_.open_scope();
  const Stmts inner = statement_list();
  sema_.close_scope();
  return block_from(start, inner);
}

StmtId Parser::block_from(SourceRange start, const Stmts& statements) {
  return make_stmt(sema_, {.range = cursor_.range_from(start)}, statements);
}

void Parser::statement(Stmts& statements) {
  const Attributes given = attributes();
  const SourceRange start = cursor_.peek().range();
  const KeywordKind kind = cursor_.keyword(cursor_.peek()).kind;
  if (const StmtId control = control_statement(kind, given)) return statements.push_back(control);
  if (!given.empty()) return cursor_.fail("a loop, an 'if' or a 'switch' after the attribute");

  if (cursor_.at(TokenKind::LeftBrace)) {
    const Cursor::Nested nested(cursor_, Cursor::Nesting::Statements);
    return statements.push_back(compound_statement());
  }
  if (at_declaration()) return declaration(statements);
  simple_statement(kind, start, statements);
}

void Parser::simple_statement(KeywordKind kind, SourceRange start, Stmts& statements) {
  if (cursor_.accept(KeywordKind::Return)) {
    const ExprId value = cursor_.at(TokenKind::Semicolon) ? ExprId() : expression();
    statements.push_back(return_statement(sema_, value, cursor_.range_from(start)));
  } else if (kind == KeywordKind::Break || kind == KeywordKind::Continue) {
    statements.push_back(jump_statement(sema_, kind == KeywordKind::Break ? StmtKind::Break : StmtKind::Continue,
                                        cursor_.take().range()));
  } else if (kind == KeywordKind::Discard) {
    const Keyword word = cursor_.keyword(cursor_.take());
    sema_.require(word.feature, start, start);
    statements.push_back(discard_statement(sema_, static_cast<StmtKind>(word.value), start));
  } else if (kind == KeywordKind::Case || kind == KeywordKind::Default) {
    sema_.report(Diag::StrayLabel, start);
    cursor_.abandon();
  } else if (!cursor_.at(TokenKind::Semicolon)) {
    statements.push_back(expression_statement(sema_, expression()));
  }
  cursor_.expect(TokenKind::Semicolon);
}

/// None if no loop, `if` or `switch` starts here.
StmtId Parser::control_statement(KeywordKind kind, const Attributes& given) {
  const bool is_while = kind == KeywordKind::For || kind == KeywordKind::While;
  if (!is_while && kind != KeywordKind::Do && kind != KeywordKind::Switch && kind != KeywordKind::If) return {};
  const Cursor::Nested nested(cursor_, Cursor::Nesting::Statements);
  if (kind == KeywordKind::If) return if_statement(given);

  Stmt head{.kind = is_while                  ? StmtKind::While
                    : kind == KeywordKind::Do ? StmtKind::DoWhile
                                              : StmtKind::Switch,
            .range = cursor_.take().range()};
  apply_attributes(sema_, head, given);
  if (is_while) return loop_statement(head, kind == KeywordKind::For);
  return kind == KeywordKind::Do ? do_statement(head) : switch_body(head);
}

/// The body of a `for` or `while` shares the scope of its header.
StmtId Parser::sub_statement(bool has_own_scope) {
  const SourceRange start = cursor_.peek().range();
  if (has_own_scope) sema_.open_scope();
  Stmts statements;
  if (cursor_.accept(TokenKind::LeftBrace)) {
    statements = statement_list();
  } else {
    statement(statements);
  }
  if (has_own_scope) sema_.close_scope();
  return block_from(start, statements);
}

StmtId Parser::loop_body(bool has_own_scope) {
  const FunctionState::Inside inside(sema_.function, Construct::Loop);
  return sub_statement(has_own_scope);
}

ExprId Parser::parenthesized_condition() {
  cursor_.expect(TokenKind::LeftParen);
  const ExprId test = expression();
  cursor_.expect(TokenKind::RightParen);
  return condition(sema_, test);
}

/// A chain of `else if` is read in a loop, so its length does not count as nesting.
StmtId Parser::if_statement(Attributes given) {
  struct Link {
    Stmt head;
    StmtId then;
  };
  std::vector<Link> chain;
  StmtId otherwise;
  std::optional<FunctionState::Inside> inside;
  do {
    Stmt head{.kind = StmtKind::If, .range = cursor_.take().range()};
    apply_attributes(sema_, head, std::exchange(given, {}));
    head.expr = parenthesized_condition();
    if (!inside) inside.emplace(sema_.function, Construct::Branch);
    chain.push_back({head, sub_statement(true)});
    if (!cursor_.accept(KeywordKind::Else)) break;
    if (!cursor_.at(KeywordKind::If)) otherwise = sub_statement(true);
  } while (!otherwise);

  for (auto link = chain.rbegin(); link != chain.rend(); ++link) {
    otherwise =
        otherwise ? make_stmt(sema_, link->head, {link->then, otherwise}) : make_stmt(sema_, link->head, {link->then});
  }
  return otherwise;
}

StmtId Parser::switch_body(Stmt head) {
  cursor_.expect(TokenKind::LeftParen);
  head.expr = switch_selector(sema_, expression());
  cursor_.expect(TokenKind::RightParen);
  cursor_.expect(TokenKind::LeftBrace);
  sema_.open_scope();
  const FunctionState::Inside inside(sema_.function, Construct::Switch);
  const Stmts body = statement_list(head.expr);
  sema_.close_scope();
  return switch_statement(sema_, head, body);
}

/// A condition may declare a variable, which `prelude` then initializes before each test.
ExprId Parser::loop_condition(Stmts& prelude) {
  if (!at_declaration()) return condition(sema_, expression());
  const Qualifiers qualified = qualifiers();
  const Declarator declared = declarator(type_specifier());
  cursor_.expect(TokenKind::Equal);
  if (const StmtId statement = declare_variable(sema_, qualified, declared, initializer(declared.type)))
    prelude.push_back(statement);
  return declared.name ? condition(sema_, name_reference(sema_, declared.name, declared.range)) : kErrorExpr;
}

StmtId Parser::loop_statement(Stmt head, bool is_for) {
  Stmts outer;
  Stmts children{StmtId()};
  sema_.open_scope();
  const FunctionState::Inside inside(sema_.function, Construct::LoopHeader);
  cursor_.expect(TokenKind::LeftParen);
  if (is_for && at_declaration()) {
    declaration(outer);
  } else if (is_for) {
    if (!cursor_.at(TokenKind::Semicolon)) outer.push_back(expression_statement(sema_, expression()));
    cursor_.expect(TokenKind::Semicolon);
  }
  if (!is_for || !cursor_.at(TokenKind::Semicolon)) head.expr = loop_condition(children);
  if (is_for) {
    cursor_.expect(TokenKind::Semicolon);
    if (!cursor_.at(TokenKind::RightParen)) head.step = discarded(sema_, expression());
  }
  cursor_.expect(TokenKind::RightParen);

  children[0] = loop_body(false);
  sema_.close_scope();
  outer.push_back(make_stmt(sema_, head, children));
  return make_stmt(sema_, {.range = cursor_.range_from(head.range)}, outer);
}

StmtId Parser::do_statement(Stmt head) {
  const StmtId body = loop_body(true);
  if (!cursor_.accept(KeywordKind::While)) cursor_.fail("'while'");
  const FunctionState::Inside inside(sema_.function, Construct::LoopHeader);
  head.expr = parenthesized_condition();
  cursor_.expect(TokenKind::Semicolon);
  return make_stmt(sema_, head, {body});
}

Parser::Attributes Parser::attributes() {
  Attributes list;
  while (cursor_.at(TokenKind::LeftBracket) && cursor_.peek(1).kind == TokenKind::LeftBracket) {
    cursor_.take();
    cursor_.take();
    do {
      const SourceRange start = cursor_.peek().range();
      // `inline` is reserved elsewhere.
      const NameId name = cursor_.at(KeywordKind::Unusable) ? cursor_.take().name() : cursor_.expect_name();
      ExprId argument;
      if (cursor_.accept(TokenKind::LeftParen)) {
        argument = assignment();
        cursor_.expect(TokenKind::RightParen);
      }
      if (name) list.push_back({name, argument, cursor_.range_from(start)});
    } while (cursor_.accept(TokenKind::Comma));
    cursor_.expect(TokenKind::RightBracket);
    cursor_.expect(TokenKind::RightBracket);
  }
  return list;
}

}  // namespace glslx
