#pragma once

#include <functional>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "SPIRV/builder/control_flow.h"
#include "SPIRV/builder/spv_builder.h"
#include "SPIRV/lower/builtin_table.h"
#include "SPIRV/lower/debugger_info.h"
#include "SPIRV/lower/lower.h"
#include "SPIRV/lower/place.h"

namespace glslx::spirv {

/// Turns a typed tree into a module. Each group of members is defined in the file named above it.
/// Only what the entry point reaches is emitted, and the interface that a host sees.
class Lowering {
 public:
  Lowering(const Program& program, const LowerOptions& options, const SourceMap& sources, Diagnostics& diagnostics);

  std::optional<Module> run();

 private:
  using Arguments = std::span<const ExprId>;

  /// What the pointer type of an argument says and its GLSL type does not.
  struct Referent {
    StorageClass storage = StorageClass::Function;
    TexelFormat format = TexelFormat::Unknown;
  };
  /// A function is emitted once for each set of referents that it is called with.
  struct Instance {
    FunctionId function;
    ResultId id;
    std::vector<Referent> referents;
  };

  // lower.cpp
  bool is_too_large() const;
  bool check_limits(Word most_ids);

  void name(ResultId target, NameId text);
  void locate_statement(SourceRange range);

  // type.cpp
  /// Under a rule, the type has offsets and strides, and `uint` in place of `bool`.
  ResultId type(TypeId id, LayoutRule rule = {});
  ResultId new_type(TypeId id, LayoutRule rule);
  ResultId scalar_type_id(Scalar scalar);
  ResultId struct_type(TypeId id, LayoutRule rule);
  ResultId opaque_type(OpaqueType opaque, TexelFormat format);
  ResultId reference_type(TypeId id);
  void define_references();
  void decorate_member(ResultId type, uint32_t index, const Member& member, LayoutRule rule);
  SmallVector<Decoration> memory_decorations(TypeId resource, MemoryQualifiers memory) const;

  // constant.cpp
  static Words literal_words(const Constant& scalar);
  /// The bits of a constant scalar; nothing for any other expression.
  std::optional<uint64_t> known_bits(ExprId id) const;
  ResultId constant(ConstantId id);
  ResultId scalar_constant(Scalar scalar, uint64_t bits);
  Value number(TypeId id, int value);
  ResultId extent(Extent extent);
  ResultId unsigned_extent(Extent given);
  ResultId specialized(SpecExprId id);
  ResultId new_specialized(SpecExprId id);
  ResultId static_value(const Expr& expr);
  ResultId composite(TypeId id, List<ResultId> parts);

  // interface.cpp
  void declare_interface();
  void declare_workgroup_size(ResultId entry);
  void declare_entry_point(ResultId entry);
  StorageClass storage_class(const Variable& variable) const;
  /// With the image format, which a tree type lacks.
  ResultId variable_type(TypeId id, TexelFormat format);
  ResultId global(VariableId id, ResultId initializer = 0);
  void decorate_variable(ResultId id, const Variable& variable);

  // place.cpp
  /// Whether a place is in memory, as opposed to being a part of a variable that only names a value.
  bool has_address(ExprId place) const;
  bool has_address(const Variable& variable) const {
    return variable.needs_address || options_.with_lines || debugger_;
  }
  Place place(ExprId id);
  Place variable_place(VariableId id);
  Place temporary(TypeId id);
  Place spill(Value value);
  void select_member(Place& place, uint32_t index);
  void select_element(Place& place, Value index, std::optional<uint64_t> known_index);
  ResultId pointer(Place& place);
  ResultId pointee_type(const Place& place);
  /// The one source of memory-access operands, for plain and matrix loads and stores.
  Words memory_operands(const Place& place, Access access);
  Scope device_scope() const;
  /// The scope to which each access makes the memory available or visible, if the memory model says so on accesses.
  std::optional<Scope> coherence_scope(MemoryQualifiers memory) const;

  // memory.cpp
  Value load(Place& place);
  void store(Place& place, Value value);
  ResultId load_whole(Place& place);
  void store_whole(Place& place, ResultId value);
  ResultId load_by_parts(const Place& place);
  void store_by_parts(const Place& place, Value value);
  void store_swizzled(Place& place, Value value);
  Place part_of(Place whole, uint32_t index);
  /// Whether the parts of an aggregate are better visited by a loop than one by one.
  bool needs_loop(TypeId id) const;
  void for_each_index(TypeId array, const std::function<void(Value)>& body);
  Place element_of(Place array, Value index);
  Value load_element(const Place& array, Value index);

  // operation.cpp
  Value operate(Operation operation, TypeId result, List<Value> operands, uint32_t payload = 0) {
    return {operate_on(operation, result, operands, payload), result};
  }
  ResultId operate_on(Operation operation, TypeId result, List<Value> operands, uint32_t payload);
  /// One instruction, with the decorations that the expression being lowered calls for.
  ResultId compute(Op opcode, TypeId result, List<Word> operands);
  ResultId by_component(Operation operation, TypeId result, List<Value> operands);
  ResultId scale(TypeId result, Value left, Value right);
  ResultId equal(Operation operation, Value left, Value right);
  ResultId construct(TypeId result, List<Value> operands, uint32_t component_count);
  ResultId choose(Value condition, Value if_true, Value if_false);
  ResultId make_matrix(TypeId result, Value source);
  ResultId splat(TypeId result, Value scalar);
  Value extract(Value whole, uint32_t index);
  void append_components(Value value, Words& components);

  // conversion.cpp
  Value convert(Value value, TypeId to);
  ResultId convert_components(Value value, TypeId to);
  ResultId convert_reference(Value value, TypeId to);
  ResultId convert_integer(Value value, TypeId to);
  ResultId change_sign(Value value, TypeId to);

