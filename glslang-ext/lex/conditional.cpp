// `#if` and its relatives.

#include "glslang-ext/base/limits.h"
#include "glslang-ext/lex/evaluate.h"
#include "glslang-ext/lex/reader.h"

namespace glslx {

void Reader::read_if(Directive directive) {
  const SourceRange opening = directive_.range();
  bool is_taken = false;
  if (directive == Directive::If) {
    is_taken = read_condition();
  } else if (const Token name = lexer().next(); name.kind == TokenKind::Identifier) {
    is_taken = static_cast<bool>(macros_.find(name.name())) == (directive == Directive::Ifdef);
    finish_directive();
  } else {
    report_expected(name, "a macro name");
  }
  conditionals_.push_back({opening, {}, is_taken});
  if (!is_taken) skip_inactive_groups();
}

/// An `#elif`, `#else` or `#endif` that ends an active group.
void Reader::read_next_branch(Directive directive) {
  if (conditionals_.empty()) {
    diagnostics_.report(Diag::UnmatchedConditional, directive_.range(), {directive_name_});
    lexer().end_directive();
  } else if (!begin_branch(directive)) {
    skip_inactive_groups();
  }
}

/// Obeys an `#elif`, `#else` or `#endif` of the innermost conditional, and says whether the text after it is active.
bool Reader::begin_branch(Directive directive) {
  if (directive == Directive::Endif) {
    conditionals_.pop_back();
    finish_directive();
    return true;
  }

  Conditional& conditional = conditionals_.back();
  if (conditional.else_range.begin) {
    diagnostics_.report(Diag::BranchAfterElse, directive_.range(), {directive_name_});
    diagnostics_.note(Diag::ElseIsHere, conditional.else_range);
  }
  bool is_taken = !conditional.has_taken_branch;
  if (directive == Directive::Else) {
    conditional.else_range = directive_.range();
    finish_directive();
  } else if (is_taken) {
    is_taken = read_condition();
  }
  conditional.has_taken_branch |= is_taken;
  return is_taken;
}

/// Passes over text until the innermost conditional takes a branch or ends.
void Reader::skip_inactive_groups() {
  while (const std::optional<Directive> directive = skip_group()) {
    lexer().check_comments(true);
    if (begin_branch(*directive)) return;
  }
}

/// Passes over one inactive group and begins the `#elif`, `#else` or `#endif` that ends it, if any does. A reentered
/// file jumps over the groups that it has skipped before, so a header is cheap to include however its guard is written.
std::optional<Reader::Directive> Reader::skip_group() {
  if (diagnostics_.is_stopped()) return std::nullopt;
  OpenFile& opener = *open_files_.back();
  const std::pair start(opener.file.index, lexer().offset());
  bool remembers_end = opener.is_reentered;
  if (const auto known = remembers_end ? group_ends_.find(start) : group_ends_.end(); known != group_ends_.end()) {
    opener.settled_bytes += known->second - start.second;
    lexer().check_comments(false);
    lexer().skip_to_known_directive(known->second);
    return begin_directive();
  }

  for (size_t depth = 0; !diagnostics_.is_stopped();) {
    lexer().check_comments(false);
    if (!lexer().skip_to_directive()) {
      // Upstream lets a conditional end in another file than it began in.
      if (!close_file()) break;
      remembers_end = false;
      continue;
    }
    const uint32_t end = lexer().offset();
    const Directive directive = begin_directive();
    if (directive == Directive::If || directive == Directive::Ifdef || directive == Directive::Ifndef) {
      ++depth;
    } else if (depth != 0) {
      if (directive == Directive::Endif) --depth;
    } else if (directive == Directive::Elif || directive == Directive::Else || directive == Directive::Endif) {
      if (remembers_end) group_ends_.emplace(start, end);
      return directive;
    }
  }
  return std::nullopt;
}

/// Ends the directive. A faulty condition counts as false.
bool Reader::read_condition() {
  if (!expand_rest_of_line()) return false;
  // In ES a name that is no macro is an error.
  Evaluator evaluator(line_tokens_, directive_name_, !shader_.version.is_es, names_, diagnostics_);
  const std::optional<int64_t> value = evaluator.evaluate();
  if (value && evaluator.peek().kind != TokenKind::End) {
    diagnostics_.report_or_relax(Diag::ExtraTokensInDirective, evaluator.peek().range(), {directive_name_});
  }
  return value.value_or(0) != 0;
}

/// Fills `line_tokens_` and ends the directive. Returns false after an error.
bool Reader::expand_rest_of_line() {
  const uint32_t errors = diagnostics_.error_count();
  line_tokens_.clear();
  for (Token token = expander_.next(); token.kind != TokenKind::End; token = expander_.next()) {
    if (token.kind == TokenKind::Identifier && token.name() == defined_ && !replace_defined(token)) break;
    if (line_tokens_.size() == limits::kExpandedTokens) {
      diagnostics_.fail(Diag::TooManyTokens, directive_.range(), {std::to_string(limits::kExpandedTokens)});
      break;
    }
    line_tokens_.push_back(token);
  }
  expander_.discard_pending();
  lexer().end_directive();
  line_tokens_.push_back({.loc = lexer().loc()});
  return errors == diagnostics_.error_count() && !diagnostics_.is_stopped();
}

/// Reads the operand of `defined` and turns `keyword` into the result.
bool Reader::replace_defined(Token& keyword) {
  Token name = expander_.next_unexpanded();
  const bool has_parentheses = name.kind == TokenKind::LeftParen;
  if (has_parentheses) name = expander_.next_unexpanded();
  if (name.kind != TokenKind::Identifier) {
    diagnostics_.report(Diag::DirectiveExpected, name.range(), {"a macro name after 'defined'", directive_name_});
    return false;
  }
  if (has_parentheses) {
    const Token closer = expander_.next_unexpanded();
    if (closer.kind != TokenKind::RightParen) {
      diagnostics_.report(Diag::DirectiveExpected, closer.range(), {"')'", directive_name_});
      return false;
    }
  }
  keyword.kind = TokenKind::Number;
  keyword.value = (macros_.find(name.name()) ? one_ : zero_).index;
  return true;
}

}  // namespace glslx
