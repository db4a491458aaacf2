#include <charconv>
#include <optional>

#include "glslang-ext/parse/parser.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/intrinsics.h"
#include "glslang-ext/sema/static_value.h"

// The syntax of GL_EXT_spirv_intrinsics.

namespace glslx {
namespace {

/// These name their opcode with `id =`. The others start with a bare number.
bool is_instruction(IntrinsicKind kind) { return kind == IntrinsicKind::Instruction || kind == IntrinsicKind::Type; }

/// Nothing if `\x` has no digit.
std::optional<std::string> unescape(std::string_view text) {
  constexpr std::string_view kLetters = "abfnrtv";
  constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v";
  std::string result;
  for (size_t at = 0; at < text.size();) {
    char letter = text[at++];
    if (letter == '\\' && at < text.size()) {
      const bool is_hex = text[at] == 'x';
      const char* digits = text.data() + at + (is_hex ? 1 : 0);
      unsigned code = 0;
      const char* end = std::from_chars(digits, text.data() + std::min(text.size(), at + 3), code, is_hex ? 16 : 8).ptr;
      if (is_hex && end == digits) return std::nullopt;
      const size_t named = kLetters.find(text[at]);
      letter = end != digits ? static_cast<char>(code) : named != std::string_view::npos ? kMeanings[named] : text[at];
      at = end != digits ? static_cast<size_t>(end - text.data()) : at + 1;
    }
    // A SPIR-V string ends at its first zero.
    if (letter == '\0') break;
    result += letter;
  }
  return result;
}

}  // namespace

NameId Parser::string_literal() {
  if (!cursor_.at(TokenKind::String)) {
    cursor_.fail("a string");
    return {};
  }
  const Token token = cursor_.take();
  const std::optional<std::string> text = unescape(sema_.program.names[token.name()]);
  if (!text) sema_.report(Diag::BadEscape, token.range());
  return sema_.program.names.intern(text.value_or(""));
}

bool Parser::at_intrinsic(IntrinsicKind kind) {
  const Keyword keyword = cursor_.keyword(cursor_.peek());
  return keyword.kind == KeywordKind::Intrinsic && static_cast<IntrinsicKind>(keyword.value) == kind;
}

uint32_t Parser::intrinsic_number() {
  return static_cast<uint32_t>(require_integer_constant(sema_, conditional_expression(), "this number").value_or(0));
}

bool Parser::intrinsic_setting(Intrinsic& into, bool& has_number) {
  if (!cursor_.at(TokenKind::Identifier) || cursor_.peek(1).kind != TokenKind::Equal) return false;
  const std::string_view key = sema_.program.names[cursor_.peek().name()];
  const bool is_list = key == "extensions" || key == "capabilities";
  if (!is_list && !(is_instruction(into.kind) && (key == "id" || key == "set"))) {
    cursor_.fail(is_instruction(into.kind) ? "id, set, extensions or capabilities" : "extensions or capabilities");
  }
  cursor_.take();
  cursor_.take();
  if (key == "id") into.number = intrinsic_number();
  if (key == "set") into.set = string_literal();
  has_number = has_number || key == "id";
  if (!is_list) return true;

  cursor_.expect(TokenKind::LeftBracket);
  do {
    if (key == "extensions") into.extensions.push_back(string_literal());
    if (key == "capabilities") into.capabilities.push_back(intrinsic_number());
  } while (cursor_.accept(TokenKind::Comma));
  cursor_.expect(TokenKind::RightBracket);
  return true;
}

IntrinsicOperand Parser::intrinsic_argument(IntrinsicKind kind) {
  const bool is_of_type = kind == IntrinsicKind::Type;
  if (is_of_type && at_type() && !at_constructor()) return {.type = type_specifier()};
  const bool is_marked =
      is_of_type && cursor_.at(TokenKind::Identifier) && sema_.program.names[cursor_.peek().name()] == "spirv_id";
  if (is_marked) cursor_.take();
  return intrinsic_operand(sema_, kind, conditional_expression(), is_marked);
}

IntrinsicId Parser::intrinsic() {
  const Cursor::Nested nested(cursor_, Cursor::Nesting::Specifiers);
  const Token word = cursor_.take();
  Intrinsic made{.kind = static_cast<IntrinsicKind>(cursor_.keyword(word).value)};
  sema_.require(Feature::SpirvIntrinsics, word.range(), word.name());

  bool has_number = false;
  cursor_.expect(TokenKind::LeftParen);
  do {
    if (intrinsic_setting(made, has_number)) continue;
    if (!is_instruction(made.kind) && !std::exchange(has_number, true)) {
      made.number = intrinsic_number();
    } else if (made.kind == IntrinsicKind::Instruction || made.kind == IntrinsicKind::StorageClass) {
      cursor_.fail("a setting, such as 'capabilities = [1]'");
    } else {
      made.operands.push_back(intrinsic_argument(made.kind));
    }
  } while (cursor_.accept(TokenKind::Comma));
  if (!has_number && !is_instruction(made.kind)) cursor_.fail("',' and a number");
  cursor_.expect(TokenKind::RightParen);

  if (made.set && sema_.program.names[made.set].empty()) made.set = {};
  if (is_instruction(made.kind) && (!has_number || (!made.set && made.number > UINT16_MAX))) {
    sema_.report(Diag::InstructionWithoutId, cursor_.range_from(word.range()), {word.name()});
  }
  return sema_.program.intrinsics.add(std::move(made));
}

void Parser::intrinsic_qualifier(Qualifiers& into) {
  const SourceRange range = cursor_.peek().range();
  const IntrinsicId id = intrinsic();
  switch (sema_.program.intrinsics[id].kind) {
    case IntrinsicKind::Instruction: return into.add_keyword(sema_, {Qualifier::Instruction, id.index, range});
    case IntrinsicKind::StorageClass: return into.add_keyword(sema_, {Qualifier::StorageClass, id.index, range});
    case IntrinsicKind::DecorateId: return into.add_keyword(sema_, {Qualifier::DecorateId, id.index, range});
    case IntrinsicKind::Decorate:
    case IntrinsicKind::DecorateString: return into.add_keyword(sema_, {Qualifier::Decorate, id.index, range});
    case IntrinsicKind::ExecutionMode:
    case IntrinsicKind::ExecutionModeId: return declare_execution_mode(sema_, id, range);
    // Neither is a qualifier.
    case IntrinsicKind::Type:
    case IntrinsicKind::Requirements: return;
  }
}

ExprId Parser::decorated_expression() {
  const SourceRange start = cursor_.peek().range();
  if (!at_intrinsic(IntrinsicKind::Decorate) && !at_intrinsic(IntrinsicKind::DecorateId) &&
      !at_intrinsic(IntrinsicKind::DecorateString)) {
    cursor_.fail("an expression");
    return kErrorExpr;
  }
  const Cursor::Nested nested(cursor_);
  const IntrinsicId decoration = intrinsic();
  if (!cursor_.at(TokenKind::LeftParen) && !cursor_.at(KeywordKind::Intrinsic)) cursor_.fail("'('");
  const ExprId operand = primary_expression();
  return decorate_expression(sema_, decoration, operand, cursor_.range_from(start));
}

}  // namespace glslx
