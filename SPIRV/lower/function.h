#pragma once

#include <map>
#include <span>
#include <vector>

#include "SPIRV/builder/control_flow.h"
#include "SPIRV/lower/memory.h"
#include "SPIRV/lower/module_parts.h"
#include "SPIRV/lower/operation.h"
#include "SPIRV/lower/place.h"

namespace glslx::spirv {

using Arguments = std::span<const ExprId>;

/// Emits one instance of a function, and is made anew for the next. The private members are defined in the file named
/// above them.
class FunctionLowering : LoweringPart {
 public:
  FunctionLowering(ModuleParts& parts, const FunctionInstance& instance);

  void define();
  /// The greatest nesting of branches, which SPIR-V limits.
  size_t control_flow_depth() const { return flow_.greatest_depth(); }

  // For the built-in functions.
  Value value(ExprId id) { return {evaluate(program_.exprs[id]), program_.exprs[id].type}; }
  Place place(ExprId id);
  void end_invocation(const Expr& call, Op terminator, List<Word> operands);
  ModuleParts& parts() { return parts_; }
  MemoryLowering& memory() { return memory_; }
  ResultId emit_tasks(const Expr& call);
  ResultId set_mesh_outputs(const Expr& call);

 private:
  struct Local {
    ResultId id = 0;                           ///< A pointer, or the value of a variable without an address.
    const PointerArgument* pointer = nullptr;  ///< Of a parameter that stays in place.
  };

  // function.cpp
  ResultId parameter_type(VariableId id);
  void bind_parameter(VariableId id, ResultId formal);
  /// `result` is zero in a void function.
  void leave_function(ResultId result);
  struct CallArguments;
  ResultId call(const Expr& expr);
  // Not inlined, so that nested calls do not each keep their locals on the stack.
  [[gnu::noinline]] void pass_place(const Variable& parameter, Place& target, TypeId type, CallArguments& arguments);
  [[gnu::noinline]] ResultId finish_call(const Expr& expr, CallArguments& arguments);
  ResultId call_instruction(const Expr& expr, const glslx::Function& callee);

  // handle.cpp
  /// Appends the operands for an argument of an opaque type.
  PointerArgument pass_handle(ExprId argument, Words& operands);
  bool is_in_parts(VariableId parameter) {
    return local(parameter).pointer != nullptr && local(parameter).pointer->is_in_parts;
  }
  /// Whether a part of a handle is the same in every call, and not the type of a parameter.
  bool is_fixed_part(ResultId part) const {
    return builder_.is_constant(part) || module_.opcode_of(part) == Op::Variable;
  }
  void bind_parts(VariableId parameter);

  // variable.cpp
  Local& local(VariableId id) { return locals_[VariableId(id.index - function_.first_parameter.index)]; }
  bool has_address(const Variable& variable) const;
  /// Whether a place is in memory, as opposed to being a part of a variable that only names a value.
  bool has_address(ExprId place) const;
  void bind_local(VariableId id, ResultId value);
  Place variable_place(VariableId id);
  Place declared_place(VariableId id);
  Place referenced_place(const Expr& dereference);

  // position.cpp
  bool inverts_position() const;
  void invert_position();
  bool is_mesh_position(TypeId block, uint32_t member) const;
  ResultId builtin_call(const Expr& expr);

  // expression.cpp
  ResultId evaluate(const Expr& expr);
  void evaluate_for_effects(ExprId id);
  ResultId static_value(const Expr& expr);
  ResultId read(const Expr& expr);
  ResultId named_value(const Expr& place);
  ResultId operation(const Expr& expr);
  ResultId chain(const Expr& last);
  Value apply(const Expr& expr, List<Value> operands);
  Value short_circuit(Operation operation, Value left, ExprId right);
  ResultId assignment(const Expr& expr);
  [[gnu::noinline]] ResultId finish_assignment(const Expr& expr, Place& target, Value assigned);
  ResultId array_length(const Expr& expr);
  /// Whether running an expression where the source would not is harmless, and cheaper than a branch.
  bool may_speculate(ExprId id) const;

  // choice.cpp
  struct OpenChoice;
  ResultId select(const Expr& first);
  void begin_choice(std::vector<OpenChoice>& open, const Expr& expr, Value condition);
  void end_side(OpenChoice& choice, Value chosen);
  Value end_choice(OpenChoice& choice, Value last);
  const Expr* enter_conversions(std::vector<OpenChoice>& open, ExprId id);

  // statement.cpp
  void locate_statement(SourceRange range);
  void statement(StmtId id);
  void statements(std::span<const StmtId> list);
  void scope(const Stmt& stmt);
  void discard(StmtKind kind);
  void declare(const Stmt& stmt);
  void if_statement(const Stmt& first);
  void switch_statement(const Stmt& stmt);
  void loop(const Stmt& stmt);

  ModuleParts& parts_;
  TypeLowering& type_ids_;
  const FunctionInstance& instance_;
  const glslx::Function& function_;
  const Operations ops_;
  ControlFlow flow_;
  MemoryLowering memory_;
  ExprId statement_expr_;  ///< The whole of the latest expression statement.
  /// Counted from the first parameter, after which all of a function's variables are declared.
  SideTable<VariableId, Local> locals_;
  std::map<uint32_t, Place> parameters_in_parts_;  ///< By variable.
};

}  // namespace glslx::spirv
