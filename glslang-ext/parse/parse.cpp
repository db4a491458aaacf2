#include "glslang-ext/parse/parse.h"

#include "glslang-ext/parse/parser.h"
#include "glslang-ext/sema/finish.h"

namespace glslx {

void Parser::parse_shader() {
  while (!cursor_.at(TokenKind::End)) {
    const size_t start = cursor_.position();
    Stmts none;
    const SourceRange first = cursor_.peek().range();
    if (!cursor_.accept(TokenKind::Semicolon)) {
      declaration(none);
    } else if (!sema_.has_errors()) {
      // After an error, it may be the end of what was skipped.
      sema_.require(Feature::Glsl460, first, "a ';' outside a declaration");
    }
    cursor_.recover(start);
  }
}

void parse(PreprocessedShader&& shader, const SemaOptions& options, const SourceMap& sources, Diagnostics& diagnostics,
           Program& program) {
  // Real shaders have about two nodes for every three tokens.
  program.exprs.reserve(shader.tokens.size());
  program.expr_lists.reserve(shader.tokens.size());
  program.stmts.reserve(shader.tokens.size() / 8);
  program.variables.reserve(shader.tokens.size() / 8);

  Sema sema(program, options, sources, diagnostics);
  Parser(std::move(shader.tokens), sema).parse_shader();
  if (!sema.has_errors())
    sema.require(feature_of(sema.stage()), shader.version_range,
                 std::string("a ") + info(sema.stage()).name + " shader");
  finish_program(sema, shader.version_range);
}

}  // namespace glslx
