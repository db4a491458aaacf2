#pragma once

#include "glslang-ext/sema/qualifier.h"

// The locations and components of inputs and outputs.

namespace glslx {

/// Whether `spirv_decorate` makes a built-in of an input or output, or gives it a location.
bool gives_place(const Program& program, Slice<IntrinsicId> decorations);
/// Whether it makes one flat, or gives it a value for each vertex.
bool forbids_interpolation(const Program& program, Slice<IntrinsicId> decorations);
/// `has_location` is for a member, whose block may give it one.
void check_component(Sema& sema, const Qualifiers& qualifiers, TypeId type, bool has_location);
/// For a variable or the instance of a block, once its slot is set.
void check_location_qualifiers(Sema& sema, const Qualifiers& qualifiers, const Variable& variable);

/// Once every array has its length: numbers what has no location, and reports what overlaps.
void settle_locations(Sema& sema);

}  // namespace glslx
