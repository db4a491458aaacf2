#pragma once

#include <map>

#include "SPIRV/matrix/device.h"
#include "SPIRV/rewrite/to_arrays.h"

namespace glslx::spirv {

/// The rows and columns of the tiles that each matrix type is split into.
using Tiling = std::map<ResultId, std::array<Word, 2>>;

struct Family {
  std::vector<ResultId> types;
  std::vector<std::pair<InstId, MatrixUser>> users;
};

/// The largest tiles that the device lists and that divide all matrices of a family, so that each instruction can work
/// tile by tile. Empty if there are none.
Tiling find_tiling(const Inspector& facts, const DeviceMatrices& device, const Family& family);

/// Why an instruction cannot work on those tiles. Empty if it can.
std::string_view obstacle_to_split(const Inspector& facts, const Tiling& tiling, InstId id, const MatrixUser& user);

/// Whether each tile of an access starts at an element of its array.
bool tiles_start_at_elements(const Module& module, const MatrixAccess& access, const std::array<Word, 2>& tile);

}  // namespace glslx::spirv
