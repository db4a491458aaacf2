#include <charconv>

#include "glslang-ext/parse/parser.h"
#include "glslang-ext/sema/convert.h"

// The qualifiers of GL_EXT_spirv_intrinsics.

namespace glslx {
namespace {

std::string unescape(std::string_view text) {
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
  return sema_.program.names.intern(unescape(sema_.program.names[cursor_.take().name()]));
}

std::shared_ptr<SpirvInstruction> Parser::spirv_instruction() {
  const Cursor::Nested nested(cursor_);
  const SourceRange start = cursor_.peek().range();
  const auto number = [&] {
    return static_cast<uint32_t>(require_integer_constant(sema_, conditional_expression(), "this number").value_or(0));
  };
  const auto list = [&](auto read_item) {
    cursor_.expect(TokenKind::LeftBracket);
    do {
      read_item();
    } while (cursor_.accept(TokenKind::Comma));
    cursor_.expect(TokenKind::RightBracket);
  };

  auto instruction = std::make_shared<SpirvInstruction>();
  bool has_id = false;
  cursor_.expect(TokenKind::LeftParen);
  do {
    const std::string_view key = cursor_.at(TokenKind::Identifier) ? sema_.program.names[cursor_.peek().name()] : "";
    if (key != "id" && key != "set" && key != "extensions" && key != "capabilities")
      cursor_.fail("id, set, extensions or capabilities");
    cursor_.take();
    cursor_.expect(TokenKind::Equal);
    has_id = has_id || key == "id";
    if (key == "id") instruction->id = number();
    if (key == "set") instruction->set = string_literal();
    if (key == "extensions") list([&] { instruction->extensions.push_back(string_literal()); });
    if (key == "capabilities") list([&] { instruction->capabilities.push_back(number()); });
  } while (cursor_.accept(TokenKind::Comma));
  cursor_.expect(TokenKind::RightParen);
  if (!has_id || (!instruction->set && instruction->id > UINT16_MAX)) {
    sema_.report(Diag::InstructionWithoutId, cursor_.range_from(start));
  }
  return instruction;
}

}  // namespace glslx
