// Inverting Y. The position is negated as the vertex leaves the shader, so the shader reads what it wrote.
// A mesh shader cannot read its outputs back at the end, so there each access negates.

#include <algorithm>
#include <bit>

#include "SPIRV/lower/builtin.h"
#include "SPIRV/lower/builtin_table.h"
#include "SPIRV/lower/function.h"
#include "SPIRV/lower/slot.h"
#include "glslang-ext/tree/interface.h"

namespace glslx::spirv {

bool FunctionLowering::inverts_position() const {
  return context_.options.inverts_y && program_.entry_point.writes_position &&
         kPositionStages.has(program_.entry_point.stage);
}

void FunctionLowering::invert_position() {
  const auto block = std::ranges::find_if(program_.variables, [&](const Variable& variable) {
    return variable.storage == Storage::Output && !variable.builtin && is_builtin(types_, variable);
  });
  Place y = variable_place(VariableId(static_cast<uint32_t>(block - program_.variables.begin())));
  // The position is the first member of any gl_PerVertex that has it.
  memory_.select_member(y, 0);
  memory_.select_element(y, {builder_.uint_constant(1), kUintType}, 1);
  memory_.store(y, ops_.operate(Operation::Negate, kFloatType, {memory_.load(y)}));
}

bool FunctionLowering::is_mesh_position(TypeId block, uint32_t member) const {
  const BuiltinVariableId builtin = types_.struct_of(block).members[member].builtin;
  return program_.entry_point.stage == Stage::Mesh && builtin &&
         (builtin_of(builtin) == BuiltIn::Position || builtin_of(builtin) == BuiltIn::PositionPerViewNV);
}

Value MemoryLowering::invert_y(const Place& place, Value value) {
  if (types_[value.type].is_array()) {
    Words views;
    for (uint32_t view = 0; view < types_.part_count(value.type).value_or(0); ++view)
      views.push_back(invert_y(place, ops_.extract(value, view)).id);
    return {builder_.emit(Op::CompositeConstruct, type_ids_.of(value.type), views), value.type};
  }
  const ResultId one = builder_.scalar_constant(type_ids_.of(kFloatType), std::bit_cast<uint32_t>(1.0F));
  const ResultId minus_one = builder_.scalar_constant(type_ids_.of(kFloatType), std::bit_cast<uint32_t>(-1.0F));
  const ResultId type = type_ids_.of(value.type);
  ResultId factor = builder_.composite(type_ids_.of(vector_type(Scalar::Float32, 4)), {one, minus_one, one, one});
  if (value.type == kFloatType) factor = builder_.emit(Op::VectorExtractDynamic, type, {factor, place.last_index});
  return {builder_.emit(Op::FMul, type, {value.id, factor}), value.type};
}

ResultId FunctionLowering::builtin_call(const Expr& expr) {
  if (!inverts_position()) return lower_builtin_call(*this, expr);
  const BuiltinLowering& how = lowering_of(BuiltinId(expr.payload));
  const Op opcode = how.routine == Routine::Instruction ? how.opcode(Scalar::Int32) : Op::Nop;
  if (opcode != Op::EmitVertex && opcode != Op::EmitStreamVertex) return lower_builtin_call(*this, expr);
  invert_position();
  lower_builtin_call(*this, expr);
  // Outputs are now undefined, but most drivers keep them, and shaders come to rely on that.
  invert_position();
  return 0;
}

}  // namespace glslx::spirv
