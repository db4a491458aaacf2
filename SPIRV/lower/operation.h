#pragma once

#include "SPIRV/lower/constant.h"
#include "SPIRV/lower/context.h"
#include "SPIRV/lower/type.h"
#include "SPIRV/lower/value.h"

namespace glslx::spirv {

/// What the results of an `Operations` are.
struct ResultForm {
  bool is_specialized = false;  ///< Specialization constants, and not instructions.
  bool is_relaxed = false;
  bool is_precise = false;
};

/// Computations on values that need neither memory nor branches. It is cheap to copy, and never changes.
class Operations : LoweringPart {
 public:
  Operations(LoweringContext& context, TypeLowering& type_ids, ConstantLowering& constants, ResultForm form = {})
      : LoweringPart(context), type_ids_(type_ids), constants_(constants), form_(form) {}

  Operations with(ResultForm form) const { return {context_, type_ids_, constants_, form}; }

  /// It compares only scalars and vectors, and indexes only vectors at run time.
  Value operate(Operation operation, TypeId result, List<Value> operands, uint32_t payload = 0) const {
    return {operate_on(operation, result, operands, payload), result};
  }
  /// One instruction, with the decorations of the form.
  ResultId compute(Op opcode, TypeId result, List<Word> operands) const;
  Value extract(Value whole, uint32_t index) const;
  /// A column of a matrix, converted to `scalar`.
  Value column_as(Value matrix, uint32_t index, Scalar scalar) const;
  /// A small whole number in each component.
  Value number(TypeId id, int value) const;
  ResultId combine_sampler(TypeId result, ResultId texture, ResultId sampler) const;

  Value convert(Value value, TypeId to) const;
  ResultId change_sign(Value value, TypeId to) const;

 private:
  ResultId emit(Op opcode, ResultId type, List<Word> operands) const {
    return form_.is_specialized ? builder_.specialize(opcode, type, operands) : builder_.emit(opcode, type, operands);
  }

  // operation.cpp
  ResultId operate_on(Operation operation, TypeId result, List<Value> operands, uint32_t payload) const;
  ResultId by_component(Operation operation, TypeId result, List<Value> operands) const;
  ResultId scale(TypeId result, Value left, Value right) const;
  ResultId equal(Operation operation, Value left, Value right) const;
  ResultId construct(TypeId result, List<Value> operands, uint32_t component_count) const;
  ResultId choose(Value condition, Value if_true, Value if_false) const;
  ResultId make_matrix(TypeId result, Value source) const;
  ResultId splat(TypeId result, Value scalar) const;
  ResultId matrix_length(TypeId matrix) const;
  /// It stops once there are as many as `wanted`.
  void append_components(Value value, Words& components, uint32_t wanted) const;

  // conversion.cpp
  ResultId convert_components(Value value, TypeId to) const;
  ResultId convert_reference(Value value, TypeId to) const;
  ResultId convert_integer(Value value, TypeId to) const;
  ResultId convert_matrix(Value value, TypeId to) const;

  TypeLowering& type_ids_;
  ConstantLowering& constants_;
  ResultForm form_;
};

}  // namespace glslx::spirv
