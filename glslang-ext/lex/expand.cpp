#include "glslang-ext/lex/expand.h"

#include <algorithm>

#include "glslang-ext/base/limits.h"

namespace glslx {
namespace {

template <class T>
uint32_t size_of(const std::vector<T>& items) {
  return static_cast<uint32_t>(items.size());
}

/// An operand of `##` is pasted as it was written.
bool is_paste_operand(std::span<const Token> body, size_t at) {
  return (at != 0 && body[at - 1].kind == TokenKind::HashHash) ||
         (at + 1 < body.size() && body[at + 1].kind == TokenKind::HashHash);
}

bool is_stringified(std::span<const Token> body, size_t at) { return at != 0 && body[at - 1].kind == TokenKind::Hash; }

void copy_spacing(Token from, Token& to) {
  to.flags = static_cast<uint8_t>((to.flags & ~kSpaceBefore) | (from.flags & kSpaceBefore));
}

std::string count_of_arguments(size_t count) {
  return std::to_string(count) + (count == 1 ? " argument" : " arguments");
}

}  // namespace

void Expander::discard_pending() {
  while (!contexts_.empty()) leave_context();
}

void Expander::read_pending(Token& token) {
  if (diagnostics_.is_stopped()) {
    token = {};
  } else if (leave_finished_contexts()) {
    Context& context = contexts_.back();
    token = context.next != context.end ? pending_[context.next++] : Token{};
  } else {
    lexer_->read(token);
  }
}

bool Expander::is_at_left_paren() {
  if (!leave_finished_contexts()) return lexer_->is_at_left_paren();
  const Context& context = contexts_.back();
  return context.next != context.end && pending_[context.next].kind == TokenKind::LeftParen;
}

/// Returns whether a context is left. A macro stays disabled until something after its replacement is read.
bool Expander::leave_finished_contexts() {
  while (!contexts_.empty()) {
    const Context& context = contexts_.back();
    if (context.next != context.end || !context.macro) return true;
    leave_context();
  }
  return false;
}

/// The context's tokens are those of `pending_` from `begin` on.
void Expander::enter_context(size_t begin, const Invocation& invocation, MacroId macro) {
  if (contexts_.size() == limits::kMacroDepth) {
    diagnostics_.fail(Diag::MacroTooDeep, invocation.name.range(), {std::to_string(limits::kMacroDepth)});
  }
  contexts_.push_back({static_cast<uint32_t>(begin), static_cast<uint32_t>(begin), size_of(pending_), macro});
  if (macro) macros_[macro].is_expanding = true;
}

void Expander::leave_context() {
  const Context context = contexts_.back();
  contexts_.pop_back();
  pending_.resize(context.begin);
  if (context.macro) macros_[context.macro].is_expanding = false;
}

/// Returns false if `name`, perhaps changed, is the next token after all.
bool Expander::expand(MacroId id, Token& name) {
  const Macro& macro = macros_[id];
  if (macro.is_expanding) name.flags |= kNeverExpand;
  if ((name.flags & kNeverExpand) != 0) return false;
  if (diagnostics_.is_stopped()) {
    name = {};
    return false;
  }

  const Invocation invocation{id, name, name.range().end, size_of(arguments_)};
  switch (macro.kind) {
    case MacroKind::Object: substitute(invocation); return true;
    case MacroKind::Function:
      if (!is_at_left_paren()) return false;
      expand_function(invocation);
      return true;
    case MacroKind::Constant: replace_with_number(name, macro.constant); break;
    case MacroKind::Line: replace_with_number(name, sources_.position(name.loc).line); break;
    case MacroKind::File: replace_with_number(name, sources_.position(name.loc).source_number); break;
  }
  return false;
}

void Expander::replace_with_number(Token& name, uint32_t value) {
  name.kind = TokenKind::Number;
  name.value = names_.intern(std::to_string(value)).index;
}

void Expander::expand_function(Invocation invocation) {
  const size_t first_token = argument_tokens_.size();
  if (read_arguments(invocation) && check_argument_count(invocation)) {
    expand_arguments(invocation);
    substitute(invocation);
  }
  arguments_.resize(invocation.first_argument);
  argument_tokens_.resize(first_token);
}

bool Expander::read_arguments(Invocation& invocation) {
  uint32_t begin = size_of(argument_tokens_);
  next_unexpanded();
  for (uint32_t depth = 0; charge(1, invocation);) {
    Token token = next_unexpanded();
    if (token.kind == TokenKind::End || starts_directive(token)) {
      const bool is_end = token.kind == TokenKind::End;
      diagnostics_.fail(is_end ? Diag::UnterminatedMacroCall : Diag::DirectiveInMacroCall,
                        (is_end ? invocation.name : token).range(), {names_[invocation.name.name()]});
      break;
    }
    if (depth == 0 && (token.kind == TokenKind::Comma || token.kind == TokenKind::RightParen)) {
      arguments_.push_back({{begin, size_of(argument_tokens_)}, std::nullopt});
      begin = size_of(argument_tokens_);
      invocation.end = token.range().end;
      if (token.kind == TokenKind::RightParen) return true;
      continue;
    }
    if (token.kind == TokenKind::LeftParen) ++depth;
    if (token.kind == TokenKind::RightParen) --depth;
    if (token.kind == TokenKind::Identifier) {
      // The arguments may run on beyond the expansion that disables this name.
      const MacroId macro = macros_.find(token.name());
      if (macro && macros_[macro].is_expanding) token.flags |= kNeverExpand;
    }
    argument_tokens_.push_back(token);
  }
  return false;
}

bool Expander::check_argument_count(const Invocation& invocation) {
  const Macro& macro = macros_[invocation.macro];
  const size_t count = arguments_.size() - invocation.first_argument;
  const bool is_empty_list = count == 1 && arguments_.back().written.begin == arguments_.back().written.end;
  if (count == macro.parameters.count || (is_empty_list && macro.parameters.count == 0)) return true;

  const std::string_view name = names_[macro.name];
  diagnostics_.report(Diag::MacroArgumentCount, {invocation.name.loc, invocation.end},
                      {name, count_of_arguments(macro.parameters.count), std::to_string(is_empty_list ? 0 : count)});
  diagnostics_.note(Diag::MacroDefinedHere, macro.name_range, {name});
  return false;
}

/// Expands only the arguments that the body needs in that form. As upstream has it, `#` takes the expanded form.
void Expander::expand_arguments(const Invocation& invocation) {
  std::span<const Token> body = macros_.body_of(invocation.macro);
  for (size_t at = 0; at < body.size(); ++at) {
    if ((body[at].flags & kIsParameter) == 0) continue;
    const uint32_t index = invocation.first_argument + body[at].value;
    if (arguments_[index].expanded || (is_paste_operand(body, at) && !is_stringified(body, at))) continue;
    const Run expanded = expand_argument(arguments_[index].written, invocation);
    arguments_[index].expanded = expanded;
    body = macros_.body_of(invocation.macro);  // Using other macros may have moved it.
  }
}

Expander::Run Expander::expand_argument(Run written, const Invocation& invocation) {
  const auto first = argument_tokens_.begin() + written.begin;
  const auto last = argument_tokens_.begin() + written.end;
  const auto is_macro = [&](Token token) { return token.kind == TokenKind::Identifier && macros_.find(token.name()); };
  if (std::none_of(first, last, is_macro)) return written;

  const size_t depth = contexts_.size();
  const size_t begin = pending_.size();
  pending_.insert(pending_.end(), first, last);
  enter_context(begin, invocation, MacroId());
  // Invocations inside the argument use the stack above this run and have left it before each token arrives.
  Run expanded{size_of(argument_tokens_), 0};
  for (Token token = next(); token.kind != TokenKind::End; token = next()) argument_tokens_.push_back(token);
  expanded.end = size_of(argument_tokens_);
  while (contexts_.size() > depth) leave_context();
  return expanded;
}

/// Puts the macro's replacement in front of the input.
void Expander::substitute(const Invocation& invocation) {
  const std::span<const Token> body = macros_.body_of(invocation.macro);
  if (!charge(1 + body.size(), invocation) || body.empty()) return;

  const Macro& macro = macros_[invocation.macro];
  const SourceLoc base =
      sources_.add_expansion({macro.name_range, {invocation.name.loc, invocation.end}}, macro.definition_end());
  if (!base) {
    diagnostics_.fail(Diag::TooManyTokens, invocation.name.range(), {std::to_string(limits::kMacroTokens)});
    return;
  }
  const uint32_t shift = base.offset - macro.name_range.begin.offset;

  const size_t begin = pending_.size();
  for (size_t at = 0; at < body.size();) {
    const size_t left = pending_.size();
    const SourceLoc left_loc{body[at].loc.offset + shift};
    append_operand(body, at, invocation, shift);
    while (at < body.size() && body[at].kind == TokenKind::HashHash) {
      const size_t right = pending_.size();
      append_operand(body, ++at, invocation, shift);
      // An empty argument leaves the other side as it is.
      if (left < right && right < pending_.size()) paste(right, {left_loc, {body[at - 1].range().end.offset + shift}});
    }
  }
  if (begin < pending_.size()) copy_spacing(invocation.name, pending_[begin]);
  enter_context(begin, invocation, invocation.macro);
}

/// Appends what the body's token at `at` stands for, and advances past it. `shift` moves locations into the expansion.
void Expander::append_operand(std::span<const Token> body, size_t& at, const Invocation& invocation, uint32_t shift) {
  const size_t own = at++;
  Token token = body[own];
  token.loc.offset += shift;
  if (token.kind == TokenKind::Hash) {
    const Run run = arguments_[invocation.first_argument + body[at++].value].expanded.value_or(Run{});
    if (charge(run.end - run.begin, invocation)) pending_.push_back(stringify(run, token));
  } else if ((token.flags & kIsParameter) != 0) {
    const Argument& argument = arguments_[invocation.first_argument + token.value];
    const Run run = is_paste_operand(body, own) ? argument.written : argument.expanded.value_or(Run{});
    if (run.begin == run.end || !charge(run.end - run.begin, invocation)) return;
    const size_t first = pending_.size();
    pending_.insert(pending_.end(), argument_tokens_.begin() + run.begin, argument_tokens_.begin() + run.end);
    copy_spacing(token, pending_[first]);
  } else {
    pending_.push_back(token);
  }
}

/// As upstream has it, a string inside the argument loses its quotes.
Token Expander::stringify(Run argument, Token hash) {
  spelling_.clear();
  for (uint32_t at = argument.begin; at < argument.end && spelling_.size() <= limits::kTokenLength; ++at) {
    const Token token = argument_tokens_[at];
    if (at != argument.begin && (token.flags & kSpaceBefore) != 0) spelling_ += ' ';
    const std::string_view spelling = spelling_of(token, names_);
    if (token.kind == TokenKind::Stray && spelling[0] == '"')
      diagnostics_.report(Diag::UnterminatedString, token.range());
    if (token.kind == TokenKind::Stray && spelling[0] == '\\') spelling_ += '\\';
    spelling_ += spelling;
  }
  if (spelling_.size() > limits::kTokenLength) {
    diagnostics_.fail(Diag::TokenTooLong, hash.range(), {std::to_string(limits::kTokenLength)});
  }
  hash.kind = TokenKind::String;
  hash.value = names_.intern(spelling_).index;
  return hash;
}

/// Joins the token of `pending_` at `right` to the one before it.
void Expander::paste(size_t right, SourceRange range) {
  Token& left = pending_[right - 1];
  const std::string_view left_spelling = spelling_of(left, names_);
  const std::string_view right_spelling = spelling_of(pending_[right], names_);
  spelling_.assign(left_spelling).append(right_spelling);
  const Lexeme lexeme = scan_lexeme(spelling_.c_str());
  if (left.kind == TokenKind::String || pending_[right].kind == TokenKind::String ||
      lexeme.end != spelling_.c_str() + spelling_.size()) {
    diagnostics_.report(Diag::InvalidPaste, range, {left_spelling, right_spelling});
    return;
  }
  if (spelling_.size() > limits::kTokenLength)
    diagnostics_.fail(Diag::TokenTooLong, range, {std::to_string(limits::kTokenLength)});
  if (diagnostics_.is_stopped()) return;

  // A new name takes memory in proportion to its length.
  work_ += spelling_.size() / sizeof(Token);
  left.kind = lexeme.kind;
  left.flags &= kSpaceBefore;
  left.length = static_cast<uint16_t>(std::min<uint32_t>(range.end.offset - range.begin.offset, UINT16_MAX));
  left.value = has_name(lexeme.kind) ? names_.intern(spelling_).index : 0;
  left.loc = range.begin;
  pending_.erase(pending_.begin() + static_cast<ptrdiff_t>(right));
}

bool Expander::charge(size_t tokens, const Invocation& invocation) {
  work_ += tokens;
  if (work_ <= limits::kMacroTokens) return true;
  diagnostics_.fail(Diag::TooManyTokens, invocation.name.range(), {std::to_string(limits::kMacroTokens)});
  return false;
}

}  // namespace glslx
