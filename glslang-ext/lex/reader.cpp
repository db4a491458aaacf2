#include "glslang-ext/lex/reader.h"

#include <utility>

#include "glslang-ext/base/limits.h"

namespace glslx {

Reader::Reader(const PreprocessorInput& input, Names& names, SourceMap& sources, Diagnostics& diagnostics,
               std::vector<KeptDirective>* kept)
    : input_(input),
      names_(names),
      sources_(sources),
      diagnostics_(diagnostics),
      kept_(kept),
      macros_(input.stage, names, diagnostics),
      expander_(macros_, names, sources, diagnostics),
      defined_(names.intern("defined")),
      zero_(names.intern("0")),
      one_(names.intern("1")) {}

PreprocessedShader Reader::read() {
  // Enough for most real shaders. Pages that stay untouched cost nothing.
  constexpr size_t kUsualTokens = 8192;
  shader_.tokens.reserve(kUsualTokens);
  shader_.totals = input_.earlier_units;

  SourceLoc end;
  if (open_sources() && read_version()) {
    macros_.set_version(shader_.version);
    open_options();
    read_tokens();
    if (!conditionals_.empty()) diagnostics_.fail(Diag::UnterminatedConditional, conditionals_.back().opening);
    end = lexer().loc();
  }
  shader_.tokens.push_back({.loc = end});
  return std::move(shader_);
}

void Reader::read_tokens() {
  std::vector<Token>& tokens = shader_.tokens;
  for (;;) {
    // Read straight into the result, where nearly every token belongs.
    Token& slot = tokens.emplace_back();
    expander_.read(slot);
    if (slot.kind != TokenKind::End && !is_preprocessor_only(slot.kind) && tokens.size() <= limits::kExpandedTokens)
      continue;

    const Token token = slot;
    tokens.pop_back();
    if (token.kind == TokenKind::End) {
      if (diagnostics_.is_stopped() || !close_file()) return;
    } else if (starts_directive(token)) {
      read_directive(token);
    } else if (is_preprocessor_only(token.kind)) {
      report_stray(token);
    } else {
      emit(token);
    }
    if (diagnostics_.is_stopped()) return;
  }
}

void Reader::emit(Token token) {
  if (shader_.tokens.size() < limits::kExpandedTokens) {
    shader_.tokens.push_back(token);
  } else {
    diagnostics_.fail(Diag::TooManyTokens, token.range(), {std::to_string(limits::kExpandedTokens)});
  }
}

void Reader::report_stray(Token token) {
  const std::string_view spelling = spelling_of(token, names_);
  const auto first = static_cast<uint8_t>(spelling[0]);
  if (token.kind == TokenKind::Hash) {
    diagnostics_.report(Diag::StrayHash, token.range());
  } else if (first == '"') {
    diagnostics_.report(Diag::UnterminatedString, token.range());
  } else if (first == 0) {
    // Whatever follows is unlikely to be text.
    diagnostics_.fail(Diag::StrayNul, token.range());
  } else if (first < ' ' || first == 0x7F) {
    diagnostics_.report(Diag::StrayControlCharacter, token.range(), {std::to_string(first)});
  } else {
    diagnostics_.report(first > 0x7F ? Diag::StrayNonAscii : Diag::StrayCharacter, token.range(), {spelling});
  }
}

PreprocessedShader preprocess(const PreprocessorInput& input, Names& names, SourceMap& sources,
                              Diagnostics& diagnostics) {
  return Reader(input, names, sources, diagnostics).read();
}

}  // namespace glslx
