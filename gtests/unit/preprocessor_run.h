#pragma once

#include <map>
#include <string>
#include <vector>

#include "glslang-ext/lex/lexer.h"
#include "glslang-ext/lex/preprocessor.h"

namespace glslx::preprocessor_test {

struct Setting {
  std::map<std::string, std::string> files = {};
  std::vector<MacroOption> macros = {};
  std::string preamble = {};
  bool include_without_extension = true;
  Stage stage = Stage::Compute;
  uint32_t forced_version = 0;
};

/// One run of the preprocessor. The strings are named "main", "second" and "third".
class Preprocessed {
 public:
  enum Output { Tokens, Text };

  explicit Preprocessed(const std::vector<std::string>& strings, const Setting& setting = {}, Output output = Tokens) {
    static constexpr std::string_view kNames[] = {"main", "second", "third"};
    std::vector<SourceText> texts;
    texts.reserve(strings.size());
    for (const std::string& string : strings) texts.push_back({kNames[texts.size()], string});
    const auto read = [&](std::string_view path, std::string_view includer, bool is_system, uint32_t) {
      requests.push_back(std::string(includer).append(is_system ? " <" : " ").append(path));
      const auto file = setting.files.find(std::string(path));
      return file == setting.files.end() ? std::nullopt : std::optional<IncludedText>({file->first, file->second});
    };
    const PreprocessorInput input{
        texts,   setting.macros, setting.preamble,      read, setting.include_without_extension, {},
        nullptr, setting.stage,  setting.forced_version};
    if (output == Text) {
      text = preprocess_to_text(input, names, sources, diagnostics, shader);
    } else {
      shader = preprocess(input, names, sources, diagnostics);
    }
  }

  /// The tokens less the markers, with a space between each two.
  std::string spelled() const {
    std::string joined;
    for (const Token token : code()) append_spelling(joined.append(" "), token, names);
    return joined.erase(0, 1);
  }

  /// The same, or if there are messages, their names.
  std::string result() const {
    std::string joined;
    for (const Diagnostic& diagnostic : diagnostics.all()) joined.append(" !").append(name_of(diagnostic.id));
    return joined.empty() ? spelled() : joined.erase(0, 1);
  }

  std::vector<Token> code() const {
    std::vector<Token> tokens = shader.tokens;
    std::erase_if(tokens, [](Token token) {
      return token.kind == TokenKind::End || token.kind == TokenKind::Extension || token.kind == TokenKind::Pragma;
    });
    return tokens;
  }

  /// The first token with this spelling.
  Token token(std::string_view spelling) const {
    for (const Token token : code()) {
      if (spelling_of(token, names) == spelling) return token;
    }
    return {};
  }

  /// As "file:line".
  std::string line_of(SourceLoc loc) const {
    const Position position = sources.position(loc);
    return std::string(position.name) + ':' + std::to_string(position.line);
  }
  std::string line_of(std::string_view spelling) const { return line_of(token(spelling).loc); }

  Names names;
  SourceMap sources;
  Diagnostics diagnostics;
  PreprocessedShader shader;
  std::string text;
  /// The includer and path of each call of the include callback.
  std::vector<std::string> requests;
};

/// `body` starts on line 2.
inline Preprocessed run(const std::string& body, const Setting& setting = {}) {
  return Preprocessed({"#version 460\n" + body}, setting);
}

inline std::string expand(const std::string& body, const Setting& setting = {}) { return run(body, setting).result(); }

inline std::string repeat(std::string_view text, size_t count) {
  std::string result;
  for (size_t index = 0; index < count; ++index) result += text;
  return result;
}

}  // namespace glslx::preprocessor_test
