#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <vector>

#include "SPIRV/builder/control_flow.h"
#include "SPIRV/matrix/finding.h"
#include "SPIRV/module/attachments.h"

namespace glslx::spirv {

/// What a driver is asked to do with a loop.
enum class Unrolling : Word { Free = 0, Always = LoopControl::Unroll, Never = LoopControl::DontUnroll };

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
  void warn(FindingId id, InstId inst, TextParts message) { findings_.report(id, inst, message); }
  bool has_failed() const { return findings_.error_count() != 0; }

  /// Refuses any other type. The verifier knows only the rules of matrices, so a module may be wrong in other ways.
  bool expect_integer(ResultId type);

  /// Calls `visit` for each instruction in a block. What it emits comes before that instruction.
  void rewrite_blocks(const std::function<void(InstId)>& visit);

  /// Turns an instruction into a call of the helper function that `key` and the types stand for. Its body is made
  /// later, once, by `define_helpers`, and may call other helpers.
  void rewrite_as_call(InstId inst, std::string_view name, List<Word> key, List<ResultId> arguments, Body body);
  /// The function's id, and the arguments after it.
  Words call_operands(ResultId result_type, std::string_view name, List<Word> key, List<ResultId> arguments, Body body);
  /// Emits such a call.
  ResultId call(ResultId result_type, std::string_view name, List<Word> key, List<ResultId> arguments, Body body) {
    return builder_.emit(Op::FunctionCall, result_type,
                         call_operands(result_type, name, key, arguments, std::move(body)));
  }
  void define_helpers();

  // Control flow, only in helpers.
  void for_range(ResultId count, const std::function<void(ResultId index)>& body) { loop(count, unrolling_, body); }
  void loop(ResultId count, Unrolling unrolling, const std::function<void(ResultId index)>& body);
  /// For the rest of this helper's calls of `for_range`. Each helper starts with `Always`.
  void set_unrolling(Unrolling unrolling) { unrolling_ = unrolling; }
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
  ResultId subtract(ResultId a, ResultId b) { return compute(Op::ISub, a, b); }
  ResultId quotient(ResultId a, ResultId b) { return compute(Op::UDiv, a, b); }
  ResultId quotient_up(ResultId a, ResultId b) { return quotient(add(a, before(b)), b); }
  ResultId modulo(ResultId a, ResultId b) { return compute(Op::UMod, a, b); }
  ResultId before(ResultId a) { return with_number(Op::ISub, a, 1); }
  ResultId with_number(Op opcode, ResultId a, Word b) { return compute(opcode, a, number(b)); }
  ResultId divide(ResultId a, Word b) { return quotient(a, number(b)); }
  ResultId divide_up(ResultId a, Word b) { return quotient_up(a, number(b)); }
  ResultId remainder(ResultId a, Word b) { return modulo(a, number(b)); }
  ResultId shift_left(ResultId a, Word b) { return with_number(Op::ShiftLeftLogical, a, b); }
  ResultId shift_right(ResultId a, Word b) { return with_number(Op::ShiftRightLogical, a, b); }
  ResultId mask(ResultId a, Word b) { return with_number(Op::BitwiseAnd, a, b); }
  ResultId bit_or(ResultId a, ResultId b) { return compute(Op::BitwiseOr, a, b); }
  ResultId is_less(ResultId a, ResultId b) { return compute(Op::ULessThan, a, b); }
  ResultId both(ResultId a, ResultId b) { return compute(Op::LogicalAnd, a, b); }
  ResultId either(ResultId a, ResultId b) { return compute(Op::LogicalOr, a, b); }
  ResultId truth() { return builder_.bool_constant(true); }
  ResultId select_number(ResultId condition, Word a, ResultId b) { return select(condition, number(a), b); }
  ResultId least(ResultId a, ResultId b) { return select(compute(Op::ULessThan, a, b), a, b); }
  ResultId select(ResultId condition, ResultId a, ResultId b);
  /// Also for comparisons and logical operations.
  ResultId compute(Op opcode, ResultId a, ResultId b);

  ResultId load(ResultId pointer);
  void store(ResultId pointer, ResultId value) { builder_.emit_void(Op::Store, {pointer, value}); }
  ResultId extract(ResultId whole, ResultId part_type, Word index) {
    return builder_.emit(Op::CompositeExtract, part_type, {whole, index});
  }
  /// A local variable that holds the value.
  ResultId spill(ResultId value);
  /// A pointer to a part of a local variable.
  ResultId element(ResultId variable, ResultId part_type, ResultId index);
  /// The type of a buffer reference that OpPtrAccessChain moves by so many bytes.
  ResultId stepping_pointer_type(ResultId pointee, Word stride);
  /// Loads a built-in integer, which the module gains if it lacks it.
  ResultId load_builtin(BuiltIn which);

 private:
  struct Helper {
    ResultId id;
    ResultId result_type;
    Words parameter_types;
    Body body;
  };

  void define(const Helper& helper);
  ResultId emit_or_specialize(Op opcode, ResultId type, List<ResultId> operands);

  SpvBuilder builder_;
  ControlFlow flow_{builder_};
  Attachments attachments_;
  Findings& findings_;
  std::map<std::pair<std::string, std::vector<Word>>, ResultId> helper_ids_;
  std::vector<Helper> undefined_helpers_;
  std::map<BuiltIn, ResultId> builtins_;
  std::map<std::pair<ResultId, Word>, ResultId> stepping_pointer_types_;
  Unrolling unrolling_ = Unrolling::Always;
};

}  // namespace glslx::spirv
