#pragma once

#include "SPIRV/emulate/tensor_state.h"

namespace glslx::spirv {

/// Where one component of a matrix lies in a tensor.
struct TensorElement {
  ResultId is_inside = 0;  ///< If not, a load gives the clamp value and a store is dropped.
  ResultId index = 0;      ///< In components, or in blocks.
  Words block;
  Words in_block;
};

/// Emits the address function of SPV_NV_cooperative_matrix2, from a row and a column to a place in a tensor.
class TensorAddressing {
 public:
  /// `view` may be zero. `columns` is the width of the matrix.
  TensorAddressing(Emulation& emulation, ResultId layout, ResultId view, ResultId columns, bool is_store);

  /// False where the view's clip leaves the component alone.
  ResultId is_accessed(Pair at);
  TensorElement locate(Pair at);
  ResultId clamp_value() const { return layout_.clamp_value; }

 private:
  Words split_index(ResultId row, ResultId column, ResultId width, const Words& lengths);
  Words split_index(ResultId index, const Words& lengths);
  Words through_view(const TensorView& view, Pair at);
  ResultId pick(const Words& values, ResultId position);
  ResultId has_mode(TensorClampMode mode) { return editor_.equals(layout_.clamp_mode, word(mode)); }
  ResultId wrap(ResultId coordinate, ResultId period);
  ResultId clamp(ResultId coordinate, ResultId length);

  Editor& editor_;
  TensorLayout layout_;
  std::optional<TensorView> view_;
  ResultId columns_;
  bool is_store_;
};

}  // namespace glslx::spirv
