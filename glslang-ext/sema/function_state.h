#pragma once

#include <cstdint>
#include <vector>

#include "glslang-ext/base/source_loc.h"
#include "glslang-ext/tree/ids.h"

namespace glslx {

/// A read of a matrix that nothing has written, which an earlier iteration of its loop may have done.
struct EarlyRead {
  VariableId variable;
  SourceRange range;
  uint32_t statement;  ///< The number of statements before it.
};

enum class Construct : uint8_t { LoopHeader, Loop, Switch, Branch };

/// What is known about the function that is being checked. It is made anew for each.
class FunctionState {
  struct Nesting {
    bool is_in_construct = false;
    bool is_in_loop = false;
    bool is_in_switch = false;
    bool is_in_branch_of_loop = false;
  };

 public:
  /// While it lives, statements and expressions are inside a construct.
  class Inside {
   public:
    Inside(FunctionState& function, Construct construct) : current_(function.nesting_), outer_(current_) {
      current_.is_in_construct = true;
      switch (construct) {
        case Construct::LoopHeader: break;
        case Construct::Loop: current_.is_in_loop = true; break;
        case Construct::Switch: current_.is_in_switch = true; break;
        case Construct::Branch: current_.is_in_branch_of_loop = current_.is_in_loop; break;
      }
    }
    Inside(const Inside&) = delete;
    Inside& operator=(const Inside&) = delete;
    ~Inside() { current_ = outer_; }

   private:
    Nesting& current_;
    const Nesting outer_;
  };

  bool is_in_construct() const { return nesting_.is_in_construct; }
  bool is_in_loop() const { return nesting_.is_in_loop; }
  bool is_in_switch() const { return nesting_.is_in_switch; }
  bool is_in_branch_of_loop() const { return nesting_.is_in_branch_of_loop; }

  FunctionId id;  ///< None between functions.
  bool has_returned_value = false;
  uint32_t open_choices = 0;  ///< The `?:`, `&&` and `||` that may skip the operand being read.
  SourceRange interlock_end;  ///< The call that ends the critical section.
  std::vector<EarlyRead> early_reads;

 private:
  Nesting nesting_;
};

}  // namespace glslx
