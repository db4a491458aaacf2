#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "glslang-ext/base/source_map.h"
#include "glslang-ext/lex/lexer.h"
#include "glslang-ext/lex/macro.h"

namespace glslx {

/// Replaces macros in the tokens of a lexer, by the rules of C++. All its storage is a few stacks that it reuses.
class Expander {
 public:
  Expander(MacroTable& macros, Names& names, SourceMap& sources, Diagnostics& diagnostics)
      : macros_(macros), names_(names), sources_(sources), diagnostics_(diagnostics) {}

  /// Comes between expansions only.
  void set_lexer(Lexer& lexer) { lexer_ = &lexer; }

  /// The next token that is not a macro. Gives `End` where the lexer does, and after a fault that stops the compile.
  Token next() {
    Token token;
    read(token);
    return token;
  }
  /// As `next`, in place.
  void read(Token& token) {
    for (;;) {
      read_unexpanded(token);
      if (token.kind != TokenKind::Identifier) return;
      const MacroId macro = macros_.find(token.name());
      if (!macro || !expand(macro, token)) return;
    }
  }
  Token next_unexpanded() {
    Token token;
    read_unexpanded(token);
    return token;
  }
  /// Drops what is left of the expansions under way.
  void discard_pending();

 private:
  /// A run of a token stack.
  struct Run {
    uint32_t begin = 0;
    uint32_t end = 0;
  };
  /// Tokens of `pending_` that are read before the lexer's: a macro's replacement, or an argument being expanded.
  struct Context {
    uint32_t begin;
    uint32_t next;
    uint32_t end;
    MacroId macro;  ///< None for an argument, which ends like a file.
  };
  /// Both forms lie in `argument_tokens_`.
  struct Argument {
    Run written;
    std::optional<Run> expanded;
  };
  struct Invocation {
    MacroId macro;
    Token name;
    SourceLoc end;
    uint32_t first_argument = 0;
  };

  void read_unexpanded(Token& token) { contexts_.empty() ? lexer_->read(token) : read_pending(token); }
  void read_pending(Token& token);
  bool is_at_left_paren();
  bool leave_finished_contexts();
  void enter_context(size_t begin, const Invocation& invocation, MacroId macro);
  void leave_context();

  bool expand(MacroId id, Token& name);
  void replace_with_number(Token& name, uint32_t value);
  void expand_function(Invocation invocation);
  bool read_arguments(Invocation& invocation);
  bool check_argument_count(const Invocation& invocation);
  void expand_arguments(const Invocation& invocation);
  Run expand_argument(Run written, const Invocation& invocation);

  void substitute(const Invocation& invocation);
  void append_operand(std::span<const Token> body, size_t& at, const Invocation& invocation, uint32_t shift);
  Token stringify(Run argument, Token hash);
  void paste(size_t right, SourceRange range);

  bool charge(size_t tokens, const Invocation& invocation);

  MacroTable& macros_;
  Names& names_;
  SourceMap& sources_;
  Diagnostics& diagnostics_;
  Lexer* lexer_ = nullptr;

  std::vector<Context> contexts_;
  std::vector<Token> pending_;
  std::vector<Argument> arguments_;
  std::vector<Token> argument_tokens_;
  std::string spelling_;
  /// Tokens copied so far. Every expansion counts, even one to nothing, so this bounds both time and memory.
  size_t work_ = 0;
};

}  // namespace glslx
