#pragma once

#include <functional>

#include "glslang-ext/tree/program.h"

// How the inputs and outputs of a stage fill its locations.

namespace glslx {

/// Whether the variable's outermost array has an element for each vertex, or for each primitive of a mesh. That
/// array takes no further locations.
bool is_per_vertex(Stage stage, const Variable& variable);
/// The type that an input or output has for one vertex and one view.
TypeId vertex_type(const Program& program, const Variable& variable);
/// The type that a member has for one view.
TypeId view_type(const Types& types, const Member& member);
/// Whether the variable has it, or a member of its block.
bool has_slot_flag(const Types& types, const Variable& variable, SlotFlag flag);
/// A built-in variable, or a block of them.
bool is_builtin(const Types& types, const Variable& variable);
/// Whether a block's members have locations. After analysis, either all do or none does.
bool has_member_locations(const Types& types, TypeId block);
/// Whether transform feedback records the output, or a member of it.
bool is_captured(const Types& types, const Variable& output);

/// It stops growing a little above `limits::kLocations`. A specialized length counts with its default.
uint32_t location_count(const Program& program, TypeId type);
/// The 32-bit components of a scalar or a vector. A narrower scalar takes a whole one.
uint32_t component_count(const Type& type);

/// What a scalar or vector takes of one location. A `dvec3` or `dvec4` takes parts of two.
struct LocationUse {
  uint32_t location;
  uint32_t first_component;
  uint32_t component_count;
  TypeId type;           ///< The scalar or vector.
  const Member* member;  ///< The member of a block that holds it, or null.
  SlotFlags flags;
  /// A part of a matrix or a struct, or of a block with one location for all members, lets nothing share its location.
  bool fills_location;
};

/// Visits nothing if the variable has no location, and nothing above `limits::kLocations`.
void for_each_location(const Program& program, const Variable& variable,
                       const std::function<void(const LocationUse&)>& visit);

}  // namespace glslx
