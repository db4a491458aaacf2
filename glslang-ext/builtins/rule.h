#pragma once

#include <cstdint>

#include "glslang-ext/base/flags.h"

// What is checked in a call of a built-in function. The order of the enumerators means nothing.

namespace glslx {

/// What is checked beyond the signature or, for a row without one, instead of it.
enum class Rule : uint8_t {
  None,
  Vote,
  Subgroup,
  SubgroupMemory,
  SubgroupLane,
  SubgroupCluster,
  InvocationSwizzle,
  Atomic,
  AtomicLoad,
  AtomicStore,
  ControlBarrier,
  MemoryBarrier,
  BarrierArrive,
  BarrierWait,
  PatchBarrier,
  BeginInterlock,
  EndInterlock,
  Interpolate,
  VertexParameter,
  PackedIndices,
  Stream,
  DebugPrintf,
  Abort,
  Ray,
  BoxFilter,
  WeightedSample,
  BlockMatch,
  Image,        ///< The row has an `ImageRule`.
  Cooperative,  ///< The row has a `CooperativeRule`.
};

/// What a texture or image function does. `info` in image.h gives its row of image_rules.def.
enum class ImageRule : uint8_t {
#define IMAGE_RULE(name, ...) name,
#include "glslang-ext/builtins/image_rules.def"
#undef IMAGE_RULE
};

/// The variations of a texture function.
enum class ImageTrait : uint8_t {
  Projective,  ///< The coordinate is divided by its last component.
  Lod,         ///< It takes a level of detail.
  Gradient,    ///< It takes two derivatives of the coordinate.
  Offset,
  Offsets,     ///< It takes an offset for each of the four texels that it gathers.
  Clamp,       ///< It takes the lowest level of detail that it may use.
  Sparse,      ///< The texel goes to an argument, and the result says whether it is resident.
  TwoHalves,   ///< It updates a texel of two 16-bit floats atomically.
  FourHalves,  ///< The same with four.
  Count,
};
using ImageTraits = Flags<ImageTrait, uint16_t>;

/// The functions of cooperative matrices and vectors, and of tensors. matrix/call_rules.cpp has a case for each.
enum class CooperativeRule : uint8_t {
  VectorLoad,
  VectorStore,
  VectorMul,
  VectorMulAdd,
  VectorOuterProduct,
  VectorReduceSum,

  ArrayBitcast,
  SubArray,
  ArrayToMatrix,
  MatrixToArray,

  MatrixLoad,
  MatrixStore,
  MatrixMulAdd,
  SaturatedConvert,
  MatrixReduce,
  MatrixPerElement,
  MatrixTranspose,
  MatrixCoordinate,
  TensorLoad,
  TensorStore,
  CreateLayout,
  LayoutPerDimension,
  LayoutSlice,
  LayoutClampValue,
  CreateView,
  ViewPerDimension,
  ViewClip,
  StorageTensorRead,
  StorageTensorWrite,
  StorageTensorSize,
};

}  // namespace glslx
