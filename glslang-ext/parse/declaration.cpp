#include "glslang-ext/sema/declaration.h"
#include "glslang-ext/parse/parser.h"
#include "glslang-ext/sema/function.h"
#include "glslang-ext/sema/heap_block.h"
#include "glslang-ext/sema/relaxed.h"
#include "glslang-ext/sema/struct_handles.h"

namespace glslx {

bool Parser::at_declaration() {
  if (!cursor_.at(TokenKind::Identifier)) return false;
  if (at_type()) return !at_constructor();
  return at_unknown_type() || at_qualifier() || cursor_.at(KeywordKind::Struct) ||
         cursor_.at(KeywordKind::DefaultPrecision);
}

void Parser::declaration(Stmts& statements) {
  if (cursor_.accept(KeywordKind::DefaultPrecision)) return precision_statement();
  Inlining inlining = Inlining::Unspecified;
  apply_function_attributes(sema_, attributes(), inlining);
  const SourceRange start = cursor_.peek().range();
  const Qualifiers qualified = qualifiers();
  // An execution mode is a declaration of its own.
  if (qualified.empty() && cursor_.accept(TokenKind::Semicolon)) return;
  if (!qualified.empty() && declaration_without_type(qualified, start)) return;

  const bool defines_struct = cursor_.at(KeywordKind::Struct);
  const TypeId type = type_specifier();
  if (cursor_.accept(TokenKind::Semicolon)) {
    if (sema_.types.is_opaque(type, OpaqueKind::AtomicCounter)) return set_counter_offset(sema_, qualified, start);
    const QualifierSet allowed =
        kValueQualifiers | memory_qualifiers_for(sema_.types, type) |
        QualifierSet{Qualifier::Const, Qualifier::Uniform, Qualifier::Shared, Qualifier::TaskPayload} |
        (kRasterStages.has(sema_.stage()) ? QualifierSet{Qualifier::In, Qualifier::Out} : QualifierSet());
    qualified.allow_only(sema_, allowed, "an empty declaration", kInertQualifiers - kWorkgroupQualifiers);
    return;
  }
  if (defines_struct && (at_qualifier() || cursor_.at(KeywordKind::Struct) ||
                         (at_type() && cursor_.peek(1).kind == TokenKind::Identifier))) {
    return cursor_.expect(TokenKind::Semicolon);
  }
  // The grammar lets the first declarator of a list be empty.
  cursor_.accept(TokenKind::Comma);
  Declarator next = declarator(type);
  if (cursor_.at(TokenKind::LeftParen) && next.type == type) return function_declaration(qualified, next, inlining);
  for (;;) {
    const ExprId value = cursor_.accept(TokenKind::Equal) ? initializer(next.type) : ExprId();
    if (const StmtId statement = declare_variable(sema_, qualified, next, value)) statements.push_back(statement);
    if (!cursor_.accept(TokenKind::Comma)) break;
    next = declarator(type);
  }
  cursor_.expect(TokenKind::Semicolon);
}

bool Parser::declaration_without_type(const Qualifiers& qualified, SourceRange start) {
  if (cursor_.at(TokenKind::Semicolon) || at_end_of_workgroup(qualified)) {
    cursor_.expect(TokenKind::Semicolon);
    declare_defaults(sema_, qualified, cursor_.range_from(start));
    return true;
  }
  // A block whose storage is misspelt, or that has no name, still declares its members.
  if (at_unknown_type() && cursor_.peek(2).kind == TokenKind::LeftBrace) cursor_.take();
  if (cursor_.at(TokenKind::LeftBrace)) {
    if (!is_heap_block(qualified))
      sema_.report(Diag::UnexpectedToken, cursor_.peek().range(), {"the name of a block", "{"});
    block_declaration(qualified);
    return true;
  }
  const TokenKind after_name = cursor_.peek(1).kind;
  const bool ends_at_name = after_name == TokenKind::Semicolon || after_name == TokenKind::Comma;
  if ((after_name != TokenKind::LeftBrace && !ends_at_name) || !cursor_.at_name()) return false;
  if (!ends_at_name && sema_.options.relaxed) {
    block_declaration(with_backing(sema_, qualified, cursor_.peek().name()));
    return true;
  }
  if (!ends_at_name || qualified.has(Qualifier::BufferReference)) {
    block_declaration(qualified);
    return true;
  }
  if (at_type()) return false;
  do {
    const SourceRange range = cursor_.peek().range();
    if (const NameId name = cursor_.expect_name()) qualify_existing(sema_, qualified, name, range);
  } while (cursor_.accept(TokenKind::Comma));
  cursor_.expect(TokenKind::Semicolon);
  return true;
}

void Parser::precision_statement() {
  const Keyword keyword = cursor_.keyword(cursor_.peek());
  if (!cursor_.accept(KeywordKind::Precision)) return cursor_.fail("lowp, mediump or highp");
  const SourceRange start = cursor_.peek().range();
  const TypeId type = type_specifier();
  set_default_precision(sema_, static_cast<Precision>(keyword.value), type, cursor_.range_from(start));
  cursor_.expect(TokenKind::Semicolon);
}

void Parser::block_declaration(const Qualifiers& qualified) {
  const SourceRange range = cursor_.peek().range();
  const NameId name = cursor_.at(TokenKind::LeftBrace) ? NameId() : cursor_.take().name();
  const TypeId block = begin_block(sema_, qualified, name, range);
  if (cursor_.accept(TokenKind::Semicolon)) return;

  const uint32_t failures = cursor_.failure_count();
  std::vector<Member> members = member_list(&qualified);
  const bool is_whole = failures == cursor_.failure_count();
  if (is_whole || !members.empty()) define_block(sema_, qualified, block, std::move(members));
  const TokenKind next = cursor_.peek(1).kind;
  const bool ends_at_name = next == TokenKind::Semicolon || next == TokenKind::LeftBracket;
  const bool has_instance = cursor_.at_name() && (ends_at_name || !at_type());
  // Later uses of the members that a syntax error hid must not be reported.
  const Declarator instance = has_instance ? declarator(is_whole ? block : kErrorType) : Declarator{{}, block, range};
  declare_block_instance(sema_, qualified, instance);
  cursor_.expect(TokenKind::Semicolon);
}

void Parser::function_declaration(const Qualifiers& qualified, const Declarator& result, Inlining inlining) {
  SmallVector<Variable> parameters;
  cursor_.take();
  while (!cursor_.at(TokenKind::RightParen) || !parameters.empty()) {
    const Qualifiers own = qualifiers();
    const SourceRange start = cursor_.peek().range();
    const TypeId type = type_specifier();
    if (type == kVoidType && parameters.empty() && own.empty() && cursor_.at(TokenKind::RightParen)) break;
    parameters.push_back(make_parameter(
        sema_, own,
        cursor_.at(TokenKind::Identifier) ? declarator(type) : Declarator{{}, type, cursor_.range_from(start)}));
    if (sema_.gathered.has_handle_slots) append_handles(sema_, parameters);
    if (!cursor_.accept(TokenKind::Comma)) break;
  }
  cursor_.expect(TokenKind::RightParen);
  apply_function_attributes(sema_, attributes(), inlining);
  if (cursor_.has_failed()) {
    sema_.mark_reported(result.name);
    return;
  }

  const bool is_definition = cursor_.at(TokenKind::LeftBrace);
  if (is_definition && !sema_.scopes.is_global()) {
    sema_.report(Diag::NestedFunction, result.range, {result.name});
    return cursor_.give_up();
  }
  declare_function(sema_, qualified, result, parameters, is_definition, inlining);
  if (!is_definition) return cursor_.expect(TokenKind::Semicolon);
  const uint32_t failures = cursor_.failure_count();
  const SourceRange start = cursor_.take().range();
  const Stmts body = statement_list();
  finish_function(sema_, make_stmt(sema_, {.range = cursor_.range_from(start)}, body),
                  failures == cursor_.failure_count());
}

}  // namespace glslx