  // expression.cpp
  Value value(ExprId id) { return {evaluate(program_.exprs[id]), program_.exprs[id].type}; }
  ResultId evaluate(const Expr& expr);
  void discard(ExprId id);
  ResultId read(const Expr& expr);
  ResultId named_value(const Expr& place);
  ResultId operation(const Expr& expr);
  Values operands_of(const Expr& expr);
  ResultId chain(const Expr& last);
  Value apply(const Expr& expr, List<Value> operands);
  Value short_circuit(Operation operation, Value left, ExprId right);
  ResultId select(const Expr& expr);
  ResultId assignment(const Expr& expr);
  ResultId array_length(const Expr& expr);
  /// Whether running an expression where the source would not is harmless, and cheaper than a branch.
  bool may_speculate(ExprId id) const;
  void mark_precision(ResultId id, Precision precision);

  // statement.cpp
  void statement(StmtId id);
  void statements(std::span<const StmtId> list);
  void scope(const Stmt& stmt);
  void declare(const Stmt& stmt);
  void bind_local(VariableId id, ResultId value);
  void if_statement(const Stmt& first);
  void switch_statement(const Stmt& stmt);
  void loop(const Stmt& stmt);

  // function.cpp
  /// `referents` are those of the parameters that stay where the argument is.
  ResultId function_id(FunctionId id, List<Referent> referents = {});
  void define_function(const Instance& instance);
  ResultId parameter_type(VariableId id);
  void bind_parameter(VariableId id, ResultId formal);
  ResultId call(const Expr& expr);

  // intrinsic.cpp
  /// Declares the capabilities and extensions that it lists.
  const Intrinsic& require(IntrinsicId id);
  Words intrinsic_operands(const Intrinsic& intrinsic);
  ResultId intrinsic_type(TypeId id);
  ResultId call_instruction(const Expr& expr, const glslx::Function& callee);
  void decorate(ResultId target, List<IntrinsicId> decorations, std::optional<Word> member = std::nullopt);
  void declare_module_intrinsics(ResultId entry);

  // builtin.cpp
  ResultId builtin_call(const Expr& expr);
  ResultId value_builtin(const Expr& expr, const BuiltinLowering& how, const Words& operands);
  ResultId pair_builtin(const Expr& expr, const BuiltinLowering& how);
  ResultId atomic(const Expr& expr, const BuiltinLowering& how);
  /// `rest` are the arguments after the memory: the data, then the scope and semantics if they are given.
  ResultId atomic_operation(Op opcode, TypeId result, ResultId pointer, MemoryQualifiers memory, Arguments rest);
  ResultId integer_dot(const Expr& expr, Words operands);
  ResultId instruction(Op opcode, TypeId result, List<Word> operands);
  Words values(Arguments arguments);

  // image.cpp
  struct ImageArguments;
  ResultId image_call(const Expr& expr, const BuiltinLowering& how);
  ResultId image_atomic(const Expr& expr, const BuiltinLowering& how);
  ResultId image_instruction(const Expr& expr, ImageArguments& given);
  ResultId sample_texture(const Expr& expr, ImageArguments& given);
  Words optional_image_operands(ImageArguments& given, Access access);
  ResultId combine_sampler(TypeId result, ResultId texture, ResultId sampler);

  // vector.cpp
  ResultId vector_call(const Expr& expr, const BuiltinLowering& how);
  void vector_product(Arguments arguments, Op opcode);
  void vector_access(Arguments arguments, Op opcode);
  Words values_and_pointers(Arguments arguments);

  // matrix.cpp
  ResultId cooperative_type(TypeId id);
  ResultId matrix_length(TypeId matrix);
  ResultId convert_matrix(Value value, TypeId to);
  ResultId matrix_call(const Expr& expr, const BuiltinLowering& how);
  Place matrix_memory(ExprId array, ExprId element);
  void matrix_access(Arguments arguments, Access access);
  void tensor_access(Arguments arguments, Access access);
  void matrix_result(Arguments arguments, Op opcode);
  void result_last(Arguments arguments, Op opcode);
  void saturated_convert(Arguments arguments);
  void transposing_convert(Arguments arguments);

  const Program& program_;
  /// A copy, since a conversion may pass through a type that the shader never names.
  Types types_;
  Layouts layouts_{types_, program_.constants, program_.spec_exprs};
  const Target target_;
  const LowerOptions& options_;
  const SourceMap& sources_;
  Diagnostics& diagnostics_;
  const bool has_memory_model_;

  Module module_;
  SpvBuilder builder_{module_};
  ControlFlow flow_{builder_};
  std::optional<DebuggerInfo> debugger_;

  SideTable<TypeId, ResultId> plain_types_;
  std::unordered_map<uint64_t, ResultId> laid_out_types_;
  std::vector<TypeId> undefined_references_;
  uint32_t type_depth_ = 0;
  SideTable<ConstantId, ResultId> constants_;
  SideTable<SpecExprId, ResultId> spec_exprs_;
  /// A pointer, or the value of a variable without an address.
  SideTable<VariableId, ResultId> variables_;
  SideTable<FunctionId, ResultId> functions_;
  std::map<std::vector<Word>, ResultId> instances_;  ///< Of the functions that have referents.
  std::vector<Instance> reached_functions_;
  std::vector<ResultId> interface_;

  SideTable<VariableId, Referent> referents_;
  std::vector<VariableId> locals_;
  /// The variables that hold constants which the current function indexes at run time.
  std::unordered_map<ResultId, ResultId> constant_tables_;
  bool is_relaxed_ = false;
  bool is_precise_ = false;
};

}  // namespace glslx::spirv
