#pragma once

#include "SPIRV/emulate/tiles.h"

// Tensor layouts and views become structs of unsigned integers.

namespace glslx::spirv {

inline bool is_tensor_type(Op opcode) { return opcode == Op::TypeTensorLayoutNV || opcode == Op::TypeTensorViewNV; }

/// Each list has a value for each dimension.
struct TensorLayout {
  ResultId clamp_mode = 0;  ///< A constant.
  Words block_size, dimension, stride, offset, span;
  ResultId clamp_value = 0;
};

struct TensorView {
  ResultId has_dimensions = 0;  ///< This and the next are constants.
  Words permutation;
  Words dimension, stride;
  Pair clip_offset{}, clip_span{};
};

/// Refuses those whose operands are wrong.
void check_tensor_types(Emulation& emulation);

/// These emit the extraction of all members. The value's type must not have been rewritten yet.
TensorLayout read_layout(Emulation& emulation, ResultId value);
TensorView read_view(Emulation& emulation, ResultId value);
Word dimension_count(const Emulation& emulation, ResultId type);

/// Rewrites an instruction that creates a layout or a view, or sets some of its state. Returns false for any other.
bool emulate_tensor_setter(Emulation& emulation, InstId id);

void rewrite_tensor_types(Emulation& emulation);

}  // namespace glslx::spirv
