#include <utility>
#include "glslang-ext/parse/parser.h"
#include "glslang-ext/sema/heap_block.h"
#include "glslang-ext/sema/intrinsics.h"
#include "glslang-ext/sema/matrix_seams.h"
#include "glslang-ext/sema/primary.h"

namespace glslx {

bool Parser::at_qualifier() {
  const Keyword keyword = cursor_.keyword(cursor_.peek());
  // Such as `static const` or `unsigned int`.
  if (keyword.kind == KeywordKind::Unusable) return cursor_.keyword(cursor_.peek(1)).kind != KeywordKind::None;
  if (keyword.kind == KeywordKind::Intrinsic) return !at_intrinsic(IntrinsicKind::Type);
  if (keyword.kind != KeywordKind::Qualifier)
    return keyword.kind == KeywordKind::Precision || keyword.kind == KeywordKind::Layout;
  // `nonuniformEXT(...)` is an expression.
  return static_cast<Qualifier>(keyword.value) != Qualifier::NonUniform || cursor_.peek(1).kind != TokenKind::LeftParen;
}

bool Parser::at_end_of_workgroup(const Qualifiers& so_far) {
  const bool has_size = so_far.has(Qualifier::LocalSizeX) || so_far.has(Qualifier::LocalSizeXId);
  if (!has_size || !so_far.has(Qualifier::In) || !cursor_.starts_line(cursor_.peek())) return false;
  // Further layout qualifiers may still belong to it.
  int depth = 0;
  for (size_t ahead = 0;; ++ahead) {
    const Token& token = cursor_.peek(ahead);
    if (token.kind == TokenKind::Semicolon || token.kind == TokenKind::End) return false;
    depth += token.kind == TokenKind::LeftParen ? 1 : token.kind == TokenKind::RightParen ? -1 : 0;
    if (depth == 0 && token.kind == TokenKind::Identifier && cursor_.keyword(token).kind != KeywordKind::Layout)
      return true;
  }
}

Qualifiers Parser::qualifiers() {
  Qualifiers result;
  while (at_qualifier() && !at_end_of_workgroup(result)) {
    if (cursor_.at(KeywordKind::Unusable)) {
      cursor_.take_reserved();
      continue;
    }
    if (cursor_.at(KeywordKind::Intrinsic)) {
      intrinsic_qualifier(result);
      continue;
    }
    const Token token = cursor_.take();
    const Keyword keyword = cursor_.keyword(token);
    if (keyword.kind == KeywordKind::Layout) {
      layout_list(result);
    } else if (keyword.kind == KeywordKind::Precision) {
      result.add_keyword(sema_, {Qualifier::Precision, keyword.value, token.range()});
    } else {
      sema_.require(keyword.feature, token.range(), token.name());
      result.add_keyword(sema_, {static_cast<Qualifier>(keyword.value), 0, token.range()});
    }
  }
  return result;
}

void Parser::layout_list(Qualifiers& into) {
  cursor_.expect(TokenKind::LeftParen);
  do {
    if (!cursor_.at(TokenKind::Identifier)) return cursor_.fail("a layout qualifier");
    const Token name = cursor_.take();
    const Cursor::Nested nested(cursor_, Cursor::Nesting::Specifiers);
    const ExprId value = cursor_.accept(TokenKind::Equal) ? conditional_expression() : ExprId();
    into.add_layout(sema_, name.name(), value, name.range());
  } while (cursor_.accept(TokenKind::Comma));
  cursor_.expect(TokenKind::RightParen);
}

bool Parser::at_type() {
  const KeywordKind kind = cursor_.keyword(cursor_.peek()).kind;
  if (kind == KeywordKind::Intrinsic) return at_intrinsic(IntrinsicKind::Type);
  if (kind != KeywordKind::None) return kind == KeywordKind::Type || kind == KeywordKind::GenericType;
  return cursor_.at(TokenKind::Identifier) && sema_.scopes.find(cursor_.peek().name()).kind == SymbolKind::Type;
}

bool Parser::at_unknown_type() {
  const TokenKind next = cursor_.peek(1).kind;
  if (!cursor_.at(TokenKind::Identifier) || (next != TokenKind::Identifier && next != TokenKind::Less)) return false;
  if (cursor_.at(KeywordKind::Unusable)) return true;
  if (!cursor_.at(KeywordKind::None) || sema_.scopes.find(cursor_.peek().name())) return false;
  return next == TokenKind::Identifier ||
         (cursor_.peek(3).kind == TokenKind::Comma && cursor_.keyword(cursor_.peek(2)).kind == KeywordKind::Type);
}

bool Parser::at_constructor() {
  if (cursor_.at(KeywordKind::Intrinsic)) return false;
  bool is_in_angles = false;
  int depth = 0;
  for (size_t ahead = 1;; ++ahead) {
    const TokenKind kind = cursor_.peek(ahead).kind;
    if (kind == TokenKind::End || kind == TokenKind::Semicolon) return false;
    if (depth == 0 && (kind == TokenKind::Less || kind == TokenKind::Greater)) {
      is_in_angles = kind == TokenKind::Less;
    } else if (depth == 0 && !is_in_angles && kind != TokenKind::LeftBracket) {
      return kind == TokenKind::LeftParen;
    } else if (kind == TokenKind::LeftBracket || kind == TokenKind::LeftParen) {
      ++depth;
    } else if (kind == TokenKind::RightBracket || kind == TokenKind::RightParen) {
      --depth;
    }
  }
}

TypeId Parser::type_specifier() { return array_suffix(type_name()); }

TypeId Parser::type_name() {
  const Token token = cursor_.peek();
  const Keyword keyword = cursor_.keyword(token);
  if (keyword.kind == KeywordKind::Struct) return struct_specifier();
  if (at_intrinsic(IntrinsicKind::Type)) return intrinsic_type(sema_, intrinsic());
  if (keyword.kind == KeywordKind::Type || keyword.kind == KeywordKind::GenericType) {
    // With the feature off the type is still built, so that its uses are checked too.
    sema_.require(keyword.feature, token.range(), cursor_.take().name());
    return keyword.kind == KeywordKind::Type ? TypeId(keyword.value) : generic_type(keyword, token.range());
  }
  if (keyword.kind == KeywordKind::Unusable) {
    cursor_.take_reserved();
    return kErrorType;
  }
  if (token.kind != TokenKind::Identifier || keyword.kind != KeywordKind::None) {
    cursor_.fail("a type");
    return kErrorType;
  }
  cursor_.take();
  if (!cursor_.at(TokenKind::Less) || sema_.scopes.find(token.name()))
    return type_reference(sema_, token.name(), token.range());
  // The arguments of a misspelt generic type are skipped, so that what it declares is still known.
  while (!cursor_.at(TokenKind::End) && !cursor_.at(TokenKind::Semicolon) &&
         cursor_.take().kind != TokenKind::Greater) {
  }
  return type_reference(sema_, token.name(), token.range(), generic_type_names());
}

TypeId Parser::generic_type(Keyword keyword, SourceRange start) {
  const Cursor::Nested nested(cursor_, Cursor::Nesting::Specifiers);
  SmallVector<TypeArgument, 5> arguments;
  const auto generic = static_cast<GenericType>(keyword.value);
  if (!cursor_.accept(TokenKind::Less)) return build_generic_type(sema_, generic, {}, start);
  do {
    TypeArgument argument{.range = cursor_.peek().range()};
    const bool names_component = arguments.empty() && takes_component_type(generic) && cursor_.at(KeywordKind::None) &&
                                 cursor_.at(TokenKind::Identifier) && !sema_.scopes.find(cursor_.peek().name());
    if (names_component || (at_type() && !at_constructor())) {
      argument.type = as_component_type(sema_, type_specifier());
    } else {
      argument.value = type_operand();
    }
    argument.range = cursor_.range_from(argument.range);
    arguments.push_back(argument);
  } while (cursor_.accept(TokenKind::Comma));
  if (cursor_.at_name()) {
    sema_.report(Diag::UnexpectedToken, cursor_.peek().range(), {"'>'", cursor_.peek().name()});
  } else {
    cursor_.expect(TokenKind::Greater);
  }
  return build_generic_type(sema_, generic, arguments, cursor_.range_from(start));
}

TypeId Parser::struct_specifier() {
  const Cursor::Nested nested(cursor_, Cursor::Nesting::Specifiers);
  SourceRange range = cursor_.take().range();
  NameId name;
  if (!cursor_.at(TokenKind::LeftBrace)) {
    range = cursor_.peek().range();
    name = cursor_.expect_name();
  }
  const uint32_t failures = cursor_.failure_count();
  std::vector<Member> members = member_list(nullptr);
  if (failures == cursor_.failure_count()) return declare_struct(sema_, name, range, std::move(members));
  sema_.declare(name, {.kind = SymbolKind::Type, .index = kErrorType.index, .range = range});
  return kErrorType;
}

std::vector<Member> Parser::member_list(const Qualifiers* block) {
  constexpr size_t kUsualMembers = 4;
  std::vector<Member> members;
  members.reserve(kUsualMembers);
  cursor_.expect(TokenKind::LeftBrace);
  while (!cursor_.at(TokenKind::RightBrace) && !cursor_.at(TokenKind::End)) {
    const size_t start = cursor_.position();
    Qualifiers qualified = qualifiers();
    if (cursor_.at(KeywordKind::Struct)) {
      sema_.report(Diag::EmbeddedStruct, cursor_.peek().range());
    }
    const bool at_block = block != nullptr && is_heap_block(*block) && qualified.has(Qualifier::BufferReference);
    const TypeId type = at_block ? embedded_reference(std::exchange(qualified, {})) : type_specifier();
    do {
      add_member(sema_, members, block, qualified, declarator(type));
    } while (cursor_.accept(TokenKind::Comma));
    cursor_.expect(TokenKind::Semicolon);
    cursor_.recover(start);
  }
  cursor_.expect(TokenKind::RightBrace);
  return members;
}

/// A member of a heap block may define the block that it refers to.
TypeId Parser::embedded_reference(const Qualifiers& qualified) {
  const Cursor::Nested nested(cursor_, Cursor::Nesting::Specifiers);
  const SourceRange range = cursor_.peek().range();
  const NameId name = cursor_.at(TokenKind::LeftBrace) ? NameId() : cursor_.expect_name();
  const TypeId block = begin_block(sema_, qualified, name, range);
  if (cursor_.at(TokenKind::LeftBrace)) define_block(sema_, qualified, block, member_list(&qualified));
  return sema_.types.reference(block);
}

TypeId Parser::array_suffix(TypeId element) {
  if (!cursor_.at(TokenKind::LeftBracket) || cursor_.peek(1).kind == TokenKind::LeftBracket) return element;
  const Cursor::Nested nested(cursor_);
  const SourceRange start = cursor_.take().range();
  const ExprId length = cursor_.at(TokenKind::RightBracket) ? ExprId() : conditional_expression();
  cursor_.expect(TokenKind::RightBracket);
  const SourceRange range = cursor_.range_from(start);
  return array_type(sema_, array_suffix(element), length, range);
}

Declarator Parser::declarator(TypeId type) {
  const SourceRange range = cursor_.peek().range();
  const NameId name = cursor_.expect_name();
  return {name, array_suffix(type), range};
}

}  // namespace glslx
