#include "glslang-ext/lex/macro.h"

#include <algorithm>
#include <optional>
#include <string>

#include "glslang-ext/base/limits.h"

namespace glslx {
namespace {

/// The value of a predefined macro, or zero if there is none of that name.
uint16_t predefined_value(std::string_view name, LanguageVersion version, Stage stage) {
  constexpr uint16_t kVulkanGlslVersion = 100;
  if (name == "VULKAN") return kVulkanGlslVersion;
  if (name == "__VERSION__") return version.number;
  if (!name.starts_with("GL_")) return 0;

  if (name == "GL_ES") return version.is_es ? 1 : 0;
  if (name == "GL_core_profile") return version.at_least(150, 0) ? 1 : 0;
  if (name == info(stage).macro) return version.is_es ? 0 : 1;
  if (name == "GL_FRAGMENT_PRECISION_HIGH") return 1;
  const std::optional<Extension> extension = find_extension(name);
  return extension && has_macro(*extension, version) ? 1 : 0;
}

/// White space counts, but not its amount.
bool are_same_token(Token a, Token b) {
  constexpr uint8_t kCompared = kSpaceBefore | kIsParameter;
  return a.kind == b.kind && a.value == b.value && (a.flags & kCompared) == (b.flags & kCompared);
}

}  // namespace

void MacroTable::define(Macro macro, std::span<const NameId> parameters) {
  const MacroId previous = find(macro.name);
  macro.parameters = parameters_.add(parameters);
  const MacroId id = macros_.add(macro);
  by_name_[macro.name.index] = id;
  if (!previous || are_identical(previous, id)) return;

  diagnostics_.report(Diag::MacroRedefined, macro.name_range, {names_[macro.name]});
  const SourceRange previous_range = macros_[previous].name_range;
  if (previous_range.begin) diagnostics_.note(Diag::MacroDefinedHere, previous_range, {names_[macro.name]});
}

void MacroTable::undefine(NameId name) {
  if (find(name)) by_name_[name.index] = MacroId();
}

void MacroTable::cover_new_names() {
  for (auto index = static_cast<uint32_t>(by_name_.size()); index < names_.size(); ++index) {
    by_name_.push_back(predefine(NameId(index)));
  }
}

MacroId MacroTable::predefine(NameId name) {
  const std::string_view spelling = names_[name];
  if (spelling.empty() || (spelling[0] != 'G' && spelling[0] != 'V' && spelling[0] != '_')) return {};

  Macro macro;
  macro.name = name;
  if (spelling == "__LINE__" || spelling == "__FILE__") {
    macro.kind = spelling == "__LINE__" ? MacroKind::Line : MacroKind::File;
    return macros_.add(macro);
  }
  macro.kind = MacroKind::Constant;
  macro.constant = predefined_value(spelling, version_, stage_);
  return macro.constant != 0 ? macros_.add(macro) : MacroId();
}

void MacroTable::tokenise(Macro& macro) {
  const std::span<const NameId> parameters = parameters_[macro.parameters];
  Lexer lexer(macro.body_text, names_, diagnostics_);
  lexer.begin_directive();
  scratch_.clear();
  for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
    if (token.kind == TokenKind::Identifier) {
      const auto parameter = std::find(parameters.begin(), parameters.end(), token.name());
      if (parameter != parameters.end()) {
        token.flags |= kIsParameter;
        token.value = static_cast<uint32_t>(parameter - parameters.begin());
      }
    }
    scratch_.push_back(token);
    if (scratch_.size() > limits::kMacroTokens) break;  // Already too many to expand.
  }
  if (!scratch_.empty()) scratch_.front().flags &= ~kSpaceBefore;
  check_operators();
  macro.body = bodies_.add(scratch_);
  macro.is_tokenised = true;
}

/// Empties a body that misuses `#` or `##`, so that expansion can rely on their operands.
void MacroTable::check_operators() {
  for (size_t at = 0; at < scratch_.size(); ++at) {
    const Token token = scratch_[at];
    const Token next = at + 1 < scratch_.size() ? scratch_[at + 1] : Token{};
    if (token.kind == TokenKind::HashHash) {
      if (at != 0 && next.kind != TokenKind::End && next.kind != TokenKind::HashHash) continue;
      diagnostics_.report(Diag::PasteAtEdge, token.range());
      scratch_.clear();
    } else if (token.kind == TokenKind::Hash && (next.flags & kIsParameter) == 0) {
      diagnostics_.report(Diag::HashWithoutParameter, token.range());
      scratch_.clear();
    }
  }
}

bool MacroTable::are_identical(MacroId first, MacroId second) {
  const Macro& a = macros_[first];
  const Macro& b = macros_[second];
  if (a.kind == MacroKind::Constant && b.kind == MacroKind::Object) {
    const std::span<const Token> body = body_of(second);
    return body.size() == 1 && body[0].kind == TokenKind::Number &&
           names_[body[0].name()] == std::to_string(a.constant);
  }
  const std::span<const NameId> a_parameters = parameters_[a.parameters];
  const std::span<const NameId> b_parameters = parameters_[b.parameters];
  if (a.kind != b.kind ||
      !std::equal(a_parameters.begin(), a_parameters.end(), b_parameters.begin(), b_parameters.end())) {
    return false;
  }
  if (a.body_text.text == b.body_text.text) return true;

  body_of(second);  // Tokenised first, because that moves the other bodies.
  const std::span<const Token> a_body = body_of(first);
  const std::span<const Token> b_body = body_of(second);
  return std::equal(a_body.begin(), a_body.end(), b_body.begin(), b_body.end(), are_same_token);
}

}  // namespace glslx
