// The variables of a function, and the places that expressions name.

#include "SPIRV/lower/function.h"
#include "SPIRV/lower/memory_model.h"
#include "SPIRV/module/opcodes.h"

namespace glslx::spirv {

bool FunctionLowering::has_address(const Variable& variable) const {
  return variable.needs_address || context_.options.with_lines || parts_.debugger;
}

bool FunctionLowering::has_address(ExprId place) const {
  const VariableId root = program_.locate(place).root;
  return !root || has_address(program_.variables[root]);
}

/// `value` is zero for a variable without an initializer.
void FunctionLowering::bind_local(VariableId id, ResultId value) {
  const Variable& variable = program_.variables[id];
  if (!has_address(variable)) {
    local(id).id = value;
    return;
  }
  const ResultId address = builder_.add_local(type_ids_.of(variable.type));
  local(id).id = address;
  if (parts_.debugger) parts_.debugger->declare_local(id, address);
  parts_.globals.decorate_variable(address, variable);
  if (value != 0) builder_.emit_void(Op::Store, {address, value});
}

Place FunctionLowering::variable_place(VariableId id) {
  const bool is_parameter = program_.variables[id].storage == Storage::Parameter;
  return is_parameter && is_in_parts(id) ? parameters_in_parts_[id.index] : declared_place(id);
}

Place FunctionLowering::declared_place(VariableId id) {
  const Variable& variable = program_.variables[id];
  const bool is_local = has_trait(variable.storage, StorageTrait::InFunction);
  // Code that a jump skips is not lowered, and may have held the declaration.
  if (is_local && local(id).id == 0) bind_local(id, 0);
  Place place{.base = is_local ? local(id).id : parts_.globals.global(id),
              .type = variable.type,
              .storage = parts_.globals.storage_class(variable),
              .format = variable.format};
  if (variable.is_in_heap()) place.view = parts_.globals.heap_view(id);
  if (variable.heap_offset) place.indices.push_back(value(variable.heap_offset).id);
  if (stays_in_place(types_, variable)) {
    place.storage = local(id).pointer->storage;
    place.format = local(id).pointer->format;
  }
  if (!types_[types_.innermost(variable.type)].is_reference()) place.memory = variable.memory;
  if (parts_.globals.is_volatile_input(variable) && has_vulkan_memory_model(program_))
    place.memory.add(Memory::Volatile);
  if (place.storage == StorageClass::Workgroup && !place.memory.has_any(kCoherence))
    place.memory.add(Memory::WorkgroupCoherent);
  return place;
}

Place FunctionLowering::place(ExprId id) {
  const Expr expr = program_[id];
  const bool is_part = expr.kind != ExprKind::Variable && expr.kind != ExprKind::Dereference;
  Place result = is_part                           ? place(program_.operand(expr, 0))
                 : expr.kind == ExprKind::Variable ? variable_place(expr.variable())
                                                   : referenced_place(expr);
  if (expr.kind == ExprKind::Variable) {
    // A descriptor that is a parameter may be an element that the caller picked.
    result.is_nonuniform = expr.traits.has(ExprTrait::NonUniform) && holds_handles(result.storage) &&
                           program_.variables[expr.variable()].storage == Storage::Parameter;
  } else if (expr.kind == ExprKind::Member) {
    if (context_.options.inverts_y) result.has_inverted_y = is_mesh_position(result.type, expr.payload);
    memory_.select_member(result, expr.payload);
  } else if (expr.kind == ExprKind::Swizzle) {
    result.swizzle = Swizzle(expr.payload);
  } else if (is_part) {
    const ExprId index = program_.operand(expr, 1);
    const bool picks_descriptor = types_.is_block(expr.type) ||
                                  (types_[expr.type].contains.has(Contains::Opaque) && holds_handles(result.storage));
    result.is_nonuniform = result.is_nonuniform || (picks_descriptor && expr.traits.has(ExprTrait::NonUniform));
    memory_.select_element(result, value(index), known_bits(index));
    if (result.view.heap != 0 && types_.is_block(expr.type)) result = memory_.enter_buffer(result, expr.type);
  }
  return result;
}

Place FunctionLowering::referenced_place(const Expr& dereference) {
  const ExprId reference = program_.operand(dereference, 0);
  if (types_[program_[reference].type].is_buffer_descriptor())
    return memory_.enter_buffer(place(reference), dereference.type);
  const Struct& block = types_.struct_of(dereference.type);
  return {.base = value(reference).id,
          .type = dereference.type,
          .storage = StorageClass::PhysicalStorageBuffer,
          .memory = dereference.memory(),
          .alignment = block.reference_align};
}

}  // namespace glslx::spirv
