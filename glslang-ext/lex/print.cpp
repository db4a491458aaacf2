// The output of `-E`. Every token stays on the line that messages would give for it.

#include <algorithm>
#include <utility>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/lex/reader.h"

namespace glslx {
namespace {

class Printer {
 public:
  Printer(LanguageVersion version, const Names& names, const SourceMap& sources)
      : version_(version), names_(names), sources_(sources) {}

  void print(const KeptDirective& directive);
  void print(Token token);
  bool is_too_large() const { return text_.size() > limits::kSourceBytes; }
  std::string finish() {
    end_line();
    return std::move(text_);
  }

 private:
  void end_line();
  void move_to(const Position& position);
  bool needs_space(Token token);

  LanguageVersion version_;
  const Names& names_;
  const SourceMap& sources_;
  std::string text_;
  std::string pair_;
  /// Where a compiler that reads the output believes itself to be.
  std::string_view name_;
  uint32_t line_ = 1;
  bool allows_line_names_ = false;
  /// The last token on the current line, or `End`.
  Token previous_;
};

void Printer::print(const KeptDirective& directive) {
  end_line();
  const Position position = sources_.position(directive.loc);
  // Nothing may stand before `#version`.
  if (text_.empty()) {
    name_ = position.name;
    text_.append(position.line - 1, '\n');
    line_ = position.line;
  }
  move_to(position);
  // A backslash at the end of a pragma must not become a continuation.
  text_.append(directive.text).append(directive.text.ends_with('\\') ? " \n" : "\n");
  ++line_;
  allows_line_names_ = directive.allows_line_names;
}

void Printer::print(Token token) {
  const Position position = sources_.position(token.loc);
  // The arguments of a macro may come from later lines than the rest of its expansion, which then stays with them.
  const bool is_in_step = previous_.kind != TokenKind::End && position.name == name_ &&
                          (position.line == line_ || (position.line < line_ && (token.flags & kStartsLine) == 0));
  if (!is_in_step) {
    end_line();
    move_to(position);
    // Bounded, since a macro can return to one far column any number of times.
    constexpr uint32_t kWidestIndent = 120;
    text_.append(std::min(position.column - 1, kWidestIndent), ' ');
  } else if (needs_space(token)) {
    text_ += ' ';
  }
  append_spelling(text_, token, names_);
  previous_ = token;
}

void Printer::end_line() {
  if (previous_.kind == TokenKind::End) return;
  text_ += '\n';
  ++line_;
  previous_ = {};
}

/// Comes at the start of a line.
void Printer::move_to(const Position& position) {
  constexpr uint32_t kMostBlankLines = 8;
  const bool is_same_file = position.name == name_;
  if (is_same_file && position.line >= line_ && position.line - line_ <= kMostBlankLines) {
    text_.append(position.line - line_, '\n');
    line_ = position.line;
    return;
  }

  const bool is_named = !is_same_file && position.name.find_first_of("\"\n\r") == std::string_view::npos &&
                        !position.name.ends_with('\\');
  if (is_named && !allows_line_names_) {
    text_.append("#extension ").append(name_of(Extension::GOOGLE_cpp_style_line_directive)).append(" : enable\n");
    allows_line_names_ = true;
  }
  // Before GLSL 3.30 the number was that of the directive's own line.
  const uint32_t number = version_.at_least(330, 300) ? position.line : position.line - 1;
  text_.append("#line ").append(std::to_string(std::min<uint32_t>(number, INT32_MAX)));
  if (is_named) text_.append(" \"").append(position.name).append("\"");
  text_ += '\n';
  name_ = position.name;
  line_ = position.line;
}

/// A space is kept where there was one, and added where two tokens would otherwise read as something else.
bool Printer::needs_space(Token token) {
  if ((token.flags & kSpaceBefore) != 0) return true;
  pair_.clear();
  append_spelling(pair_, previous_, names_);
  const size_t first_size = pair_.size();
  append_spelling(pair_, token, names_);
  return pair_.starts_with("//") || pair_.starts_with("/*") ||
         scan_lexeme(pair_.c_str()).end != pair_.c_str() + first_size;
}

}  // namespace

std::string preprocess_to_text(const PreprocessorInput& input, Names& names, SourceMap& sources,
                               Diagnostics& diagnostics, PreprocessedShader& shader) {
  std::vector<KeptDirective> directives;
  PreprocessedShader read = Reader(input, names, sources, diagnostics, &directives).read();
  shader.included_files = std::move(read.included_files);
  shader.stage_pragma = std::move(read.stage_pragma);
  if (diagnostics.has_errors()) return {};

  Printer printer(read.version, names, sources);
  auto directive = directives.begin();
  for (size_t index = 0; index < read.tokens.size(); ++index) {
    for (; directive != directives.end() && directive->tokens_before == index; ++directive) printer.print(*directive);
    const Token token = read.tokens[index];
    const bool is_marker = token.kind == TokenKind::Extension || token.kind == TokenKind::Pragma;
    if (!is_marker && token.kind != TokenKind::End) printer.print(token);
    if (printer.is_too_large()) {
      diagnostics.fail(Diag::SourceTooLarge, token.range(), {std::to_string(limits::kSourceBytes >> 20)});
      return {};
    }
  }
  return printer.finish();
}

}  // namespace glslx
