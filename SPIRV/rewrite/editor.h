#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <vector>

#include "SPIRV/builder/control_flow.h"
#include "SPIRV/matrix/finding.h"
#include "SPIRV/module/attachments.h"

namespace glslx::spirv {

/// Rewrites a finished module. What needs a loop or a branch goes into a helper function, so no block is ever split.
class Editor {
 public:
  /// It gets the parameters, and gives the result or zero.
  using Body = std::function<ResultId(const Words& parameters)>;

  Editor(Module& module, Findings& findings);

  Module& module() { return builder_.module(); }
  SpvBuilder& builder() { return builder_; }
  Attachments& attachments() { return attachments_; }

  /// Whether any entry point has one of the models.
  bool has_stage(std::initializer_list<ExecutionModel> models);

  void refuse(InstId inst, TextParts reason) { findings_.report(FindingId::CannotConvert, inst, reason); }
  bool has_failed() const { return findings_.error_count() != 0; }

  /// Refuses any other type. The verifier knows only the rules of matrices, so a module may be wrong in other ways.
  bool expect_integer(ResultId type);

  /// Calls `visit` for each instruction in a block. What it emits comes before that instruction.
  void rewrite_blocks(const std::function<void(InstId)>& visit);

  /// Turns an instruction into a call of the helper function that `key` and the types stand for. Its body is made
  /// later, once, by `define_helpers`.
  void rewrite_as_call(InstId inst, std::string_view name, List<Word> key, List<ResultId> arguments, Body body);
  /// The function's id, and the arguments after it.
  Words call_operands(ResultId result_type, std::string_view name, List<Word> key, List<ResultId> arguments, Body body);
  void define_helpers();

  // Control flow, only in helpers.
  void for_range(ResultId count, const std::function<void(ResultId index)>& body, bool unrolls = true);
  void when(ResultId condition, const std::function<void()>& then, const std::function<void()>& otherwise = {});

  // Unsigned 32-bit arithmetic. On constants it gives constants, which may be specialized, and emits nothing.
  ResultId uint_type() { return builder_.int_type(32, false); }
  ResultId number(Word value) { return builder_.uint_constant(value); }
  ResultId as_uint(ResultId integer);
  ResultId add(ResultId a, ResultId b) { return compute(Op::IAdd, a, b); }
  ResultId multiply(ResultId a, ResultId b) { return compute(Op::IMul, a, b); }
  /// Compilers evaluate arguments in different orders, so at most one argument of a call may make an id. These spare
  /// the call of `number`.
  ResultId add_number(ResultId a, Word b) { return add(a, number(b)); }
  ResultId multiply_by(ResultId a, Word b) { return multiply(a, number(b)); }
  ResultId equals(ResultId a, Word b) { return compute(Op::IEqual, a, number(b)); }
  ResultId uint_product(ResultId a, ResultId b) {
    const ResultId first = as_uint(a);
    return multiply(first, as_uint(b));
  }
  ResultId divide(ResultId a, Word b) { return compute(Op::UDiv, a, number(b)); }
  ResultId divide_up(ResultId a, Word b) { return divide(add(a, number(b - 1)), b); }
  ResultId remainder(ResultId a, Word b) { return compute(Op::UMod, a, number(b)); }
  ResultId least(ResultId a, ResultId b) { return select(compute(Op::ULessThan, a, b), a, b); }
  ResultId select(ResultId condition, ResultId a, ResultId b);
  /// Also for comparisons and logical operations.
  ResultId compute(Op opcode, ResultId a, ResultId b);

  ResultId load(ResultId pointer);
  void store(ResultId pointer, ResultId value) { builder_.emit_void(Op::Store, {pointer, value}); }
  /// A local variable that holds the value.
  ResultId spill(ResultId value);
  /// A pointer to a part of a local variable.
  ResultId element(ResultId variable, ResultId part_type, ResultId index);
  /// Loads a built-in integer, which the module gains if it lacks it.
  ResultId load_builtin(BuiltIn which);

 private:
  struct Helper {
    ResultId id;
    ResultId result_type;
    Words parameter_types;
    Body body;
  };

  ResultId emit_or_specialize(Op opcode, ResultId type, List<ResultId> operands);

  SpvBuilder builder_;
  ControlFlow flow_{builder_};
  Attachments attachments_;
  Findings& findings_;
  std::map<std::pair<std::string, std::vector<Word>>, ResultId> helper_ids_;
  std::vector<Helper> undefined_helpers_;
  std::map<BuiltIn, ResultId> builtins_;
};

}  // namespace glslx::spirv
