#include "SPIRV/lower/ray_query.h"

#include <optional>

namespace glslx::spirv {

ResultId RayQueryCall::lower() {
  const Op opcode = how_.opcode(Scalar::Bool);
  Place query = place(arguments_[0]);
  if (opcode == Op::RayQueryInitializeKHR) return initialize(query);
  if (opcode == Op::RayQueryGetIntersectionTriangleVertexPositionsKHR) return vertex_positions(query);
  Words operands{memory_.pointer(query)};
  operands.append(values(arguments_.subspan(1)));
  builder_.set_location(expr_.range.begin);
  return instruction(opcode, expr_.type, operands);
}

/// An acceleration structure must be loaded in the block that uses it, and later arguments may open new ones.
ResultId RayQueryCall::initialize(Place& query) {
  std::optional<Place> structure;
  if (program_[arguments_[1]].is_place()) structure = place(arguments_[1]);
  const Words rest = values(arguments_.subspan(structure ? 2 : 1));
  builder_.set_location(expr_.range.begin);
  Words operands{memory_.pointer(query)};
  if (structure) operands.push_back(memory_.load(*structure).id);
  operands.append(rest);
  return instruction(Op::RayQueryInitializeKHR, kVoidType, operands);
}

ResultId RayQueryCall::vertex_positions(Place& query) {
  const Words operands{memory_.pointer(query), value(arguments_[1]).id};
  Place positions = place(arguments_[2]);
  builder_.set_location(expr_.range.begin);
  memory_.store(positions, {instruction(how_.opcode(Scalar::Bool), positions.type, operands), positions.type});
  return 0;
}

}  // namespace glslx::spirv
