#pragma once

#include "SPIRV/emulate/tiles.h"

namespace glslx::spirv {

/// A or B of a multiply-add, as 32-bit values.
struct Factor {
  Tile tile;
  std::function<ResultId(Pair reg)> read;
};

struct Products {
  Factor a;
  Factor b;
  Tile sums;
  ResultId registers;  ///< The variable with the sums.
  /// Gives the sum with the product of one value of each factor.
  std::function<ResultId(ResultId a, ResultId b, ResultId sum)> accumulate;
};

/// For each k in turn, each lane gets its rows of column k of A and its columns of row k of B, and adds their products.
/// `count` says about how many that makes in a lane.
void add_products(Tiles& tiles, const Products& products, uint64_t count);

}  // namespace glslx::spirv
