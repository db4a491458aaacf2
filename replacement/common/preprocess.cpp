#include "replacement/common/preprocess.h"

#include <algorithm>

#include "glslang-ext/base/outside_text.h"
#include "glslang-ext/lex/lexer.h"

namespace glslang_ext::replacement {
namespace {

bool starts_with_version(const std::vector<Source>& sources) {
  std::string text;
  for (const Source& source : sources) text += glslx::without_byte_order_mark(source.text);
  std::ranges::replace(text, '\r', '\n');
  glslx::Names names;
  glslx::Diagnostics diagnostics;
  glslx::Lexer lexer({text, glslx::SourceLoc{1}}, names, diagnostics);
  if (!starts_directive(lexer.next())) return false;
  lexer.begin_directive();
  const glslx::Token name = lexer.next();
  return name.kind == glslx::TokenKind::Identifier && names[name.name()] == "version";
}

}  // namespace

Result preprocess_as_written(const std::vector<Source>& sources, const Options& options) {
  Result result = preprocess(sources, options);
  if (result.text.starts_with("#version") && !starts_with_version(sources))
    result.text.erase(0, result.text.find('\n') + 1);
  return result;
}

}  // namespace glslang_ext::replacement
