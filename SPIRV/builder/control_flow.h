#pragma once

#include <vector>

#include "SPIRV/builder/spv_builder.h"

namespace glslx::spirv {

/// Makes the blocks of a function and all its merge instructions, so that the result is always well structured.
/// After a jump no block is open: the caller must emit nothing until `is_reachable()` again.
class ControlFlow {
 public:
  explicit ControlFlow(SpvBuilder& builder) : builder_(builder) {}

  bool is_reachable() const { return label_ != 0; }
  /// The open block, as an OpPhi names it.
  ResultId label() const { return label_; }
  /// The greatest nesting of constructs so far, which SPIR-V limits.
  size_t greatest_depth() const { return greatest_depth_; }

  void begin_body() { open(new_label()); }
  /// `value` is zero in a void function.
  void return_from_function(ResultId value);

  /// `terminator` is OpKill or another that never comes back.
  void end_invocation(Op terminator, List<Word> operands = {}) { close(terminator, operands); }

  void begin_if(ResultId condition, Word control, bool has_else);
  void begin_else();
  /// For `a || b`: the branch runs if the condition is false.
  void begin_unless(ResultId condition);

  /// The loop's header. What follows is the code of its test, if it has one before the body.
  void begin_loop(List<Word> control);
  void leave_loop_unless(ResultId condition);
  /// Ends the body. If the result is true, the code that runs between iterations follows.
  bool begin_continuing();
  /// Whether that code is being emitted. It must reach its end, so it cannot end the invocation.
  bool is_between_iterations() const;
  /// `condition` is the test of a loop that has it after the body, or zero.
  void end_loop(ResultId condition);

  struct Case {
    uint64_t value;
    uint32_t clause;
  };
  /// Clauses are numbered in source order, in which they fall through. `cases` lists them in that order too.
  void begin_switch(ResultId selector, Word control, List<Case> cases, uint32_t clause_count,
                    std::optional<uint32_t> default_clause);
  void begin_clause();

  /// Ends the innermost `if` or `switch`.
  void end_selection();
  void break_out();
  void continue_loop();

 private:
  enum class Kind : uint8_t { If, Loop, Switch };

  struct Construct {
    Kind kind;
    ResultId merge;
    /// The else branch, the continue target, or the next clause; a switch's clauses have consecutive labels.
    ResultId next;
    ResultId header = 0;
    bool is_merge_reached = false;
    bool is_next_reached = false;
    bool is_continuing = false;
  };

  ResultId new_label() { return builder_.module().new_id(); }
  void open(ResultId label) { label_ = label; }
  void close(Op terminator, List<Word> operands);
  /// Returns whether a block was open to branch from.
  bool branch(ResultId target);
  void push(const Construct& construct);
  void open_merge();

  SpvBuilder& builder_;
  std::vector<Construct> constructs_;
  ResultId label_ = 0;
  size_t greatest_depth_ = 0;
};

}  // namespace glslx::spirv
