#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "SPIRV/builder/source_ranges.h"
#include "SPIRV/module/module.h"
#include "glslang-ext/base/intern_index.h"

namespace glslx::spirv {

/// Adds to a module. Types and constants are made once, however often they are asked for.
/// Capabilities are not its concern: `requirements_of` derives them from the finished module.
class SpvBuilder {
 public:
  explicit SpvBuilder(Module& module, SourceRanges* ranges = nullptr) : module_(module), ranges_(ranges) {}

  Module& module() { return module_; }
  /// Lets it find the types and constants that the module has already. None of them may be removed or edited later.
  void adopt_globals();

  // Types.
  ResultId void_type() { return intern(Op::TypeVoid, 0, {}); }
  ResultId bool_type() { return intern(Op::TypeBool, 0, {}); }
  ResultId int_type(Word width, bool has_sign) { return intern(Op::TypeInt, 0, {width, has_sign ? 1U : 0U}); }
  ResultId float_type(Word width, std::optional<FPEncoding> encoding = std::nullopt);
  ResultId vector_type(ResultId component, Word count) { return intern(Op::TypeVector, 0, {component, count}); }
  ResultId matrix_type(ResultId column, Word count) { return intern(Op::TypeMatrix, 0, {column, count}); }
  /// Without a `length`, a run-time array. Arrays with different strides are different types; zero is no stride.
  ResultId array_type(ResultId element, ResultId length, Word stride = 0);
  /// An array in a descriptor heap, whose `stride` is a constant. It is always a new type.
  ResultId descriptor_array_type(ResultId element, ResultId length, ResultId stride);
  /// Always a new type, so that it can have its own names and layout.
  ResultId struct_type(List<ResultId> members) { return add_global(Op::TypeStruct, 0, members); }
  ResultId pointer_type(StorageClass storage, ResultId pointee) {
    return intern(Op::TypePointer, 0, {word(storage), pointee});
  }
  ResultId untyped_pointer_type(StorageClass storage) { return intern(Op::TypeUntypedPointerKHR, 0, {word(storage)}); }
  ResultId function_type(ResultId result, List<ResultId> parameters);

  // Constants.
  ResultId bool_constant(bool value) { return intern(value ? Op::ConstantTrue : Op::ConstantFalse, bool_type(), {}); }
  ResultId uint_constant(Word value);
  /// An integer or a float, from the low bits.
  ResultId scalar_constant(ResultId type, uint64_t bits) { return intern(Op::Constant, type, literal(type, bits)); }
  /// The words that stand for such a value in an instruction.
  Words literal(ResultId type, uint64_t bits) const;
  /// An index for an access chain, where a constant must not be negative even in code that never runs.
  ResultId as_index(ResultId integer);
  ResultId descriptor_size(ResultId type) { return intern(Op::ConstantSizeOfEXT, int_type(32, false), {type}); }
  ResultId null_constant(ResultId type) { return intern(Op::ConstantNull, type, {}); }
  ResultId undefined(ResultId type) { return intern(Op::Undef, type, {}); }

  /// A type or constant that is equal to any other with the same operands.
  ResultId intern(Op opcode, ResultId type, List<Word> operands) { return intern_variant(opcode, type, operands, 0); }
  /// An operation on constants, as an OpSpecConstantOp.
  ResultId specialize(Op opcode, ResultId type, List<Word> operands);
  /// A type, constant or variable that is equal to no other.
  ResultId add_global(Op opcode, ResultId type, List<Word> operands);
  ResultId import(std::string_view instruction_set) {
    return intern_string(Section::Imports, Op::ExtInstImport, instruction_set);
  }
  ResultId string(std::string_view text) { return intern_string(Section::Sources, Op::String, text); }

  // Names and decorations.
  void name(ResultId target, std::string_view text);
  void name_member(ResultId type, Word member, std::string_view text);
  void decorate(ResultId target, Decoration decoration, List<Word> operands = {});
  void decorate_member(ResultId type, Word member, Decoration decoration, List<Word> operands = {});

  // Functions. `ControlFlow` makes their blocks.
  void begin_function(ResultId id, ResultId result, List<ResultId> parameters, Word control = 0);
  ResultId add_parameter(ResultId type);
  ResultId add_local(ResultId type, ResultId initializer = 0);
  Function& function() { return module_.functions()[function_index_]; }
  /// Makes an existing function the one that gets the variables.
  void select_function(size_t index) { function_index_ = index; }
  /// For rewriting a block: appends an existing instruction to the open block; ends that and gives `block` its
  /// instructions.
  void place(InstId inst) { open_block_.push_back(inst); }
  void close_open_block(Block& block) {
    block.instructions = open_block_;
    open_block_.clear();
  }

  /// The place in the source of the instructions that follow.
  void set_location(SourceLoc loc) { location_ = loc; }
  void set_range(SourceRange range) {
    location_ = range.begin;
    if (ranges_ != nullptr) ranges_->begin(module_.next_instruction(), range);
  }
  /// The place in the source of an instruction outside the functions.
  void set_declared_at(InstId inst, SourceRange range) {
    if (ranges_ != nullptr) ranges_->declare(inst, range);
  }
  /// Appends to the open block.
  ResultId emit(Op opcode, ResultId type, List<Word> operands);
  void emit_void(Op opcode, List<Word> operands) {
    open_block_.push_back(module_.create(opcode, 0, 0, operands, location_));
  }
  ResultId extended(ResultId set, Word instruction, ResultId type, List<Word> operands);
  ResultId glsl(GlslStd450 instruction, ResultId type, List<Word> operands);
  /// A constant or a specialization constant if its parts allow, else an instruction. With `may_replicate`, equal parts
  /// are given once.
  ResultId composite(ResultId type, List<ResultId> parts, bool may_replicate = false);

  bool is_constant(ResultId id) const;

 private:
  friend class ControlFlow;

  struct Interned {
    InstId inst;
    Word variant;
  };

  /// `variant` keeps apart what only decorations distinguish.
  ResultId intern_variant(Op opcode, ResultId type, List<Word> operands, Word variant,
                          Section section = Section::Globals) {
    return find_or_add(opcode, type, operands, variant, section, {});
  }
  /// With `existing`, that instruction stands for its equals instead of a new one.
  ResultId find_or_add(Op opcode, ResultId type, List<Word> operands, Word variant, Section section, InstId existing);
  ResultId intern_string(Section section, Op opcode, std::string_view text);

  Module& module_;
  SourceRanges* ranges_;
  std::vector<Interned> interned_;
  InternIndex index_{1024};
  std::vector<InstId> open_block_;
  size_t function_index_ = 0;
  SourceLoc location_;
  ResultId uint_type_ = 0;
  ResultId glsl_set_ = 0;
};

}  // namespace glslx::spirv
