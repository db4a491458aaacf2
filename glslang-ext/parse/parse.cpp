#include "glslang-ext/parse/parse.h"

#include <algorithm>
#include "glslang-ext/parse/parser.h"
#include "glslang-ext/sema/finish.h"
#include "glslang-ext/sema/units.h"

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
  parse(std::span(&shader, 1), options, sources, diagnostics, program);
}

void parse(std::span<PreprocessedShader> units, const SemaOptions& options, const SourceMap& sources,
           Diagnostics& diagnostics, Program& program) {
  // Real shaders have about two nodes for every three tokens.
  const size_t token_count = units[0].tokens.size();
  program.exprs.reserve(token_count);
  program.expr_lists.reserve(token_count);
  program.stmts.reserve(token_count / 8);
  program.variables.reserve(token_count / 8);
  Sema sema(program, options, sources, diagnostics);
  for (PreprocessedShader& unit : units) {
    if (&unit != units.data()) begin_next_unit(sema, unit.version, unit.version_range);
    Parser(std::move(unit.tokens), sema).parse_shader();
    // A unit that ends in a syntax error leaves later checks muted, and a scope open.
    if (sema.has_errors()) break;
    sema.require(feature_of(sema.stage()), unit.version_range, std::string("a ") + info(sema.stage()).name + " shader");
  }
  if (units.size() > 1) {
    // What the other units define would be reported as missing.
    if (sema.has_errors()) return;
    for (const PreprocessedShader& unit : units)
      program.version.number = std::max(program.version.number, unit.version.number);
    link_units(sema);
  }
  finish_program(sema, units[0].version_range);
}

}  // namespace glslx
