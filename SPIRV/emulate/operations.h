#pragma once

#include "SPIRV/emulate/tiles.h"
#include "SPIRV/rewrite/contained_matrices.h"

// Each rewrites one instruction as a call of a helper function, or refuses it.

namespace glslx::spirv {

// memory.cpp
void emulate_access(Tiles& tiles, InstId id);

// tensor_access.cpp
void emulate_tensor_access(Tiles& tiles, InstId id);

// mul_add.cpp
void emulate_mul_add(Tiles& tiles, InstId id);

// components.cpp
/// Arithmetic, casts, changes of use, splats and selects.
void emulate_componentwise(Tiles& tiles, InstId id);
void emulate_per_element(Tiles& tiles, InstId id);
void emulate_length(Tiles& tiles, InstId id);
/// An access chain, extract or insert that picks a component.
void emulate_indexing(Tiles& tiles, InstId id, const ContainedMatrices::Path& path);
void emulate_get_coordinate(Tiles& tiles, InstId id);

// rearrange.cpp
void emulate_reduce(Tiles& tiles, InstId id);
/// In a helper, gives the registers of the transpose of `source`, as a variable.
ResultId transpose_registers(Tiles& tiles, const Tile& tile, ResultId source);

}  // namespace glslx::spirv
