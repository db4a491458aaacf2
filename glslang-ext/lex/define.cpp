// `#define` and `#undef`.

#include <algorithm>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/lex/characters.h"
#include "glslang-ext/lex/reader.h"

namespace glslx {

void Reader::read_define() {
  const Token name = lexer().next();
  if (!check_macro_name(name)) return;

  Macro macro;
  macro.name = name.name();
  macro.name_range = name.range();
  SmallVector<NameId, 16> parameters;
  if (lexer().touches_left_paren()) {
    macro.kind = MacroKind::Function;
    if (!read_parameters(parameters)) return;
  }
  macro.body_text = lexer().end_directive();

  const char* body = skip_continuations(macro.body_text.text.data());
  if (macro.kind == MacroKind::Object && *body != '\n' && *body != '\0' && *body != '/' && !is_blank(*body)) {
    diagnostics_.report(Diag::NoSpaceAfterMacroName, name.range());
  }
  // A later option overrides an earlier one.
  if (open_files_.back()->kind == FileKind::Options) macros_.undefine(macro.name);
  macros_.define(macro, parameters);
}

/// Ends the directive if it fails.
bool Reader::read_parameters(SmallVector<NameId, 16>& parameters) {
  lexer().next();
  Token token = lexer().next();
  if (token.kind == TokenKind::RightParen) return true;
  for (;; token = lexer().next()) {
    if (token.kind != TokenKind::Identifier) {
      report_expected(token, "a parameter name");
      return false;
    }
    if (parameters.size() == limits::kMacroParameters) {
      diagnostics_.fail(Diag::TooManyMacroParameters, token.range(), {std::to_string(limits::kMacroParameters)});
      return false;
    }
    if (std::find(parameters.begin(), parameters.end(), token.name()) != parameters.end()) {
      diagnostics_.report(Diag::DuplicateMacroParameter, token.range(), {names_[token.name()]});
    }
    parameters.push_back(token.name());

    token = lexer().next();
    if (token.kind == TokenKind::RightParen) return true;
    if (token.kind != TokenKind::Comma) {
      report_expected(token, "',' or ')'");
      return false;
    }
  }
}

void Reader::read_undef() {
  const Token name = lexer().next();
  if (!check_macro_name(name)) return;
  macros_.undefine(name.name());
  finish_directive();
}

/// Whether a shader may define or undefine `name`. Ends the directive if not.
bool Reader::check_macro_name(Token name) {
  if (name.kind != TokenKind::Identifier) {
    report_expected(name, "a macro name");
    return false;
  }
  const std::string_view spelling = names_[name.name()];
  const bool is_built_in = spelling == "__LINE__" || spelling == "__FILE__" || spelling == "__VERSION__";
  // The application may use the reserved names, and so may a header that declares an extension with intrinsics.
  const bool is_privileged =
      open_files_.back()->kind == FileKind::Options || is_enabled(Extension::EXT_spirv_intrinsics);

  if (name.name() == defined_ || (is_built_in && shader_.version.is_es) ||
      (spelling.starts_with("GL_") && !is_privileged)) {
    diagnostics_.report(Diag::ReservedMacroName, name.range(), {spelling});
    lexer().end_directive();
    return false;
  }
  if (is_built_in) {
    diagnostics_.report(Diag::BuiltInMacroChanged, name.range(), {spelling});
    macros_.undefine(name.name());
  } else if (!is_privileged && spelling.find("__") != std::string_view::npos) {
    diagnostics_.report(Diag::MacroNameWithDoubleUnderscore, name.range());
  }
  return true;
}

}  // namespace glslx
