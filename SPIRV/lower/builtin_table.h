#pragma once

#include <array>

#include "SPIRV/module/enums.h"
#include "glslang-ext/builtins/function.h"

namespace glslx::spirv {

/// How a built-in function becomes instructions.
enum class Routine : uint8_t {
  Instruction,        ///< The arguments are its operands.
  Extended,           ///< The same, in GLSL.std.450.
  ExtendedAmd,        ///< The same, in an `AmdSet`.
  Pair,               ///< The instruction gives a struct of two, which holds the result and the `out` arguments.
  ExtendedPair,       ///< The same, in GLSL.std.450.
  Group,              ///< The subgroup scope comes first.
  Scan,               ///< The scope and a group operation come first.
  ScanEachComponent,  ///< The same, for an instruction that takes only a scalar.
  QuadSwap,
  Ballot,
  EachComponent,  ///< The instruction takes only a scalar as its first operand.
  Clock,
  Barrier,
  ScopedBarrier,  ///< The arguments give the scopes and the semantics.
  PatchBarrier,
  Derivative,
  Interpolate,
  VertexParameter,
  EmitTasks,
  MeshOutputs,
  Atomic,
  Select,
  Multiply,
  IntegerDot,
  NarrowBits,          ///< The instruction works on the arguments widened to 32 bits.
  ExtendedNarrowBits,  ///< The same, in GLSL.std.450.
  DebugPrintf,
  Abort,
  Image,
  Ray,
  HintedRay,  ///< The last argument comes before the two of a hint.
  ImageProcessing,

  VectorMemory,
  VectorProduct,
  VectorAccumulate,

  MatrixLoad,
  MatrixStore,
  MatrixMulAdd,
  MatrixResult,  ///< The instruction's result goes to the first argument, and the others are its operands.
  ResultLast,    ///< The same with the last argument.
  SaturatedConvert,
  TransposingConvert,
  TensorLoad,
  TensorStore,
  StorageTensor,
};

/// AMD's sets of extended instructions.
enum class AmdSet : uint8_t { Gcn, Ballot, Trinary };

/// The last column of builtins/functions.def.
struct BuiltinLowering {
  Routine routine;
  /// By the `ScalarClass` of the first argument.
  std::array<uint16_t, 4> codes{};
  uint8_t literal = 0;  ///< The group operation, the direction of a swap, a scope, an `AmdSet` or a gather mode.
  uint16_t memory = 0;  ///< The storage classes of a barrier.

  uint16_t code(Scalar scalar) const { return codes[static_cast<size_t>(class_of(scalar))]; }
  Op opcode(Scalar scalar) const { return static_cast<Op>(code(scalar)); }
};

const BuiltinLowering& lowering_of(BuiltinId id);

}  // namespace glslx::spirv
