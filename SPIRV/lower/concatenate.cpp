// Constructors whose components cannot be listed, because a specialization constant gives the length of a vector.

#include "SPIRV/lower/memory.h"

namespace glslx::spirv {

ResultId MemoryLowering::concatenate(TypeId result, List<Value> operands) {
  Values parts;
  for (const Value operand : operands) {
    const Type type = types_[operand.type];
    if (!type.is_matrix()) parts.push_back(operand);
    for (uint32_t column = 0; type.is_matrix() && column < type.columns; ++column)
      parts.push_back(ops_.column_as(operand, column, types_[result].scalar));
  }
  if (types_[result].is_long_vector()) {
    Place whole = temporary(result);
    for_each_index(result, [&](Value index) {
      Place component = element_of(whole, index);
      store(component, component_at(parts, index));
    });
    return load(whole).id;
  }
  Values components;
  for (uint32_t index = 0; index < types_[result].component_count(); ++index)
    components.push_back(component_at(parts, {builder_.uint_constant(index), kUintType}));
  return ops_.operate(Operation::Construct, result, components).id;
}

Value MemoryLowering::component_at(List<Value> parts, Value index) {
  const Value zero = ops_.number(kUintType, 0);
  const TypeId component = scalar_type(types_[parts[0].type].scalar);
  Value chosen;
  Value offset = index;
  for (const Value part : parts) {
    const Value length{constants_.extent(types_.vector_length(part.type)), kUintType};
    // Past its own part the offset wraps around, and so lies in no later one.
    const Value is_inside = ops_.operate(Operation::Less, kBoolType, {offset, length});
    Value candidate = part;
    if (!types_[part.type].is_scalar()) {
      const Value bounded = ops_.operate(Operation::Select, kUintType, {is_inside, offset, zero});
      candidate = ops_.operate(Operation::DynamicExtract, component, {part, bounded});
    }
    chosen = chosen.id == 0 ? candidate : ops_.operate(Operation::Select, component, {is_inside, candidate, chosen});
    offset = ops_.operate(Operation::Subtract, kUintType, {offset, length});
  }
  return chosen;
}

}  // namespace glslx::spirv
